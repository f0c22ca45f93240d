// The route index. On perfect mazes its yardstick is the textbook flood, and on the others the
// library's own `shortest_path` between cells chosen in the same way.
#include "harness.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/generate/rooms.hpp>
#include <mazelib/navigate/route_index.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace route_index_bench {
using namespace mazelib;

using Squares = Maze<RectGrid>;

// Times `query(prepare(), from, to)` between new random cells each time.
template <class Prepare, class Query>
void add_query(const std::string& name, std::vector<std::string> against, RectGrid grid,
               Prepare prepare, Query query) {
  bench::add_prepared(name, std::move(against), [=] {
    return [query, count = grid.index_count(), subject = prepare()](Seed seed) {
      const std::uint64_t bits = Random{seed}.next();
      return query(subject, static_cast<Cell>((bits >> 32) * count >> 32),
                   static_cast<Cell>((bits & 0xFFFF'FFFF) * count >> 32));
    };
  });
}

template <class Make>
void add_queries(const std::string& suffix, const std::string& against, RectGrid grid, Make make) {
  const auto index = [make] { return RouteIndex{make()}; };
  add_query("route_index_distance" + suffix, {against}, grid, index,
            [](const RouteIndex& routes, Cell a, Cell b) { return routes.distance(a, b); });
  add_query("route_index_next_cell" + suffix, {against}, grid, index,
            [](const RouteIndex& routes, Cell a, Cell b) { return routes.next_cell(a, b); });
}

void add_perfect(int side) {
  const RectGrid grid{side, side};
  const std::string suffix = "/rect/" + std::to_string(side);
  bench::add_on_mazes("route_index_build" + suffix, {"textbook_flood" + suffix}, grid,
                      [](const Squares& maze) { return RouteIndex{maze}.distance(0, 1); });
  add_queries(suffix, "textbook_flood" + suffix, grid, [grid] { return generate(grid, 1); });
}

// `open_up` adds the loops to a perfect maze.
void add_with_loops(const std::string& kind, void (*open_up)(Squares&)) {
  for (const int side : {100, 1000}) {
    const RectGrid grid{side, side};
    const std::string suffix = "/" + kind + "/" + std::to_string(side);
    const auto make = [=] {
      Squares maze = generate(grid, 1);
      open_up(maze);
      return maze;
    };
    const std::string search = "route_unindexed" + suffix;
    add_query(search, {}, grid, make,
              [](const Squares& maze, Cell a, Cell b) { return shortest_path(maze, a, b).size(); });
    bench::add_prepared("route_index_build" + suffix, {search}, [make] {
      return [maze = make()](Seed) { return RouteIndex{maze}.distance(0, 1); };
    });
    add_queries(suffix, search, grid, make);
  }
}

const bench::Suite suite{[] {
  for (const int side : {10, 100, 1000}) add_perfect(side);
  add_with_loops("braid_500", [](Squares& maze) { braid(maze, 1, 500); });
  add_with_loops("braid_1000", [](Squares& maze) { braid(maze, 1, 1000); });
  add_with_loops("rooms", [](Squares& maze) {
    const auto count = static_cast<std::int32_t>(maze.topology().index_count() / 500);
    add_rooms(maze, 1, {.count = count, .min_size = 5, .max_size = 10, .doors = 3});
  });
  add_with_loops("loops_300", [](Squares& maze) { add_loops(maze, 1, 300); });
  add_with_loops("open", [](Squares& maze) { add_loops(maze, 1, 1000); });
}};

} // namespace route_index_bench
