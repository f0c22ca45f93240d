#include "support/catch.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/statistics.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace pinned_statistics_test {

using namespace mazelib;

TEST_CASE("the difficulty score is pinned, with loops too") {
  Maze maze = generate(RectGrid{30, 20}, 42);
  CHECK(statistics(maze, {0, 599}).difficulty == 382);
  CHECK(statistics(generate(HexGrid{30, 20}, 42), {0, 599}).difficulty == 436);
  for (Cell cell = 0; cell < 570; cell += 17) maze.open(cell, RectGrid::south);
  CHECK(statistics(maze, {0, 599}).difficulty == 401);
}

} // namespace pinned_statistics_test
