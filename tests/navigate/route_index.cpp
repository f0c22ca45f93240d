#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/rooms.hpp>
#include <mazelib/navigate/route_index.hpp>

#include <thread>

namespace route_index_test {
using namespace support;

// A router of the kind that a budget chooses, which on a small maze an index never would.
struct Budgeted {
  detail::OwnedRouter router;

  [[nodiscard]] std::uint32_t distance(Cell from, Cell to) const {
    return router->distance(from, to);
  }
  [[nodiscard]] Cell next_cell(Cell from, Cell to) const { return router->next_hop(from, to).cell; }
  [[nodiscard]] std::optional<Direction> next_direction(Cell from, Cell to) const {
    const detail::Hop hop = router->next_hop(from, to);
    return hop.cell == from ? std::nullopt : std::optional{hop.direction};
  }
  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const { return router->path(from, to); }
};

constexpr std::uint64_t plenty = std::uint64_t{1} << 40;
constexpr detail::LabelBudget all_hubs{plenty, plenty, plenty};
constexpr detail::LabelBudget few_hubs{0, plenty, plenty};
constexpr detail::LabelBudget no_labels{0, 0, 0};

template <class T>
Budgeted within(detail::LabelBudget budget, const Maze<T>& maze) {
  return {detail::choose_router(detail::JunctionGraph{maze}, budget)};
}

// Checks one cell in every `stride`, and the paths of a sixteenth of those.
template <class T, class Routes>
bool agrees_toward(const Maze<T>& maze, const Routes& routes, Cell to, Cell stride = 1) {
  const std::vector<int> steps = oracle_distances(maze, to);
  bool agrees = true;
  for_each_cell(maze.topology(), [&](Cell from) {
    if (from % stride != 0) return;
    const Cell next = routes.next_cell(from, to);
    const auto direction = routes.next_direction(from, to);
    agrees = agrees && routes.distance(from, to) == static_cast<std::uint32_t>(steps[from]) &&
             (steps[from] > 0 ? steps[next] == steps[from] - 1 && direction &&
                                    maze.follow(from, *direction) == next
                              : next == from && !direction);
    if (from / stride % 16 != to % 16) return;
    const std::vector<Cell> path = routes.path(from, to);
    agrees = agrees && static_cast<int>(path.size()) == steps[from] + 1 && is_walk(maze, path) &&
             (path.empty() || (path.front() == from && path.back() == to));
  });
  return agrees;
}

template <class T>
void check_every_router(const Maze<T>& maze, Random& random, Cell stride = 1) {
  for (const detail::LabelBudget budget : {all_hubs, few_hubs, no_labels}) {
    INFO("wanted bytes " << budget.wanted_bytes << ", most " << budget.max_bytes);
    REQUIRE(
        agrees_toward(maze, within(budget, maze), random_cell(maze.topology(), random), stride));
  }
  REQUIRE(agrees_toward(maze, RouteIndex{maze}, random_cell(maze.topology(), random), stride));
}

Maze<AnyGrid> braided(const AnyGrid& grid, int share) {
  auto maze = generate(grid, 3);
  braid(maze, 3, share);
  return maze;
}

// A tile map with diagonal moves.
struct EightWays {
  std::int64_t side;

  [[nodiscard]] Cell index_count() const { return static_cast<Cell>(side * side); }
  [[nodiscard]] static unsigned direction_count() { return 8; }
  [[nodiscard]] Cell neighbour(Cell cell, Direction way) const {
    constexpr Coord moves[8] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};
    const auto [x, y] = Coord{cell % side, cell / side} + moves[way];
    return x < 0 || y < 0 || x >= side || y >= side ? no_cell : static_cast<Cell>(y * side + x);
  }
  [[nodiscard]] static Direction back(Cell, Direction way) { return to_direction(way ^ 4U); }
};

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

TEST_CASE("A route index agrees with a search, with loops and islands on every shape") {
  Random random;
  for (const Coord size : {Coord{2, 1}, {2, 2}, {1, 6}, {8, 6}})
    for (const auto& maze : sample_mazes(size.x, size.y)) {
      INFO(describe(maze.topology()));
      check_every_router(maze, random);
    }
}

TEST_CASE("A route index is right for every pair of cells in every maze of a small torus") {
  const AnyGrid grid{GridShape::rect, 2, 2, {.wrap = Wrap::xy}}; // every passage can be doubled
  for (unsigned open = 0; open < 256; ++open) {
    Maze maze{grid};
    for (unsigned wall = 0; wall < 8; ++wall)
      if ((open >> wall & 1) != 0) maze.open(wall / 2, to_direction(wall % 2));
    const RouteIndex routes{maze};
    const Budgeted searched = within(no_labels, maze);
    for (Cell to = 0; to < 4; ++to)
      REQUIRE((agrees_toward(maze, routes, to) && agrees_toward(maze, searched, to)));
  }
}

TEST_CASE("A route index is right on larger mazes, from braided to wide open") {
  Random random;
  const AnyGrid squares{GridShape::rect, 48, 40};
  auto dungeon = braided(squares, 200);
  add_rooms(dungeon, 1, {.count = 8, .max_size = 12});
  for (const auto& maze :
       {dungeon, braided(squares, 500), braided({GridShape::rect, 4, 500}, 1000),
        braided({GridShape::hex, 48, 40, {.wrap = Wrap::xy}}, 1000),
        braided({GridShape::rect, 16, 16, {.floors = 8}}, 500), with_loops(squares, 1, 2),
        random_walls(squares, 1, 520), random_walls(squares, 1, 1000)}) {
    INFO(describe(maze.topology()));
    for (int round = 0; round < 2; ++round) check_every_router(maze, random, 7);
  }
  for (const int share : {280, 1000})
    check_every_router(random_walls(EightWays{24}, 1, share), random);
}

TEST_CASE("A route index is right on either side of the distances that 16 bits hold") {
  Random random;
  for (const int length : {16'000, 32'760, 70'000}) {
    // A ladder with few rungs.
    const AnyGrid grid{GridShape::rect, length, 2};
    Maze maze{grid};
    for_each_cell(grid, [&](Cell cell) {
      maze.open(cell, RectGrid::east);
      if (cell % 1000 == 0) maze.open(cell, RectGrid::south);
    });
    const RouteIndex routes{maze};
    CHECK(routes.distance(0, grid.index_count() - 1) == static_cast<std::uint32_t>(length));
    CHECK(agrees_toward(maze, routes, random_cell(grid, random), 997));
  }
}

TEST_CASE("Labels give up hubs to fit their memory, and give way to a search past their budget") {
  const auto maze = braided({GridShape::rect, 100, 100}, 1000);
  const auto bytes_kept = [&](detail::LabelBudget budget) {
    const Budgeted routes = within(budget, maze);
    return allocations_in([&] { Budgeted{routes}; }).bytes;
  };
  const std::uint64_t fewest = bytes_kept(few_hubs);
  const std::uint64_t most = bytes_kept(all_hubs);
  REQUIRE(fewest + 50'000 < most);
  const std::uint64_t between = (fewest + most) / 2;
  CHECK(bytes_kept({between, plenty, plenty}) <= between);

  const auto is_labelled = [&](detail::LabelBudget budget) {
    detail::JunctionGraph graph{maze};
    return static_cast<bool>(detail::labelled_router(graph, budget));
  };
  CHECK(is_labelled(detail::LabelBudget::for_cells(10'000)));
  CHECK(is_labelled({0, between, plenty}));
  CHECK(!is_labelled({0, fewest - 20'000, plenty}));
  CHECK(!is_labelled({plenty, plenty, 10'000}));

  const RouteIndex routes{maze};
  CHECK(allocations_in([&] { RouteIndex{routes}; }).bytes < 1'000'000);
}

TEST_CASE("Threads share a route index, whose queries allocate nothing") {
  const auto maze = braided({GridShape::rect, 30, 30}, 1000);
  for (const detail::LabelBudget budget : {few_hubs, no_labels}) {
    const Budgeted routes = within(budget, maze);
    Cell moved = 0;
    const Allocations made = allocations_in([&] {
      for (Cell from = 0; from < 900; ++from)
        moved +=
            routes.distance(from, 899 - from) > 0 && routes.next_cell(from, 899 - from) != from;
    });
    CHECK(moved == 900);
    CHECK(made.count == 0);

    bool agrees[3] = {};
    std::thread threads[3];
    for (Cell index = 0; index < 3; ++index)
      threads[index] =
          std::thread{[&, index] { agrees[index] = agrees_toward(maze, routes, 400 * index); }};
    for (std::thread& thread : threads) thread.join();
    CHECK((agrees[0] && agrees[1] && agrees[2]));
  }
}

TEST_CASE("A route index with loops can be created, copied and moved") {
  const auto maze = braided({GridShape::rect, 12, 12}, 500);
  RouteIndex copy{generate(maze.topology(), 1)};
  {
    const Result<RouteIndex> made = RouteIndex::create(Maze{maze});
    copy = *made;
  }
  const RouteIndex moved = std::move(copy);
  CHECK(agrees_toward(maze, moved, 5));
  Budgeted searched = within(no_labels, maze);
  searched = Budgeted{searched};
  CHECK(agrees_toward(maze, searched, 5));
}

TEST_CASE("A route index with loops has no route for what is not a cell") {
  Mask mask = speckled_mask(RectGrid{9, 9});
  mask.set(4, 4, false);
  const RouteIndex routes{random_walls(AnyGrid{GridShape::hex, 9, 9, {.mask = mask}}, 1, 1000)};
  for (const Cell bad : {Cell{40}, Cell{81}, no_cell})
    for (Cell cell = 0; cell < 82; ++cell)
      for (const Endpoints ends : {Endpoints{bad, cell}, {cell, bad}, {bad, bad}})
        REQUIRE((routes.distance(ends.start, ends.exit) == unreachable &&
                 routes.next_cell(ends.start, ends.exit) == ends.start &&
                 !routes.next_direction(ends.start, ends.exit) &&
                 routes.path(ends.start, ends.exit).empty()));
}

} // namespace route_index_test
