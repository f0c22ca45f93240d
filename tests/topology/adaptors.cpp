#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cmath>
#include <string>

namespace adaptors_test {
using namespace mazelib;

using Stack = Floors<Masked<Wrapped<HexGrid>>>;
static_assert(Grid<Stack> && Lattice<Stack> && Holed<Stack> && Oriented<Stack>);
static_assert(!Holed<Floors<RectGrid>> && !Lattice<Masked<PolarGrid>> && !Oriented<AnyGrid>);
static_assert(Tiling<Masked<RectGrid>> && !Tiling<Floors<RectGrid>> && !Tiling<PolarGrid>);
static_assert(Topology<Floors<support::Plain<RectGrid>>> &&
              !Planar<Floors<support::Plain<RectGrid>>>);

template <class T>
bool same_cells(const T& grid, const AnyGrid& any) {
  bool same = grid.validate() && grid.index_count() == any.index_count() &&
              grid.direction_count() == any.direction_count() &&
              floor_count(grid) == floor_count(any);
  for (Cell cell = 0; same && cell < any.index_count(); ++cell) {
    same = is_cell(grid, cell) == is_cell(any, cell) && grid.coord(cell) == any.coord(cell) &&
           grid.cell(any.coord(cell)) == any.cell(any.coord(cell)) &&
           grid.cell_at(grid.centre(cell)) == any.cell_at(any.centre(cell)) &&
           min_steps(grid, 0, cell) == min_steps(any, 0, cell);
    for (const Direction way : directions(any))
      if (const Cell next = any.neighbour(cell, way); next != grid.neighbour(cell, way))
        same = false;
      else if (next != no_cell)
        same = same && step(grid, cell, way) == next &&
               grid.back(cell, way) == any.back(cell, way) &&
               heading(grid, cell, way) == heading(any, cell, way);
  }
  return same;
}

TEST_CASE("adaptors compose in any order, to the cells that AnyGrid has") {
  const HexGrid hex{6, 4};
  const Mask mask = support::speckled_mask(hex);
  const AnyGrid all{GridShape::hex, 6, 4, {mask, Wrap::xy, 3}};
  CHECK(same_cells(Floors{Masked{Wrapped{hex, Wrap::xy}, mask}, 3}, all));
  CHECK(same_cells(Floors{Wrapped{Masked{hex, mask}, Wrap::xy}, 3}, all));
  CHECK(same_cells(Masked{Floors{Wrapped{hex, Wrap::xy}, 3}, mask}, all));
  const PolarGrid rings{1, 4};
  const Mask holes = support::speckled_mask(rings);
  CHECK(same_cells(Floors{Masked{rings, holes}, 2},
                   {GridShape::polar, 1, 4, {.mask = holes, .floors = 2}}));
}

TEST_CASE("a mask keeps the cells at its own coordinates") {
  const PolarGrid rings{3, 4};
  const Masked grid{rings, support::speckled_mask(rings)};
  for (Cell cell = 0; cell < rings.index_count(); ++cell)
    REQUIRE(grid.contains(cell) == grid.mask().at(rings.coord(cell).x, rings.coord(cell).y));
  CHECK(Mask{3, 3}.count() == 9);
  CHECK_FALSE(Mask{3, 3}.at(3, 0));
}

TEST_CASE("fit_mask stretches a picture over the plane") {
  Mask left_half{2, 1};
  left_half.set(1, 0, false);
  const PolarGrid rings{8, 5};
  const Masked grid{rings, fit_mask(rings, left_half)};
  for (Cell cell = 0; cell < rings.index_count(); ++cell)
    REQUIRE(grid.contains(cell) == (rings.centre(cell).x < rings.bounds().centre().x));
  const Mask picture = support::speckled_mask(RectGrid{9, 7});
  CHECK(fit_mask(RectGrid{9, 7}, picture) == picture);
}

TEST_CASE("on a wrap of 2, one cell is a neighbour twice, by two passages") {
  Maze maze{Wrapped{RectGrid{2, 1}, Wrap::x}};
  maze.open(0, RectGrid::west);
  CHECK(maze.follow(0, RectGrid::west) == 1);
  CHECK(maze.topology().neighbour(0, RectGrid::east) == 1);
  CHECK(maze.passages(1) == DirectionSet{}.with(RectGrid::east));
}

TEST_CASE("a step over a seam is one period from a step without it") {
  for (const AnyGrid& grid : support::every_grid(6, 4)) {
    if (grid.wrap() == Wrap::none || grid.floor_count() > 1) continue;
    const Vec2 period = grid.period();
    bool fits = (period.x > 0) == wraps_x(grid.wrap()) && (period.y > 0) == wraps_y(grid.wrap());
    const auto whole = [](double gap, double size) {
      return std::abs(gap) < 1e-9 || std::abs(std::abs(gap) - size) < 1e-9;
    };
    for_each_passage(support::random_walls(grid, 0, whole_share), [&](Passage way, Cell to) {
      const Vec2 gap =
          grid.centre(way.cell) + heading(grid, way.cell, way.direction) - grid.centre(to);
      fits = fits && whole(gap.x, period.x) && whole(gap.y, period.y);
    });
    INFO(support::describe(grid));
    CHECK(fits);
  }
}

TEST_CASE("stairs join the same place on neighbouring floors") {
  const Floors tower{RectGrid{3, 2}, 3};
  CHECK(tower.neighbour(4, tower.up()) == 10);
  CHECK(tower.neighbour(4, tower.down()) == no_cell);
  CHECK(tower.neighbour(16, tower.up()) == no_cell);
  CHECK(tower.neighbour(4, RectGrid::south) == no_cell);
  CHECK(tower.opposite(tower.up()) == tower.down());
  CHECK(tower.unit_vector(tower.up()) == Vec2{});
  CHECK(tower.unit_vector(RectGrid::north) == Vec2{0, -1});
}

TEST_CASE("a mask, wrap or floor count that cannot be is an error that names the cause") {
  const auto says = [](const auto& grid, const char* cause) {
    const Validity valid = grid.validate();
    return !valid && valid.error().message().find(cause) != std::string::npos;
  };
  const RectGrid grid{4, 4};
  CHECK(says(Masked{grid, Mask{4, 4, false}}, "the mask is empty"));
  CHECK(says(Masked{grid, Mask{2, 8}}, "the mask is 2x8, but the grid is 4x4"));
  CHECK(says(Masked{RectGrid{-1, 4}, Mask{-1, 4}}, "size -1x4"));
  CHECK(says(Mask{1 << 20, 1 << 20}, "too large"));
  CHECK(says(Wrapped{RectGrid{1, 4}, Wrap::x}, "width 1: it must be at least 2"));
  CHECK(says(Wrapped{HexGrid{5, 4}, Wrap::xy}, "width 5: with this shape it must be even"));
  CHECK(says(AnyGrid{GridShape::pointy_hex, 4, 5, {.wrap = Wrap::y}}, "height 5"));
  CHECK(says(AnyGrid{GridShape::triangle, 4, 5, {.wrap = Wrap::y}}, "height 5"));
  CHECK(says(AnyGrid{GridShape::triangle, 5, 4, {.wrap = Wrap::x}}, "width 5"));
  CHECK(says(Floors{grid, -1}, "floors is -1"));
  CHECK(says(Floors{grid, max_cells / 16 + 1}, "from 1 to 67108864"));
  CHECK(says(Floors{Floors{grid, 2}, 2}, "flat"));
  CHECK(Wrapped{HexGrid{5, 5}, Wrap::y}.validate());
  CHECK(Wrapped{PointyHexGrid{5, 5}, Wrap::x}.validate());
}

TEST_CASE("an AnyGrid equals only what its accessors describe") {
  const auto grids = support::every_grid(4, 4);
  REQUIRE(grids.size() == 68);
  for (const AnyGrid& grid : grids) {
    const AnyGrid again{grid.shape(), grid.size().x, grid.size().y, grid.options()};
    REQUIRE(again == grid);
    REQUIRE(std::count(grids.begin(), grids.end(), again) == 1);
  }
}

} // namespace adaptors_test
