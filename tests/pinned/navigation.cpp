// What a seed gives in navigate/ and play/bots. These values never change.
#include "support/catch.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/spawn_points.hpp>
#include <mazelib/play/bots.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace navigation_test {
using namespace mazelib;

constexpr Endpoints ends{0, 399};

Maze<RectGrid> looped_maze() {
  auto maze = generate(RectGrid{20, 20}, 42);
  braid(maze, 42, 500);
  return maze;
}

std::uint64_t digest(const std::vector<Cell>& cells) {
  Seed hash = 0;
  for (const Cell cell : cells) hash = derive_seed(hash, cell);
  return hash;
}

TEST_CASE("Spawn points are pinned") {
  const auto maze = looped_maze();
  CHECK(*spawn_points(maze, ends, 4, 7) == std::vector<Cell>{135, 277, 287, 186});
  CHECK(*spawn_points(maze, ends, 4, 7,
                      {.dead_ends_only = true, .min_distance = 20, .off_route = true}) ==
        std::vector<Cell>{183, 321, 33, 254});
}

TEST_CASE("The route of A* and the walk of Tremaux are pinned") {
  const auto maze = looped_maze();
  CHECK(digest(cheapest_path(maze, ends.start, ends.exit)) == 0xF46E'509C'513A'97B2);
  CHECK(digest(run_bot(maze, Tremaux{maze, ends, 7})) == 0x3359'BB81'A7F5'E341);
}

} // namespace navigation_test
