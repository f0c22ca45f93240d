// A session as shapes. Nothing allocates, and the cost follows the view, however long the trail.
#pragma once

#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/play/session.hpp>

#include <optional>

namespace mazelib {

/// Whether the player of a `Session` or an `adventure::Game` has seen a cell: always, without fog.
template <class Played>
bool has_seen(const Played& played, Cell cell) {
  return played.fog() == nullptr || played.fog()->is_revealed(cell);
}

/// A cell's shade for a `Minimap`: 0 if it is hidden, 2 if it is on the trail, and otherwise 1.
template <class Played>
unsigned minimap_shade(const Played& played, Cell cell) {
  if (!has_seen(played, cell)) return 0;
  return played.trail().contains(cell) ? 2 : 1;
}

namespace detail {

// Asking each cell on screen for its link costs the same however long the trail is.
template <Canvas C, Planar T, class S>
void draw_trail_in_view(C& canvas, const Pen& pen, const Session<T, S>& session) {
  const Maze<T>& maze = session.maze();
  const bool backward = session.state().glide && session.state().glide->backward;
  const Box around = pen.view().world().grown(1.5);
  for_each_cell_in(maze.topology(), around, pen.view().floor, [&](Cell cell) {
    const std::optional<Direction> back = session.trail().way_back(cell);
    if (!back || (backward && cell == session.cell())) return;
    const Cell link[] = {maze.follow(cell, *back), cell};
    draw_trail(canvas, pen, maze, link);
  });
  const auto last = session.trail().cells().last(backward ? 2 : 1).first(1);
  draw_trail(canvas, pen, maze, last, session.position());
}

} // namespace detail

/// Adds a whole session: maze, trail, start, rotating exit and player. In the dark, cells fade in,
/// and only the exit shows in a hidden cell, and only with `show_exit`.
template <Canvas C, Planar T, class S>
void draw_session(C& canvas, const Pen& pen, const Session<T, S>& session, bool show_exit = true) {
  const Maze<T>& maze = session.maze();
  const T& topology = maze.topology();
  const Fog* fog = session.fog();
  constexpr Millis fade = 180; // any slower, and a path move would outrun the light
  const auto shown = [&](Cell cell) { return fog ? fog->opacity(cell, session.now(), fade) : 1.0; };
  const auto floor_colour = [&](Cell cell) {
    const bool lit = fog != nullptr && fog->in_view(cell);
    return mix(pen.palette().floor, pen.palette().wall, lit ? 0.12 : 0);
  };
  const auto on_this_floor = [&](Cell cell) {
    return floor_of(topology, cell) == pen.view().floor;
  };

  draw_cells(canvas, pen, topology, floor_colour, shown);
  detail::draw_trail_in_view(canvas, pen, session);
  draw_walls(canvas, pen, maze, shown);
  if (fog != nullptr) draw_corners(canvas, pen, maze, shown);
  const Endpoints ends = session.ends();
  if (on_this_floor(ends.start))
    draw_marker(canvas, pen,
                {Glyph::disc, topology.centre(ends.start), pen.palette().trail, 0, 0.5});
  draw_stairs(canvas, pen, maze, shown);
  if (on_this_floor(ends.exit) && (show_exit || has_seen(session, ends.exit)))
    draw_exit(canvas, pen, topology.centre(ends.exit), static_cast<double>(session.now()) / 600);
  if (on_this_floor(session.cell()))
    draw_player(canvas, pen, session.position(), session.angle(), session.scale());
}

} // namespace mazelib
