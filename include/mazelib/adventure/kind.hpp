// The extension point. An enemy, or an item of your own, is a Kind: a few numbers and functions.
// All that changes lives in its Actor, so copying, saving and proving need nothing from the kind.
#pragma once

#include <mazelib/adventure/position.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::adventure {

class Brush;
class World;

/// One enemy or custom item in a game under way.
struct Actor {
  /// Its index in the level's kinds.
  std::uint32_t kind = 0;
  Position position{};
  /// In units a tick, up to `max_speed`.
  std::int32_t speed = 0;
  std::int32_t hit_points = 0;
  /// Falls by 1 each tick until it is 0. The kind sets it, and decides what it means.
  Ticks timer = 0;
  /// The kind's own, 0 at first.
  std::array<std::int32_t, 3> memory{};
  /// Set this to take it out of the game at the end of the tick. One that is put outside the
  /// maze goes too.
  bool gone = false;

  friend constexpr bool operator==(const Actor&, const Actor&) = default;
};

/// What the generator knows about a cell that it offers to a kind.
struct Site {
  /// 1 at a dead end, 2 in a corridor, 3 or more at a junction.
  unsigned passages = 0;
  /// The steps to the start or to the nearest respawn point.
  std::uint32_t from_safety = 0;
  /// The steps to the best route; 0 on it.
  std::uint32_t from_route = 0;
  /// The steps in the longest straight line away from one of its walls. An actor faces that way.
  std::uint32_t line = 0;
};

/// A sort of enemy or item. Any function may be left out. Those that are given must depend on their
/// arguments alone, and all but `draw` must keep to integers, or games will not replay.
struct Kind {
  /// In recipes, campaigns and saves: lower-case letters and hyphens.
  std::string name{};
  /// In hand-drawn maps, in either case; 0 for none. A map is refused if it has a letter that
  /// could also be an item or another kind.
  char letter = 0;
  /// The hits that destroy it; with 0, shots pass by.
  std::int32_t hit_points = 0;
  /// The hit points that its touch takes from the player.
  std::int32_t damage = 0;
  /// Its speed at first, in units a tick.
  std::int32_t speed = 0;
  /// Whether it, or what it releases, moves about. The generator then gives the maze loops.
  bool roams = false;

  /// How well a cell suits it. The generator takes one of the best, and never one that scores 0.
  int (*suits)(const Site& site) = nullptr;
  /// Decides what to do, each tick before it moves.
  void (*act)(World& world, Actor& actor) = nullptr;
  /// Runs each tick in which it touches the player.
  void (*touch)(World& world, Actor& actor) = nullptr;
  /// Whether a cell is within its reach. Path movement stops before it enters such an area.
  bool (*threatens)(const World& world, const Actor& actor, Cell cell) = nullptr;
  /// Draws it. Without this, it is a plain disc.
  void (*draw)(Brush& brush, const Actor& actor) = nullptr;
};

/// The kinds that a game knows.
using Kinds = std::vector<Kind>;

/// The index of the kind with this name, if there is one.
inline std::optional<std::uint32_t> find_kind(std::span<const Kind> kinds, std::string_view name) {
  for (std::uint32_t index = 0; index < kinds.size(); ++index)
    if (kinds[index].name == name) return index;
  return {};
}

} // namespace mazelib::adventure
