// Directions and sets of them. A topology has at most 8, so a set is one byte.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/config.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace mazelib {

/// A way out of a cell, numbered counter-clockwise on screen from east or the first one past it.
/// It converts to its number, but a number or a cell never turns into one by accident.
enum Direction : std::uint8_t {};

/// The most directions that a topology may have.
inline constexpr unsigned max_directions = 8;

/// The direction with this number.
MAZELIB_INLINE constexpr Direction to_direction(unsigned number) {
  return static_cast<Direction>(number);
}

/// A direction that a shape has named, such as `RectGrid::south`. It serves as a `Direction`, but
/// its type tells which `Family` of shapes gives the number that meaning.
template <class Family>
class NamedDirection {
public:
  NamedDirection() = default;
  constexpr explicit NamedDirection(unsigned number) : direction_(to_direction(number)) {}

  MAZELIB_INLINE constexpr operator const Direction&() const { return direction_; }
  // So that a variable declared `auto` can go on to hold any direction
  constexpr operator Direction&() { return direction_; }
  constexpr NamedDirection& operator=(Direction direction) {
    direction_ = direction;
    return *this;
  }

private:
  Direction direction_{};
};

namespace detail {

template <class D>
inline constexpr bool is_named = false;
template <class Family>
inline constexpr bool is_named<NamedDirection<Family>> = true;

template <class T>
struct DirectionsOf {
  using Type = Direction;
};
template <class T>
  requires is_named<typename T::OwnDirection>
struct DirectionsOf<T> {
  using Type = typename T::OwnDirection;
};

} // namespace detail

/// The type of another shape's named directions, which on `T` would lead elsewhere. Calls that take
/// a direction delete their overload for it. A topology with no `OwnDirection` accepts any.
template <class D, class T>
concept ForeignDirection = detail::is_named<D> && detail::is_named<typename T::OwnDirection> &&
                           !std::is_same_v<D, typename T::OwnDirection>;

/// A direction's bit in a passage mask. It does not check that the direction is below 8.
MAZELIB_INLINE constexpr std::uint8_t bit_of(Direction direction) {
  return static_cast<std::uint8_t>(1U << direction);
}

/// A set of directions, which a range-for visits in rising order.
struct DirectionSet {
  std::uint8_t bits = 0;

  /// The first `count` directions.
  static constexpr DirectionSet all(unsigned count) {
    return {static_cast<std::uint8_t>((1U << count) - 1)};
  }

  /// Whether the set has no direction.
  [[nodiscard]] MAZELIB_INLINE constexpr bool empty() const { return bits == 0; }
  /// Whether the set has exactly one direction, as a dead end's passages do.
  [[nodiscard]] MAZELIB_INLINE constexpr bool is_single() const {
    return bits - 1U < (bits & (0U - bits));
  }
  /// Whether the set has this direction.
  [[nodiscard]] MAZELIB_INLINE constexpr bool contains(Direction direction) const {
    return direction < max_directions && (bits & bit_of(direction)) != 0;
  }
  /// How many directions: 1 at a dead end, 2 in a corridor, 3 or more at a junction.
  [[nodiscard]] MAZELIB_INLINE constexpr unsigned size() const {
    // Without -march, std::popcount is a call into the compiler's run-time library.
    return (((bits * 0x0804'0201U) >> 3 & 0x1111'1111U) * 0x1111'1111U) >> 28;
  }
  /// The lowest direction. An empty set gives 8, which leads nowhere.
  [[nodiscard]] MAZELIB_INLINE constexpr Direction front() const {
    return static_cast<Direction>(std::countr_zero(bits | 0x100U));
  }
  /// The lowest direction, or `otherwise` if there is none.
  [[nodiscard]] MAZELIB_INLINE constexpr Direction front_or(Direction otherwise) const {
    return static_cast<Direction>(std::countr_zero(bits | 0x100U << otherwise) & 7);
  }
  /// The direction of this rank, from 0. Past the last it is 8, which leads nowhere.
  [[nodiscard]] constexpr Direction operator[](unsigned rank) const {
    DirectionSet rest = *this;
    for (; rank > 0 && !rest.empty(); --rank) ++rest;
    return rest.front();
  }
  /// A copy that has this direction too.
  [[nodiscard]] MAZELIB_INLINE constexpr DirectionSet with(Direction direction) const {
    return {
        static_cast<std::uint8_t>(direction < max_directions ? bits | bit_of(direction) : bits)};
  }
  /// A copy that lacks this direction.
  [[nodiscard]] MAZELIB_INLINE constexpr DirectionSet without(Direction direction) const {
    return {
        static_cast<std::uint8_t>(direction < max_directions ? bits & ~bit_of(direction) : bits)};
  }

  // A set is its own iterator: stepping drops the lowest direction.
  [[nodiscard]] MAZELIB_INLINE constexpr DirectionSet begin() const { return *this; }
  [[nodiscard]] MAZELIB_INLINE static constexpr DirectionSet end() { return {}; }
  MAZELIB_INLINE constexpr Direction operator*() const { return front(); }
  MAZELIB_INLINE constexpr DirectionSet& operator++() {
    bits = static_cast<std::uint8_t>(bits & (bits - 1));
    return *this;
  }
  MAZELIB_INLINE constexpr bool operator==(const DirectionSet& other) const {
    return bits == other.bits;
  }
};

namespace detail {

// The passages of a mask but the one that a search came in by, which may be 8 for none.
MAZELIB_INLINE constexpr DirectionSet ways_on(std::uint8_t mask, Direction way_back) {
  return {static_cast<std::uint8_t>(mask & ~bit_of(way_back))};
}

} // namespace detail

/// A cell and a way out of it. Two cells would not do: on a narrow wrap they meet twice.
struct Passage {
  Cell cell = 0;
  Direction direction{};

  friend constexpr bool operator==(Passage, Passage) = default;
};

} // namespace mazelib
