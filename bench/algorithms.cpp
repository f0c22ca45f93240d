// Every algorithm but depth-first, endless mazes and statistics, against the textbook.
#include "harness.hpp"

#include <mazelib/generate/aldous_broder.hpp>
#include <mazelib/generate/binary_tree.hpp>
#include <mazelib/generate/division.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/endless_rows.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/hunt_and_kill.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/prim.hpp>
#include <mazelib/generate/sidewinder.hpp>
#include <mazelib/generate/wilson.hpp>
#include <mazelib/navigate/statistics.hpp>

#include <string>

namespace algorithms_bench {

using namespace mazelib;

template <class A>
void add_algorithm(const std::string& name) {
  for (const int side : {10, 100, 1000}) {
    if (side == 1000 && std::same_as<A, AldousBroder>) continue;
    const std::string suffix = "/rect/" + std::to_string(side);
    bench::add(name + suffix, {"textbook_carve" + suffix},
               [side](Seed seed) { return generate(RectGrid{side, side}, seed, A{}); });
  }
}

const bench::Suite suite{[] {
  add_algorithm<AldousBroder>("aldous_broder");
  add_algorithm<BinaryTree>("binary_tree");
  add_algorithm<Division>("division");
  add_algorithm<Eller>("eller");
  add_algorithm<GrowingTree>("growing_tree");
  add_algorithm<HuntAndKill>("hunt_and_kill");
  add_algorithm<Kruskal>("kruskal");
  add_algorithm<Prim>("prim");
  add_algorithm<Sidewinder>("sidewinder");
  add_algorithm<Wilson>("wilson");

  // Each makes 10,000 cells, as the yardstick does.
  for (const std::int64_t place : {std::int64_t{0}, std::int64_t{1} << 50})
    bench::add(place == 0 ? "endless_chunk/origin/100" : "endless_chunk/distant/100",
               {"textbook_carve/rect/100"}, [place](Seed seed) {
                 return EndlessWorld{seed, {100, 100}}.chunk({place, -place});
               });
  bench::add("endless_rows/rect/100", {"textbook_carve/rect/100"}, [](Seed seed) {
    EndlessRows rows{100, seed};
    while (rows.y() < 99) rows.next();
    return rows.finish()[0];
  });
  bench::add_on_mazes("statistics/rect/100", {"textbook_flood/rect/100"}, RectGrid{100, 100},
                      [](const Maze<RectGrid>& maze) { return statistics(maze, {0, 9999}); });
}};

} // namespace algorithms_bench
