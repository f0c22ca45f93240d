// A session as shapes, in parts that an adventure's picture shares. Nothing allocates, and the cost
// follows the view, however long the trail.
#pragma once

#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/play/session.hpp>

#include <algorithm>
#include <optional>

namespace mazelib {

/// Whether the player of a `Session` or an `adventure::Game` has seen a cell: any, without fog.
template <class Played>
bool has_seen(const Played& played, Cell cell) {
  return played.fog() == nullptr ? is_cell(played.maze().topology(), cell)
                                 : played.fog()->is_revealed(cell);
}

/// A cell's shade for a `Minimap`: 0 if it is hidden, 2 if it is on the trail, and otherwise 1.
template <class Played>
unsigned minimap_shade(const Played& played, Cell cell) {
  if (!has_seen(played, cell)) return 0;
  return played.trail().contains(cell) ? 2 : 1;
}

namespace detail {

// A `Visibility`: how far each cell has faded in.
template <class Played>
auto visibility_in(const Played& played) {
  return [fog = played.fog(), now = TimeSpan{played.now()}](Cell cell) {
    constexpr TimeSpan fade = 180; // any slower, and a path move would outrun the light
    return fog == nullptr ? 1 : fog->opacity(cell, now, fade);
  };
}

template <class Played>
bool on_floor_in_view(const Pen& pen, const Played& played, Cell cell) {
  const auto& topology = played.maze().topology();
  return is_cell(topology, cell) && floor_of(topology, cell) == pen.view().floor;
}

// Asking each cell on screen for its link costs the same however long the trail is.
template <Canvas C, class Played>
void draw_trail_in_view(C& canvas, const Pen& pen, const Played& played) {
  const auto& maze = played.maze();
  const Trail& trail = played.trail();
  if (trail.head() == no_cell) return;
  const bool backward = played.backtracking();
  const Box around = pen.view().world().grown(is_woven(maze.topology()) ? 2.5 : 1.5);
  for_each_cell_in(maze.topology(), around, pen.view().floor, [&](Cell cell) {
    const std::optional<Direction> back = trail.way_back(cell);
    if (!back || (backward && cell == trail.head())) return;
    const Cell link[] = {maze.follow(cell, *back), cell};
    draw_trail(canvas, pen, maze, link);
  });
  draw_trail(canvas, pen, maze, played.trail().cells().last(backward ? 2 : 1).first(1),
             played.position());
}

// Floors, trail and walls. In the dark, a floor is lighter while it is in view.
template <Canvas C, class Played, std::invocable<Cell> FloorColour>
void draw_ground(C& canvas, const Pen& pen, const Played& played, const FloorColour& floor_colour) {
  const Fog* fog = played.fog();
  const auto shown = visibility_in(played);
  const auto lit_floor = [&](Cell cell) {
    const bool lit = fog != nullptr && fog->in_view(cell);
    return lit ? mix(floor_colour(cell), pen.palette().wall, 0.12) : floor_colour(cell);
  };
  draw_cells(canvas, pen, played.maze().topology(), lit_floor, shown);
  draw_trail_in_view(canvas, pen, played);
  draw_walls(canvas, pen, played.maze(), shown);
  if (fog != nullptr) draw_corners(canvas, pen, played.maze(), shown);
}

template <class Played>
bool exit_shows(const Pen& pen, const Played& played, bool show_exit) {
  const Cell exit = played.ends().exit;
  return on_floor_in_view(pen, played, exit) && (show_exit || has_seen(played, exit));
}

template <Canvas C, class Played>
void draw_rotating_exit(C& canvas, const Pen& pen, const Played& played) {
  draw_exit(canvas, pen, played.maze().topology().centre(played.ends().exit),
            static_cast<double>(played.now()) / 600);
}

template <Canvas C, class Played>
void draw_spinning_player(C& canvas, const Pen& pen, const Played& played, double size = 1) {
  if (on_floor_in_view(pen, played, played.cell()))
    draw_player(canvas, pen, played.position(), played.angle(), size * played.scale());
}

// A player in a tunnel shrinks out of sight as the bridge comes nearer.
template <Planar T>
double size_in_tunnel(const T& topology, Passage passage, Vec2 position) {
  const Cell bridge = crossing_over(topology, passage);
  if (bridge == no_cell) return 1;
  const Vec2 middle = topology.centre(bridge);
  const double away = length(position - middle) / length(topology.centre(passage.cell) - middle);
  return std::clamp((away - 0.35) / 0.42, 0.0, 1.0);
}

} // namespace detail

/// Adds a whole session: maze, trail, start, rotating exit and player. In the dark, cells fade in,
/// and only the exit shows in a hidden cell, and only with `show_exit`.
template <Canvas C, Planar T, class S, class Policy>
void draw_session(C& canvas, const Pen& pen, const Session<T, S, Policy>& session,
                  bool show_exit = true) {
  const Maze<T>& maze = session.maze();
  detail::draw_ground(canvas, pen, session, [&](Cell) { return pen.palette().floor; });
  if (const Cell start = session.ends().start; detail::on_floor_in_view(pen, session, start))
    draw_marker(canvas, pen,
                {Glyph::disc, maze.topology().centre(start), pen.palette().trail, 0, 0.5});
  draw_stairs(canvas, pen, maze, detail::visibility_in(session));
  if (detail::exit_shows(pen, session, show_exit)) detail::draw_rotating_exit(canvas, pen, session);
  const std::optional<Glide>& glide = session.state().glide;
  detail::draw_spinning_player(
      canvas, pen, session,
      glide ? detail::size_in_tunnel(maze.topology(), glide->move.passage, session.position()) : 1);
}

} // namespace mazelib
