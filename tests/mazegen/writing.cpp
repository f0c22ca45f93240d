#include "shell.hpp"

#include <csignal>
#include <utility>

namespace writing_test {

using namespace shell;

const std::string make = "mazegen --size 5x4 --seed 1 ";

TEST_CASE("the extension implies the format, unless one is given") {
  const Shell sh;
  const std::pair<const char*, const char*> kinds[] = {
      {"a.txt", "\xE2\x94\x8C"}, {"a.JSON", "\"passages\""},  {"a.edges", "0 "},
      {"a.csv", "1,1,"},         {"a.svg", "<svg"},           {"a.png", "\x89PNG"},
      {"a.obj", "\nv "},         {"a.tmj", "\"a_tiles.png\""}};
  for (const auto& kind : kinds) {
    CHECK(sh.ok(make + "-o " + kind.first).empty());
    CHECK(has(sh.read(kind.first), kind.second));
  }
  CHECK(sh.read("a_tiles.png").starts_with("\x89PNG"));
  CHECK(sh.ok(make + "--format ascii -o b.svg && cat b.svg").starts_with("+---+"));
  CHECK(sh.ok(make + "-o -") == sh.read("a.txt"));
}

TEST_CASE("each option of a format changes the file") {
  const Shell sh;
  const std::pair<const char*, const char*> options[] = {
      {"svg", "--cell-size 10"},
      {"svg", "--wall-width 9"},
      {"svg", "--heat-map"},
      {"svg", "--title Hedge"},
      {"svg", "--palette screen"},
      {"png", "--colours wall=#336699,route=ff0000"},
      {"png", "--solve"},
      {"text --on-border", "--gaps"},
      {"obj --on-border", "--gaps"},
      {"tiles", "--wall-tiles 2"},
      {"csv", "--corridor-tiles 2"},
      {"tiled", "--tile-size 16"},
      {"obj", "--wall-height 2.5"},
      {"obj", "--wall-thickness 0.3"}};
  for (const auto& each : options) {
    const std::string plain = make + "--format " + each.first + " ";
    INFO(each.second);
    CHECK((sh.ok(plain + each.second) != sh.ok(plain)));
  }
}

TEST_CASE("a range of seeds gives a file for each") {
  const Shell sh;
  CHECK(sh.ok("mazegen --seeds 8..10 --title 'No. {seed}' -o 'm{seed}.svg' && ls") ==
        "m10.svg\nm8.svg\nm9.svg\n");
  CHECK(sh.read("m9.svg") == sh.ok("mazegen --seed 9 --title 'No. 9' --format svg"));
}

TEST_CASE("a failed write leaves the old file whole, and nothing beside it") {
  const Shell sh;
  sh.write("a.txt", "old");
  sh.refused("ulimit -f 4; mazegen --size 99x99 -o a.txt", "cannot write a.txt");
  sh.refused("mazegen --size 0x0 -o a.txt", "too small");
  sh.refused("mazegen -o missing/a.txt", "cannot write missing/a.txt");
  sh.refused("mazegen --format text -o .", "cannot write .");
  sh.refused(make + ">&-", "cannot write standard output");
  CHECK(sh.read("a.txt") == "old");
  CHECK(sh.ok("ls -A") == "a.txt\n");
}

TEST_CASE("the input is not overwritten, under any name") {
  const Shell sh;
  const std::string notes = "S.G\nmy notes\n";
  sh.write("a.txt", notes);
  sh.write("m.txt", "##\n");
  sh.ok("ln -s a.txt soft.txt && ln a.txt hard.txt && mkdir sub && " + make + "-o b_tiles.png");
  for (const char* words :
       {"solve a.txt -o ./a.txt", "solve - -o a.txt < a.txt", "solve /dev/stdin -o a.txt < a.txt",
        "convert soft.txt -o sub/../a.txt", "solve - -o soft.txt < hard.txt",
        "solve a.txt >> a.txt", "solve a.txt -o /dev/stdout >> a.txt", "--mask m.txt -o m.txt",
        "--mask - -o m.txt < m.txt", "--mask b_tiles.png -o b.tmj"})
    sh.refused(std::string{"mazegen "} + words, "is the input");
  CHECK(sh.read("a.txt") == notes);
  CHECK(sh.read("m.txt") == "##\n");
  sh.ok(make + "-o m.txt < m.txt"); // which is not read
}

TEST_CASE("a repainted tile set is kept, and our own is replaced") {
  const Shell sh;
  sh.ok(make + "-o a.tmj --shape hex && " + make + "-o a.tmj --palette screen");
  sh.ok(make + "-o a.tmj && " + make + "-o b.tmj && cmp a_tiles.png b_tiles.png");

  const std::string painted = sh.read("a_tiles.png") + "as another program saves it";
  sh.write("a_tiles.png", painted);
  CHECK(sh.run("mazegen --seed 2 -o a.tmj").err == "kept a_tiles.png, which has been repainted\n");
  const std::string map = sh.read("a.tmj");
  CHECK(has(map, "\"width\":37"));
  sh.refused(make + "-o a.tmj --tile-size 16", "needs a tile set of 80x16 pixels");
  CHECK(sh.read("a_tiles.png") == painted);
  CHECK(sh.read("a.tmj") == map);

  sh.refused(make + "-o c_tiles.png; mazegen -o c.tmj", "c_tiles.png has been changed");
  sh.refused("echo notes > c_tiles.png; mazegen -o c.tmj", "c_tiles.png has been changed");
}

TEST_CASE("a map and its tile set are both written, or neither") {
  const Shell sh;
  sh.write("a.tmj", "old");
  sh.refused("mkdir a_tiles.png; " + make + "-o a.tmj", "cannot write a_tiles.png");
  sh.refused("rmdir a_tiles.png; ulimit -f 8; mazegen --size 99x99 -o a.tmj", "cannot write a.tmj");
  CHECK(sh.read("a.tmj") == "old");
  CHECK(sh.ok("ls -A") == "a.tmj\n");
}

TEST_CASE("a signal ends the program, and leaves no draft behind") {
  const Shell sh;
  // The program is paused again and again, until it is caught with a draft.
  sh.write("../interrupt", R"(
    signal=$1
    while kill -STOP $$; do
      set -- .*.tmp
      [ -e "$1" ] && kill -$signal $$ && kill -CONT $$ && break
      kill -CONT $$
      sleep 0.001
    done &
    exec mazegen --size 2x2 --seeds 1..20000 -o {seed}.txt)");
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const auto before = std::signal(number, SIG_DFL); // one that is ignored stays so in mazegen
    CHECK(std::stoi(sh.ok("sh ../interrupt " + std::to_string(number) + "; echo $?")) ==
          128 + number);
    std::signal(number, before);
    CHECK(!has(sh.ok("ls -A"), ".tmp"));
  }
}

TEST_CASE("what a format cannot hold is refused or told") {
  const Shell sh;
  for (const std::string format : {"tiles", "csv"}) {
    sh.refused("mazegen --wrap x --format " + format, "cannot hold a wrap");
    sh.refused("mazegen --seed 1 --wrap y --format json | mazegen convert - --format " + format,
               "a wrap");
    sh.refused("mazegen --size 1x1 --floors 2 --format " + format, "cannot hold stairs");
  }
  CHECK(has(sh.ok(make + "--wrap xy --format tiled"),
            R"("name":"wrap","type":"string","value":"xy")"));
  sh.ok(make + "-o a.json");
  for (const std::string format : {"edges", "recipe", "obj"}) {
    CHECK(has(sh.run("mazegen --solve --format " + format).err, "the route was not written"));
    sh.refused("mazegen convert a.json --to 1,1 --format " + format, "--to is only for");
  }

  CHECK(!has(sh.ok("mazegen convert a.json --to 1,1 -o {seed}.json && cat 1.json"), "recipe"));

  sh.write("start.txt", "S..\n");
  CHECK(!has(sh.ok("mazegen convert start.txt --format tiled"), "exit"));
  sh.write("goal.txt", "..G\n");
  CHECK(sh.ok("mazegen convert goal.txt --gaps") != sh.ok("mazegen convert goal.txt"));
}

TEST_CASE("output that is too large is refused before memory is taken for it") {
  const Shell sh;
  for (const char* words :
       {"csv --wall-tiles 1000 --corridor-tiles 1000",
        "tiles --wall-tiles 1000 --corridor-tiles 1000", "tiled --wall-tiles 1000",
        "csv --size 5700x5700 --shape hex", "tiled --size 5000x5000", "obj --size 2000x2000",
        "svg --size 5000x5000", "json --size 20000x20000"})
    sh.refused(std::string{"ulimit -v 100000; mazegen --format "} + words, "is too large for");
}

TEST_CASE("links are followed, permissions kept, and pipes and open files written directly") {
  const Shell sh;
  const std::string maze = sh.ok(make);
  sh.ok("mkdir sub && ln -s real.txt sub/link.txt && " + make + "-o sub/link.txt");
  CHECK(sh.read("sub/real.txt") == maze);
  CHECK(sh.ok("chmod 600 sub/real.txt && mazegen -o sub/link.txt && test -L sub/link.txt && "
              "ls -l sub/real.txt")
            .starts_with("-rw-------"));
  CHECK(sh.read("sub/real.txt") != maze);
  CHECK(sh.ok("mkfifo pipe; cat pipe & " + make + "-o pipe; wait; test -p pipe") == maze);
  CHECK(sh.ok("echo log > log; " + make + "-o /dev/stdout >> log; cat log") == "log\n" + maze);
}

TEST_CASE("what would be a little too large is refused before it is made") {
  const Shell sh;
  for (const char* maze : {"4500x4500", "11000x11000 --format json", "1x1 --floors 10000000"})
    sh.refused(std::string{"mazegen --size "} + maze, "would take at least");
}

} // namespace writing_test
