#include "shell.hpp"

namespace solving_test {

using namespace shell;

TEST_CASE("what mazegen writes, it solves") {
  const Shell sh;
  const std::string make = "mazegen --size 9x7 --seed 3 --braid 0.5 --wrap x --floors 2 ";
  const std::string solved = sh.ok(make + "--solve");
  for (const char* format : {"json", "text", "ascii", "text --solve"})
    CHECK(sh.ok(make + "--format " + format + " | mazegen solve -") == solved);
  sh.ok(make + "-o a.json && mazegen convert a.json -o b.json && cmp a.json b.json");
}

TEST_CASE("with several goals the route goes to the nearest, and all are kept") {
  const Shell sh;
  sh.write("a.txt", "Final\r\no---o---o---o---o\r\n| G       S   G |\r\no---o---o---o---o\r\n");
  const Outcome solved = sh.run("mazegen solve a.txt --format json");
  CHECK(solved.err == "route: 1 step\n");
  for (const char* field : {R"("exit": 3)", R"("goals": [0,3])", R"("solution": [2,3])"})
    CHECK(has(solved.out, field));
  for (const char* format : {"text", "ascii", "tiles"})
    CHECK(count(sh.ok(std::string{"mazegen solve a.txt --format "} + format), 'G') == 2);
  CHECK(has(sh.ok("mazegen convert a.txt --format stats"), "route length: 1\n"));
}

TEST_CASE("no route is exit status 1, and the maze is still shown") {
  const Shell sh;
  sh.write("a.txt", "S#G\n");
  const Outcome outcome = sh.run("mazegen solve a.txt --format json");
  CHECK(outcome.status == 1);
  CHECK(outcome.err == "mazegen: no route leads from the start to a goal\n");
  CHECK(has(outcome.out, R"("solution": [])"));
  sh.ok("mazegen convert a.txt");
}

TEST_CASE("--from and --to are tile positions") {
  const Shell sh;
  sh.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
  CHECK(has(sh.ok("mazegen solve a.map --from 0,0 --to 2,0 --format json"), "[0,3,4,5,2]"));
  sh.refused("mazegen solve a.map", "give --from X,Y and --to X,Y");
  sh.refused("mazegen solve a.map --from 0,0", "give --to");
  sh.refused("mazegen solve a.map --from 1,0 --to 2,0", "a wall");
  sh.refused("mazegen solve a.map --from 0,0 --to 3,0", "from 0,0 to 2,1");
  sh.refused("mazegen solve a.map --from 0 --to 2,0", "X,Y");
  sh.refused("mazegen solve a.map --from 0,0,1 --to 2,0", "floor");
}

TEST_CASE("symbols may be named, and what was not is told") {
  const Shell sh;
  sh.write("a.txt", "wwwww\nwa~bw\nw~~~w\nwwwww\n");
  CHECK(sh.run("mazegen solve a.txt --wall w --floor '~' --start a --goal b").err ==
        "route: 2 steps\n");
  sh.write("a.txt", "#.###\n#...#\n###.#\n");
  CHECK(sh.run("mazegen solve a.txt").err ==
        "took the gap at 1,0 for the start, the gap at 3,2 for the goal\nroute: 4 steps\n");
  CHECK(sh.run("mazegen solve a.txt --from 3,1").err ==
        "took the gap at 3,2 for the goal\nroute: 1 step\n");
  CHECK(sh.run("mazegen solve a.txt --from 1,1 --to 3,1").err == "route: 2 steps\n");
  sh.refused("mazegen solve a.txt --layer walls", "only for a Tiled map");
  sh.refused("cat a.txt | mazegen solve - -o a.txt", "a.txt is the input");
}

TEST_CASE("our Tiled maps are solved as the maze that they came from") {
  const Shell sh;
  const std::string make = "mazegen --size 6x5 --seed 3 ";
  for (const char* rest : {"-o a.tmj && mazegen solve a.tmj", "-o a.tmx && mazegen solve a.tmx"})
    CHECK(sh.ok(make + rest) == sh.ok(make + "--solve"));
}

TEST_CASE("a file that cannot be read is named, with the line and the cause") {
  const Shell sh;
  sh.write("a.txt", "S..\n..S\n");
  sh.refused("mazegen solve a.txt", "a.txt: line 2: there are two starts");
  sh.refused("mazegen solve missing.txt", "cannot read missing.txt");
  sh.refused("mazegen solve .", "cannot read .");
  sh.refused("mazegen solve -", "standard input: the file is empty");
  sh.refused("dd of=big.txt bs=1048576 seek=257 count=0 2>/dev/null; mazegen solve big.txt",
             "256 MiB");
}

} // namespace solving_test
