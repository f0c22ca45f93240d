#include "support/catch.hpp"
#include "support/sample_mazes.hpp"
#include "support/weaves.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/generate/prune.hpp>
#include <mazelib/generate/rooms.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/statistics.hpp>

#include <algorithm>

namespace weave_test {

using namespace support;

// Counts, by coordinates, the passages that leap a cell. Each must lead under a straight corridor.
std::int64_t count_tunnels(const Maze<AnyGrid>& maze) {
  const AnyGrid& grid = maze.topology();
  const AnyGrid plain{grid, {}};
  std::int64_t tunnels = 0;
  for_each_passage(maze, [&](Passage passage, Cell other) {
    const Cell between = plain.neighbour(passage.cell, passage.direction);
    REQUIRE(crossing_over(grid, passage) == (between == other ? no_cell : between));
    if (between == other) return;
    const Coord at = RectGrid::adjacent(grid.coord(passage.cell), passage.direction);
    REQUIRE(grid.coord(other) == RectGrid::adjacent(at, passage.direction));
    REQUIRE(is_crossing(grid, between));
    REQUIRE((maze.passages(between).bits & 15) == (passage.direction == RectGrid::east ? 10 : 5));
    ++tunnels;
  });
  return tunnels;
}

TEST_CASE("a weave of a perfect maze is perfect, with a bridge over each tunnel") {
  Seed seed = 0;
  std::int64_t tunnels = 0;
  for (const Coord size : {Coord{1, 1}, {1, 9}, {9, 1}, {2, 7}, {3, 3}, {3, 12}, {14, 11}})
    for (const AnyGrid& grid : every_square_grid(size.x, size.y))
      for (const int share : {1, 400, 1000}) {
        INFO(describe(grid) << ", seed " << ++seed);
        const Maze maze = weave(generate(grid, seed), seed, share);
        REQUIRE(is_perfect(maze));
        REQUIRE(statistics(maze, {}).crossings == count_tunnels(maze));
        tunnels += count_tunnels(maze);
      }
  CHECK(tunnels > 300);
}

TEST_CASE("crossings follow the share, from none at 0 to at least one above it") {
  const Maze plain = generate(AnyGrid{GridShape::rect, 40, 40}, 1);
  const auto crossings = [&](int share) { return count_tunnels(weave(plain, 1, share)); };
  CHECK((weave(plain, 1, 0) == plain && crossings(1) == 1));
  CHECK(crossings(1000) > 200);
  CHECK(std::abs(2 * crossings(500) - crossings(1000)) < crossings(1000) / 5);
  CHECK(weave(plain, 1, 500) != weave(plain, 2, 500));
}

TEST_CASE("weaving keeps loops, rock, rooms and doors, and later passes keep the crossings") {
  Seed seed = 0;
  for (const AnyGrid& grid : every_square_grid(18, 15)) {
    INFO(describe(grid));
    Maze plain = generate(grid, ++seed);
    const std::vector<Room> rooms = add_rooms(plain, seed, {.count = 3});
    prune(plain, seed, 100);
    add_loops(plain, seed, 30);
    Maze maze = weave(plain, seed, 1000);
    const Statistics before = statistics(plain, {}), after = statistics(maze, {});
    REQUIRE(is_consistent(maze));
    CHECK((after.loops == before.loops && after.components == before.components));
    for (Cell cell = 0; cell < grid.index_count(); ++cell)
      REQUIRE(maze.passages(cell).empty() == plain.passages(cell).empty());
    for (const Room& room : rooms)
      for (const Cell cell : room.cells) REQUIRE(maze.passages(cell) == plain.passages(cell));

    braid(maze, seed, 1000);
    add_loops(maze, seed, seed % 2 == 0 ? 300 : 1000);
    REQUIRE(is_consistent(maze));
    CHECK(count_tunnels(maze) == after.crossings);
    CHECK(statistics(maze, {}).isolated == before.isolated);
  }
}

TEST_CASE("routes on a weave are the shortest, and the lower bound on steps holds") {
  Random random{1};
  for (Maze maze : sample_weaves(12, 9)) {
    add_loops(maze, 1, 300);
    const Cell from = random_cell(maze.topology(), random);
    const std::vector<int> steps = oracle_distances(maze, from);
    for (Cell to = 0; to < steps.size(); ++to) {
      if (steps[to] < 0) continue;
      REQUIRE(int(min_steps(maze.topology(), from, to)) <= steps[to]);
      REQUIRE(std::ssize(shortest_path(maze, from, to)) == steps[to] + 1);
    }
  }
}

TEST_CASE("the template and an AnyGrid give the same weave, ends and figures") {
  Mask mask{15, 12};
  mask.set(7, 5, false);
  Maze typed = weave(generate(Masked{RectGrid{15, 12}, mask}, 4), 4, 800);
  Maze any = weave(generate(AnyGrid{GridShape::rect, 15, 12, {.mask = mask}}, 4), 4, 800);
  add_loops(typed, 4, 100);
  add_loops(any, 4, 100);
  CHECK(fingerprint(typed) == fingerprint(any));
  CHECK(border_cells(typed.topology()).size() == 50);
  const Endpoints ends = place_endpoints(any, {.on_border = true});
  CHECK(place_endpoints(typed, {.on_border = true}) == ends);
  CHECK(statistics(typed, ends) == statistics(any, ends));
}

} // namespace weave_test
