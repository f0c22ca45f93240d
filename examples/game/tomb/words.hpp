// What the game says of an adventure: what its pictures mean, and what has just happened.
#pragma once

#include "../guide.hpp"

#include <mazelib/adventure/shapes.hpp>

namespace game {

struct Danger {
  std::string_view name, harm, meaning{};
};

// By the names that `Simulation::hurt_by` gives.
inline constexpr Danger dangers[] = {
    {"wanderer", "A ghost caught you.", "Ghost: wanders at random"},
    {"runner", "A runner hit you.", "Runner: flashes, and then charges"},
    {"turret", "A turret hit you.", "Turret: glows, and then fires"},
    {"hive", "A hive stung you.", "Hive: its swarm hunts for 5 seconds"},
    {"swarm", "A swarm stung you."},
    {"shot", "A turret shot you."},
    {"acid", "You stepped in acid."}};

inline Danger danger_named(std::string_view name) {
  for (const Danger& danger : dangers)
    if (danger.name == name) return danger;
  return {name, "You were hurt."};
}

inline void explain_level(Guide& guide, const adventure::Level& level) {
  using namespace adventure;
  const auto add = [&](std::string_view text, auto figure) {
    guide.entries.push_back({join(text), ink::text, [figure](ShapeList& shapes, const Pen& pen) {
                               Brush brush{shapes, pen, {}};
                               figure(brush);
                             }});
  };
  const auto add_item = [&](Item::Type type, std::string_view text) {
    if (type != Item::respawn && level.count(type) == 0) return;
    add(text, [=](Brush& brush) {
      if (const Colour floor = floor_under({type}, brush.palette()); floor != brush.palette().floor)
        brush.box({-4, -4}, {4, 4}, floor);
      draw_item(brush, {type}, type == Item::respawn);
    });
  };
  if (level.count(Item::key) > 0) add("Padlock: the exit, until you have every key", draw_lock);
  add_item(Item::key, "Key");
  add_item(Item::coin, "Coin, for the count");
  add_item(Item::extra_life, "An extra life");
  add_item(Item::respawn, "Flag: safe, and your next life begins here");
  add_item(Item::door_switch, "Lever: works the doors of its colour");
  if (!level.doors.empty())
    add("A shut door",
        [](Brush& brush) { brush.box({-3.5, -1.5}, {3.5, 1.5}, channel_colour(0)); });
  add_item(Item::sticky, "Mud: halves your speed");
  add_item(Item::acid, "Acid: costs a life");
  for (std::uint32_t kind = 0; kind < level.kinds.size(); ++kind)
    if (std::any_of(level.spawns.begin(), level.spawns.end(),
                    [&](const Spawn& spawn) { return spawn.kind == kind; }))
      add(danger_named(level.kinds[kind].name).meaning,
          [draw = level.kinds[kind].draw](Brush& brush) { draw(brush, {}); });
  if (!level.false_walls.empty())
    guide.entries.push_back({"A sealed room may have a false wall: walk into it."});
}

// Rewrites `news` if the event calls for words.
inline void tell_of(const adventure::Event& event, const adventure::Simulation& rules,
                    std::string& news) {
  using adventure::Event, adventure::Item;
  const std::string_view harm = danger_named(rules.hurt_by()).harm;
  const adventure::Player& player = rules.player();
  switch (event.type) {
  case Event::exit_locked:
    return rewrite(news, "The padlock stays shut: ", Count{rules.keys_left(), "key"},
                   " still to find.");
  case Event::picked_up:
    if (rules.level().items[event.subject].type == Item::key && rules.keys_left() == 0)
      rewrite(news, "You have every key. The padlock is open!");
    return;
  case Event::hurt:
    return rewrite(news, harm, " ", Count{player.hit_points, "hit point"}, " left.");
  case Event::life_lost:
    return rewrite(news, harm,
                   player.lives == 0 ? " That was your last life."
                                     : " You lose a life, and go back to the flag.");
  case Event::respawn_set: return rewrite(news, "Your next life begins at this flag.");
  case Event::walls_vanished: return rewrite(news, "A false wall!");
  default: return;
  }
}

} // namespace game
