#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/components.hpp>
#include <mazelib/navigate/flow_field.hpp>

#include <algorithm>

namespace flow_field_test {
using namespace support;

TEST_CASE("A flow field leads every cell in range to its nearest goal") {
  Random random;
  FlowField field;
  for (const auto& maze : sample_mazes(6, 4)) {
    INFO(describe(maze.topology()));
    const std::uint32_t range = random.chance(500) ? unreachable : random.below(6);
    std::vector<Cell> goals(random.below(4));
    std::vector<std::uint32_t> expected(maze.topology().index_count(), unreachable);
    for (Cell& goal : goals) {
      const std::vector<int> steps =
          oracle_distances(maze, goal = random_cell(maze.topology(), random));
      for (Cell cell = 0; cell < steps.size(); ++cell)
        if (const auto here = static_cast<std::uint32_t>(steps[cell]); here <= range)
          expected[cell] = std::min(expected[cell], here);
    }
    field.update(maze, goals, range);

    bool agrees = true;
    std::vector<Cell> in_range;
    for (Cell cell = 0; cell < expected.size(); ++cell) {
      const Cell next = field.next_cell(maze, cell);
      const auto direction = field.next_direction(cell);
      const bool stays = expected[cell] == 0 || expected[cell] == unreachable;
      agrees = agrees && field.distance(cell) == expected[cell] &&
               (stays ? next == cell && !direction
                      : maze.follow(cell, direction.value()) == next &&
                            expected[next] == expected[cell] - 1);
      if (expected[cell] != unreachable) in_range.push_back(cell);
    }
    REQUIRE(agrees);
    const auto cells = field.cells();
    REQUIRE(std::is_permutation(cells.begin(), cells.end(), in_range.begin(), in_range.end()));
    REQUIRE(std::is_sorted(cells.begin(), cells.end(),
                           [&](Cell a, Cell b) { return expected[a] < expected[b]; }));
  }
}

TEST_CASE("A flow field takes goals in any form, its own cells too, and then allocates nothing") {
  const auto row = generate(AnyGrid{GridShape::rect, 99, 1}, 0);
  CHECK(cells_within(row, 0, 2) == std::vector<Cell>{0, 1, 2});
  FlowField field{row, {0, 8}};
  CHECK(field.distance(5) == 3);
  CHECK(allocations_in([&] {
          field.update(row, {4}, 1);
          field.update(row, field.cells());
        }).count == 0);
  CHECK(FlowField{field}.distance(0) == 3);
}

TEST_CASE("After one narrow update, a flow field allocates for no front, however wide") {
  for (const int open_share : {700, 1000}) {
    const auto hall = random_walls(AnyGrid{GridShape::rect, 30, 20}, 1, open_share);
    FlowField field{hall, no_cell, 0};
    for (const Cell stride : {1U, 2U, 7U, 13U}) {
      std::vector<Cell> goals;
      for (Cell cell = 0; cell < 600; cell += stride) goals.push_back(cell);
      REQUIRE(allocations_in([&] { field.update(hall, goals); }).count == 0);
      const FlowField priced{hall, goals, [](Passage, Cell) -> Cost { return 1; }};
      bool agrees = true;
      for (Cell cell = 0; cell < 600; ++cell)
        agrees = agrees && field.distance(cell) == priced.distance(cell);
      REQUIRE(agrees);
    }
  }
}

TEST_CASE("Components are the sets of cells that reach each other") {
  for (const auto& maze : sample_mazes(4, 4)) {
    INFO(describe(maze.topology()));
    std::vector<std::uint32_t> labels(maze.topology().index_count(), no_component);
    std::vector<Cell> sizes;
    for_each_cell(maze.topology(), [&](Cell root) {
      if (labels[root] != no_component) return;
      const std::vector<int> steps = oracle_distances(maze, root);
      sizes.push_back(0);
      for (Cell cell = 0; cell < steps.size(); ++cell) {
        if (steps[cell] < 0) continue;
        labels[cell] = static_cast<std::uint32_t>(sizes.size() - 1);
        ++sizes.back();
      }
    });
    const Components parts = components(maze);
    REQUIRE((std::equal(labels.begin(), labels.end(), parts.labels.begin()) &&
             parts.sizes == sizes && parts.connected(0, 1) == (labels[1] == 0)));
  }
}

} // namespace flow_field_test
