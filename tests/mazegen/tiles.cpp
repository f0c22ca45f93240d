#include "shell.hpp"

namespace tiles_test {

using namespace shell;

const std::string field = "type octile\nheight 3\nwidth 5\nmap\n"
                          "...@.\n"
                          "...@.\n"
                          "...@.\n";

TEST_CASE("a map of type octile is solved eight ways, and every format shows that route") {
  const Shell sh;
  sh.write("a.map", field);
  const std::string solve = "mazegen solve a.map --from 0,0 --to 2,2 ";
  CHECK(sh.run(solve).err == "route: 2 steps, length 2.8284\n");
  CHECK(sh.run(solve + "--moves 4").err == "route: 4 steps\n");
  CHECK(sh.ok(solve) == "S..#.\n.*.#.\n..G#.\n");
  CHECK(sh.ok(solve + "--format csv") == "2,0,0,1,0\n0,4,0,1,0\n0,0,3,1,0\n");
  CHECK(has(sh.ok(solve + "--format stats"), "route length: 2.8284\n"));
  const std::string json = sh.ok(solve + "--format json | tee a.json");
  CHECK((has(json, R"("solution": [0,6,12])") && has(json, R"("length": 2.8284)")));
  CHECK(sh.ok("mazegen solve a.json --format json") == json);
  CHECK(has(sh.ok("mazegen convert a.json --format stats"), "route length: 2.8284\n"));
  sh.refused(solve + "--heat-map -o a.svg", "--heat-map");
}

TEST_CASE("the nearest goal is the nearest for these moves and this unit") {
  const Shell sh;
  sh.write("a.txt", "S...G\n.....\n.....\n...G.\n");
  CHECK(sh.run("mazegen solve a.txt --moves 8").err == "route: 4 steps, length 4.0000\n");
  sh.write("a.txt", "S..G\n....\n..G.\n....\n");
  CHECK(sh.run("mazegen solve a.txt").err == "route: 3 steps\n");
  CHECK(sh.run("mazegen solve a.txt --moves 8").err == "route: 2 steps, length 2.8284\n");
  CHECK(sh.run("mazegen solve a.txt --unit-size 2").err == "route: 4 steps\n");
  const Outcome stuck = sh.run("mazegen solve a.txt --unit-size 5");
  CHECK((stuck.status == 1 && has(stuck.err, "does not fit on the start")));
}

TEST_CASE("--nearest takes a goal that is a wall, cut off or outside") {
  const Shell sh;
  sh.write("a.map", field);
  for (const std::string moves : {"4", "8"})
    for (const char* goal : {"3,1", "4,1", "99,1"}) {
      const Outcome outcome =
          sh.run("mazegen solve a.map --from 0,1 --nearest --moves " + moves + " --to " + goal);
      CHECK((outcome.status == 0 && has(outcome.err, "2 steps") && has(outcome.err, "to 2,1")));
      CHECK(count(outcome.out, 'G') == (goal[0] == '4' ? 1 : 0));
    }
  sh.write("a.txt", "+---+---+---+---+---+\n| G |     S     | G |\n+---+---+---+---+---+\n");
  CHECK(has(sh.run("mazegen solve a.txt --nearest --from 3,0").err, "0 steps, to 3,0"));
  CHECK(has(sh.ok("mazegen solve a.txt --nearest --format stats"), "no\nroute end: 1,0\n"));
  sh.ok("mazegen --shape hex --size 5x5 --seed 1 -o hex.json");
  CHECK(has(sh.run("mazegen solve hex.json --nearest --to 2,-9").err, "to 2,0,"));
}

TEST_CASE("thin walls have no diagonals and no room for a large unit") {
  const Shell sh;
  sh.ok("mazegen --seed 1 -o a.json");
  for (const char* option : {"--moves 8", "--unit-size 2", "--scenario a.scen"})
    sh.refused(std::string{"mazegen solve a.json "} + option, "thin walls");
  sh.refused("mazegen solve a.json --moves 6", "4, 8");
}

TEST_CASE("a scenario gives a length for each row") {
  const Shell sh;
  sh.write("a.map", field);
  const std::string solve = "mazegen solve a.map --scenario a.scen";
  for (const char* rows :
       {"version 1\n0\tmy maps/a.map\t5\t3\t0\t0\t2\t1\t2.41\n"
        "0\tmy maps/a.map\t5\t3\t0\t0\t4\t0\t0\n",
        "version 1.0\r\n0 a.map 5 3 0 0 2 1 2.41\r\n\r\n0 a.map 5 3 3 0 0 0 0"}) {
    sh.write("a.scen", rows);
    CHECK(sh.ok(solve) == "2.41421356\nnone\n");
  }
  CHECK(sh.ok(solve + " --moves 4") == "3.00000000\nnone\n");
  sh.refused(solve + " --from 0,0", "--scenario");
  sh.refused(solve + " -o a.scen", "is the input");
  for (const auto& [row, cause] : {std::pair{"0 a.map 3 5 0 0 1 1 1", "line 2: the row is for"},
                                   std::pair{"0 a.map 5 3 0 0 5 1 1", "line 2: 5,1 is outside"},
                                   std::pair{"0 a.map 5 3 0 0 1 1", "line 2: a scenario's row"}}) {
    sh.write("a.scen", std::string{"version 1\n"} + row);
    sh.refused(solve, cause);
  }
}

} // namespace tiles_test
