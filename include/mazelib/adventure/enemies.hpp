// The wanderer, the runner and the turret. They use only what any Kind can, so they are also
// examples of one.
#pragma once

#include <mazelib/adventure/brush.hpp>
#include <mazelib/adventure/world.hpp>

namespace mazelib::adventure {

/// Sets a standing actor off along a random way. It turns back only where there is no other.
inline void wander(World& world, Actor& actor) {
  if (actor.position.moving()) return;
  const Direction back = world.opposite(actor.position.heading);
  const DirectionSet onward = world.actor_ways(actor.position.from).without(back);
  world.walk(actor, onward.empty() ? back : onward[world.random().below(onward.size())]);
}

/// Walks about at random, at a quarter of the player's speed. `W` in maps.
inline Kind wanderer() {
  Kind kind{.name = "wanderer",
            .letter = 'W',
            .hit_points = 1,
            .damage = 1,
            .speed = cell_length / 30,
            .roams = true};
  kind.suits = [](const Site& site) { return site.from_safety >= 4 ? 1 : 0; };
  kind.act = wander;
  kind.draw = [](Brush& brush, const Actor&) {
    constexpr Colour sheet = Colour::from_hex(0xE9DDFF);
    brush.disc({0, -0.4}, 3.2, sheet);
    brush.box({-3.5, -0.5}, {3.5, 2.5}, sheet);
    for (const double x : {-3, -1, 1, 3}) brush.box({x - 0.5, 2}, {x + 0.5, 3.5}, sheet);
    for (const double x : {-1, 1})
      brush.box({x - 0.5, -1.5}, {x + 0.5, 0.5}, Colour::from_hex(0x2A1060));
  };
  return kind;
}

/// Lurks, and steps on now and then. When it sees the player in a straight line it rears up for
/// half a second, and charges as far as the line goes. `R` in maps.
inline Kind runner() {
  enum Mood : std::int32_t { lurking, charging };
  Kind kind{.name = "runner",
            .letter = 'R',
            .hit_points = 2,
            .damage = 1,
            .speed = cell_length / 20,
            .roams = true};
  kind.suits = [](const Site& site) {
    return site.from_safety < 4 ? 0 : site.line >= 2 && site.from_route <= 4 ? 2 : 1;
  };
  kind.act = [](World& world, Actor& actor) {
    std::int32_t& mood = actor.memory[0];
    Position& position = actor.position;
    if (position.moving()) return;
    if (mood == charging) {
      if (actor.timer > 0 || world.walk(actor, position.heading)) return;
      mood = lurking;
      actor.speed = world.kind_of(actor).speed;
      actor.timer = ticks_per_second;
    } else if (const auto way = world.line_to(position.from, world.player().position.cell())) {
      mood = charging;
      position.heading = *way;
      actor.speed = cell_length / 6;
      actor.timer = ticks_per_second / 2;
    } else if (actor.timer == 0) {
      wander(world, actor);
      actor.timer = ticks_per_second;
    }
  };
  kind.threatens = [](const World& world, const Actor& actor, Cell cell) {
    return world.line_to(actor.position.cell(), cell).has_value();
  };
  kind.draw = [](Brush& brush, const Actor& actor) {
    const bool flash = actor.memory[0] == charging && brush.now / 4 % 2 == 0;
    const Vec2 ahead = brush.heading;
    const Vec2 side{-ahead.y, ahead.x};
    brush.polygon({ahead * 4, (side - ahead) * 3.5, ahead * -1.5, (side + ahead) * -3.5},
                  Colour::from_hex(flash ? 0xFFFFFF : 0xFF3B4E));
  };
  return kind;
}

/// Fires the way it faces every two seconds. It is fixed to the wall, so the player can walk past.
/// `T` in maps.
inline Kind turret() {
  Kind kind{.name = "turret", .letter = 'T', .hit_points = 3};
  kind.suits = [](const Site& site) {
    if (site.line < 2 || site.from_safety <= site.line) return 0;
    return (site.from_route <= 1 ? 3 : 1) + (site.line >= 3 ? 1 : 0);
  };
  kind.act = [](World& world, Actor& actor) {
    if (actor.timer > 0) return;
    world.fire(actor, actor.position.heading, cell_length / 10);
    actor.timer = 2 * ticks_per_second;
  };
  kind.threatens = [](const World& world, const Actor& actor, Cell cell) {
    const Position& position = actor.position;
    return cell == position.from || world.in_line(position.from, position.heading, cell);
  };
  kind.draw = [](Brush& brush, const Actor& actor) {
    constexpr Colour steel = Colour::from_hex(0x8E9BB3);
    const Vec2 base = -brush.heading;
    brush.line(base, brush.heading * 3.2, 1.2, Colour::from_hex(0xF2F2F2));
    brush.disc(base, 2.6, steel);
    const bool hot = actor.timer < ticks_per_second / 2;
    brush.disc(base, 1.3, Colour::from_hex(hot ? 0xFFF2A0 : 0xD0202E));
  };
  return kind;
}

/// The wanderer, the runner and the turret. Add your own kinds to these.
inline Kinds standard_kinds() { return {wanderer(), runner(), turret()}; }

} // namespace mazelib::adventure
