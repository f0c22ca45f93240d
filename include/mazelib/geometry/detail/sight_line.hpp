// Walks the line between two cells' centres. A wrap is seen as copies of the maze side by side, and
// `copy` says which holds the far cell: {0, 0} is the maze itself, and {1, 0} the one to its right.
#pragma once

#include <mazelib/geometry/detail/ray_trace.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace mazelib::detail {

template <Planar T>
constexpr bool is_lattice([[maybe_unused]] const T& topology) {
  if constexpr (requires { topology.has_exact_lattice(); })
    return topology.has_exact_lattice();
  else
    return Lattice<T>;
}

// From the maze to the copy that is this many periods away.
constexpr Vec2 copy_offset(Vec2 period, Coord copy) {
  return {period.x * static_cast<double>(copy.x), period.y * static_cast<double>(copy.y)};
}

// The same on the lattice, whose scale is read from a cell's sides.
template <Lattice T>
Coord lattice_copy_offset(const T& topology, const Sides& sides, Coord copy) {
  if (copy == Coord{}) return {};
  const Vec2 offset = copy_offset(period_of(topology), copy);
  Coord scaled;
  for (const Side& side : sides) {
    const Coord whole = topology.lattice_corner(side.to) - topology.lattice_corner(side.from);
    const Vec2 world = topology.corner(side.to) - topology.corner(side.from);
    if (whole.x != 0) scaled.x = detail::llround(offset.x / world.x * static_cast<double>(whole.x));
    if (whole.y != 0) scaled.y = detail::llround(offset.y / world.y * static_cast<double>(whole.y));
  }
  return scaled;
}

// Walks the line as if it lay a hair to the left, so it leaves each cell by exactly one side, and
// every corner on the true line is the start of such a side.
//
//     L-------L      Each corner is left (L) of the line or not (R). Going counter-clockwise, the
//   --|-------|->    way out is the one side that runs from an R to an L.
//     R-------R
template <Lattice T>
bool sees_on_lattice(const Maze<T>& maze, Cell from, Cell to, Coord copy) {
  const T& topology = maze.topology();
  Sides sides = topology.sides(from);
  Coord eye = topology.lattice_centre(from);
  const Coord line = topology.lattice_centre(to) + lattice_copy_offset(topology, sides, copy) - eye;
  const auto rightward = [&](CornerId corner) {
    const Coord arm = topology.lattice_corner(corner) - eye;
    return line.x * arm.y - line.y * arm.x;
  };
  for (Cell cell = from; cell != to || topology.lattice_centre(cell) - eye != line;) {
    unsigned on_left = 0; // a bit for each side's start, as no branch could predict them
    for (unsigned index = 0; index < sides.size(); ++index)
      on_left |= (rightward(sides[index].from) < 0 ? 1U : 0U) << index;
    const unsigned exits = ~on_left & (on_left >> 1 | (on_left & 1) << (sides.size() - 1));
    if (exits == 0) return false;
    const auto index = static_cast<unsigned>(std::countr_zero(exits));
    const Side& side = sides[index];
    if (!maze.is_open(cell, side.direction)) return false;
    if (rightward(side.from) == 0 && wall_at_corner(maze, cell, sides, index)) return false;
    const CellSide facing = across(topology, cell, side.direction);
    eye = eye + topology.lattice_corner(facing.side().from) - topology.lattice_corner(side.to);
    cell = facing.cell;
    sides = facing.sides;
  }
  return true;
}

template <Planar T>
bool is_clear(const Maze<T>& maze, Position eye, Vec2 line) {
  return line == Vec2{} || !trace_ray(maze, eye, line / length(line), length(line)).hit;
}

// The ray always starts at the lower cell, so rounding cannot make sight one-way.
template <Planar T>
bool sees_by_ray(const Maze<T>& maze, Cell from, Cell to, Coord copy) {
  const T& topology = maze.topology();
  const Position eye = position_of(topology, from < to ? from : to);
  const Vec2 line = topology.centre(from < to ? to : from) - eye.point +
                    copy_offset(period_of(topology), from < to ? copy : Coord{} - copy);
  return is_clear(maze, eye, line);
}

// Whether `from` sees `to` in one copy of the maze. They must be on one floor.
template <Planar T>
bool sees_copy(const Maze<T>& maze, Cell from, Cell to, Coord copy) {
  if constexpr (Lattice<T>)
    if (is_lattice(maze.topology())) return sees_on_lattice(maze, from, to, copy);
  return sees_by_ray(maze, from, to, copy);
}

// Whether `sees(copy)` holds for the maze, or for a copy next to it.
template <Planar T, std::predicate<Coord> Sees>
bool in_any_copy(const T& topology, Sees sees) {
  const Vec2 period = period_of(topology);
  const Coord most{period.x > 0 ? 1 : 0, period.y > 0 ? 1 : 0};
  for (std::int64_t y = -most.y; y <= most.y; ++y)
    for (std::int64_t x = -most.x; x <= most.x; ++x)
      if (sees(Coord{x, y})) return true;
  return false;
}

// A position moved a hair into its cell, so that one on a wall is in front of it.
template <Planar T>
Position within_its_cell(const Maze<T>& maze, Position at) {
  const T& topology = maze.topology();
  if (!is_in_its_cell(topology, at)) {
    at = settle(maze, at).position;
    if (at.cell == no_cell) return at;
    if (!is_in_its_cell(topology, at)) at.point = nearest_on_outline(topology, at);
  }
  at.point = between(at.point, topology.centre(at.cell), touching);
  if (is_lattice(topology)) return at;
  // In half a ring or more, the way to the centre may cut through the inner arc.
  for (const Side& side : topology.sides(at.cell)) {
    if (side.bend >= 0) continue;
    const Curve arc = curve_of(topology, side);
    const Vec2 pivot = arc.pivot(), arm = at.point - pivot;
    if (const double short_by = arc.radius() / length(arm); short_by >= 1)
      at.point = pivot + arm * (short_by + touching);
  }
  return at;
}

} // namespace mazelib::detail
