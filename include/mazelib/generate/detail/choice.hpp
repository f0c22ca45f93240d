// A uniform choice among a set of directions. The number is drawn before the set is known, so that
// drawing never waits for the walk, and the choice itself is one table look-up.
//
//   row               0 1 2 3 4 5 6 7 8 9 10 11     The draw picks one of 12 rows, which 1, 2, 3
//   east, south       E E E E E E S S S S S  S      and 4 all divide. Each set of directions has a
//   east, west, south E E E E W W W W S S S  S      column, in which its members share the rows.
#pragma once

#include <mazelib/core/random.hpp>
#include <mazelib/core/topology.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// A random fraction, in units of 2^-58, which leaves room to multiply it by up to 64.
struct Choice {
  std::uint64_t fraction;

  [[nodiscard]] MAZELIB_INLINE constexpr std::size_t among(std::uint64_t count) const {
    return static_cast<std::size_t>(fraction * count >> 58);
  }
};

MAZELIB_INLINE constexpr Choice draw_choice(Random& random) { return {random.next() >> 6}; }

// Choices for two instructions each: a congruential generator with a multiplier from Steele and
// Vigna (2021). Its low bits are weak, but only the top few decide a choice.
struct ChoiceStream {
  std::uint64_t state;

  MAZELIB_INLINE constexpr Choice next() {
    state = state * 0xD134'2543'DE82'EF95 + 1;
    return {state >> 6};
  }
};

// A draw as an exact ratio, to fill tables by.
struct Fraction {
  std::size_t parts;
  std::size_t whole;

  [[nodiscard]] constexpr std::size_t among(std::size_t count) const {
    return parts * count / whole;
  }
};

// The choices among `Count` directions. Draws that share a row choose alike from every set.
template <unsigned Count>
struct ChoiceTable {
  // The row of a draw, given as its `among(n)`. Up to six directions, every size of set divides the
  // number of rows. Eight would need 840, so there a row begins wherever some size's choice does.
  template <class Draw>
  MAZELIB_INLINE static constexpr std::size_t row_of(Draw draw) {
    if constexpr (Count <= 6) return draw.among(Count <= 4 ? 12 : 60);
    return draw.among(5) + draw.among(6) + draw.among(7) + draw.among(8);
  }

  Direction rows[row_of(Fraction{1, 1})][1U << Count]{};
  bool several[1U << Count]{};

  constexpr ChoiceTable() {
    for (unsigned bits = 1; bits < 1U << Count; ++bits) {
      const DirectionSet set{static_cast<std::uint8_t>(bits)};
      several[bits] = set.size() > 1;
      Fraction share{0, set.size()};
      std::size_t row = 0;
      for (const Direction direction : set) {
        ++share.parts;
        for (const std::size_t end = row_of(share); row < end; ++row) rows[row][bits] = direction;
      }
    }
  }
};

template <unsigned Count>
inline constexpr ChoiceTable<Count> choice_table{};

// `set[choice.among(set.size())]`, sooner, for a set that is not empty on a topology of type `T`.
template <class T>
MAZELIB_INLINE constexpr Direction choose(DirectionSet set, Choice choice) {
  constexpr unsigned limit = direction_limit<T>();
  constexpr unsigned count = limit <= 4 ? 4 : limit <= 6 ? 6 : 8;
  return choice_table<count>.rows[ChoiceTable<count>::row_of(choice)][set.bits];
}

// Whether a set has more than one direction, in the fewest instructions.
template <class T>
MAZELIB_INLINE constexpr bool has_several(DirectionSet set) {
  constexpr unsigned limit = direction_limit<T>();
  if constexpr (limit <= 6) return choice_table < limit <= 4 ? 4 : 6 >.several[set.bits];
  return (set.bits & (set.bits - 1)) != 0;
}

} // namespace mazelib::detail
