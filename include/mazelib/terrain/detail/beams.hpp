// The geometry of symmetric shadowcasting (Albert Ford, 2020). The tiles at one depth from the eye
// form a square ring, and each of its four sides has the columns from -depth to depth:
//
//     -2 -1  0  1  2      A ray is named by its slope, in columns for each step of depth. A tile
//        -1  0  1         covers the rays from half a column before its centre to half a column
//            @            after, and a beam is all the rays between two.
//
// Slopes are in fixed point, and yet exact. A ray past a tile's edge crosses a later ring either on
// an edge or a centre, or at least 2^-15 of a column from one, and rounding moves it under 2^-19.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/config.hpp>
#include <mazelib/core/vec2.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace mazelib::detail {

inline constexpr std::int64_t deepest_ring = 1 << 14;

// The sides go clockwise from east, and so do the columns of each.
inline constexpr Coord side_outward[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
inline constexpr Coord side_along[4] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

MAZELIB_INLINE constexpr std::int64_t whole_dot(Coord a, Coord b) { return a.x * b.x + a.y * b.y; }

// From the eye to a tile.
MAZELIB_INLINE Coord ring_offset(unsigned side, std::int64_t depth, std::int64_t column) {
  const Coord out = side_outward[side];
  const Coord along = side_along[side];
  return {out.x * depth + along.x * column, out.y * depth + along.y * column};
}

struct Beam {
  std::int64_t low;
  std::int64_t high;
  unsigned side;
};

// Turns slopes into the columns of one ring, and back.
class RingScale {
public:
  static constexpr int point = 48;
  static constexpr std::int64_t one = std::int64_t{1} << point;
  static constexpr std::int64_t hair = one >> 18; // more than any rounding, and less than any gap

  explicit RingScale(std::int64_t depth) : depth_(depth), half_column_(one / (2 * depth)) {}

  // The first and the last column that a beam falls on.
  [[nodiscard]] MAZELIB_INLINE std::int64_t first(const Beam& beam) const {
    return (beam.low * depth_ + one / 2 + hair) >> point;
  }
  [[nodiscard]] MAZELIB_INLINE std::int64_t last(const Beam& beam) const {
    return (beam.high * depth_ + one / 2 - hair) >> point;
  }
  // The first and the last whose centre it falls on.
  [[nodiscard]] MAZELIB_INLINE std::int64_t first_centre(const Beam& beam) const {
    return (beam.low * depth_ + one - hair) >> point;
  }
  [[nodiscard]] MAZELIB_INLINE std::int64_t last_centre(const Beam& beam) const {
    return (beam.high * depth_ + hair) >> point;
  }
  // The rays along a column's two edges.
  [[nodiscard]] MAZELIB_INLINE std::int64_t before(std::int64_t column) const {
    return (2 * column - 1) * half_column_;
  }
  [[nodiscard]] MAZELIB_INLINE std::int64_t after(std::int64_t column) const {
    return (2 * column + 1) * half_column_;
  }

private:
  std::int64_t depth_;
  std::int64_t half_column_;
};

// The most beams that an eye starts with: a wide cone may leave one side and come back to it.
inline constexpr unsigned most_first_beams = 5;

// Calls `visit(beam)` in order for the beams that a cone starts as. It is widened a little, so that
// rounding hides no tile on its very edge.
template <std::invocable<Beam> Visit>
MAZELIB_INLINE void for_each_first_beam(Vec2 facing, double angle, Visit visit) {
  constexpr std::int64_t one = RingScale::one;
  if (angle >= full_turn) {
    for (unsigned side = 0; side < 4; ++side) visit(Beam{-one, one, side});
    return;
  }
  if (!(detail::hypot(facing.x, facing.y) > 0) || facing != facing) return;
  // Slopes counted on round the ring from its first corner, so that each side adds 2.
  const auto way_round = [](double radians) -> std::int64_t {
    const double side = detail::round(4 * radians / full_turn);
    return detail::llround((2 * side + 1 + detail::tan(radians - side * full_turn / 4)) * one);
  };
  const double middle = detail::atan2(facing.y, facing.x);
  const std::int64_t from = way_round(middle - angle / 2) - 2 * RingScale::hair;
  const std::int64_t to = way_round(middle + angle / 2) + 2 * RingScale::hair;
  const std::int64_t low = from & (8 * one - 1);
  const std::int64_t high = low + (std::min)(to - from, 8 * one);
  for (unsigned side = 0; side < 4; ++side)
    for (const std::int64_t axis : {(2 * side + 9) * one, (2 * side + 1) * one})
      if (low < axis + one && high > axis - one)
        visit(Beam{(std::max)(low - axis, -one), (std::min)(high - axis, one), side});
}

} // namespace mazelib::detail
