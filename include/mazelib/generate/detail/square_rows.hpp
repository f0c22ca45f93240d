// The fast path of the row algorithms on squares: a word of bits opens up to 64 cells at once.
#pragma once

#include <mazelib/generate/detail/row.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// Whether passages may be written in bulk, and so out of order.
template <class T, class O>
inline constexpr bool in_bulk = std::same_as<T, RectGrid> && !observed<O>;

// A word with its lowest `count` bits set, from none to all.
MAZELIB_INLINE constexpr std::uint64_t low_bits(Cell count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// Sets a direction's bit in `masks[i]` for each bit `i` of `chosen`; `count` masks are in reach.
MAZELIB_INLINE void set_where(std::uint8_t* masks, Cell count, std::uint64_t chosen,
                              Direction direction) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  // Loaded like the masks, so that byte order does not matter.
  constexpr std::uint8_t bit_for_byte[8] = {1, 2, 4, 8, 16, 32, 64, 128};
  std::uint64_t selector = 0;
  std::memcpy(&selector, bit_for_byte, 8);
  for (; count >= 8; count -= 8, masks += 8, chosen >>= 8) {
    const std::uint64_t selected = (chosen & 0xFF) * each_byte & selector;
    std::uint64_t eight = 0;
    std::memcpy(&eight, masks, 8);
    eight |= ((selected + 0x7F * each_byte) >> 7 & each_byte) << direction;
    std::memcpy(masks, &eight, 8);
  }
  for (; count > 0; --count, ++masks, chosen >>= 1)
    *masks |= static_cast<std::uint8_t>((chosen & 1) << direction);
}

// Up to 64 cells of one row, which bits stand for from the lowest up.
struct Strip {
  std::uint8_t* masks; // of the whole maze
  Cell width;
  Cell row; // the row's first cell
  Cell x;

  // Opens a passage from each chosen cell. Each must have a neighbour that way.
  MAZELIB_INLINE void open(std::uint64_t chosen, Direction direction) const {
    const bool sideways = direction == RectGrid::east;
    const Cell count = (std::min)(width - x - (sideways ? 1 : 0), Cell{64});
    const Cell from = row + x;
    const Cell to = sideways                       ? from + 1
                    : direction == RectGrid::south ? from + width
                                                   : from - width;
    set_where(masks + from, count, chosen, direction);
    set_where(masks + to, count, chosen, RectGrid::opposite(direction));
  }
  // The cells that exist, and those of them with a neighbour to the east.
  [[nodiscard]] MAZELIB_INLINE std::uint64_t cells() const { return low_bits(width - x); }
  [[nodiscard]] MAZELIB_INLINE std::uint64_t not_last() const { return low_bits(width - x - 1); }
};

// Calls `visit(strip)` along the row that starts at `row`.
template <std::same_as<RectGrid> T, class Visit>
MAZELIB_INLINE void for_each_strip(Maze<T>& maze, Cell row, Visit&& visit) {
  const auto width = static_cast<Cell>(maze.topology().width());
  for (Cell x = 0; x < width; x += 64) visit(Strip{mask_bytes(maze), width, row, x});
}

} // namespace mazelib::detail
