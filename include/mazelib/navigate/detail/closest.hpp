// The best place so far to end a route that may not reach its goal.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/config.hpp>

#include <cstdint>

namespace mazelib::detail {

// The smallest gap to the goal wins, and then the lowest cost, so a unit that is sent into a wall
// stays on its own side of it.
struct Closest {
  std::int64_t gap = INT64_MAX;
  std::uint64_t cost = UINT64_MAX;
  Cell node = no_cell;

  // Tells whether the offer was taken.
  MAZELIB_INLINE bool offer(std::int64_t its_gap, std::uint64_t its_cost, Cell its_node) {
    if (its_gap > gap || (its_gap == gap && its_cost >= cost)) return false;
    *this = {its_gap, its_cost, its_node};
    return true;
  }
};

} // namespace mazelib::detail
