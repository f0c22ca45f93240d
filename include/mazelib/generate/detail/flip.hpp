// One reflection or half turn of a built-in grid, as a table of where each cell and each set of
// directions goes. It is worked out in whole numbers. Linear time, 4 bytes an index.
#pragma once

#include <mazelib/generate/detail/layout.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

namespace mazelib::detail {

class Flip {
public:
  // Swaps left and right if `x`, and top and bottom if `y`. A hole with no twin stays where it is.
  template <Patterned T>
  Validity fill(const T& grid, bool x, bool y) {
    x_ = x;
    y_ = y;
    const Cell count = grid.index_count();
    const Cell per_floor = count / floor_count(grid);
    Cell* const cells = cells_.at_least(count);
    const Cell lonely = is_round(grid) ? fill_rings(grid, per_floor) : fill_tiling(grid);
    if (lonely != no_cell)
      return Error{"the cell at " + std::to_string(grid.coord(lonely).x) + "," +
                   std::to_string(grid.coord(lonely).y) + " has no twin"};
    for (Cell cell = per_floor; cell < count; ++cell)
      cells[cell] = cells[cell - per_floor] + per_floor;
    return {};
  }

  [[nodiscard]] Cell index_count() const { return static_cast<Cell>(cells_.size()); }

  // What a hot loop keeps in registers, where a store to a byte cannot change it.
  struct Table {
    const Cell* cells;
    const std::uint8_t* masks;

    MAZELIB_INLINE Cell operator()(Cell cell) const { return cells[cell] % kind_unit; }
    // What these directions of a cell are at its twin.
    MAZELIB_INLINE std::uint8_t operator()(Cell cell, std::uint8_t mask) const {
      return masks[cells[cell] / kind_unit * 256 + mask];
    }
  };
  [[nodiscard]] MAZELIB_INLINE Table table() const { return {cells_.data(), masks_.data()}; }

  MAZELIB_INLINE Cell operator()(Cell cell) const { return table()(cell); }
  Passage operator()(Passage passage) const {
    return {(*this)(passage.cell),
            DirectionSet{table()(passage.cell, bit_of(passage.direction))}.front()};
  }

private:
  // Cells of one kind have their directions changed alike. It is kept above the twin's index.
  enum Kind : std::uint8_t { usual, splitting, disc };
  static constexpr Cell kind_unit = Cell{1} << 30;

  template <class Turn>
  void fill_masks(Kind kind, unsigned directions, Turn turned) {
    const unsigned first = kind * 256U;
    std::uint8_t* const masks = masks_.at_least(first + 256, first) + first;
    masks[0] = 0;
    for (unsigned way = 0; way < directions; ++way)
      for (unsigned rest = 0; rest < 1U << way; ++rest)
        masks[1U << way | rest] = masks[rest] | bit_of(to_direction(turned(way)));
  }

  // These three give a cell that has no twin, or `no_cell`.
  template <Patterned T>
  Cell fill_rings(const T& grid, Cell per_floor) {
    for (const Kind kind : {usual, splitting, disc})
      fill_masks(kind, grid.direction_count(), [&](unsigned way) {
        if (x_ == y_ || way > Rings::clockwise) return way;
        if (kind == disc) return 4 - way;
        return way > Rings::second_outward ? 6 - way : kind == splitting ? 1 - way : way;
      });
    for (Cell first = 0, end = 0; first < per_floor; first = end) {
      end = row_end(grid, first);
      const Cell size = end - first;
      const bool splits = end < per_floor && row_end(grid, end) - end > size;
      const Kind kind = size == 1 ? disc : splits ? splitting : usual;
      for (Cell cell = first; cell < end; ++cell) {
        const Cell place = (x_ != y_ ? end - 1 - cell : cell - first) + (x_ ? size / 2 : 0);
        const Cell twin = first + (place < size ? place : place - size);
        if (is_cell(grid, cell) && (!is_cell(grid, twin) || (x_ && size % 2 == 1 && size > 1)))
          return cell;
        cells_[cell] = twin + kind * kind_unit;
      }
    }
    return no_cell;
  }

  // Cells whose coordinates are alike in being odd or even lie in straight rows and columns on
  // every shape. A flip takes the box round one such family to the box round another.
  template <Patterned T>
  Cell fill_tiling(const T& grid) {
    const unsigned ways = grid.direction_count();
    const unsigned sides = is_stairs(grid, to_direction(ways - 1)) ? ways - 2 : ways;
    const unsigned tilt = is_tilted(grid) ? 1 : 0;
    fill_masks(usual, ways, [&](unsigned way) {
      return way >= sides ? way : ((x_ != y_ ? sides - tilt - way : way) + x_ * sides / 2) % sides;
    });

    const GridSize size{grid.width(), grid.height()};
    const auto point = [&](Coord at) -> Coord {
      if constexpr (Lattice<T>) return grid.lattice_centre(size.cell(at));
      return at;
    };
    Extent families[4], whole;
    for (std::int64_t y = 0; y < size.height(); ++y)
      for (const std::int64_t odd : {0, 1}) {
        std::int64_t low = odd, high = size.width() - 1 - (size.width() - 1 + odd) % 2;
        while (low <= high && !is_cell(grid, size.cell(low, y))) low += 2;
        while (low < high && !is_cell(grid, size.cell(high, y))) high -= 2;
        if (low > high) continue;
        families[y % 2 * 2 + odd].take({low, y});
        families[y % 2 * 2 + odd].take({high, y});
      }
    for (const Extent& family : families)
      if (!family.empty())
        for (const Coord corner : {family.low, family.high}) whole.take(point(corner));

    const auto flipped = [&](Coord at, Coord sum) {
      return Coord{x_ ? sum.x - at.x : at.x, y_ ? sum.y - at.y : at.y};
    };
    Coord sums[4]; // of a cell's coordinates and its twin's
    for (unsigned own = 0; own < 4; ++own) {
      sums[own] = {-1, -1};
      for (const Extent& other : families) {
        const Coord low = families[own].low;
        const Coord corner{x_ ? other.high.x : other.low.x, y_ ? other.high.y : other.low.y};
        if (!families[own].empty() && !other.empty() &&
            point(corner) == flipped(point(low), whole.low + whole.high))
          sums[own] = low + corner;
      }
    }
    for (std::int64_t y = 0; y < size.height(); ++y)
      for (const std::int64_t odd : {0, 1})
        if (const Cell lonely =
                fill_half_row(grid, {odd, y}, flipped({odd, y}, sums[y % 2 * 2 + odd]));
            lonely != no_cell)
          return lonely;
    return no_cell;
  }

  // Every other cell of a row, from `at`, whose twin is at `twin`.
  template <Patterned T>
  Cell fill_half_row(const T& grid, Coord at, Coord twin) {
    const auto width = static_cast<Cell>(grid.width());
    const Cell row = static_cast<Cell>(at.y) * width, twin_row = static_cast<Cell>(twin.y) * width;
    // Off the grid, `x` wraps round to a number that is out of range.
    const Cell room = twin.y >= 0 && twin.y < grid.height() ? width : 0;
    const Cell stride = x_ ? 0U - 2 : 2;
    Cell* const cells = cells_.data();
    for (Cell cell = row + static_cast<Cell>(at.x), x = static_cast<Cell>(twin.x);
         cell < row + width; cell += 2, x += stride) {
      cells[cell] = x < room ? twin_row + x : cell;
      if ((x >= room || (Holed<T> && !is_cell(grid, twin_row + x))) && is_cell(grid, cell))
        return cell;
    }
    return no_cell;
  }

  bool x_ = false, y_ = false;
  Buffer<Cell> cells_;
  Buffer<std::uint8_t> masks_; // 256 for each kind
};

} // namespace mazelib::detail
