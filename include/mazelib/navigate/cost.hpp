// The one callback by which searches learn of costs, doors and obstacles.
#pragma once

#include <mazelib/core/direction.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace mazelib {

/// What a step costs, where 0 counts as 1; empty where the step is blocked.
using Cost = std::optional<std::uint32_t>;

namespace detail {
// `false` would be taken for a cost where a block was meant, and 1.5 would be cut to 1.
template <class N>
concept WholeNumber = std::integral<N> && !std::same_as<N, bool>;
template <class N>
concept WholeCost =
    std::convertible_to<N, Cost> && (WholeNumber<std::remove_cvref_t<N>> ||
                                     WholeNumber<typename std::remove_cvref_t<N>::value_type>);
} // namespace detail

/// Gives the `Cost` of going through a passage into a cell, `cost(passage, cell)`, as an integer or
/// an optional one.
template <class F>
concept CostFunction = requires(F& cost, Passage passage, Cell cell) {
  { cost(passage, cell) } -> detail::WholeCost;
};

/// The cost function by which every step costs 1.
struct UnitCost {
  MAZELIB_INLINE constexpr Cost operator()(Passage /*passage*/, Cell /*cell*/) const { return 1U; }
};

namespace detail {

// A step's cost as searches add it up: at least 1, or 0 where the step is blocked.
template <CostFunction F>
MAZELIB_INLINE std::uint32_t price_of(F& cost, Passage passage, Cell next) {
  const Cost price = cost(passage, next);
  return !price ? 0 : *price > 0 ? *price : 1;
}

} // namespace detail
} // namespace mazelib
