// The cells along the outer wall. Linear time.
#pragma once

#include <mazelib/navigate/detail/outer_wall.hpp>

#include <vector>

namespace mazelib {

/// The cells with a side on the outer wall, in rising order. Walls round the middle of a ring, or
/// round a hole that a mask encloses, do not count. On a topology of your own, every side without a
/// neighbour does, or every such direction if it has no place in the plane.
template <Topology T>
[[nodiscard]] std::vector<Cell> border_cells(const T& topology) {
  const auto border = detail::list_border(topology);
  return {border.begin(), border.end()};
}

} // namespace mazelib
