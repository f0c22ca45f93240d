// The switches of free play that make a maze an adventure.
#pragma once

#include "../levels.hpp"

#include <algorithm>
#include <array>

namespace game {

inline constexpr std::array<std::string_view, 11> extra_names{
    "Keys",    "Coins", "Doors",   "Hazards",  "Secrets", "Ghosts",
    "Runners", "Hives", "Turrets", "Shooting", "Clock"};

using Extras = std::array<bool, extra_names.size()>;

// The level with as much of each extra as suits its size.
inline CampaignLevel with_extras(CampaignLevel level, const Extras& extras) {
  if (extras == Extras{}) return level;
  const auto [keys, coins, doors, hazards, secrets, ghosts, runners, hives, turrets, shooting,
              timed] = extras;
  const Recipe& maze = level.recipe;
  const auto cells = static_cast<int>(maze.width * maze.height);
  const int by_area = 1 + cells / 500;
  const auto by_side =
      static_cast<int>(std::min<std::int64_t>((maze.width + maze.height) / 20, 10));
  adventure::Rules rules{.keys = keys * (cells < 400 ? 2 : 3),
                         .coins = coins * std::min(cells / 10, 1000),
                         .switches = doors,
                         .pairs = doors && cells >= 200,
                         .sticky = hazards * (by_area + 1),
                         .acid = hazards * 3 * by_area,
                         .secrets = secrets * by_side,
                         .clock = timed * 8000 * (level.dark ? 2 + by_side / 2 : 1),
                         .outfit = {.armed = shooting}};
  rules.set("wanderer", ghosts * 2 * by_area);
  rules.set("runner", runners * by_area);
  rules.set("hive", hives * by_area);
  rules.set("turret", turrets * 2 * by_area);
  if (!rules.actors.empty()) rules.outfit.hit_points = 2;
  if (!rules.actors.empty() || hazards) rules.respawns = rules.extra_lives = by_side;
  level.adventure = adventure::Plan{{maze, rules}};
  return level;
}

} // namespace game
