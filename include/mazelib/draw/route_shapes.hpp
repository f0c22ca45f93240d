// Routes and trails as shapes. Nothing allocates; a step that is out of view costs one comparison.
#pragma once

#include <mazelib/draw/detail/strokes.hpp>

#include <optional>
#include <span>

namespace mazelib {

/// Adds a line through the cells of a route. A step shows as much as its less visible cell, and
/// one that is no passage not at all.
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
  const Curve last{pen.at(maze.topology().centre(trail.back())), pen.at(*head)};
  // A head that is far away has crossed a wrap's seam.
  const double shown = visibility(trail.back());
  if (shown > 0 && length(last.to - last.from) < 2 * pen.cell_pixels())
    detail::draw_stroke(canvas, pen, Layer::trail, pen.faded(colour, shown), last,
                        pen.route_pixels());
}

} // namespace mazelib
