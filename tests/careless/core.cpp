#include "careless/values.hpp"
#include "support/catch.hpp"

namespace careless::core_tests {

TEST_CASE("an index that is a cell has coordinates that lead back to it") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Cell cell = any_cell(grid, random);
    if (is_cell(grid, cell))
      REQUIRE(on_floor(grid, grid.cell(grid.coord(cell)), floor_of(grid, cell)) == cell);
  });
}

} // namespace careless::core_tests
