// Whether one cell sees another past thin walls. It costs the cells on the line, and allocates
// nothing. On a `Lattice` it works in whole numbers, so a line that meets a corner is never a
// guess.
#pragma once

#include <mazelib/geometry/detail/sight_line.hpp>

#include <cstdint>

namespace mazelib {

/// Whether the line between two cells' centres touches no wall, not even a wall's end. The answer
/// is the same both ways. Sight stays on one floor, and may cross each seam of a wrap once.
/// What is not a cell neither sees nor is seen. A weave goes through the failure point.
template <Planar T>
[[nodiscard]] bool line_of_sight(const Maze<T>& maze, Cell from, Cell to) {
  const T& topology = maze.topology();
  detail::require_unwoven(topology, "line_of_sight");
  if (!is_cell(topology, from) || !is_cell(topology, to)) return false;
  if (floor_of(topology, from) != floor_of(topology, to)) return false;
  const Vec2 period = detail::period_of(topology);
  const Coord most{period.x > 0 ? 1 : 0, period.y > 0 ? 1 : 0};
  for (std::int64_t y = -most.y; y <= most.y; ++y)
    for (std::int64_t x = -most.x; x <= most.x; ++x)
      if (detail::sees_copy(maze, from, to, {x, y})) return true;
  return false;
}

} // namespace mazelib
