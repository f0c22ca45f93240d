// Directions that are evenly spaced round a circle.
#pragma once

#include <mazelib/core/direction.hpp>
#include <mazelib/core/vec2.hpp>

namespace mazelib {
namespace detail {

// There is an entry for every byte, so a look-up needs no check.
template <unsigned Count>
struct OppositeTable {
  Direction of[256]{};

  constexpr OppositeTable() {
    for (unsigned d = 0; d < 256; ++d)
      of[d] = static_cast<Direction>(d < Count ? (d + Count / 2) % Count : d);
  }
};

template <unsigned Count>
inline constexpr OppositeTable<Count> opposites{};

} // namespace detail

/// The base of a topology with `Count` evenly spaced directions, the first at `FirstDegrees`.
/// A number that is none of them turns into none of them.
template <unsigned Count, unsigned FirstDegrees = 0>
struct Compass {
  static_assert(Count % 2 == 0 && Count <= max_directions, "each direction needs an opposite");

  /// How many directions there are.
  static constexpr unsigned direction_count() { return Count; }
  /// The next direction counter-clockwise.
  static constexpr Direction next(Direction direction) {
    return direction < Count ? to_direction((direction + 1U) % Count) : direction;
  }
  /// The next direction clockwise.
  static constexpr Direction previous(Direction direction) {
    return direction < Count ? to_direction((direction + Count - 1) % Count) : direction;
  }
  /// The direction half a turn away.
  MAZELIB_INLINE static constexpr Direction opposite(Direction direction) {
    return detail::opposites<Count>.of[direction];
  }
  /// The way back from a neighbour, which is the opposite from every cell.
  MAZELIB_INLINE static constexpr Direction back(Cell /*cell*/, Direction direction) {
    return opposite(direction);
  }
  /// Radians counter-clockwise on screen from east.
  static constexpr double angle(Direction direction) {
    return full_turn * (FirstDegrees / 360.0 + static_cast<double>(direction) / Count);
  }
  /// The unit vector, with y downward.
  static Vec2 unit_vector(Direction direction) {
    if (direction >= Count) return {};
    // Rounding away the error in pi makes the vectors along the axes exact.
    const Vec2 vector = mazelib::unit_vector(angle(direction));
    const auto snap = [](double part) { return detail::abs(part) < 1e-9 ? 0.0 : part; };
    return {snap(vector.x), snap(vector.y)};
  }

  friend constexpr bool operator==(Compass, Compass) = default;
};

} // namespace mazelib
