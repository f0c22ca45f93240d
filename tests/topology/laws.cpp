// What every algorithm relies on, for each shape and composition.
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

namespace laws_test {
using namespace mazelib;

// Each law gives the name of its first part that is broken, or nothing.
using Law = std::string (*)(const AnyGrid&);

void require(Law law, const AnyGrid& grid) {
  const std::string broken = law(grid);
  INFO(support::describe(grid) << ": " << broken);
  REQUIRE(broken.empty());
}

void check_everywhere(Law law) {
  for (const Coord size : {Coord{1, 1}, {2, 2}, {1, 4}, {5, 1}, {2, 4}, {3, 3}, {6, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) require(law, grid);
}

std::vector<Cell> cells_of(const AnyGrid& grid) {
  std::vector<Cell> cells;
  for_each_cell(grid, [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

std::string neighbours(const AnyGrid& grid) {
  for (Cell cell = 0; cell < grid.index_count(); ++cell)
    for (const Direction way : directions(grid)) {
      const Cell next = grid.neighbour(cell, way);
      if (next == no_cell) continue;
      const Direction back = grid.back(cell, way);
      if (next == cell || !is_cell(grid, next) || !is_cell(grid, cell)) return "two cells";
      if (grid.step(cell, way) != next) return "step";
      if (grid.neighbour(next, back) != cell || grid.back(next, back) != way) return "back";
      if (is_stairs(grid, way) != (floor_of(grid, cell) != floor_of(grid, next))) return "stairs";
      if (std::abs(length(heading(grid, cell, way)) - (is_stairs(grid, way) ? 0 : 1)) > 1e-9)
        return "heading";
    }
  return {};
}

std::string places(const AnyGrid& grid) {
  Cell count = 0;
  for (std::int64_t y = -1; y <= grid.height(); ++y)
    for (std::int64_t x = -1; x <= grid.width(); ++x) count += grid.cell(x, y) != no_cell;
  if (count * grid.floor_count() != cell_count(grid)) return "cell count";
  for (const Cell cell : cells_of(grid)) {
    const Cell ground = on_floor(grid, cell, 0);
    if (grid.cell(grid.coord(cell)) != ground) return "coord";
    if (grid.cell_at(grid.centre(cell)) != ground) return "cell_at";
    for (const Side& side : grid.sides(cell))
      if (!grid.bounds().grown(1e-9).contains(grid.corner(side.from))) return "bounds";
  }
  for (const double outside : {-1e-3, -1e300, 1e300, std::nan("")})
    if (grid.cell_at({outside, outside}) != no_cell) return "cell_at outside";
  return {};
}

// The middle of a side, and the way out through it.
std::pair<Vec2, Vec2> gateway(const AnyGrid& grid, const Side& side) {
  const Vec2 along = grid.corner(side.to) - grid.corner(side.from);
  const Vec2 out{-along.y, along.x};
  return {grid.corner(side.from) + along / 2 + out * (std::tan(side.bend / 4) / 2),
          out / length(out)};
}

std::string outlines(const AnyGrid& grid) {
  for (const Cell cell : cells_of(grid)) {
    const Sides sides = grid.sides(cell);
    DirectionSet faced;
    for (unsigned index = 0; index < sides.size(); ++index) {
      const Side& side = sides[index];
      if (side.to != sides[(index + 1) % sides.size()].from) return "closed";
      if (faced.contains(side.direction)) return "one side a direction";
      faced = faced.with(side.direction);
      const auto [middle, out] = gateway(grid, side);
      if (grid.cell_at(middle - out * 0.01) != on_floor(grid, cell, 0)) return "inside";
      if (dot(out, heading(grid, cell, side.direction)) < -1e-9) return "heading";
      const Cell next = grid.neighbour(cell, side.direction);
      const Cell beyond = grid.cell_at(middle + out * 0.01);
      if (beyond == no_cell && (next == no_cell || grid.wrap() != Wrap::none)) continue;
      if (beyond != on_floor(grid, next, 0)) return "outside";
      const Sides others = grid.sides(next);
      if (std::none_of(others.begin(), others.end(), [&](const Side& other) {
            return other.direction == grid.back(cell, side.direction) && other.from == side.to &&
                   other.to == side.from && std::abs(other.bend + side.bend) < 1e-12;
          }))
        return "shared side";
    }
    for (const Direction way : directions(grid))
      if (grid.neighbour(cell, way) != no_cell && faced.contains(way) == is_stairs(grid, way))
        return "a side for each neighbour";
  }
  return {};
}

std::string lattice(const AnyGrid& grid) {
  if (!grid.has_exact_lattice()) return {};
  const auto as_point = [](Coord at) {
    return Vec2{static_cast<double>(at.x), static_cast<double>(at.y)};
  };
  const Vec2 first = as_point(grid.lattice_centre(0));
  const Vec2 unit{grid.centre(0).x / first.x, grid.centre(0).y / first.y};
  const auto matches = [&](Vec2 point, Coord at) {
    return length(point - Vec2{as_point(at).x * unit.x, as_point(at).y * unit.y}) < 1e-9;
  };
  for (const Cell cell : cells_of(grid)) {
    if (!matches(grid.centre(cell), grid.lattice_centre(cell))) return "centre";
    for (const Side& side : grid.sides(cell))
      if (!matches(grid.corner(side.to), grid.lattice_corner(side.to))) return "corner";
  }
  return {};
}

std::string boxes(const AnyGrid& grid) {
  Random random{1};
  const auto part = [&] { return random.below(1001) / 1000.0; };
  const Box area = grid.bounds().grown(1);
  for (int round = 0; round < 12; ++round) {
    const Vec2 low = area.low + Vec2{area.size().x * part(), area.size().y * part()};
    const Box box{low, low + Vec2{part() * 3, part() * 3}};
    const CoordRange range = grid.coords_in(box);
    for (int sample = 0; sample < 16; ++sample) {
      const Cell cell = grid.cell_at(
          low + Vec2{box.size().x * (sample & 3) / 3, box.size().y * (sample >> 2) / 3});
      if (cell == no_cell) continue;
      const Coord at = grid.coord(cell);
      if (at.x < range.low.x || at.x >= range.high.x || at.y < range.low.y || at.y >= range.high.y)
        return "a cell under the box is left out";
    }
  }
  return {};
}

std::string lower_bound(const AnyGrid& grid) {
  // Holes force detours, and so do the borders of a narrow triangle grid.
  const bool exact = !grid.mask() && grid.shape() != GridShape::triangle;
  const auto open = support::random_walls(grid, 0, whole_share);
  const std::vector<Cell> cells = cells_of(grid);
  for (std::size_t index = 0; index < cells.size(); index += 1 + cells.size() / 7) {
    const auto steps = support::oracle_distances(open, cells[index]);
    for (const Cell to : cells) {
      const auto bound = static_cast<int>(grid.min_steps(cells[index], to));
      if (steps[to] >= 0 && bound > steps[to]) return "too high";
      if (exact && bound != steps[to]) return "too low";
    }
  }
  return {};
}

TEST_CASE("neighbours lead back") { check_everywhere(neighbours); }
TEST_CASE("coordinates and centres name their cells") { check_everywhere(places); }
TEST_CASE("outlines are closed, and neighbours share a side") { check_everywhere(outlines); }
TEST_CASE("lattice points are the plane's points, scaled") { check_everywhere(lattice); }
TEST_CASE("coords_in has every cell under a box") { check_everywhere(boxes); }
TEST_CASE("min_steps is a lower bound, exact on open grids") { check_everywhere(lower_bound); }

TEST_CASE("the laws hold over many bands of rings") {
  for (const int first_ring : {1, 2, 3, 7, 20})
    for (const Law law : {neighbours, places, outlines, boxes, lower_bound})
      require(law, {GridShape::polar, first_ring, 14});
}

} // namespace laws_test
