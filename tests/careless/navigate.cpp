#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/navigate/border.hpp>
#include <mazelib/navigate/chokepoints.hpp>
#include <mazelib/navigate/components.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/navigate/path_search.hpp>
#include <mazelib/navigate/route_index.hpp>
#include <mazelib/navigate/spawn_points.hpp>
#include <mazelib/navigate/statistics.hpp>

namespace careless::navigate_tests {

std::uint32_t real_distance(const Maze<AnyGrid>& maze, Cell from, Cell to) {
  if (!is_cell(maze.topology(), from) || !is_cell(maze.topology(), to)) return unreachable;
  const int steps = support::oracle_distances(maze, from)[to];
  return steps < 0 ? unreachable : static_cast<std::uint32_t>(steps);
}

TEST_CASE("no route leads from or to what is not a cell") {
  PathSearch search;
  on_every_maze([&](const Maze<AnyGrid>& maze, Random& random) {
    const Cell from = any_cell(maze.topology(), random);
    const Cell to = random.chance(200) ? from : any_cell(maze.topology(), random);
    const std::uint32_t steps = real_distance(maze, from, to);
    const bool joined = steps != unreachable;
    const std::size_t cells = joined ? steps + 1 : 0;

    REQUIRE(shortest_path(maze, {from, to}).size() == cells);
    REQUIRE(cheapest_path(maze, from, to).size() == cells);
    REQUIRE(distances(maze, from)[to] == steps);
    REQUIRE(components(maze).connected(from, to) == joined);
    REQUIRE(cells_within(maze, from, 2).empty() == !is_cell(maze.topology(), from));

    search.start(maze, from, to);
    while (search.advance(maze, 3) == SearchState::searching) {
    }
    REQUIRE((search.path().size() == cells && search.cost() == (joined ? steps : 0)));
    REQUIRE(search.state() == (joined ? SearchState::found : SearchState::failed));

    const FlowField field{maze, {no_cell, to}};
    REQUIRE(field.distance(from) == steps);
    REQUIRE(field.next_direction(from).has_value() == (cells > 1));
    REQUIRE((field.next_cell(maze, from) != from) == (cells > 1));

    if (const auto index = RouteIndex::create(maze)) {
      REQUIRE((index->distance(from, to) == steps && index->path(from, to).size() == cells));
      REQUIRE(index->next_direction(from, to).has_value() == (cells > 1));
      REQUIRE((index->next_cell(from, to) != from) == (cells > 1));
    }
    const Chokepoints gates = chokepoints(maze, {from, to});
    REQUIRE((joined || (gates.cells.empty() && gates.passages.empty())));
  });
}

TEST_CASE("ends that are not cells leave the counts of a maze as they are") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const Endpoints ends{any_cell(maze.topology(), random), any_cell(maze.topology(), random)};
        const Statistics found = statistics(maze, ends);
        const Statistics whole = statistics(maze, {0, 0});
        REQUIRE(found.solvable == (real_distance(maze, ends.start, ends.exit) != unreachable));
        REQUIRE((found.cells == whole.cells && found.loops == whole.loops &&
                 found.components == whole.components));
        REQUIRE((found.solvable || found.route_length + found.difficulty == 0));

        const std::vector<Cell> candidates = spawn_candidates(maze, ends, {.off_route = true});
        REQUIRE((is_cell(maze.topology(), ends.start) || candidates.empty()));
        REQUIRE(bool{spawn_points(maze, ends, 1, 1, {.off_route = true})} == !candidates.empty());
      },
      3);
}

TEST_CASE("a stale field or search never leads through a wall") {
  const Maze<AnyGrid>* last = nullptr;
  PathSearch search;
  on_every_maze(
      [&](const Maze<AnyGrid>& maze, Random& random) {
        const Maze<AnyGrid>& old = last ? *last : maze;
        last = &maze;
        const Cell goal = support::random_cell(old.topology(), random);
        const FlowField field{old, goal};
        for (Cell cell = 0; cell < maze.topology().index_count() + 2; ++cell)
          if (const Cell next = field.next_cell(maze, cell); next != cell)
            REQUIRE(support::is_walk(maze, std::vector{cell, next}));

        search.start(old, support::random_cell(old.topology(), random), goal);
        if (search.advance(old, 2) != SearchState::searching) return;
        REQUIRE(search.advance(maze, 10'000) != SearchState::searching);
        REQUIRE(support::is_walk(maze, search.path()));
      },
      1);
}

TEST_CASE("a field that was never made leads nowhere") {
  const auto maze = generate(AnyGrid{GridShape::rect, 3, 3}, 1);
  const FlowField field;
  CHECK(
      (field.distance(0) == unreachable && field.next_cell(maze, 4) == 4 && field.cells().empty()));
}

TEST_CASE("a step that costs nothing counts as one") {
  const auto maze = generate(AnyGrid{GridShape::hex, 5, 5}, 1);
  PathSearch search;
  search.find(maze, 0, 24, [](Passage, Cell) { return 0; });
  CHECK(search.cost() == real_distance(maze, 0, 24));
}

TEST_CASE("the border of a grid that cannot be made is an error") {
  CHECK_THROWS_AS(border_cells(AnyGrid{GridShape::rect, 3, 3, {.floors = 0}}), Error);
}

TEST_CASE("a given end that is not a cell is chosen after all") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const Cell start = any_cell(maze.topology(), random), exit = any_cell(maze.topology(), random);
    if (is_cell(maze.topology(), start) || is_cell(maze.topology(), exit)) return;
    const auto placement = static_cast<Placement>(random.below(6));
    REQUIRE(place_endpoints(maze, {placement, false, start, exit}) ==
            place_endpoints(maze, {placement}));
  });
}

} // namespace careless::navigate_tests
