// The first wall along a ray, for shots, lasers and first-person views. The ray is followed from
// cell to cell, so it costs the cells that it crosses, and allocates nothing.
#pragma once

#include <mazelib/geometry/position.hpp>
#include <mazelib/geometry/side_geometry.hpp>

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
};

namespace detail {

// How far a ray goes before it leaves a cell over the whole line or circle that a side lies on.
inline double distance_to_leave(const Curve& side, Vec2 point, Vec2 way, double slack) {
  if (side.bend == 0) {
    const Vec2 chord = side.to - side.from;
    const double rate = cross(chord, way);
    if (rate <= slack * touching) return unlimited;
    return (std::max)(cross(chord, side.from - point) / rate, 0.0);
  }
  const Vec2 pivot = side.pivot();
  const Vec2 arm = point - pivot;
  const double ahead = -dot(arm, way);
  const double square = ahead * ahead - dot(arm, arm) + dot(side.from - pivot, side.from - pivot);
  if (side.bend > 0) return (std::max)(ahead + detail::sqrt((std::max)(square, 0.0)), 0.0);
  return ahead > slack && square > 0 ? (std::max)(ahead - detail::sqrt(square), 0.0) : unlimited;
}

struct WayOut {
  double distance = unlimited;
  unsigned index = 0;
  Curve curve;
};

// A cell is what lies inside all its sides' lines and circles, so the closest of them is the exit.
template <Planar T>
WayOut way_out(const T& topology, const Sides& sides, Vec2 point, Vec2 way) {
  WayOut best;
  Curve curve{{}, topology.corner(sides[0].from)};
  double slack = 0;
  for (unsigned index = 0; index < sides.size(); ++index) {
    curve = {curve.to, topology.corner(sides[index].to), sides[index].bend};
    if (index == 0) slack = touching * length(curve.to - curve.from);
    const double distance = distance_to_leave(curve, point, way, slack);
    if (distance == unlimited || distance > best.distance + slack) continue;
    if (distance > best.distance - slack) {
      // Two sides lie on one line or circle, or meet here.
      const Vec2 exit = point + way * distance;
      if (length(closest_point(curve, exit) - exit) >=
          length(closest_point(best.curve, exit) - exit))
        continue;
    }
    best = {distance, index, curve};
  }
  return best;
}

struct RayEnd {
  Position position;
  Vec2 jumped; // the sum of the seams' jumps
  std::optional<RayHit> hit;
};

// Follows the unit vector `way`. A gap between two walls that is narrower than `width` stops it.
template <Planar T>
RayEnd trace_ray(const Maze<T>& maze, Position at, Vec2 way, double reach, double width = 0) {
  const T& topology = maze.topology();
  Vec2 jumped;
  double gone = 0;
  for (Sides sides = topology.sides(at.cell);;) {
    const auto [distance, index, curve] = way_out(topology, sides, at.point, way);
    if (!(gone + distance <= reach))
      return {{at.cell, at.point + way * (reach - gone)}, jumped, {}};
    gone += distance;
    at.point = at.point + way * distance;

    const Side& side = sides[index];
    const double span = length(curve.to - curve.from);
    if (!maze.is_open(at.cell, side.direction) ||
        (span < width && wall_at_corner(maze, at.cell, sides, index) &&
         wall_at_corner(maze, at.cell, sides, index + 1)))
      return {at, jumped,
              RayHit{gone, at, inward_normal(curve, at.point), Passage{at.cell, side.direction},
                     closest_part(curve, at.point)}};
    for (unsigned end = 0; end < 2; ++end)
      if (const Vec2 gap = at.point - (end == 0 ? curve.from : curve.to);
          dot(gap, gap) <= touching * touching * span * span)
        if (const auto wall = wall_at_corner(maze, at.cell, sides, index + end))
          return {at, jumped, RayHit{gone, at, -way, *wall, 0}};

    const CellSide facing = across(topology, at.cell, side.direction);
    const Vec2 jump = seam_jump(topology, side, facing.side());
    at = {facing.cell, at.point + jump};
    jumped = jumped + jump;
    sides = facing.sides;
  }
}

} // namespace detail

/// The first wall, or wall's end, within `reach` in a direction of any length but 0. A ray stays on
/// its floor. It crosses seams, and gives up after 100 times the maze's diagonal.
template <Planar T>
[[nodiscard]] std::optional<RayHit> cast_ray(const Maze<T>& maze, Position from, Vec2 direction,
                                             double reach = unlimited) {
  MAZELIB_ASSERT(is_cell(maze.topology(), from.cell), "the position is outside the maze");
  const double size = length(direction);
  if (!(size > 0 && size < unlimited)) return std::nullopt;
  reach = (std::min)(reach, 100 * length(Box{maze.topology().bounds()}.size()));
  return detail::trace_ray(maze, from, direction / size, reach).hit;
}

} // namespace mazelib
