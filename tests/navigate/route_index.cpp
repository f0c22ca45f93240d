#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/route_index.hpp>

namespace route_index_test {
using namespace support;

template <class T>
bool agrees_toward(const Maze<T>& maze, const RouteIndex& routes, Cell to) {
  const std::vector<int> steps = oracle_distances(maze, to);
  bool agrees = true;
  for_each_cell(maze.topology(), [&](Cell from) {
    const Cell next = routes.next_cell(from, to);
    const auto direction = routes.next_direction(from, to);
    agrees = agrees && routes.distance(from, to) == static_cast<std::uint32_t>(steps[from]) &&
             (steps[from] > 0 ? steps[next] == steps[from] - 1 && direction &&
                                    maze.follow(from, *direction) == next
                              : next == from && !direction);
    if (from % 16 != 0) return;
    const std::vector<Cell> path = routes.path(from, to);
    agrees = agrees && static_cast<int>(path.size()) == steps[from] + 1 && is_walk(maze, path) &&
             (path.empty() || (path.front() == from && path.back() == to));
  });
  return agrees;
}

TEST_CASE("A route index agrees with a search, on trees and forests of every shape") {
  Random random;
  for (const int side : {1, 2, 8})
    for (const AnyGrid& grid : every_grid(side, side)) {
      INFO(describe(grid));
      const auto maze = generate(grid, random.next());
      const RouteIndex routes{maze};
      for (int round = 0; round < 3; ++round)
        REQUIRE(agrees_toward(maze, routes, random_cell(grid, random)));
    }
}

TEST_CASE("A route index is right at the edges of its blocks and over many of them") {
  Random random;
  for (const RectGrid grid : {RectGrid{32, 1}, {33, 1}, {8, 8}, {13, 5}, {64, 32}, {3, 700}}) {
    auto maze = generate(grid, 5);
    for (int cuts = 0; cuts < 6; ++cuts) {
      REQUIRE(agrees_toward(maze, RouteIndex{maze}, random_cell(grid, random)));
      maze.close(random_cell(grid, random), RectGrid::east);
    }
  }
}

TEST_CASE("A route index outlives its maze, and takes linear memory") {
  const auto maze = generate(RectGrid{100, 100}, 1);
  const RouteIndex routes{Maze{maze}};
  CHECK(agrees_toward(maze, routes, 77));
  CHECK(allocations_in([&] { RouteIndex{maze}; }).bytes < 400'000);
}

TEST_CASE("A maze with a loop has no route index") {
  const auto room = random_walls(RectGrid{2, 2}, 0, 1000);
  CHECK(RouteIndex::create(room).error().message().find("without loops") != std::string::npos);
  CHECK_THROWS_AS(RouteIndex{room}, Error);
  const AnyGrid ring{GridShape::rect, 2, 1, {.wrap = Wrap::x}};
  CHECK(!RouteIndex::create(random_walls(ring, 0, 1000)));
  CHECK(RouteIndex::create(generate(ring, 0))->distance(0, 1) == 1);
}

} // namespace route_index_test
