// Whether a step stays inside a grid, without working out the cell's coordinates.
#pragma once

#include <mazelib/topology/grid_size.hpp>

#include <cstdint>

namespace mazelib::detail {

// For a grid whose steps go at most one column and one row. It may take a step that stays inside
// for one that does not, but never the other way round.
class Borders {
public:
  // No step is known to stay inside.
  Borders() = default;

  // Every step in these directions stays inside, until `add` tells of its moves.
  constexpr Borders(const GridSize& size, DirectionSet ways) : count_(size.index_count()) {
    if (count_ == 0) return;
    width_ = static_cast<Cell>(size.width());
    per_column_ = 0xFFFF'FFFF / width_ + 1;
    for (const Direction way : ways) limits_[way].cells = count_;
  }

  // A change of coordinates that a step in this direction can make.
  constexpr void add(Direction way, Coord move) {
    Limits& limits = limits_[way];
    if (move.x != 0) limits.row_start = count_;
    if (move.x > 0) limits.ahead = 1;
    if (move.y != 0) limits.cells = count_ - width_;
    if (move.y < 0) limits.first = width_;
  }

  // False for an index outside the grid too. The direction must be below 8.
  [[nodiscard]] MAZELIB_INLINE constexpr bool keep_in(Cell from, Direction way) const {
    const Limits& limits = limits_[way];
    return from - limits.first < limits.cells &&
           (from + limits.ahead) * per_column_ >= limits.row_start;
  }

  friend constexpr bool operator==(const Borders&, const Borders&) = default;

private:
  struct Limits {
    Cell first = 0; // of the cells whose step stays within the rows
    Cell cells = 0;
    Cell ahead = 0;     // 1 for a step to the right, which must not come to a row's start
    Cell row_start = 0; // what `per_column_` times a row's start is below; 0 if it does not matter

    friend constexpr bool operator==(const Limits&, const Limits&) = default;
  };

  Cell count_ = 0;
  Cell width_ = 0;
  // 2^32 / width, rounded up. Times a multiple of the width, it overflows to less than that
  // multiple (Lemire, Kaser and Kurz, 2019).
  Cell per_column_ = 0;
  Limits limits_[max_directions];
};

} // namespace mazelib::detail
