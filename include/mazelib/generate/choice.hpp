// A uniform choice among a set of directions. The number is drawn before the set is known, so that
// drawing never waits for the walk, and the choice itself is one table look-up.
#pragma once

#include <mazelib/core/direction.hpp>
#include <mazelib/core/random.hpp>

#include <cstdint>

namespace mazelib::detail {

// The least number that every size of set divides.
inline constexpr std::uint32_t choice_range = 840;

MAZELIB_INLINE constexpr std::uint32_t draw_choice(Random& random) {
  return random.below(choice_range);
}

// What a draw means; the tables below only get there sooner.
constexpr Direction choose_slowly(DirectionSet set, std::uint32_t draw) {
  return set[draw * set.size() / choice_range];
}

// The choices among `Count` directions, in as few rows as tell all draws apart.
template <unsigned Count>
struct ChoiceTable {
  static constexpr std::uint32_t row_count = Count <= 4 ? 12 : 60;
  static constexpr std::uint32_t draws_a_row = choice_range / row_count;

  Direction rows[row_count][1U << Count]{};

  constexpr ChoiceTable() {
    for (unsigned bits = 1; bits < 1U << Count; ++bits) {
      const DirectionSet set{static_cast<std::uint8_t>(bits)};
      std::uint32_t row = 0;
      for (const Direction direction : set)
        for (const std::uint32_t end = row + row_count / set.size(); row < end; ++row)
          rows[row][bits] = direction;
    }
  }
};

template <unsigned Count>
inline constexpr ChoiceTable<Count> choice_table{};

// The most directions that a topology of this type can have.
template <class T>
constexpr unsigned direction_limit() {
  if constexpr (requires { std::integral_constant<unsigned, T::direction_count()>{}; })
    return T::direction_count();
  else
    return max_directions;
}

// One direction of a set that is not empty, on a topology of type `T`.
template <class T>
MAZELIB_INLINE constexpr Direction choose(DirectionSet set, std::uint32_t draw) {
  constexpr unsigned limit = direction_limit<T>();
  constexpr unsigned count = limit <= 4 ? 4 : 6;
  if (limit > count && set.bits >> count != 0) return choose_slowly(set, draw);
  return choice_table<count>.rows[draw / ChoiceTable<count>::draws_a_row][set.bits];
}

} // namespace mazelib::detail
