// The rules of Shooter: one try at one level. A step allocates nothing once warm.
#pragma once

#include "arena.hpp"

#include <mazelib/crowd/crowd.hpp>
#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/play/fog.hpp>

namespace game::shooter {

using arcade::long_ago;

enum Kind : std::uint8_t { ship, base, dart, gunner, brute };

// The first four are upgrades, which the ship keeps from level to level.
enum Prize : std::uint8_t { guns, rate, hull, engine, repair, bomb };
using Upgrades = std::array<int, 4>;
inline constexpr int top_rank = 5;

inline constexpr double sight = 6.5; // and no shot flies farther
inline constexpr std::size_t most_shots = 128, most_enemies = 80;
inline constexpr int first_gunners = 2, first_brutes = 5; // levels

struct Craft {
  Kind kind = ship;
  int health = 0, full_health = 0;
  Vec2 facing{1, 0};
  Millis ready_at = 0; // to fire, or for a base to launch
  Millis hurt_at = long_ago;
};

struct Shot {
  enum Type : std::uint8_t { ours, theirs, thrown };

  Type type = ours;
  Position position;
  Vec2 velocity;
  double range = sight; // that is left
};

struct Drop {
  Prize prize = repair;
  Position position;
  Millis time = long_ago; // when it fell, or was picked up
};

// What the player is doing.
struct Helm {
  Vec2 thrust{};     // of length 1 at most
  Vec2 aim{};        // of any length; at 0 the ship faces as before
  double assist = 0; // the aim goes to the nearest enemy within so many radians of it
  bool fire = false;
  bool bomb = false;
};

class Sortie {
public:
  static constexpr Millis step_time = 16;

  Sortie(Arena arena, int number, Upgrades kept, Seed seed);

  void step(const Helm& helm);
  AgentId add(Kind kind, Position position);

  [[nodiscard]] Position position() const { return crowd.position(player); }
  [[nodiscard]] const Craft& craft(AgentId id) const { return crafts_[id.index]; }
  // Whether any part of a craft is in view, and so whether a shot could reach it.
  [[nodiscard]] bool sees(AgentId id) const;
  [[nodiscard]] bool won() const { return bases == 0; }
  [[nodiscard]] bool lost() const { return craft(player).health <= 0; }
  // A moment after either, for the last blast to be seen.
  [[nodiscard]] bool over() const { return now - playing_at_ > 1200; }

  const int level;
  Maze<AnyGrid> maze;
  Fog fog{maze.topology()};
  Crowd crowd;
  AgentId player;
  Upgrades upgrades;
  int bombs = 3, bases = 0, kills = 0;
  std::vector<Shot> shots;
  std::vector<Drop> drops;
  arcade::Blasts blasts;
  Drop picked_up; // the latest
  Millis now = 0;

private:
  void fly(const Helm& helm);
  void use_weapons(const Helm& helm);
  void launch_wave(AgentId id);
  void hunt(AgentId id);
  bool fire(Shot::Type type, Position from, Vec2 direction);
  bool move(Shot& shot);
  void detonate(const ShotEnd& end);
  void hurt(AgentId id, int damage);
  void wreck(AgentId id);
  bool attract(Drop& drop);
  void award(Prize prize);
  Prize next_upgrade();
  void blast(Position position, double radius);

  Random random_;
  std::vector<Craft> crafts_; // by their ids' indices
  FlowField to_player_;
  FieldOfView eye_{sight};
  Vec2 velocity_;
  Millis playing_at_ = 0; // when it was last neither won nor lost
};

} // namespace game::shooter
