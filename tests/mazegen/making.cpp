#include "shell.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>
#include <utility>
#include <vector>

namespace making_test {

using namespace shell;

long figure(const std::string& stats, const std::string& name) {
  return std::stol(stats.substr(stats.find("\n" + name + ": ") + name.size() + 3));
}

TEST_CASE("the solution in JSON runs along the edges from start to exit, on every shape") {
  const Shell sh;
  for (const char* shape :
       {"rect", "hex --wrap xy", "pointy-hex", "triangle --floors 2", "polar"}) {
    const std::string make = std::string{"mazegen --size 6x4 --seed 5 --shape "} + shape;
    const auto json = nlohmann::json::parse(sh.ok(make + " --solve --format json"));
    std::set<std::pair<int, int>> edges;
    std::istringstream lines{sh.ok(make + " --format edges")};
    for (int low = 0, high = 0; lines >> low >> high;) edges.emplace(low, high);
    CHECK(edges.size() + 1 == json["passages"].size());
    const auto route = json["solution"].get<std::vector<int>>();
    CHECK(route.front() == json["start"].get<int>());
    CHECK(route.back() == json["exit"].get<int>());
    for (std::size_t step = 1; step < route.size(); ++step)
      CHECK(edges.count(std::minmax(route[step - 1], route[step])) == 1);
  }
}

TEST_CASE("a picked seed is reported, and makes the same maze again") {
  const Shell sh;
  const Outcome first = sh.run("mazegen");
  REQUIRE(first.err.starts_with("seed: "));
  const Outcome again = sh.run("mazegen --seed " + first.err.substr(6, first.err.size() - 7));
  CHECK(again.out == first.out);
  CHECK(again.err.empty());
  CHECK(sh.ok("mazegen --seed hedge") != sh.ok("mazegen --seed hedges"));
}

TEST_CASE("every option reaches the recipe, which makes the same maze") {
  const Shell sh;
  const std::string make =
      "mazegen --shape HEX --size 12X10 --seed 18446744073709551615 --wrap x --floors 2 "
      "--straightness 0.1 --bias .2 --bias-direction 1 --rooms 2 --room-size 2..4 --doors 3 "
      "--prune 0.3 --braid 0.4 --loops 0.05 --placement longest-path --on-border";
  const std::string recipe = "v1.hex.12x10.18446744073709551615.wrap-x.straightness-100.bias-200."
                             "bias-direction-1.floors-2.rooms-2.room-min-2.room-max-4.doors-3."
                             "prune-300.braid-400.loops-50.longest-path.on-border";
  CHECK(sh.ok(make + " --format recipe") == recipe + "\n");
  CHECK(sh.ok("mazegen --recipe " + recipe) == sh.ok(make));
  CHECK(has(sh.ok("mazegen --algorithm growing-tree --newest 1 --format recipe"), "newest-1000"));
}

TEST_CASE("each algorithm makes a perfect maze of its own") {
  const Shell sh;
  std::set<std::string> mazes;
  for (const char* name : {"dfs", "kruskal", "prim", "wilson", "aldous-broder", "hunt-and-kill",
                           "growing-tree", "eller", "sidewinder", "binary-tree", "division"}) {
    const std::string edges =
        sh.ok(std::string{"mazegen --seed 1 --format edges --algorithm "} + name);
    CHECK(count(edges, '\n') == 18 * 10 - 1);
    mazes.insert(edges);
  }
  CHECK(mazes.size() == 11);
}

TEST_CASE("a mask gives the size, or is stretched to it") {
  const Shell sh;
  sh.write("hook.txt", "#..\r\n###\r\n");
  const std::string make = "mazegen --seed 1 --format stats --mask ";
  CHECK(figure(sh.ok(make + "hook.txt"), "cells") == 4);
  CHECK(figure(sh.ok(make + "- --invert-mask < hook.txt"), "cells") == 2);
  CHECK(figure(sh.ok(make + "hook.txt --size 6x6"), "cells") == 24);

  // A picture of one cell, whose ink is its walls and markers.
  sh.ok("mazegen --size 1x1 --seed 1 -o ink.png");
  const long ink = figure(sh.ok(make + "ink.png"), "cells");
  const long paper = figure(sh.ok(make + "ink.png --invert-mask"), "cells");
  const std::string header = sh.read("ink.png");
  CHECK(ink + paper == long{header[19]} * header[23]);
  CHECK(ink < paper);
  sh.write("cut.png", header.substr(0, header.size() - 30));
  sh.refused(make + "cut.png", "cut.png: the PNG file is damaged");
  sh.write("huge.png",
           header.substr(0, 16) + std::string{"\0\0\x30\0\0\0\x30\0", 8} + header.substr(24));
  sh.refused(make + "huge.png", "12288x12288");
  sh.write("empty.txt", "...\n");
  sh.refused(make + "empty.txt", "the mask is empty");
}

TEST_CASE("a search gives the same seed on any number of threads") {
  const Shell sh;
  const std::string make = "mazegen --size 100x100 --seeds 1..70 --format stats ";
  const std::string all = sh.ok(make);
  std::vector<long> lengths;
  for (std::size_t at = 0; (at = all.find("\nroute length", at)) != std::string::npos; ++at)
    lengths.push_back(figure(all.substr(at), "route length"));
  REQUIRE(lengths.size() == 70);
  const auto longest = std::max_element(lengths.begin(), lengths.end());
  const std::string recipe = "100x100." + std::to_string(longest - lengths.begin() + 1) + "\n";
  const std::string search = make + "--measure route-length ";
  for (const char* threads : {" --threads 1", " --threads 3"}) {
    CHECK(has(sh.ok(search + "--pick highest" + threads), recipe));
    CHECK(has(sh.ok(search + "--target " + std::to_string(*longest) + ".." + threads), recipe));
    CHECK(has(sh.ok(search + "--target 1.." + threads), "100x100.1\n"));
  }
  sh.refused(search + "--target ..1", "none of the seeds 1..70 meets the target");
}

TEST_CASE("bad, conflicting and meaningless options get one clear line") {
  const Shell sh;
  const std::pair<const char*, const char*> cases[] = {
      {"--size 0x5", "0x5 is too small"},
      {"--size=-3x5", "-3x5 is too small"},
      {"--size 12", "such as 20x12"},
      {"--size 4294967297x1", "too large"},
      {"--size 99999999999999999999x1", "at most"},
      {"--size 30000x30000", "too large for the format text"},
      {"--shape blob", "\"blob\""},
      {"--algorithm astar", "wilson"},
      {"--braid 1.5", "--braid"},
      {"--braid nan", "--braid"},
      {"--seed 18446744073709551616", "--seed"},
      {"--seed 1 --seed 2", "--seed"},
      {"--seed", "--seed"},
      {"--seed 1 --seeds 1..2", "cannot be combined"},
      {"--seeds 5..1", "lower first"},
      {"--seeds 1..3 -o a.svg", "{seed}"},
      {"--weave 0.5", "text cannot hold the crossings"},
      {"--weave 0.5 -o a.tmx", "cannot hold the crossings"},
      {"--weave 0.5 --shape hex -o a.svg", "square cells"},
      {"--weave 0.5 --symmetry turn -o a.svg", "symmetry"},
      {"--weave 0.5 --unicursal -o a.svg", "unicursal"},
      {"--floors 0", "--floors"},
      {"--shape polar --wrap x", "cannot wrap"},
      {"--shape polar --format tiles", "tile"},
      {"--recipe v1.hex.4x4.1 --size 5x5", "--size cannot be combined with --recipe"},
      {"--recipe v9.hex.4x4.1", "version"},
      {"--algorithm prim --straightness 0.5", "only for the algorithm dfs"},
      {"--doors 2", "--rooms"},
      {"--threads 2", "search"},
      {"--heat-map", "svg and png"},
      {"--format json --gaps", "--gaps"},
      {"--format svg --colours wall=red", "--colours"},
      {"--format svg --cell-size 4 --wall-width 4", "wall width"},
      {"--format gif", "one of text"},
      {"-o maze.gif", "--format"},
      {"--nearest", "solve"},
      {"--from 18,1", "inside the maze"},
      {"--from 1,1 --to 1,1", "different"},
      {"--shape hex --size 18x10 --symmetry mirror-x", "19x10"},
      {"--unicursal --braid 0.5", "unicursal"},
      {"--bridges", "--mask"},
      {"--sovle", "unknown option \"--sovle\""},
      {"maze.txt", "mazegen solve FILE"},
      {"solve", "FILE"},
      {"solve a.txt --seed 1", "--seed is for making a maze"},
      {"--shape \"$(printf 'a\\033[2J\\nb')\"", "\"a\\x1B[2J\\x0Ab\""}};
  for (const auto& each : cases) sh.refused(std::string{"mazegen "} + each.first, each.second);
  CHECK(sh.ok("ls -A").empty());
}

TEST_CASE("a weave keeps its size and its figures through JSON") {
  const Shell sh;
  const std::string make = "mazegen --size 12x9 --seed 1 --weave 0.8";
  const std::string stats = sh.ok(make + " --format stats");
  CHECK((figure(stats, "cells") == 108 && figure(stats, "passages") == 107));
  CHECK(figure(stats, "crossings") > 5);
  CHECK(sh.ok(make + " -o a.json && mazegen convert a.json --format stats") == stats);
  sh.refused("mazegen solve a.json --format tiles", "cannot hold the crossings");
}

TEST_CASE("help and the version go to standard output") {
  const Shell sh;
  CHECK(has(sh.ok("mazegen --help"), "--shape NAME"));
  CHECK(has(sh.ok("mazegen solve --help"), "--from X,Y"));
  CHECK(sh.ok("mazegen --version").starts_with("mazegen 2."));
}

TEST_CASE("a symmetry finds a size, and survives the stretching of a mask") {
  const Shell sh;
  CHECK(sh.ok("mazegen --shape hex --symmetry mirror-x --seed 1 --format recipe") ==
        "v1.hex.19x10.1.mirror-x\n");
  sh.write("cup.txt", "#....#\n######\n");
  CHECK(has(sh.ok("mazegen --mask cup.txt --size 9x4 --symmetry mirror-x --format stats"),
            "components: 1"));
}

TEST_CASE("a file opens without its recipe if a large mask lacks the recipe's symmetry") {
  const Shell sh;
  sh.write("step.txt", "#.\n##\n");
  const std::string stats = sh.ok("mazegen --mask step.txt --size 200x100 --seed 1 --format json | "
                                  "sed s/.mask-/.turn.mask-/ | mazegen convert - --format stats");
  CHECK(stats.starts_with("cells: 15000\n"));
}

TEST_CASE("gaps make a puzzle on rings and in tiles, and stored commands keep their ends") {
  const Shell sh;
  const std::string rings = "mazegen --shape polar --size 6x10 --seed 3 --gaps --solve -o a.svg";
  CHECK(sh.run(rings + " --placement opposite-corners").err == "route: 155 steps\n");
  CHECK(
      sh.run("mazegen --recipe v1.polar.6x10.3.opposite-corners.on-border --gaps --solve -o a.svg")
          .err == "route: 1 step\n");
  CHECK(sh.ok("mazegen --shape polar --floors 2 --seed 3 --placement opposite-corners --on-border "
              "--format recipe") == "v1.polar.1x8.3.floors-2.opposite-corners.on-border\n");
  CHECK(sh.ok("mazegen --seed 1 --gaps") ==
        sh.ok("mazegen --recipe v1.rect.18x10.1.on-border --gaps"));
  const std::string tiles = "mazegen --seed 1 --placement opposite-sides --format tiles";
  CHECK(count(sh.ok(tiles + " --gaps"), '#') == count(sh.ok(tiles), '#') - 2);
  for (const std::string shape : {"rect", "hex"}) {
    const std::string map =
        "mazegen --seed 1 --placement opposite-sides --format tiled --shape " + shape;
    CHECK(sh.ok(map + " --gaps") != sh.ok(map));
  }
}

TEST_CASE("--from and --to go into the recipe, and a mask's parts are reported or bridged") {
  const Shell sh;
  CHECK(sh.ok("mazegen --seed 1 --from 1,1 --to 5,5 --format recipe") ==
        "v1.rect.18x10.1.start-19.exit-95\n");
  sh.write("parts.txt", "##..##..##\n##..##..##\n");
  const std::string make = "mazegen --mask parts.txt --seed 1 --format stats";
  CHECK(has(sh.run(make).err, "3 parts"));
  sh.refused(make + " --from 0,0 --to 9,0", "--bridges");
  const Outcome bridged = sh.run(make + " --from 0,0 --to 9,0 --bridges");
  CHECK((bridged.err.empty() && has(bridged.out, "cells: 16\n") &&
         has(bridged.out, "components: 1\n")));
}

} // namespace making_test
