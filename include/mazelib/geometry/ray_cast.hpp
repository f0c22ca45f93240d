// The first wall along a ray, for shots, lasers and first-person views. The ray is followed from
// cell to cell, so it costs the cells that it crosses, and allocates nothing.
#pragma once

#include <mazelib/geometry/detail/ray_trace.hpp>

#include <algorithm>
#include <optional>

namespace mazelib {

/// Where a ray met a wall.
struct RayHit {
  /// How far the ray went, in world units.
  double distance = 0;
  /// The point on the wall, in the cell that the ray was in.
  Position position;
  /// The unit vector out of the wall; at a wall's end, back along the ray.
  Vec2 normal;
  /// The closed passage that the wall stands in.
  Passage wall;
  /// How far along the wall, from 0 to 1, right to left as the ray sees it: for textures.
  double along = 0;
  /// Whether no cell is behind the wall, as at the border or a hole, so that `open` refuses it.
  bool outer = false;
};

/// The first wall, or wall's end, within `reach` in a direction of any length but 0. A ray stays on
/// its floor. It crosses seams, and gives up after 100 times the maze's diagonal. From outside the
/// maze, or from a point that a wall parts from its cell, it hits nothing. A weave goes through the
/// failure point.
template <Planar T>
[[nodiscard]] detail::Later<std::optional<RayHit>, T>
cast_ray(const Maze<T>& maze, Position from, Vec2 direction, double reach = unlimited) {
  const T& topology = maze.topology();
  detail::require_unwoven(topology, "cast_ray");
  const double size = length(direction);
  if (!(size > 0 && size < unlimited)) return {};
  if (!detail::is_in_its_cell(topology, from)) {
    const auto start = detail::settle(maze, from);
    if (start.position.cell == no_cell || start.hit) return {};
    from = start.position;
  }
  reach = (std::min)(reach, detail::longest_ray(topology));
  const auto end = detail::trace_ray(maze, from, direction / size, reach);
  if (!end.hit) return {};
  const bool outer = detail::beside(topology, end.wall.cell, end.wall.direction) == no_cell;
  return RayHit{end.distance, end.position, end.normal, end.wall, end.along, outer};
}

} // namespace mazelib
