// How a sortie looks.
#pragma once

#include "../maze_look.hpp"
#include "sortie.hpp"

#include <mazelib/draw/camera.hpp>
#include <mazelib/draw/maze_shapes.hpp>

namespace game::shooter {

using arcade::translucent;

inline constexpr Colour cyan = Colour::from_hex(0x5CE1FF), red = Colour::from_hex(0xFF4D5E),
                        violet = Colour::from_hex(0xD07BFF), green = Colour::from_hex(0x5BF08E),
                        orange = arcade::fire, white = ink::text, dark = ink::maze.background;

struct Look {
  Glyph glyph;
  Colour colour;
  double size;
};
// By `Kind`.
inline constexpr Look looks[] = {{Glyph::arrow, cyan, 0.66},
                                 {Glyph::hexagon, ink::focus, 0.95},
                                 {Glyph::arrow, red, 0.46},
                                 {Glyph::diamond, orange, 0.54},
                                 {Glyph::pinwheel, violet, 0.72}};

inline void draw_craft(ShapeList& shapes, const Pen& pen, const Craft& craft, Vec2 at, Millis now) {
  const auto [glyph, colour, size] = looks[craft.kind];
  const Colour paint = mix(white, colour, progress(now - craft.hurt_at, 150));
  const bool spins = craft.kind == base || craft.kind == brute;
  const double angle = spins ? double(now) / 600 : std::atan2(-craft.facing.y, craft.facing.x);
  draw_marker(shapes, pen, {glyph, at, paint, angle, size});
  if (craft.kind == ship || craft.kind == gunner)
    draw_line(shapes, pen.at(at), pen.at(at + craft.facing * 0.33), pen.width(0.07), white);
  if (craft.kind != base) return;
  // Its core shrinks with its health.
  const double core = 0.1 + 0.5 * craft.health / craft.full_health;
  draw_marker(shapes, pen, {Glyph::hexagon, at, dark, angle, 0.72});
  draw_marker(shapes, pen, {Glyph::hexagon, at, red, angle, core});
}

inline void draw_prize(ShapeList& shapes, const Pen& pen, Prize prize, Vec2 at, Millis now) {
  const double size = 1 + 0.12 * std::sin(double(now) / 130);
  if (prize == repair) {
    for (const Vec2 arm : {Vec2{0.13 * size, 0}, Vec2{0, 0.13 * size}})
      draw_line(shapes, pen.at(at - arm), pen.at(at + arm), pen.width(0.11), green);
  } else if (prize == bomb) {
    draw_marker(shapes, pen, {Glyph::disc, at, white, 0, 0.34 * size});
    draw_marker(shapes, pen, {Glyph::disc, at + Vec2{0.13, -0.15}, orange, 0, 0.16});
  } else {
    draw_marker(shapes, pen, {Glyph::star, at, green, full_turn / 4, 0.65 * size});
  }
}

// It trails by up to a step, since a guess ahead would show it beyond the wall that it hits.
inline void draw_shot(ShapeList& shapes, const Pen& pen, const Shot& shot, Millis now,
                      double lead) {
  const Vec2 step = shot.velocity * (Sortie::step_time / 1000.0);
  const Vec2 at = shot.position.point - step + shot.velocity * lead;
  if (shot.type == Shot::thrown) return draw_prize(shapes, pen, bomb, at, now);
  const bool ours = shot.type == Shot::ours;
  draw_line(shapes, pen.at(at - step), pen.at(at), pen.width(ours ? 0.06 : 0.17),
            ours ? cyan : orange);
}

// The maze as far as it is known, and what is in view, `ahead` of the last step. The view is moved
// to the ship.
inline void draw_sortie(ShapeList& shapes, View view, const Sortie& sortie, Millis ahead) {
  const Fog& fog = sortie.fog;
  const Millis now = sortie.now + ahead;
  const bool playing = !sortie.won() && !sortie.lost();
  const double lead = playing ? double(ahead) / 1000 : 0;
  const Vec2 eye = sortie.position().point + sortie.crowd.velocity(sortie.player) * lead;
  const double pain = 1 - progress(now - sortie.craft(sortie.player).hurt_at, 300);
  view.centre = eye + unit_vector(double(now) / 9) * (0.06 * pain);
  const Pen pen{
      sortie.maze.topology(), view, {.palette = {.floor = arcade::lit_floor}, .wall_width = 0.09}};

  // Even a hidden floor shows a little, which tells an inner wall from the outer.
  const auto light = [&](Cell cell) {
    return fog.opacity(cell, now) * (fog.in_view(cell) ? 1 : 0.5);
  };
  draw_floors(shapes, pen, sortie.maze, [&](Cell cell) { return std::max(0.25, light(cell)); });
  draw_walls(shapes, pen, sortie.maze, light);
  draw_corners(shapes, pen, sortie.maze, light);

  for (const Drop& drop : sortie.drops)
    if (fog.is_revealed(drop.position.cell))
      draw_prize(shapes, pen, drop.prize, drop.position.point, now);
  for (const Shot& shot : sortie.shots)
    if (playing && fog.in_view(shot.position.cell)) draw_shot(shapes, pen, shot, now, lead);

  std::optional<Vec2> nearest_base;
  for (const AgentId id : sortie.crowd) {
    const Craft& craft = sortie.craft(id);
    const Vec2 velocity = sortie.crowd.velocity(id),
               at = sortie.crowd.position(id).point + velocity * lead;
    const auto [glyph, colour, size] = looks[craft.kind];
    const bool seen = craft.health > 0 && sortie.sees(id);
    if (seen && view.world().contains(at)) {
      draw_line(shapes, pen.at(at - velocity * 0.13), pen.at(at), pen.width(0.1),
                translucent(colour, 0.3));
      draw_craft(shapes, pen, craft, at, now);
    } else if (craft.kind == base) { // the goal, whose place is no secret
      draw_marker(shapes, pen, {glyph, at, translucent(colour, 0.7), 0, size});
    } else if (seen) { // a warning at the screen's edge
      draw_marker(shapes, pen, {Glyph::disc, arcade::nearest_in(view.world(), at), colour, 0, 0.4});
    }
    if (craft.kind == base && (!nearest_base || length(at - eye) < length(*nearest_base - eye)))
      nearest_base = at;
  }
  draw_blasts(shapes, pen, sortie.blasts, now);
  if (nearest_base)
    draw_edge_arrow(shapes, pen, eye, *nearest_base, std::max(3.0, 0.25 * view.scale));

  if (pain > 0) draw_box(shapes, view.screen, translucent(red, 0.2 * pain));
}

} // namespace game::shooter
