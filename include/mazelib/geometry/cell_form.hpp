// Tells squares, hexagons and triangles apart by their outlines, so that formats with a fixed
// pattern work on any topology that has such cells.
#pragma once

#include <mazelib/geometry/walls.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {

/// The outline of a grid's cells, with directions numbered as on the library's own grids.
enum class CellForm : std::uint8_t { rectangle, flat_hexagon, pointy_hexagon, triangle, other };

/// Whether a form is a hexagon, either way up.
constexpr bool is_hexagon(CellForm form) {
  return form == CellForm::flat_hexagon || form == CellForm::pointy_hexagon;
}

namespace detail {

template <Planar T>
CellForm form_of(const T& topology, Cell cell) {
  const Sides sides = topology.sides(cell);
  const auto fits = [&](unsigned side_count, unsigned direction_count, double first_turn) {
    return Grid<T> && sides.size() == side_count &&
           std::all_of(sides.begin(), sides.end(), [&](const Side& side) {
             const Vec2 along = topology.corner(side.to) - topology.corner(side.from);
             const double turn =
                 first_turn + 0.25 + static_cast<double>(side.direction) / direction_count;
             return side.bend == 0 &&
                    dot(along, unit_vector(turn * full_turn)) > 0.9999 * length(along);
           });
  };
  if (fits(4, 4, 0)) return CellForm::rectangle;
  if (fits(6, 6, 1.0 / 12)) return CellForm::flat_hexagon;
  if (fits(6, 6, 0)) return CellForm::pointy_hexagon;
  return fits(3, 6, 1.0 / 12) ? CellForm::triangle : CellForm::other;
}

// A cell to judge these places by, since the first of all may lie far into a large mask.
template <Topology T>
Cell first_cell_within(const T& topology, const CoordRange& places) {
  for (std::int64_t y = places.low.y; y < places.high.y; ++y)
    for (std::int64_t x = places.low.x; x < places.high.x; ++x)
      if (const Cell cell = cell_in_place(topology, {x, y}, 0); cell != no_cell) return cell;
  return no_cell;
}

template <Planar T>
CellForm form_within(const T& topology, const CoordRange& places) {
  const Cell cell = first_cell_within(topology, places);
  return cell == no_cell ? CellForm::other : form_of(topology, cell);
}

} // namespace detail

/// The form of a topology's cells, judged by the first; `other` unless it is a `Grid`.
template <Planar T>
CellForm cell_form(const T& topology) {
  return detail::form_of(topology, detail::sample_cell(topology));
}

/// The least distance across a cell in world units, judged by the first; 1 where sides are curved.
template <Planar T>
double cell_breadth(const T& topology) {
  const Cell sample = detail::sample_cell(topology);
  double breadth = detail::infinity;
  for (const Side& side : topology.sides(sample)) {
    if (side.bend != 0) return 1;
    const Vec2 reach = curve_of(topology, side).at(0.5) - topology.centre(sample);
    breadth = (std::min)(breadth, 2 * length(reach));
  }
  // A hexagon's breadth of 1 would otherwise be off in its last bit.
  return detail::abs(breadth - 1) < 1e-9 ? 1 : breadth;
}

/// Whether a cell has neighbours but no passage, as pruning leaves it. It is drawn as solid rock.
template <Topology T>
bool is_rock(const Maze<T>& maze, Cell cell) {
  if (maze.passages(cell).empty())
    for (const Direction direction : directions(maze.topology()))
      if (mazelib::neighbour(maze.topology(), cell, direction) != no_cell) return true;
  return false;
}

} // namespace mazelib
