// Follows a ray from cell to cell, until the side that it leaves by is a wall.
//
//     +---+---+---+
//     | o------>--X      At each cell: find the side that the ray leaves by, and stop if that is
//     +   +---+   +      closed or a wall ends at that very point. Otherwise go on in the next.
#pragma once

#include <mazelib/geometry/detail/sides.hpp>
#include <mazelib/geometry/position.hpp>

#include <algorithm>

namespace mazelib::detail {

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
  Vec2 jumped{}; // the sum of the seams' jumps
  bool hit = false;
  // The rest is as in a `RayHit`.
  double distance = 0;
  Vec2 normal{};
  Passage wall{};
  double along = 0;
};

// Where a ray gives up, since an open wrap has no wall to end it.
template <Planar T>
double longest_ray(const T& topology) {
  return 100 * length(Box{topology.bounds()}.size());
}

// Follows the unit vector `way`. A gap between two walls that is narrower than `width` stops it.
template <Planar T>
RayEnd trace_ray(const Maze<T>& maze, Position at, Vec2 way, double reach, double width = 0) {
  const T& topology = maze.topology();
  Vec2 jumped;
  double gone = 0;
  Side crossed;                                  // the side that it left the last cell by
  Direction back = to_direction(max_directions); // to that cell; none at first
  for (;;) {
    const Sides sides = topology.sides(at.cell);
    // The two cells share the side's corners, unless it is a wrap's seam.
    for (const Side& facing : sides)
      if (facing.direction == back && facing.from != crossed.to) {
        at.point = at.point + seam_jump(topology, crossed, facing);
        jumped = jumped + seam_jump(topology, crossed, facing);
      }
    const auto [distance, index, curve] = way_out(topology, sides, at.point, way);
    if (!(gone + distance <= reach)) return {{at.cell, at.point + way * (reach - gone)}, jumped};
    gone += distance;
    at.point = at.point + way * distance;

    const Side& side = sides[index];
    const double span = length(curve.to - curve.from);
    if (!maze.is_open(at.cell, side.direction) ||
        (span < width && wall_at_corner(maze, at.cell, sides, index) &&
         wall_at_corner(maze, at.cell, sides, index + 1)))
      return {at,
              jumped,
              true,
              gone,
              inward_normal(curve, at.point),
              {at.cell, side.direction},
              closest_part(curve, at.point)};
    for (unsigned end = 0; end < 2; ++end)
      if (const Vec2 gap = at.point - (end == 0 ? curve.from : curve.to);
          dot(gap, gap) <= touching * touching * span * span)
        if (const auto wall = wall_at_corner(maze, at.cell, sides, index + end))
          return {at, jumped, true, gone, -way, *wall};

    crossed = side;
    back = topology.back(at.cell, side.direction);
    at.cell = step(topology, at.cell, side.direction);
  }
}

// Whether a position is sound. One on its cell's very outline may be and yet give false.
template <Planar T>
MAZELIB_INLINE bool is_in_its_cell(const T& topology, Position at) {
  return is_cell(topology, at.cell) && topology.cell_at(at.point) == on_floor(topology, at.cell, 0);
}

// The nearest point of its cell's outline.
template <Planar T>
Vec2 nearest_on_outline(const T& topology, Position at) {
  Vec2 best{unlimited, unlimited};
  for (const Side& side : topology.sides(at.cell)) {
    const Vec2 point = closest_point(curve_of(topology, side), at.point);
    if (length(point - at.point) < length(best - at.point)) best = point;
  }
  return best;
}

// Where a ray or a slide starts from any other position. A point that was pushed out of its cell
// is walked to from the cell's centre, as far as the walls allow. What is hopeless has `no_cell`.
template <Planar T>
MAZELIB_NOINLINE RayEnd settle(const Maze<T>& maze, Position at) {
  const T& topology = maze.topology();
  if (!is_cell(topology, at.cell)) return {};
  const Position centre = position_of(topology, at.cell);
  const Vec2 line = at.point - centre.point;
  const double distance = length(line);
  if (!(distance <= length(Box{topology.bounds()}.size()))) return {};
  // A point on the outline, as a hit is, may have been rounded to a float since.
  if (length(nearest_on_outline(topology, at) - at.point) <= distance / 100) return {at};
  return trace_ray(maze, centre, line / distance, distance);
}

template <Planar T>
MAZELIB_INLINE Position settled(const Maze<T>& maze, Position at) {
  return is_in_its_cell(maze.topology(), at) ? at : settle(maze, at).position;
}

} // namespace mazelib::detail
