#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/spawn_points.hpp>

#include <algorithm>

namespace spawn_points_test {
using namespace support;

TEST_CASE("Spawn points are distinct, and are all the cells that fit the rule") {
  Random random;
  for (const auto& maze : sample_mazes(6, 4)) {
    INFO(describe(maze.topology()));
    const Endpoints ends{random_cell(maze.topology(), random),
                         random_cell(maze.topology(), random)};
    const SpawnRule rule{random.chance(500), random.below(4), random.chance(500)};
    const auto out = oracle_distances(maze, ends.start);
    const auto home = oracle_distances(maze, ends.exit);
    std::vector<Cell> expected;
    for (Cell cell = 0; cell < out.size(); ++cell) {
      const bool on_route = home[cell] >= 0 && out[cell] + home[cell] == out[ends.exit];
      if (out[cell] > 0 && cell != ends.exit && out[cell] >= rule.min_distance &&
          (!rule.dead_ends_only || maze.passages(cell).size() == 1) &&
          (!rule.off_route || !on_route))
        expected.push_back(cell);
    }
    std::vector<Cell> all = *spawn_points(maze, ends, std::ssize(expected), 1, rule);
    std::sort(all.begin(), all.end());
    REQUIRE(all == expected);
  }
}

TEST_CASE("Spawn points are uniform, and more of them keep the first") {
  const std::vector<Cell> cells{0, 1, 2, 3, 4};
  int times[5]{};
  for (Seed seed = 0; seed < 2000; ++seed) ++times[spawn_points(cells, 2, seed)->back()];
  for (const int count : times) CHECK((count > 340 && count < 460));
  const std::vector<Cell> four = *spawn_points(cells, 4, 9);
  CHECK(*spawn_points(cells, 2, 9) == std::vector<Cell>{four[0], four[1]});
}

TEST_CASE("Too many spawn points, or a bad rule, is an error") {
  const auto maze = generate(AnyGrid{GridShape::rect, 5, 1}, 0);
  CHECK(spawn_points(maze, {0, 4}, 4, 1).error().message() ==
        "cannot choose 4 spawn points: the rule allows 3");
  CHECK(!spawn_points(maze, {0, 4}, -1, 1));
  CHECK(!spawn_points(maze, {0, 4}, 1, 1, {.min_distance = -1}));
  CHECK(spawn_points(maze, {0, 4}, 0, 1, {.off_route = true})->empty());
}

} // namespace spawn_points_test
