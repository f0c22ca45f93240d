// A battle as the blue team sees it.
#pragma once

#include "../maze_look.hpp"
#include "battle.hpp"

#include <mazelib/draw/maze_shapes.hpp>

namespace game::skirmish {

using arcade::lit_floor;

inline constexpr Colour team_colours[] = {Colour::from_hex(0x3DA9FF), Colour::from_hex(0xFF5C45)};
inline constexpr Colour gatherer_colour = Colour::from_hex(0x4FE3B0), gold_colour = ink::focus;
inline constexpr Colour dark_floor = Colour::from_hex(0x111729);
inline constexpr Colour site_tint{0, 200, 90, 120}; // strong enough to be green in 256 colours
inline constexpr Style look{.palette = {.wall = Colour::from_hex(0x8794B8)}, .wall_width = 0.1};

constexpr Colour home_colour(Team team) { return mix(dark_floor, team_colours[team], 0.5); }

// It flashes when it is hit.
inline Colour colour_of(const Piece& piece, Millis now) {
  const bool gathers = piece.team == blue && piece.task == Task::gather;
  return mix(ink::text, gathers ? gatherer_colour : team_colours[piece.team],
             0.55 + progress(now - piece.hurt_at, 250));
}

inline void draw_outline(ShapeList& shapes, const Pen& pen, const Box& world, Colour colour) {
  const double width = pen.width(0.07);
  const auto [low, high] =
      Box{pen.corner_at(world.low), pen.corner_at(world.high)}.grown(pen.wall_pixels() / 2);
  draw_box(shapes, {low, {high.x, low.y + width}}, colour);
  draw_box(shapes, {low, {low.x + width, high.y}}, colour);
  draw_box(shapes, {{low.x, high.y - width}, high}, colour);
  draw_box(shapes, {{high.x - width, low.y}, high}, colour);
}

inline void draw_pile(ShapeList& shapes, const Pen& pen, Vec2 at, Millis now = 0) {
  draw_marker(shapes, pen, {Glyph::star, at, gold_colour, double(now) / 900, 0.62});
}

// A wounded unit is hollow, and a selected one has a white rim. A base's core is its health.
inline void draw_piece(ShapeList& shapes, const Pen& pen, const Piece& piece, Vec2 at,
                       Millis now = 0) {
  const Colour colour = colour_of(piece, now);
  const double health = double(piece.health) / piece.kind->health;
  const Glyph glyph = piece.kind == &base  ? Glyph::hexagon
                      : piece.team == blue ? Glyph::disc
                                           : Glyph::diamond;
  const auto layer = [&](double size, Colour paint) {
    draw_marker(shapes, pen, {glyph, at, paint, 0, size});
  };
  if (piece.kind == &base) {
    layer(1, colour);
    layer(pen.cell_pixels() < 12 ? 0.56 : 0.74, dark_floor);
    layer(0.56 * health, colour);
  } else {
    const double size = std::max(0.35, 2.6 / pen.cell_pixels()) * (glyph == Glyph::disc ? 1 : 1.3);
    if (piece.team == blue && piece.selected) layer(1.35 * size, ink::text);
    layer(size, colour);
    layer(0.7 * size * (1 - health), dark_floor);
  }
}

// The walls are known to all. Enemies show only in sight, and gold as it was last heard of.
inline void draw_battle(ShapeList& shapes, const Pen& pen, const Battle& battle, Millis ahead) {
  const AnyGrid& grid = battle.grid();
  const Crowd& crowd = battle.crowd();
  const Millis now = battle.now() + ahead;
  draw_cells(shapes, pen, grid,
             [&](Cell cell) { return battle.sees(blue, cell) ? lit_floor : dark_floor; });
  for (const Team team : {blue, red})
    draw_cell(shapes, pen, grid, battle.army(team).home, home_colour(team));
  draw_walls(shapes, pen, battle.maze());
  for (const Pile& pile : battle.piles())
    if (pile.known[blue]) draw_pile(shapes, pen, grid.centre(pile.cell), now);
  draw_blasts(shapes, pen, battle.blasts(), now);
  for (const AgentId id : crowd) {
    if (!battle.sees(blue, id)) continue;
    const Piece& piece = battle[id];
    const Vec2 at = crowd.position(id).point + crowd.velocity(id) * (double(ahead) / 1000);
    if (piece.team == blue && piece.task == Task::march)
      draw_marker(shapes, pen,
                  {Glyph::pinwheel, piece.post.point, ink::text, double(now) / 300, 0.4});
    if (const double flown = progress(now - piece.fired_at, 160); flown < 1)
      draw_line(shapes, pen.at(between(at, piece.aim, flown * flown)), pen.at(piece.aim),
                pen.width(0.05), mix(team_colours[piece.team], ink::text, 0.4));
    draw_piece(shapes, pen, piece, at, now);
  }
}

} // namespace game::skirmish
