// An enemy that the library does not have, made of two kinds. The generator, the bot, saves and
// drawing all take them as they take the library's own.
#pragma once

#include <mazelib/adventure/enemies.hpp>

namespace game::bees {

using namespace mazelib::adventure;
using mazelib::Cell, mazelib::Colour;

inline constexpr unsigned reach = 3; // in steps
inline constexpr Ticks swarm_time = 5 * ticks_per_second;
inline constexpr Ticks rest_time = 7 * ticks_per_second;

inline bool would_wake(const World& world, const Actor& hive, Cell cell) {
  return hive.timer == 0 && world.within(hive.position.from, cell, reach);
}

// Releases a swarm when the player comes near.
inline Kind hive() {
  Kind kind{.name = "hive", .letter = 'H', .hit_points = 4, .roams = true, .threatens = would_wake};
  kind.suits = [](const Site& site) {
    if (site.from_safety <= reach + 1 || site.from_route == 0) return 0;
    return site.from_route == 2 || site.from_route == reach ? 2 : 1;
  };
  kind.act = [](World& world, Actor& self) {
    if (!would_wake(world, self, world.player().position.cell())) return;
    if (Actor* swarm = world.release("swarm", self)) {
      swarm->timer = swarm_time;
      self.timer = rest_time;
    }
  };
  kind.draw = [](Brush& brush, const Actor& self) {
    constexpr Colour dark = Colour::from_hex(0x3A2200);
    brush.polygon({{-1.5, -3.5}, {1.5, -3.5}, {3.5, 0}, {3.5, 3.5}, {-3.5, 3.5}, {-3.5, 0}},
                  Colour::from_hex(self.timer == 0 ? 0xFFB627 : 0xA8761C));
    brush.box({-2.5, -1.5}, {2.5, -0.5}, dark);
    brush.box({-3.5, 0.5}, {3.5, 1.5}, dark);
    brush.box({-0.5, 1}, {0.5, 3.5}, dark);
  };
  return kind;
}

// Gathers for half a second, and homes in at four fifths of the player's speed. It stings once.
inline Kind swarm() {
  Kind kind{.name = "swarm", .hit_points = 2, .damage = 1, .speed = step_speed * 4 / 5};
  kind.act = [](World& world, Actor& self) {
    self.gone = self.timer == 0;
    if (self.position.moving() || self.timer > swarm_time - ticks_per_second / 2) return;
    if (const auto way = world.toward_player(self.position.from)) world.walk(self, *way);
  };
  kind.touch = [](World&, Actor& self) { self.gone = true; };
  kind.draw = [](Brush& brush, const Actor&) {
    for (int bee = 0; bee < 7; ++bee) {
      const double angle = bee * 2.4 + brush.now * (bee % 2 == 0 ? 0.2 : -0.15);
      const mazelib::Vec2 at = mazelib::unit_vector(angle) * (1 + 0.4 * bee);
      brush.disc({std::round(at.x), std::round(at.y)}, 0.6, Colour::from_hex(0xFFE45C));
    }
  };
  return kind;
}

} // namespace game::bees

namespace game {

// Every kind that this game's levels can name.
inline mazelib::adventure::Kinds kinds() {
  mazelib::adventure::Kinds all = mazelib::adventure::standard_kinds();
  all.insert(all.end(), {bees::hive(), bees::swarm()});
  return all;
}

} // namespace game
