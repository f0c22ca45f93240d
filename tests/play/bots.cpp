#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/play/bots.hpp>

namespace bots_test {
using namespace support;

// Whether a bot ends without taking any passage twice the same way.
template <class B>
bool ends_without_repeats(const Maze<AnyGrid>& maze, B& bot) {
  std::vector<DirectionSet> taken(maze.topology().index_count());
  for (Cell cell = bot.cell(); const auto direction = bot.step(maze); cell = bot.cell()) {
    if (taken[cell].contains(*direction) || maze.follow(cell, *direction) != bot.cell())
      return false;
    taken[cell] = taken[cell].with(*direction);
  }
  return bot.state() != SearchState::searching && !bot.step(maze);
}

TEST_CASE("Bots always end, and find the exit wherever their method can") {
  Random random;
  for (const auto& maze : sample_mazes(2, 6)) {
    INFO(describe(maze.topology()));
    const Endpoints ends{random_cell(maze.topology(), random),
                         random_cell(maze.topology(), random)};
    const bool solvable = oracle_distances(maze, ends.start)[ends.exit] >= 0;

    Tremaux tremaux{maze, ends, random.next()};
    REQUIRE(ends_without_repeats(maze, tremaux));
    REQUIRE((tremaux.state() == SearchState::found) == solvable);
    REQUIRE(tremaux.cell() == (solvable ? ends.exit : ends.start));

    WallFollower follower{maze, ends, random.chance(500) ? Hand::left : Hand::right};
    REQUIRE(ends_without_repeats(maze, follower));
    REQUIRE((follower.state() == SearchState::found) == (follower.cell() == ends.exit));
    if (is_perfect(maze)) REQUIRE((follower.state() == SearchState::found) == solvable);
  }
}

TEST_CASE("A wall follower turns toward its hand") {
  // A cross, entered from the west.
  Maze maze{AnyGrid{GridShape::rect, 3, 3}};
  for (const Direction direction : directions(maze.topology())) maze.open(4, direction);
  CHECK(run_bot(maze, WallFollower{maze, {3, 5}}) == std::vector<Cell>{3, 4, 7, 4, 5});
  CHECK(run_bot(maze, WallFollower{maze, {3, 5}, Hand::left}) == std::vector<Cell>{3, 4, 1, 4, 5});
  CHECK(run_bot(maze, WallFollower{maze, {3, 3}}) == std::vector<Cell>{3});
}

TEST_CASE("An exit in the middle of a room defeats a wall follower, but not Tremaux") {
  const auto room = random_walls(AnyGrid{GridShape::rect, 5, 5}, 0, 1000);
  WallFollower follower{room, {24, 12}};
  run_bot(room, follower);
  CHECK(follower.state() == SearchState::failed);
  Tremaux tremaux{room, {24, 12}};
  CHECK(run_bot(room, tremaux).back() == 12);
  CHECK(tremaux.marks(12).size() == 1);
}

} // namespace bots_test
