// An enemy that the library does not have, made of two kinds. The generator, the bot, saves and
// drawing all take them as they take the library's own.
#pragma once

#include <mazelib/adventure/enemies.hpp>

namespace game {

namespace adventure = mazelib::adventure;

// Releases a swarm when the player comes near, and is ready again after 7 seconds.
inline adventure::Kind hive() {
  using namespace adventure;
  constexpr unsigned reach = 3;
  return {
      .name = "hive",
      .letter = 'H',
      .hit_points = 4,
      .roams = true,
      .suits =
          [](const Site& site) {
            if (site.from_safety <= reach + 1 || site.from_route == 0) return 0;
            return site.from_route == 2 || site.from_route == 3 ? 2 : 1;
          },
      .act =
          [](World& world, Actor& self) {
            const mazelib::Cell player = world.player().position.cell();
            if (self.timer > 0 || !world.within(self.position.from, player, reach)) return;
            if (Actor* swarm = world.release("swarm", self)) {
              swarm->timer = 5 * ticks_per_second;
              self.timer = 7 * ticks_per_second;
            }
          },
      .threatens =
          [](const World& world, const Actor& self, mazelib::Cell cell) {
            return self.timer == 0 && world.within(self.position.from, cell, reach);
          },
      .draw =
          [](Brush& brush, const Actor& self) {
            const auto wax = mazelib::Colour::from_hex(self.timer == 0 ? 0xFFB627 : 0xA8761C);
            const auto dark = mazelib::Colour::from_hex(0x3A2200);
            brush.polygon(
                {{-0.15, -0.4}, {0.15, -0.4}, {0.4, -0.05}, {0.4, 0.4}, {-0.4, 0.4}, {-0.4, -0.05}},
                wax);
            brush.box({-0.3, -0.2}, {0.3, -0.1}, dark);
            brush.box({-0.4, 0}, {0.4, 0.1}, dark);
            brush.box({-0.1, 0.2}, {0.1, 0.4}, dark);
          }};
}

// Gathers for a moment, then homes in at four fifths of the player's speed until its 5 seconds are
// up.
inline adventure::Kind swarm() {
  using namespace adventure;
  return {.name = "swarm",
          .hit_points = 2,
          .damage = 1,
          .speed = step_speed * 4 / 5,
          .act =
              [](World& world, Actor& self) {
                self.gone = self.timer == 0;
                if (self.position.moving() || self.timer > 5 * ticks_per_second - 30) return;
                if (const auto way = world.toward_player(self.position.from))
                  world.walk(self, *way);
              },
          .touch = [](World&, Actor& self) { self.gone = true; },
          .draw =
              [](Brush& brush, const Actor&) {
                for (int bee = 0; bee < 6; ++bee)
                  brush.disc(
                      mazelib::unit_vector(bee * 2.4 + brush.now * (bee % 2 == 0 ? 0.2 : -0.15)) *
                          (0.12 + 0.05 * bee),
                      0.08, mazelib::Colour::from_hex(0xFFE45C));
              }};
}

// Every kind that this game's levels can name.
inline adventure::Kinds kinds() {
  adventure::Kinds all = adventure::standard_kinds();
  all.push_back(hive());
  all.push_back(swarm());
  return all;
}

} // namespace game
