// Cells are plain indices, so that a game can key its own arrays by them.
#pragma once

#include <cstdint>

namespace mazelib {

/// A cell's index. On grids it is `y * width + x`.
using Cell = std::uint32_t;

/// Stands for a cell that does not exist, such as a neighbour beyond the border.
inline constexpr Cell no_cell = 0xFFFF'FFFF;

/// The most indices that a topology may have: 2^30.
inline constexpr std::int64_t max_cells = std::int64_t{1} << 30;

/// Whole coordinates: x grows to the right and y downward.
struct Coord {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend constexpr bool operator==(Coord, Coord) = default;
  friend constexpr Coord operator+(Coord a, Coord b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Coord operator-(Coord a, Coord b) { return {a.x - b.x, a.y - b.y}; }
};

/// Where a maze is entered and left.
struct Endpoints {
  Cell start = 0;
  Cell exit = 0;

  friend constexpr bool operator==(Endpoints, Endpoints) = default;
};

} // namespace mazelib
