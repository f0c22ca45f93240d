// Placing the start and exit, and finding routes.
#include "harness.hpp"

#include <mazelib/navigate/distances.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace routes_bench {
using namespace mazelib;

template <class T>
void add_routes(const std::string& shape) {
  for (const int side : {10, 100, 1000}) {
    const std::string suffix = "/" + shape + "/" + std::to_string(side);
    const T grid{side, side};
    bench::add_on_mazes("place_endpoints" + suffix, {"textbook_carve" + suffix}, grid,
                        [](const Maze<T>& maze) { return place_endpoints(maze); });
    bench::add_on_mazes("distances" + suffix, {"textbook_flood" + suffix}, grid,
                        [](const Maze<T>& maze) { return distances(maze, 0); });
    bench::add_on_mazes(
        "shortest_path" + suffix,
        {"textbook_route" + suffix, "boost_route" + suffix, "libtcod_route" + suffix}, grid,
        [](const Maze<T>& maze) {
          return shortest_path(maze, 0, maze.topology().index_count() - 1);
        });
  }
}

const bench::Suite suite{[] {
  add_routes<RectGrid>("rect");
  add_routes<HexGrid>("hex");
}};

} // namespace routes_bench
