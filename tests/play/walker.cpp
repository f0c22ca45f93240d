#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/play/walker.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <algorithm>
#include <type_traits>

namespace walker_test {

using namespace mazelib;

// A user's topology with only the four members that are required.
struct Ring {
  Cell count;

  [[nodiscard]] Cell index_count() const { return count; }
  static unsigned direction_count() { return 2; }
  [[nodiscard]] Cell neighbour(Cell cell, Direction way) const {
    return (cell + (way == 0 ? 1 : count - 1)) % count;
  }
  static Direction back(Cell, Direction way) { return to_direction(1U - way); }
};

constexpr Direction ahead{0}, behind{1};

Maze<Ring> open_ring(Cell count) {
  Maze maze{Ring{count}};
  for (Cell cell = 0; cell < count; ++cell) maze.open(cell, ahead);
  return maze;
}

static_assert(std::is_constructible_v<Walker<Ring>, Maze<Ring>&, Endpoints>);
static_assert(!std::is_constructible_v<Walker<Ring>, Maze<Ring>, Endpoints>);
static_assert(!std::is_constructible_v<Walker<Ring>, const Maze<Ring>, WalkerState>);

TEST_CASE("path movement stops only at junctions, dead ends and the exit") {
  const auto maze = generate(HexGrid{12, 9}, 42);
  const auto ends = place_endpoints(maze);
  Walker player{maze, ends, PathMove{}};
  Random random{1};
  int faults = 0;
  for (int turn = 0; turn < 2000; ++turn) {
    const Direction way = to_direction(random.below(6));
    const bool open = maze.is_open(player.cell(), way);
    faults += player.can_move(way) != open;
    std::vector<Cell> entered;
    const auto steps = player.move(way, PathMove{}, [&](Cell cell) { entered.push_back(cell); });
    faults += steps != entered.size() || open == entered.empty();
    for (const Cell cell : entered)
      faults += (maze.passages(cell).size() != 2 || cell == ends.exit) != (cell == entered.back());
    const auto trail = player.trail().cells();
    faults +=
        std::vector(trail.begin(), trail.end()) != shortest_path(maze, ends.start, player.cell());
  }
  CHECK(faults == 0);
  CHECK(player.state().steps > player.state().moves);
}

TEST_CASE("the trail is the walk with its loops erased") {
  const auto maze = support::random_walls(HexGrid{6, 6}, 3, 800);
  Walker player{maze, {14, 35}};
  std::vector<Cell> expected{14};
  Random random{2};
  int faults = 0;
  for (int turn = 0; turn < 2000; ++turn) {
    if (player.move(to_direction(random.below(6))) == 0) continue;
    expected.erase(std::find(expected.begin(), expected.end(), player.cell()), expected.end());
    expected.push_back(player.cell());
    const Trail& trail = player.trail();
    faults += std::vector(trail.cells().begin(), trail.cells().end()) != expected;
    for (Cell cell = 0; cell < 36; ++cell)
      faults += trail.contains(cell) != (std::count(expected.begin(), expected.end(), cell) == 1);
    for (std::size_t i = 1; i < expected.size(); ++i)
      faults += maze.follow(expected[i], *trail.way_back(expected[i])) != expected[i - 1];
  }
  CHECK(faults == 0);
  CHECK(player.state().moves > 1000);
  CHECK_FALSE(player.trail().way_back(14));
}

TEST_CASE("a path move ends on a ring with no junction") {
  for (const Cell count : {2U, 3U, 9U}) {
    const auto maze = open_ring(count);
    Walker player{maze, {0, no_cell}, PathMove{}};
    CHECK(player.move(ahead) == count);
    CHECK(player.trail().cells().size() == 1);
    CHECK(player.move(behind, StepMove{}) == 1);
    CHECK(player.cell() == count - 1);
  }
}

TEST_CASE("hooks bar passages and add stops, for another policy's move too") {
  const auto maze = open_ring(9);
  bool door_open = false;
  Walker player{maze, Endpoints{0, 7},
                Hooked{PathMove{}, [&](Passage way) { return door_open || way.cell != 4; },
                       [](Cell cell) { return cell == 2; }}};
  CHECK(player.move(ahead) == 2);
  CHECK(player.move(ahead, PathMove{}) == 2);
  CHECK_FALSE(player.can_move(ahead));
  CHECK(player.move(ahead, StepMove{}) == 0);
  door_open = true;
  CHECK(player.move(ahead) == 3);
  CHECK(player.at_exit());
  CHECK(player.state().moves == 3);
}

TEST_CASE("a user's policy cannot pass a wall or run for ever") {
  struct Slide {
    static std::optional<Direction> onward(const Arrival& at) { return at.heading; }
  };
  struct Circle {
    static std::optional<Direction> onward(const Arrival& at) {
      return at.steps == 1 ? at.heading : RectGrid::opposite(at.heading);
    }
  };
  const auto maze = support::random_walls(RectGrid{5, 3}, 0, 1000);
  CHECK(Walker{maze, {0, 14}, Slide{}}.move(RectGrid::east) == 4);
  CHECK(Walker{maze, {0, 14}, Circle{}}.move(RectGrid::east) == 15);
}

TEST_CASE("a walker's state goes on in a copy of the maze") {
  const auto maze = open_ring(9);
  const auto copy = maze; // NOLINT(performance-unnecessary-copy-initialization)
  Walker player{maze, {0, 7}};
  player.move(ahead);
  Walker resumed{copy, player.state()};
  player.move(ahead);
  CHECK(resumed.cell() == 1);
  resumed.move(ahead);
  CHECK(resumed.state() == player.state());
}

} // namespace walker_test
