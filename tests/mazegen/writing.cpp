#include "shell.hpp"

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

TEST_CASE("the input is not overwritten") {
  const Shell sh;
  sh.write("a.txt", "S.G\nmy notes\n");
  sh.refused("mazegen solve a.txt -o ./a.txt", "is the input");
  CHECK(sh.read("a.txt") == "S.G\nmy notes\n");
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

} // namespace writing_test
