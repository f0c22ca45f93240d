#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/geometry/smooth_route.hpp>
#include <mazelib/navigate/shortest_path.hpp>

namespace smooth_route_test {

using namespace mazelib;

// Each line must end where it says, with no wall turning the circle aside.
void require_walkable(const Maze<AnyGrid>& maze, const std::vector<Waypoint>& points,
                      double radius) {
  for (std::size_t place = 1; place < points.size(); ++place) {
    const Position from = points[place - 1].position;
    const auto [to, motion] = points[place];
    if (floor_of(maze.topology(), from.cell) != floor_of(maze.topology(), to.cell)) {
      REQUIRE((length(motion) < 1e-9 && support::is_walk(maze, std::vector{from.cell, to.cell})));
      continue;
    }
    REQUIRE(length(slide(maze, from, motion, {.radius = radius, .help = 0}).point - to.point) <
            1e-5);
  }
}

TEST_CASE("a circle can slide along each line of a smoothed route, on every kind of maze") {
  Random random{9};
  std::size_t cells = 0;
  std::size_t kept = 0;
  for (const Maze<AnyGrid>& maze : support::sample_mazes(8, 6)) {
    const AnyGrid& grid = maze.topology();
    INFO(support::describe(grid));
    for (const double radius : {0.01, 0.15, 0.25}) {
      const Cell from = support::random_cell(grid, random);
      const auto route = shortest_path(maze, from, support::random_cell(grid, random));
      const auto points = smooth_route(maze, route, radius);
      REQUIRE(points.empty() == route.empty());
      if (route.empty()) continue;
      REQUIRE(points.front() == Waypoint{position_of(grid, from), {}});
      REQUIRE(points.back().position == position_of(grid, route.back()));
      require_walkable(maze, points, radius);
      cells += route.size();
      kept += points.size();
    }
  }
  CHECK(kept < cells * 5 / 6);
}

TEST_CASE("a smoothed route treats the doors that the cost shuts as walls") {
  Random random{10};
  for (const AnyGrid& grid : support::every_grid(8, 6)) {
    INFO(support::describe(grid));
    const Maze<AnyGrid> open = support::random_walls(grid, 1, 1000);
    const Maze<AnyGrid> shut = support::with_loops(grid, random.below(1000), 700);
    const auto doors = [&](Passage passage, Cell) {
      return shut.is_open(passage.cell, passage.direction) ? Cost{1} : Cost{};
    };
    for (int round = 0; round < 4; ++round) {
      const Cell from = support::random_cell(grid, random);
      const auto route = shortest_path(shut, from, support::random_cell(grid, random));
      const auto points = smooth_route(open, route, 0.2, doors);
      REQUIRE(points.empty() == route.empty());
      require_walkable(shut, points, 0.2);
    }
  }
}

TEST_CASE("a smoothed route crosses a room in one line, but goes round mud") {
  const AnyGrid grid{GridShape::rect, 7, 7};
  const Maze<AnyGrid> room = support::random_walls(grid, 1, 1000);
  const std::vector<Cell> route{0, 1, 2, 3, 4, 5, 6, 13, 20, 27, 34, 41, 48};
  CHECK(smooth_route(room, route, 0.5) ==
        std::vector<Waypoint>{{{0, {0.5, 0.5}}, {}}, {{48, {6.5, 6.5}}, {6, 6}}});

  const auto mud = [](Passage, Cell cell) { return cell / 7 > 0 && cell % 7 < 6 ? 3 : 1; };
  const auto points = smooth_route(room, route, 0.25, mud);
  REQUIRE(points.size() == 3);
  CHECK(points[1].position.cell == 6);

  CHECK(smooth_route(room, std::vector<Cell>{3}).size() == 1);
  for (const std::vector<Cell>& broken : {std::vector<Cell>{}, {no_cell}, {0, 2}, {0, 1, no_cell}})
    CHECK(smooth_route(room, broken).empty());
  CHECK(smooth_route(room, route, 0.25, [](Passage, Cell) { return Cost{}; }).empty());
}

} // namespace smooth_route_test
