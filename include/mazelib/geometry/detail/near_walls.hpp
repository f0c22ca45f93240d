// The walls that a circle touches. The search looks at a cell's sides, and beyond the open ones
// that the circle reaches over. It only goes away from the centre, so it needs no record of where
// it has been, though it may come to a wall twice.
#pragma once

#include <mazelib/geometry/detail/sides.hpp>
#include <mazelib/geometry/position.hpp>

#include <algorithm>

namespace mazelib::detail {

// Clamps from 0 to 1, to within rounding, with no branch.
MAZELIB_INLINE double clamped_part(double part) {
  return (detail::abs(part) - detail::abs(part - 1) + 1) / 2;
}

// From a side's closest point to another point.
MAZELIB_INLINE Vec2 gap_to(const Curve& side, Vec2 point) {
  if (side.bend != 0) return point - closest_point(side, point);
  const Vec2 line = side.to - side.from;
  const double part = dot(point - side.from, line) * (1 / dot(line, line));
  return point - side.from - line * clamped_part(part);
}

// Of the largest circle round a cell's centre that stays inside it.
template <Planar T>
double width_of(const T& topology, Cell cell) {
  const Vec2 centre = topology.centre(cell);
  double least = unlimited;
  for (const Side& side : topology.sides(cell)) {
    const Vec2 gap = gap_to(curve_of(topology, side), centre);
    least = (std::min)(least, dot(gap, gap));
  }
  return 2 * detail::sqrt(least);
}

struct NearWall {
  Curve curve;
  Vec2 centre; // the circle's, moved over the seams that lie between
  Vec2 gap;    // from the wall's closest point to that
};

template <Planar T, class OnWall, class OnCell>
struct WallSearch {
  const Maze<T>& maze;
  double radius;
  double slack;
  OnWall& on_wall;
  OnCell& on_cell;

  // Whether the centre is on the cell's side of a curve, whose closest point is `gap` before it.
  [[nodiscard]] MAZELIB_INLINE bool is_inside(const Curve& curve, Vec2 point, Vec2 gap) const {
    return (curve.bend == 0 && dot(gap, left_of(curve.to - curve.from)) >= 0) ||
           dot(gap, inward_normal(curve, point)) > -slack;
  }

  void look(Cell cell, const Sides& sides, unsigned entrance, Vec2 centre, int crossings) const {
    const T& topology = maze.topology();
    on_cell(cell);
    for (unsigned index = 0; index < sides.size(); ++index) {
      if (index == entrance) continue;
      const Side& side = sides[index];
      const Curve curve = curve_of(topology, side);
      const Vec2 gap = gap_to(curve, centre);
      if (dot(gap, gap) >= radius * radius) continue;
      if (!maze.is_open(cell, side.direction)) {
        on_wall(NearWall{curve, centre, gap});
      } else if (crossings > 0 && is_inside(curve, centre - gap, gap)) {
        const CellSide facing = across(topology, cell, side.direction);
        look(facing.cell, facing.sides, facing.index,
             centre + seam_jump(topology, side, facing.side()), crossings - 1);
      }
    }
  }
};

// `on_cell` hears of each cell whose passages the answer depends on.
template <Planar T, class OnWall, class OnCell>
void for_each_wall_near(const Maze<T>& maze, Position at, double radius, double slack,
                        OnWall on_wall, OnCell on_cell) {
  WallSearch<T, OnWall, OnCell>{maze, radius, slack, on_wall, on_cell}.look(
      at.cell, maze.topology().sides(at.cell), max_directions, at.point, 12);
}
template <Planar T, class OnWall>
void for_each_wall_near(const Maze<T>& maze, Position at, double radius, double slack,
                        OnWall on_wall) {
  for_each_wall_near(maze, at, radius, slack, on_wall, [](Cell) {});
}

} // namespace mazelib::detail
