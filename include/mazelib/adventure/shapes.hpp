// An adventure as shapes. Each thing has an outline of its own as well as a colour, and reads from
// 8 pixels a cell. Nothing allocates; the cost is the view, plus the doors, actors and shots.
#pragma once

#include <mazelib/adventure/brush.hpp>
#include <mazelib/adventure/game.hpp>
#include <mazelib/draw/session_shapes.hpp>
#include <mazelib/topology/heading.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::adventure {

/// The colour that a channel's switches and doors share. They repeat after six.
constexpr Colour channel_colour(std::uint32_t channel) {
  constexpr std::uint32_t colours[] = {0x35C8FF, 0xFF5FC8, 0xFFB000, 0x2FE0A0, 0x8C7BFF, 0xC08552};
  return Colour::from_hex(colours[channel % 6]);
}

/// The colour of a cell's floor under an item: mud and acid have their own.
constexpr Colour floor_under(const Item& item, const Palette& palette) {
  if (item.type == Item::acid) return Colour::from_hex(0x3FA510);
  return item.type == Item::sticky ? Colour::from_hex(0x85552A) : palette.floor;
}

/// Draws an item. `on` is for a switch that is toggled, or the respawn point that is in use.
inline void draw_item(Brush& brush, const Item& item, bool on = false) {
  constexpr Colour gold = Colour::from_hex(0xFFD23F);
  constexpr Colour pale = Colour::from_hex(0xF2F2F2);
  const Colour floor = brush.palette().floor;
  switch (item.type) {
  case Item::key:
    brush.box({-3.5, -2.5}, {-0.5, 1.5}, gold);
    brush.box({-2.5, -1.5}, {-1.5, 0.5}, floor);
    brush.box({-1, -1.5}, {3.5, -0.5}, gold);
    for (const double x : {1, 3}) brush.box({x - 0.5, -1}, {x + 0.5, 1.5}, gold);
    break;
  case Item::coin:
    brush.disc({}, 1.7, gold);
    brush.box({-0.5, -0.5}, {0.5, 0.5}, Colour::from_hex(0xB8860B));
    break;
  case Item::extra_life: {
    constexpr Colour red = Colour::from_hex(0xFF5C8A);
    for (const double x : {-1.75, 1.75}) brush.disc({x, -1}, 1.6, red);
    brush.polygon({{-3.2, -0.4}, {0, -1.5}, {3.2, -0.4}, {0, 3.3}}, red);
    break;
  }
  case Item::respawn:
    brush.box({-2.5, -3.5}, {-1.5, 3.5}, pale);
    brush.polygon({{-1.5, -3.7}, {3.7, -1}, {-1.5, 1.7}},
                  on ? Colour::from_hex(0x2FE0A0) : Colour::from_hex(0x8E9BB3));
    break;
  case Item::door_switch: {
    const Vec2 knob{on ? 2.0 : -2.0, -2};
    brush.line({0, 1.5}, knob, 1.1, pale);
    brush.disc(knob, 1.5, channel_colour(item.channel));
    brush.box({-2.5, 1.5}, {2.5, 3.5}, channel_colour(item.channel));
    break;
  }
  case Item::sticky:
    // Two waves, in whole units so that they stay waves in a terminal.
    for (const double y : {-2, 2})
      for (const Vec2 stroke : {Vec2{-3, 0}, {-2, -1}, {-1, -1}, {0, 0}, {1, 1}, {2, 1}, {3, 0}})
        brush.box({stroke.x - 0.5, y + stroke.y - 0.5}, {stroke.x + 0.5, y + stroke.y + 0.5},
                  Colour::from_hex(0x2E1A08));
    break;
  case Item::acid:
    // A skull.
    brush.disc({0, -0.6}, 2.7, pale);
    brush.box({-1.5, 1}, {1.5, 3.5}, pale);
    for (const double x : {-1, 1})
      brush.box({x - 0.5, -1.5}, {x + 0.5, 0.5}, brush.palette().background);
    brush.box({-0.5, 2.5}, {0.5, 3.5}, brush.palette().background);
    break;
  }
}

/// Draws the exit while it is locked: a padlock.
inline void draw_lock(Brush& brush) {
  brush.box({-1.5, -3.5}, {1.5, 0}, Colour::from_hex(0xF2F2F2));
  brush.box({-0.5, -2.5}, {0.5, 0}, brush.palette().floor);
  brush.box({-2.5, -0.5}, {2.5, 3.5}, brush.palette().exit);
  brush.box({-0.5, 0.5}, {0.5, 2.5}, brush.palette().background);
}

namespace detail {

template <Canvas C>
void draw_door(C& canvas, const Pen& pen, const Side& side, const AnyGrid& grid, Colour colour,
               bool shut) {
  const Vec2 from = pen.corner_at(grid.corner(side.from));
  const Vec2 to = pen.corner_at(grid.corner(side.to));
  const double width = pen.wall_pixels() + 2 * pen.width(0.08);
  const auto bar = [&](Vec2 a, Vec2 b) {
    mazelib::detail::draw_stroke(canvas, pen, Layer::wall, colour, {a, b}, width);
  };
  // An open door leaves its two posts.
  bar(from, shut ? to : from);
  if (!shut) bar(to, to);
}

} // namespace detail

/// Adds a whole game: maze, trail, doors, items, exit, actors, shots and player. In the dark,
/// only the exit shows in a hidden cell, and only with `show_exit`.
template <Canvas C>
void draw_game(C& canvas, const Pen& pen, const Game& game, bool show_exit = true) {
  const Simulation& rules = game.simulation();
  const State& state = game.state();
  const AnyGrid& grid = game.maze().topology();
  const auto lit = mazelib::detail::visibility_in(game);
  const auto item_in = [&](Cell cell) {
    return rules.is_hidden(cell) ? nullptr : rules.item_at(cell);
  };
  const Box reach = pen.view().world().grown(1);
  const auto paint = [&](Vec2 at, double shown, const auto& figure) {
    if (!(shown > 0) || !reach.contains(at)) return;
    Brush brush{canvas, pen, at, shown};
    brush.now = state.now;
    figure(brush);
  };
  const auto shown = [&](Cell cell) { return rules.is_hidden(cell) ? 0 : lit(cell); };

  const auto floor_colour = [&](Cell cell) {
    const Item* item = item_in(cell);
    return item ? floor_under(*item, pen.palette()) : pen.palette().floor;
  };
  mazelib::detail::draw_ground(canvas, pen, game, floor_colour);

  for (std::size_t index = 0; index < state.shut.size(); ++index) {
    const Door& door = game.level().doors[index];
    const auto [cell, way] = door.passage;
    const double seen = (std::max)(shown(cell), shown(game.level().maze.follow(cell, way)));
    if (seen > 0 && reach.contains(grid.centre(cell)))
      detail::draw_door(canvas, pen, grid.sides(cell)[way], grid,
                        pen.faded(channel_colour(door.channel), seen), state.shut[index] != 0);
  }
  for_each_cell_in(grid, pen.query(), [&](Cell cell) {
    const Item home{Item::respawn, cell};
    const Item* item = cell == game.ends().start ? &home : item_in(cell);
    if (!item) return;
    const bool on = item->type == Item::respawn
                        ? state.player.respawn == cell
                        : (state.switches & detail::flag(item->channel)) != 0;
    paint(grid.centre(cell), lit(cell), [&](Brush& brush) { draw_item(brush, *item, on); });
  });

  if (mazelib::detail::exit_shows(pen, game, show_exit)) {
    if (rules.keys_left() > 0)
      paint(grid.centre(game.ends().exit), 1, draw_lock);
    else
      mazelib::detail::draw_rotating_exit(canvas, pen, game);
  }
  for (const Actor& actor : state.actors)
    paint(game.position_of(actor.position), shown(actor.position.cell()), [&](Brush& brush) {
      brush.heading = heading(grid, actor.position.from, actor.position.heading);
      if (const auto draw = rules.kind_of(actor).draw) return draw(brush, actor);
      brush.disc({}, 3, pen.palette().stairs);
    });
  for (const Shot& shot : state.shots)
    paint(game.position_of(shot.position), shown(shot.position.cell()), [&](Brush& brush) {
      const Vec2 half = heading(grid, shot.position.from, shot.position.heading) * 1.2;
      brush.line(-half, half, 1.4, Colour::from_hex(shot.friendly ? 0xFFFFFF : 0xFF3B4E));
    });
  // The player blinks while nothing can hurt it.
  if (state.player.grace / 6 % 2 == 0 || game.outcome() != Outcome::playing)
    mazelib::detail::draw_spinning_player(canvas, pen, game);
}

} // namespace mazelib::adventure
