// The fast path of recursive division on squares. It needs no memory but the maze's own.
//
// Drawing a wall would take a loop whose length no processor can predict. So a wall is only marked
// at the four places where it starts or stops, and one sweep at the end draws them all. Here is a
// wall under the cells 1 to 6 of a row, with its door under cell 3:
//
//   cell          0   1   2   3   4   5   6   7
//   flip              x       x   x           x     start, door, after the door, after the end
//   south open    1   0   0   1   0   0   0   1     each flip inverts all that follow it
//               +   +---+---+   +---+---+---+   +
//
// Walls on the east side run down a column in the same way. West and north are then copied from
// the cell before and the cell above.
#pragma once

#include <mazelib/generate/detail/chambers.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// The flips are kept in the east and south bits of the maze's own masks.
class SquareChamberBuilder {
public:
  template <std::same_as<RectGrid> T>
  explicit SquareChamberBuilder(Maze<T>& maze)
      : strides{1, static_cast<std::uint64_t>(maze.topology().width())}, marks_(mask_bytes(maze)),
        last_(maze.topology().index_count() - 1) {}

  std::uint64_t strides[2];

  static void finish(Chamber /*chamber*/) {}

  MAZELIB_INLINE void wall(Chamber chamber, Cell cut, TwoDice dice, Random& random) const {
    const auto bit = static_cast<std::uint8_t>(east + chamber.axis * (south - east));
    const std::uint64_t along = strides[chamber.axis ^ 1];
    const std::uint64_t start = chamber.corner + (cut - 1) * strides[chamber.axis];
    const std::uint64_t door = start + dice.second(chamber.breadth, random) * along;
    // Flips past the bottom go to the last cell's east side, which `sweep` closes anyway.
    marks_[start] ^= bit;
    marks_[door] ^= bit;
    marks_[(std::min)(door + along, last_)] ^= bit;
    marks_[(std::min)(start + chamber.breadth * along, last_)] ^= bit;
  }

  void sweep() const {
    const std::uint64_t width = strides[1];
    std::uint8_t* const marks = marks_;
    std::uint8_t* const end = marks + last_ + 1;
    // The outer wall starts down the last column and along the last row.
    marks[width - 1] ^= east;
    *(end - width) ^= south;
    Carry carry;
    std::uint8_t* mark = marks;
    // Above the first row, every column is open to the east.
    for (const std::uint8_t sky = east; mark != marks + width; ++mark)
      settle<std::uint8_t>(mark, &sky, carry);
    if (std::endian::native == std::endian::little && width >= 8)
      for (; end - mark >= 8; mark += 8) settle<std::uint64_t>(mark, mark - width, carry);
    for (; mark != end; ++mark) settle<std::uint8_t>(mark, mark - width, carry);
    *(end - 1) &= static_cast<std::uint8_t>(~east);
  }

private:
  static constexpr unsigned east = bit_of(RectGrid::east);
  static constexpr unsigned south = bit_of(RectGrid::south);

  // The last cell's passages.
  struct Carry {
    std::uint64_t to_east = 0;
    std::uint64_t to_south = south;
  };

  // Turns the flips of a cell, or of eight in one word, into their masks.
  template <class Word>
  MAZELIB_INLINE static void settle(std::uint8_t* mark, const std::uint8_t* mark_above,
                                    Carry& last) {
    constexpr auto each = static_cast<Word>(0x0101'0101'0101'0101);
    Word own = 0;
    Word above = 0;
    std::memcpy(&own, mark, sizeof own);
    std::memcpy(&above, mark_above, sizeof above);
    const std::uint64_t to_east = (above ^ own) & each * east;
    // Times 0x0101..., each byte is the sum of those up to it, whose lowest bit is their parity.
    const std::uint64_t to_south = ((own & each * south) + last.to_south) * each & each * south;
    // North is the bit two below south, and west the bit two above east.
    own = static_cast<Word>(to_east | (above & each * south) >> 2 |
                            (to_east << 8 | last.to_east) << 2 | to_south);
    std::memcpy(mark, &own, sizeof own);
    last = {to_east >> 8 * (sizeof own - 1), to_south >> 8 * (sizeof own - 1)};
  }

  std::uint8_t* marks_;
  std::uint64_t last_;
};

} // namespace mazelib::detail
