// A maze as shapes: floors, heat map, route, trail, walls, corners and stairs. Nothing allocates,
// and the cost follows the view, plus the length of a route or a trail.
#pragma once

#include <mazelib/draw/markers.hpp>
#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <concepts>
#include <span>
#include <type_traits>

namespace mazelib {

/// Tells how much of a cell shows, from 0 (hidden: it gives no shape) to 1.
template <class V>
concept Visibility = std::is_invocable_r_v<double, const V&, Cell>;

/// The visibility of a maze without fog.
struct AllVisible {
  constexpr double operator()(Cell /*cell*/) const { return 1; }
};

/// Fills one cell with a colour.
template <Canvas C, Planar T>
void draw_cell(C& canvas, const Pen& pen, const T& topology, Cell cell, Colour colour) {
  const Sides sides = topology.sides(cell);
  const auto fill = [&](std::span<Vec2> points, unsigned most_pieces) {
    std::size_t count = 0;
    for (const Side& side : sides) {
      points[count++] = pen.corner_at(topology.corner(side.from));
      if (side.bend == 0) continue;
      // Both cells cut a shared arc at the same points, so that no pixel falls between them.
      const Curve arc = curve_of(topology, side);
      const unsigned pieces = arc.pieces(0.2 / pen.view().scale, most_pieces);
      for (unsigned piece = 1; piece < pieces; ++piece)
        points[count++] = pen.at(arc.at(static_cast<double>(piece) / pieces));
    }
    canvas.add(Shape{ShapeKind::patch, Layer::floor, colour, points.first(count)});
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
    if (steps[cell] == unreachable) return pen.palette().floor;
    return pen.palette().heat_at(steps[cell] / (std::max)(1.0, static_cast<double>(farthest)));
  };
  draw_cells(canvas, pen, maze.topology(), colour_of, visibility);
}

namespace detail {

template <Canvas C>
void draw_stroke(C& canvas, const Pen& pen, Layer layer, Colour colour, const Curve& pixels,
                 double width) {
  const Vec2 points[] = {pixels.from, pixels.to};
  const bool square = layer == Layer::wall && pen.rectangular();
  canvas.add(
      Shape{square ? ShapeKind::box : ShapeKind::line, layer, colour, points, width, pixels.bend});
}

// The line from a cell's centre toward a neighbour: all the way, or to the edge at a wrap's seam.
// There is none up or down stairs.
template <Planar T>
std::optional<Curve> step_curve(const Pen& pen, const Maze<T>& maze, Cell from, Cell to) {
  const T& topology = maze.topology();
  std::optional<Curve> curve;
  for (const Side& side : topology.sides(from)) {
    if (!maze.is_open(from, side.direction) || maze.follow(from, side.direction) != to) continue;
    curve = Curve{topology.centre(from), curve_of(topology, side).at(0.5)};
    if (cell_behind(topology, from, side) == no_cell) continue;
    curve->to = topology.centre(to);
    if (pen.pivot() && side.bend == 0) {
      const Vec2 arm = curve->from - *pen.pivot();
      const Vec2 edge = curve_of(topology, side).at(0.5) - *pen.pivot();
      curve->bend = -2 * std::atan2(cross(arm, edge), dot(arm, edge));
    }
    break;
  }
  return curve;
}

template <Canvas C, Planar T, Visibility V>
void draw_steps(C& canvas, const Pen& pen, const Maze<T>& maze, std::span<const Cell> cells,
                Layer layer, Colour colour, const V& visibility) {
  const T& topology = maze.topology();
  const Box reach = pen.view().world().grown(4 * pen.cell_pixels() / pen.view().scale);
  const auto shows = [&](Cell cell) {
    return reach.contains(topology.centre(cell)) && floor_of(topology, cell) == pen.view().floor;
  };
  const double width = pen.width(pen.style().route_width);
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const Cell from = cells[index - 1];
    const Cell to = cells[index];
    if (!shows(from) && !shows(to)) continue;
    const double shown = (std::min<double>)(visibility(from), visibility(to));
    const auto stroke = [&](const Curve& world) {
      draw_stroke(canvas, pen, layer, pen.faded(colour, shown),
                  {pen.at(world.from), pen.at(world.to), world.bend}, width);
    };
    const std::optional<Curve> out = step_curve(pen, maze, from, to);
    if (!out || !(shown > 0)) continue;
    stroke(*out);
    if (out->to == Vec2{topology.centre(to)}) continue;
    if (const std::optional<Curve> back = step_curve(pen, maze, to, from))
      stroke({back->to, back->from});
  }
}

} // namespace detail

/// Adds a line through the cells of a route. A step shows as much as its less visible cell.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_route(C& canvas, const Pen& pen, const Maze<T>& maze, std::span<const Cell> route,
                const V& visibility = {}) {
  detail::draw_steps(canvas, pen, maze, route, Layer::route, pen.palette().route, visibility);
}

/// Adds a trail through its cells, and on from the last one to `head`, where the player is now.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_trail(C& canvas, const Pen& pen, const Maze<T>& maze, std::span<const Cell> trail,
                std::optional<Vec2> head = {}, const V& visibility = {}) {
  const Colour colour = pen.palette().trail;
  detail::draw_steps(canvas, pen, maze, trail, Layer::trail, colour, visibility);
  if (!head || trail.empty() || floor_of(maze.topology(), trail.back()) != pen.view().floor) return;
  const Curve last{pen.at(maze.topology().centre(trail.back())), pen.at(*head)};
  // A head that is far away has crossed a wrap's seam.
  const double shown = visibility(trail.back());
  if (shown > 0 && length(last.to - last.from) < 2 * pen.cell_pixels())
    detail::draw_stroke(canvas, pen, Layer::trail, pen.faded(colour, shown), last,
                        pen.width(pen.style().route_width));
}

/// Adds each wall in view, as visible as the more visible cell that it borders.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_walls(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {},
                std::span<const Passage> gaps = {}) {
  for_each_wall(maze, pen.query(gaps), [&](const Wall& wall) {
    double shown = visibility(wall.passage.cell);
    if (wall.other != no_cell) shown = (std::max<double>)(shown, visibility(wall.other));
    if (shown > 0)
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
  for_each_corner(maze, pen.query(gaps), [&](const Corner& corner) {
    double shown = 0;
    for (const Cell cell : corner.cells()) shown = (std::max<double>)(shown, visibility(cell));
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
    const double shown = visibility(cell);
    if (!(shown > 0)) return;
    const Stairs stairs = stairs_at(maze, cell);
    const bool both = stairs.up && stairs.down;
    const auto flight = [&](double sense) {
      const double shift = (both ? -0.14 : 0.06) * sense * pen.cell_pixels() / pen.view().scale;
      draw_marker(canvas, pen,
                  {Glyph::triangle, topology.centre(cell) + Vec2{0, shift},
                   pen.faded(pen.palette().stairs, shown), sense * full_turn / 4,
                   both ? 0.44 : 0.6});
    };
    if (stairs.up) flight(1);
    if (stairs.down) flight(-1);
  });
}

/// Adds floors, walls, corners and stairs: all of a maze that does not move.
template <Canvas C, Planar T, Visibility V = AllVisible>
void draw_maze(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility = {}) {
  draw_floors(canvas, pen, maze, visibility);
  draw_walls(canvas, pen, maze, visibility);
  if constexpr (!std::same_as<V, AllVisible>) draw_corners(canvas, pen, maze, visibility);
  draw_stairs(canvas, pen, maze, visibility);
}

} // namespace mazelib
