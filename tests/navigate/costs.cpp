#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/navigate/path_search.hpp>

#include <algorithm>
#include <climits>
#include <cmath>

// PathSearch to a cell is checked against an oracle of its own, and serves as one here.
namespace costs_test {
using namespace support;

// Costs that differ by direction, with one step in five blocked.
Cost rough_ground(Passage passage, Cell /*into*/) {
  Random random{passage.cell * max_directions + passage.direction};
  return random.chance(200) ? Cost{} : 1 + random.below(9);
}

TEST_CASE("A flow field with costs leads every cell in range along a cheapest route") {
  Random random{1};
  FlowField field;
  PathSearch search;
  for (const auto& maze : sample_mazes(4, 4)) {
    INFO(describe(maze.topology()));
    const std::uint64_t range = random.chance(500) ? 1000 : random.below(20);
    const Cell goals[] = {random_cell(maze.topology(), random),
                          random_cell(maze.topology(), random)};
    field.update(maze, goals, rough_ground, range);
    bool agrees = true;
    for_each_cell(maze.topology(), [&](Cell cell) {
      std::uint64_t best = UINT64_MAX;
      for (const Cell goal : goals)
        if (!search.find(maze, cell, goal, rough_ground).empty() && search.cost() <= range)
          best = std::min(best, search.cost());
      const Cell next = field.next_cell(maze, cell);
      const auto way = field.next_direction(cell);
      agrees = agrees && field.cost(cell) == best &&
               (way ? field.cost(next) + rough_ground({cell, *way}, next).value() == best &&
                          field.distance(next) + 1 == field.distance(cell)
                    : best == 0 || best == UINT64_MAX);
    });
    REQUIRE(agrees);
    REQUIRE(std::is_sorted(field.cells().begin(), field.cells().end(),
                           [&](Cell a, Cell b) { return field.cost(a) < field.cost(b); }));
  }
}

TEST_CASE("A route to the nearest cell ends as near as any can, by the cheapest way") {
  Random random{2};
  PathSearch search;
  for (const auto& maze : sample_mazes(4, 4)) {
    const AnyGrid& grid = maze.topology();
    INFO(describe(grid));
    const Cell from = random_cell(grid, random);
    const Cell goal = random.below(grid.index_count()); // perhaps a hole
    const auto rank = [&](Cell cell) {
      double least = 1e9;
      for (int copy = 0; copy < 9; ++copy) {
        const int across = copy % 3 - 1;
        const int down = copy / 3 - 1;
        const Vec2 shift{grid.period().x * across, grid.period().y * down};
        const double rise = static_cast<double>(floor_of(grid, cell)) - floor_of(grid, goal);
        least = std::min(least,
                         std::hypot(length(grid.centre(cell) + shift - grid.centre(goal)), rise));
      }
      return std::pair{std::llround(least * 1e5), search.cost()};
    };
    std::pair best{LLONG_MAX, UINT64_MAX};
    for_each_cell(grid, [&](Cell cell) {
      if (!search.find(maze, from, cell, rough_ground).empty()) best = std::min(best, rank(cell));
    });
    const auto path = search.find(maze, from, Destination::nearest(goal), rough_ground);
    REQUIRE(is_walk(maze, path));
    REQUIRE(path.front() == from);
    REQUIRE(rank(path.back()) == best);
  }
}

TEST_CASE("A click outside the maze leads to the cell nearest to it") {
  const auto maze = generate(AnyGrid{GridShape::rect, 5, 4}, 1);
  CHECK(cheapest_path(maze, 0, Destination::nearest(Vec2{40, 2.4})).back() == 14);
  CHECK(cheapest_path(maze, 0, Destination::nearest(Vec2{1.5, 1.5})).back() == 6);
  CHECK(cheapest_path(maze, 0, Destination::nearest(Vec2{NAN, 1})).empty());
  CHECK(cheapest_path(maze, 0, Destination::nearest(Vec2{1, 1}, 3)).empty());
  CHECK(cheapest_path(maze, 0, Destination::nearest(no_cell)).empty());
}

} // namespace costs_test
