// A maze as shapes: floors, heat map, walls, corners and stairs. Nothing allocates, and the cost
// follows the view.
#pragma once

#include <mazelib/draw/detail/woven_walls.hpp>
#include <mazelib/draw/markers.hpp>
#include <mazelib/draw/route_shapes.hpp>
#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <concepts>
#include <span>

namespace mazelib {

/// Fills one cell with a colour; `no_cell` gives no shape.
template <Canvas C, Planar T>
void draw_cell(C& canvas, const Pen& pen, const T& topology, Cell cell, Colour colour) {
  if (cell >= topology.index_count()) return;
  const Sides sides = topology.sides(cell);
  const auto fill = [&](Vec2* points, unsigned most_pieces) {
    std::size_t count = 0;
    for (const Side& side : sides) {
      if (side.bend == 0) {
        points[count++] = pen.corner_at(topology.corner(side.from));
        continue;
      }
      // Both cells cut a shared arc at the same points, so that no pixel falls between them.
      const Curve arc = curve_of(topology, side);
      arc.for_each_piece(arc.pieces(0.2 / pen.view().scale, most_pieces),
                         [&](Vec2 from, Vec2 /*to*/) { points[count++] = pen.at(from); });
    }
    canvas.add(
        Shape{ShapeKind::patch, Layer::floor, colour, detail::span_of<const Vec2>(points, count)});
  };
  if (pen.pivot()) {
    Vec2 points[max_directions * 16];
    fill(points, 16);
  } else {
    Vec2 points[max_directions];
    fill(points, 1);
  }
}

/// Fills each cell in view with `colour_of(cell)`.
template <Canvas C, Planar T, std::invocable<Cell> ColourOf, Visibility V = AllVisible>
void draw_cells(C& canvas, const Pen& pen, const T& topology, const ColourOf& colour_of,
                const V& visibility = {}) {
  for_each_cell_in(topology, pen.query(), [&](Cell cell) {
    if (const double shown = visibility(cell); shown > 0)
      draw_cell(canvas, pen, topology, cell, pen.faded(colour_of(cell), shown));
  });
  if constexpr (detail::Weavable<T>)
    if (is_woven(topology)) detail::draw_thresholds(canvas, pen, topology, colour_of, visibility);
}

/// Adds the floor of each cell in view.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_floors(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {}) {
  draw_cells(canvas, pen, maze.topology(), [&](Cell) { return pen.palette().floor; }, visibility);
}

/// Adds floors coloured by `distances`, hottest at `farthest` steps; plain where unreachable.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_heat_map(C& canvas, const Pen& pen, const Maze<T>& maze,
                   const CellMap<std::uint32_t>& steps, std::uint32_t farthest,
                   const V& visibility = {}) {
  const auto colour_of = [&](Cell cell) {
    if (cell >= steps.size() || steps[cell] == unreachable) return pen.palette().floor;
    return pen.palette().heat_at(steps[cell] / (std::max)(1.0, static_cast<double>(farthest)));
  };
  draw_cells(canvas, pen, maze.topology(), colour_of, visibility);
}

/// Adds each wall in view, as visible as the more visible cell that it borders. A weave's are broad
/// and hollow, so that its bridges stand out, and come with their corners.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_walls(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {},
                std::span<const Passage> gaps = {}) {
  if constexpr (detail::Weavable<T>)
    if (is_woven(maze.topology()))
      return detail::draw_woven_walls(canvas, pen, maze, visibility, gaps);
  for_each_wall(maze, pen.query(gaps), [&](const Wall& wall) {
    if (const double shown = detail::visibility_of(wall, visibility); shown > 0)
      detail::draw_stroke(
          canvas, pen, Layer::wall, pen.faded(pen.palette().wall, shown),
          {pen.corner_at(wall.curve.from), pen.corner_at(wall.curve.to), wall.curve.bend},
          pen.wall_pixels());
  });
}

/// Adds each corner in view where a wall ends, as visible as the most visible cell round it.
/// Drawn after the walls, corners cover their joints; without fog, the walls alone look the same.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_corners(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {},
                  std::span<const Passage> gaps = {}) {
  if (is_woven(maze.topology())) return;
  for_each_corner(maze, pen.query(gaps), [&](const Corner& corner) {
    const double shown = detail::visibility_of(corner, visibility);
    if (!corner.has_wall || !(shown > 0)) return;
    const Vec2 at = pen.corner_at(corner.position);
    detail::draw_stroke(canvas, pen, Layer::wall, pen.faded(pen.palette().wall, shown), {at, at},
                        pen.wall_pixels());
  });
}

/// Adds a triangle for each flight of stairs in view: pointing up to a higher floor, or down.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_stairs(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {}) {
  const T& topology = maze.topology();
  if (floor_count(topology) == 1) return;
  for_each_cell_in(topology, pen.query(), [&](Cell cell) {
    if (const double shown = visibility(cell); shown > 0)
      draw_flights(canvas, stairs_at(maze, cell), pen.at(topology.centre(cell)), pen.cell_pixels(),
                   pen.faded(pen.palette().stairs, shown));
  });
}

/// Adds floors, walls, corners and stairs: all of a maze that does not move.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_maze(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {},
               std::span<const Passage> gaps = {}) {
  draw_floors(canvas, pen, maze, visibility);
  draw_walls(canvas, pen, maze, visibility, gaps);
  if constexpr (!std::same_as<V, AllVisible>) draw_corners(canvas, pen, maze, visibility, gaps);
  draw_stairs(canvas, pen, maze, visibility);
}

} // namespace mazelib
