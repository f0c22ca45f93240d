// The maze whose cells are the open tiles of a map, with a passage between each two that touch. It
// joins eight tiles at once.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace mazelib::detail {

struct MaskBytes {
  explicit MaskBytes(const Mask& mask) : bytes_(mask.as_bits().bytes_) {}

  // The bits of eight places, from any index on. Those outside the mask are 0.
  [[nodiscard]] unsigned from(std::int64_t index) const {
    const auto first = static_cast<std::size_t>(index >> 3);
    return (byte(first) | byte(first + 1) << 8) >> (index & 7) & 0xFF;
  }

private:
  [[nodiscard]] unsigned byte(std::size_t at) const { return at < bytes_.size() ? bytes_[at] : 0; }

  Buffer<std::uint8_t> bytes_;
};

// Moves each of eight bits to the bottom of a byte of its own.
constexpr std::uint64_t spread_bits(std::uint64_t bits) {
  return ((bits & 0x7F) * 0x0002'0408'1020'4081 | bits << 49) & 0x0101'0101'0101'0101;
}

inline void join_tiles(const Mask& open, std::span<std::uint8_t> masks) {
  const MaskBytes tiles{open};
  const std::int64_t row = open.width();
  for (std::size_t first = 0; first < masks.size(); first += 8) {
    const auto tile = static_cast<std::int64_t>(first);
    const unsigned here = tiles.from(tile);
    if (here == 0) continue;
    const auto toward = [&](Direction way, std::int64_t step) {
      return spread_bits(here & tiles.from(tile + step)) << way;
    };
    std::uint64_t eight = toward(RectGrid::east, 1) | toward(RectGrid::north, -row) |
                          toward(RectGrid::west, -1) | toward(RectGrid::south, row);
    for (std::uint8_t& mask :
         masks.subspan(first, (std::min<std::size_t>)(8, masks.size() - first)))
      mask = static_cast<std::uint8_t>(std::exchange(eight, eight >> 8));
  }
  // That has joined the end of each row to the start of the next.
  const auto width = static_cast<std::size_t>(row);
  for (std::size_t first = width; first < masks.size(); first += width) {
    masks[first - 1] &= static_cast<std::uint8_t>(~bit_of(RectGrid::east));
    masks[first] &= static_cast<std::uint8_t>(~bit_of(RectGrid::west));
  }
}

inline Result<Maze<AnyGrid>> maze_of_tiles(Mask open) {
  if (!open.validate()) return Error{"the map has no open tile"};
  const std::int64_t width = open.width();
  const std::int64_t height = open.height();
  Maze maze{AnyGrid{GridShape::rect, width, height, {.mask = std::move(open)}}};
  join_tiles(*maze.topology().mask(), maze.mutable_masks());
  return maze;
}

} // namespace mazelib::detail
