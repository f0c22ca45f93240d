// What sight and collision ask of a cell's sides: how close, which way in, what lies across, and
// whether a wall ends at a corner. Each takes constant time.
#pragma once

#include <mazelib/geometry/side_geometry.hpp>

#include <algorithm>
#include <optional>

namespace mazelib::detail {

// Points this close, as a share of a side's length, are the same point.
inline constexpr double touching = 1e-7;

constexpr Vec2 left_of(Vec2 vector) { return {vector.y, -vector.x}; }

// How far along a curve its closest point is, from 0 to 1.
inline double closest_part(const Curve& curve, Vec2 point) {
  const Vec2 chord = curve.to - curve.from;
  if (curve.bend == 0)
    return std::clamp(dot(point - curve.from, chord) / dot(chord, chord), 0.0, 1.0);
  const Vec2 middle = left_of(chord) * -curve.bend;
  const Vec2 arm = point - curve.pivot();
  return std::clamp(0.5 + detail::atan2(cross(arm, middle), dot(arm, middle)) / curve.bend, 0.0,
                    1.0);
}

inline Vec2 closest_point(const Curve& curve, Vec2 point) {
  return curve.at(closest_part(curve, point));
}

// The unit vector into a cell from a point on its side.
inline Vec2 inward_normal(const Curve& side, Vec2 point) {
  const Vec2 inward =
      side.bend == 0 ? left_of(side.to - side.from) : (side.pivot() - point) * side.bend;
  return inward / length(inward);
}

// One side of a cell, among the others.
struct CellSide {
  Cell cell;
  Sides sides;
  unsigned index;

  [[nodiscard]] const Side& side() const { return sides[index]; }
};

// The same side, as the cell across it has it. The passage must be open.
template <Planar T>
inline CellSide across(const T& topology, Cell cell, Direction direction) {
  const Cell other = step(topology, cell, direction);
  const Direction back = topology.back(cell, direction);
  CellSide facing{other, topology.sides(other), 0};
  while (facing.index + 1 < facing.sides.size() && facing.side().direction != back) ++facing.index;
  return facing;
}

// What a point gains in going over a side: nothing, except at a wrap's seam.
template <Planar T>
Vec2 seam_jump(const T& topology, const Side& side, const Side& facing) {
  return side.to == facing.from ? Vec2{} : topology.corner(facing.from) - topology.corner(side.to);
}

// A wall that ends where side `index` starts, found by going round that corner, over seams too.
//
//         |        From cell A the walk crosses the open side to B, and the next to C, where it
//       C | D      finds the wall between C and D. With no wall it would come back to A.
//     . . + . .
//       B : A
template <Planar T>
Later<std::optional<Passage>, T> wall_at_corner(const Maze<T>& maze, Cell cell, const Sides& sides,
                                                unsigned index) {
  const Passage first{cell, sides[index % sides.size()].direction};
  Passage passage = first;
  do {
    if (!maze.is_open(passage.cell, passage.direction)) return passage;
    const CellSide facing = across(maze.topology(), passage.cell, passage.direction);
    passage = {facing.cell, facing.sides[(facing.index + 1) % facing.sides.size()].direction};
  } while (passage != first);
  return std::nullopt;
}

} // namespace mazelib::detail
