// The short ways to step, against plain `neighbour`, up to the largest grids.
#include "support/catch.hpp"
#include "support/grids.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace steps_test {
using namespace mazelib;

// Both ends and the middle of the first, last and some other rows, on every floor.
std::vector<Cell> telling_cells(const AnyGrid& grid) {
  std::vector<std::int64_t> rows{0, 1, grid.height() - 2, grid.height() - 1};
  Random random{grid.index_count()};
  for (int more = 0; more < 6; ++more)
    rows.push_back(random.below(static_cast<Cell>(grid.height())));
  if (grid.shape() == GridShape::polar) // and those on either side of a doubling
    for (std::int64_t y = 1, last = 0; y < grid.height(); ++y)
      if (const std::int64_t length = grid.cell(0, y) - grid.cell(0, y - 1);
          std::exchange(last, length) != length)
        rows.insert(rows.end(), {y - 2, y - 1});
  std::vector<Cell> cells;
  for (const std::int64_t y : rows) {
    const Cell first = grid.cell(0, y);
    if (first == no_cell) continue;
    const Cell end = std::min(grid.cell(0, y + 1), grid.index_count() / grid.floor_count());
    for (const Cell cell : {first, first + 1, first + (end - first) / 2, end - 2, end - 1})
      if (cell >= first && cell < end)
        for (Cell floor = 0; floor < grid.floor_count(); ++floor)
          cells.push_back(on_floor(grid, cell, floor));
  }
  return cells;
}

// How many of the grid's answers differ from those that follow from the oracle's `neighbour`.
template <Topology T, Topology Oracle>
int wrong_steps(const T& grid, const Oracle& oracle, const std::vector<Cell>& cells) {
  using detail::far_side;
  int wrong = 0;
  for (const Cell cell : cells)
    for (const Direction way : directions(grid)) {
      const Cell next = oracle.neighbour(cell, way);
      wrong += grid.neighbour(cell, way) != next;
      if (next == no_cell) continue;
      const Direction back = grid.back(cell, way);
      wrong += grid.step(cell, way) != next || oracle.neighbour(next, back) != cell ||
               far_side(grid, cell, way) != Passage{next, back};
    }
  return wrong;
}

TEST_CASE("a step reaches the neighbour on grids of any size") {
  for (const Coord size : {Coord{1, 1},
                           {1, 9},
                           {2, 2},
                           {2, 5},
                           {3, 4},
                           {6, 7},
                           {10, 1},
                           {64, 64},
                           {101, 99},
                           {1, 15'000},
                           {18'000, 18'000},
                           {32'767, 32'768},
                           {2, 1 << 29},
                           {1 << 29, 2},
                           {1 << 30, 1}})
    for (const GridShape shape : support::all_shapes)
      for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::y, Wrap::xy})
        for (const int floors : {1, 3}) {
          const AnyGrid grid{shape, size.x, size.y, {.wrap = wrap, .floors = floors}};
          if (!grid.validate()) continue;
          INFO(support::describe(grid));
          const std::vector<Cell> cells = telling_cells(grid);
          const Floors oracle{Wrapped{detail::AnyShape{shape, size}, wrap}, floors};
          REQUIRE(wrong_steps(grid, oracle, cells) == 0);
          if (floors > 1) continue;
          grid.visit_shape([&]<class T>(const T& bare) {
            if constexpr (Tiling<T>)
              REQUIRE(wrong_steps(Wrapped{bare, wrap}, oracle, cells) == 0);
            else
              REQUIRE(wrong_steps(bare, oracle, cells) == 0);
          });
        }
}

constexpr Sides square_sides = RectGrid{2, 2}.sides(3);
static_assert(square_sides.size() == 4 && square_sides[3].to == square_sides[0].from);
static_assert(square_sides[4].to == 0 && TriangleGrid{2, 2}.sides(4).size() == 0);

} // namespace steps_test
