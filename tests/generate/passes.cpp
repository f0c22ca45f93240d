#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/generate/prune.hpp>
#include <mazelib/generate/rooms.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace passes_test {
using namespace mazelib;
using AnyMaze = Maze<AnyGrid>;

AnyMaze square(int side, Seed seed) { return generate(AnyGrid{GridShape::rect, side, side}, seed); }

int cells_with(const AnyMaze& maze, unsigned passages) {
  int count = 0;
  for_each_cell(maze.topology(),
                [&](Cell cell) { count += maze.passages(cell).size() == passages; });
  return count;
}

int passage_count(const AnyMaze& maze) {
  int count = 0;
  for_each_passage(maze, [&](Passage, Cell) { ++count; });
  return count;
}

// Rock stays rock, and open cells that were connected still are.
bool keeps_connections(const AnyMaze& before, const AnyMaze& after) {
  if (!support::is_consistent(after)) return false;
  std::vector<bool> seen(before.masks().size());
  for (Cell from = 0; from < seen.size(); ++from) {
    if (seen[from] || after.passages(from).empty()) continue;
    if (before.passages(from).empty()) return false;
    const auto was = support::oracle_distances(before, from);
    const auto is = support::oracle_distances(after, from);
    for (Cell to = 0; to < seen.size(); ++to) {
      if (was[to] >= 0 && is[to] < 0 && !after.passages(to).empty()) return false;
      seen[to] = seen[to] || is[to] >= 0;
    }
  }
  return true;
}

TEST_CASE("the passes keep every grid connected, in any order") {
  using Pass = void (*)(AnyMaze&, Seed);
  std::vector<Pass> passes{
      [](AnyMaze& maze, Seed seed) { prune(maze, seed, 300); },
      [](AnyMaze& maze, Seed seed) { braid(maze, seed, 500); },
      [](AnyMaze& maze, Seed seed) { add_loops(maze, seed, static_cast<int>(seed % 800)); },
      [](AnyMaze& maze, Seed seed) { add_rooms(maze, seed, {4, 2, 4, 1}); }};
  const Pass pruning = passes[0];
  Random random{1};
  for (const Coord size : {Coord{1, 1}, {2, 2}, {5, 1}, {8, 6}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) {
      AnyMaze maze = generate(grid, random.next());
      random.shuffle(passes);
      for (const Pass pass : passes) {
        const AnyMaze before = maze;
        pass(maze, random.next());
        if (!keeps_connections(before, maze) ||
            (pass != pruning && cells_with(maze, 0) != cells_with(before, 0)))
          FAIL(support::describe(grid));
      }
    }
}

TEST_CASE("a share is scaled as the integer that it holds") {
  Share share = 333;
  CHECK((share *= 1.5) == 499);
  CHECK((share /= 2) == 249);
}

TEST_CASE("braid removes its share of the dead ends") {
  for (const int share : {0, 1, 250, 500, 1000}) {
    AnyMaze maze = square(30, share);
    const int before = cells_with(maze, 1);
    braid(maze, 1, share);
    CHECK(before - cells_with(maze, 1) == (before * share + 999) / 1000);
  }
  AnyMaze corridor = generate(AnyGrid{GridShape::rect, 5, 1}, 1);
  braid(corridor, 1, 1000);
  CHECK(cells_with(corridor, 1) == 2);
}

TEST_CASE("add_loops opens its share of the walls, each as often as any other") {
  const AnyMaze tree = square(4, 1); // 15 passages and 9 walls
  for (const int thirds : {1, 2}) {
    std::vector<int> opened(16 * std::size_t{4});
    for (Seed seed = 0; seed < 900; ++seed) {
      AnyMaze maze = tree;
      add_loops(maze, seed, 333 * thirds);
      if (passage_count(maze) != 15 + 3 * thirds || !support::is_consistent(maze)) FAIL(seed);
      for_each_passage(maze, [&](Passage way, Cell) {
        opened[way.cell * 4 + way.direction] += !tree.is_open(way.cell, way.direction);
      });
    }
    CHECK(std::count_if(opened.begin(), opened.end(),
                        [&](int times) { return std::abs(times - 300 * thirds) < 50; }) == 9);
  }
  AnyMaze hall = tree;
  add_loops(hall, 1, 1000);
  CHECK(passage_count(hall) == 24);
}

TEST_CASE("prune walls up its share of the cells, and leaves a tree") {
  for (const int share : {0, 100, 750}) {
    AnyMaze maze = square(20, share);
    prune(maze, 1, share);
    CHECK(cells_with(maze, 0) == 400 * share / 1000);
    CHECK(passage_count(maze) == 400 - cells_with(maze, 0) - 1);
  }
}

TEST_CASE("pruning everything leaves two cells, or the route between those kept") {
  AnyMaze bare = square(20, 1);
  AnyMaze route = bare;
  const int steps = support::oracle_distances(route, 25)[333];
  prune(bare, 1, 1000);
  prune(route, 1, 1000, Endpoints{25, 333});
  CHECK(passage_count(bare) == 1);
  CHECK(passage_count(route) == steps);
  CHECK(support::oracle_distances(route, 25)[333] == steps);
}

TEST_CASE("rooms are open rectangles, apart, with the doors that were asked for") {
  int extra_doors = 0;
  for (Seed seed = 0; seed < 10; ++seed) {
    AnyMaze maze = square(30, seed);
    const AnyGrid& grid = maze.topology();
    const auto rooms =
        add_rooms(maze, seed, {.count = 6, .min_size = 3, .max_size = 5, .doors = 3});
    REQUIRE(rooms.size() == 6);
    for (const Room& room : rooms) {
      const auto inside = [&](Cell cell) {
        return std::find(room.cells.begin(), room.cells.end(), cell) != room.cells.end();
      };
      const Coord size = grid.coord(*std::max_element(room.cells.begin(), room.cells.end())) -
                         grid.coord(room.cells[0]) + Coord{1, 1};
      REQUIRE((size.x >= 3 && size.x <= 5 && size.y >= 3 && size.y <= 5));
      REQUIRE(static_cast<std::int64_t>(room.cells.size()) == size.x * size.y);
      std::int64_t inner_sides = 0;
      std::vector<Passage> doors;
      for (const Cell cell : room.cells)
        for (const Direction way : maze.passages(cell))
          if (inside(maze.follow(cell, way)))
            ++inner_sides;
          else
            doors.push_back({cell, way});
      REQUIRE(inner_sides == 2 * (2 * size.x * size.y - size.x - size.y));
      REQUIRE((doors == room.doors && doors.size() >= 3));
      extra_doors += static_cast<int>(doors.size()) - 3;
    }
  }
  CHECK(extra_doors == 0);
}

TEST_CASE("rooms need no coordinates, and stop when no more fit") {
  auto plain = generate(support::Plain<HexGrid>{{12, 12}}, 1);
  const auto rooms = add_rooms(plain, 1, {.count = 2, .min_size = 3, .max_size = 3});
  REQUIRE(rooms.size() == 2);
  CHECK(rooms[1].cells.size() == 9);
  const auto steps = support::oracle_distances(plain, 0);
  CHECK(std::count(steps.begin(), steps.end(), -1) == 0);

  AnyMaze maze = square(10, 1);
  CHECK(add_rooms(maze, 1, {.count = 1, .min_size = 11, .max_size = 1000}).empty());
  CHECK(maze == square(10, 1));
  CHECK(add_rooms(maze, 1, {.count = 1 << 30}).size() <= 9);
}

TEST_CASE("with a warm workspace, braid, prune and add_loops allocate nothing") {
  AnyMaze maze = square(20, 1);
  Workspace workspace;
  add_loops(maze, 1, 100, workspace);
  CHECK(support::allocations_in([&] {
          braid(maze, 2, 100, workspace);
          prune(maze, 2, 100, {}, workspace);
          add_loops(maze, 2, 100, workspace);
        }).count == 0);
}

TEST_CASE("a bad share or room size goes through the failure point") {
  AnyMaze maze = square(5, 1);
  CHECK_THROWS_AS(braid(maze, 1, 1001), Error);
  CHECK_THROWS_AS(prune(maze, 1, -1), Error);
  CHECK_THROWS_AS(add_loops(maze, 1, 1001), Error);
  CHECK_THROWS_AS(add_rooms(maze, 1, {.min_size = 1}), Error);
  CHECK(maze == square(5, 1));
}

template <class Number>
constexpr int calls_that_take =
    requires(AnyMaze maze, Number share) { braid(maze, 1, share); } +
    requires(AnyMaze maze, Number share, Workspace memory) { add_loops(maze, 1, share, memory); } +
    requires(AnyMaze maze, Number share) { prune(maze, 1, share, Endpoints{}); } +
    requires(AnyMaze maze, Number share) { prune(maze, 1, share, {}); } +
    requires(Random random, Number share) { random.chance(share); } +
    requires(DepthFirst options, Number share) { options.straightness = share; };

TEST_CASE("a fraction in place of thousandths does not compile") {
  STATIC_REQUIRE(calls_that_take<int> == 6);
  STATIC_REQUIRE(calls_that_take<double> == 0);
  STATIC_REQUIRE(calls_that_take<float> == 0);
}

} // namespace passes_test
