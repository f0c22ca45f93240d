// Routes and trails as shapes. Nothing allocates; a step that is out of view costs one comparison.
#pragma once

#include <mazelib/draw/detail/strokes.hpp>

#include <optional>
#include <span>

namespace mazelib {

/// Adds a line through the cells of a route. A step shows as much as its less visible cell, and
/// one that is no passage not at all. In a tunnel it breaks off under the bridge.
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
  if (!head || trail.empty() || !is_cell(maze.topology(), trail.back())) return;
  if (floor_of(maze.topology(), trail.back()) != pen.view().floor) return;
  const double shown = visibility(trail.back());
  if (!(shown > 0)) return;
  const auto stroke = [&](const Curve& world) {
    detail::draw_stroke(canvas, pen, Layer::trail, pen.faded(colour, shown),
                        {pen.at(world.from), pen.at(world.to)}, pen.route_pixels());
  };
  if (const Passage tunnel = detail::tunnel_toward(maze, trail.back(), *head);
      tunnel.cell != no_cell)
    return detail::trace_tunnel(pen, maze.topology(), tunnel, *head, stroke);
  // A head that is far away has crossed a wrap's seam.
  const Curve last{maze.topology().centre(trail.back()), *head};
  if (length(pen.at(last.to) - pen.at(last.from)) < 2 * pen.cell_pixels()) stroke(last);
}

} // namespace mazelib
