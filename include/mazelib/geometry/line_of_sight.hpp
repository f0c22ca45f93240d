// Whether one cell or point sees another past thin walls. It costs the cells on the line, and
// allocates nothing. Between cells of a `Lattice` it works in whole numbers, so a line that meets a
// corner is never a guess.
#pragma once

#include <mazelib/geometry/detail/sight_line.hpp>
#include <mazelib/geometry/sight_options.hpp>

#include <concepts>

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
  return detail::in_any_copy(topology,
                             [&](Coord copy) { return detail::sees_copy(maze, from, to, copy); });
}

/// The same between two points, within a radius and a cone. A point on a wall is seen from its own
/// cell's side. Bad options go through the failure point. Bare braces are refused, since `{3, 4}`
/// would be a position in cell 3.
template <Planar T>
[[nodiscard]] bool line_of_sight(const Maze<T>& maze, std::same_as<Position> auto from,
                                 std::same_as<Position> auto to, const SightOptions& options = {}) {
  options.validate().or_fail();
  const T& topology = maze.topology();
  detail::require_unwoven(topology, "line_of_sight");
  const Position eye = detail::within_its_cell(maze, from);
  const Position target = detail::within_its_cell(maze, to);
  if (eye.cell == no_cell || target.cell == no_cell) return false;
  if (floor_of(topology, eye.cell) != floor_of(topology, target.cell)) return false;
  return detail::in_any_copy(topology, [&](Coord copy) {
    const Vec2 offset = detail::copy_offset(detail::period_of(topology), copy);
    return detail::is_in_scope(options, to.point - from.point + offset) &&
           detail::is_clear(maze, eye, target.point - eye.point + offset);
  });
}

} // namespace mazelib
