// What goes into a tick, what it changes, and what comes out. All are plain values.
#pragma once

#include <mazelib/adventure/kind.hpp>
#include <mazelib/core/random.hpp>
#include <mazelib/play/controls.hpp>
#include <mazelib/play/movement.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace mazelib::adventure {

/// What the player does in one tick.
struct Input {
  /// Begins a move, if the player is standing and the way is open.
  std::optional<Direction> move{};
  Gait gait = Gait::step;
  /// Shoots at the nearest target in a straight line, or else straight ahead.
  bool fire = false;

  friend constexpr bool operator==(const Input&, const Input&) = default;
};

/// How a game stands.
enum class Outcome : std::uint8_t { playing, won, out_of_lives, out_of_time };

/// Something that happened in a tick, for sounds and effects.
struct Event {
  /// The types of event.
  enum Type : std::uint8_t {
    entered,         ///< the player reached a cell's centre
    stopped,         ///< a move ended
    picked_up,       ///< a key, coin or extra life; `subject` is its index in the items
    switched,        ///< `subject` is the channel
    respawn_set,     ///< the player reached another respawn point
    exit_locked,     ///< the player reached the exit without every key
    door_opened,     ///< `subject` is its index in the doors
    door_shut,       ///< the same, once the door is clear
    walls_vanished,  ///< `subject` is the group
    fired,           ///< `subject` is 1 for the player's shot, and otherwise 0
    actor_released,  ///< `subject` is the kind
    actor_hit,       ///< the same
    actor_destroyed, ///< the same, by a shot
    hurt,            ///< `subject` is the damage
    life_lost,       ///< in that cell; the player is already back at the respawn point
    ended,           ///< `subject` is the `Outcome`
    custom           ///< for kinds to report, with any `subject`
  };

  Type type = entered;
  Cell cell = 0;
  std::uint32_t subject = 0;

  friend constexpr bool operator==(Event, Event) = default;
};

/// The fastest that a shot flies, in units a tick.
inline constexpr std::int32_t max_shot_speed = 16 * cell_length;

/// A shot in the air. It flies straight until it meets a wall, a shut door or a target.
struct Shot {
  Position position{};
  /// In units a tick, from 1 to `max_shot_speed`.
  std::int32_t speed = cell_length / 8;
  std::int32_t damage = 1;
  /// The player's shots hit only actors, and all others only the player.
  bool friendly = false;

  friend constexpr bool operator==(const Shot&, const Shot&) = default;
};

/// The player in a game under way.
struct Player {
  Position position{};
  /// The latest move, and how it goes.
  Move move{};
  Gait gait = Gait::step;
  std::int32_t lives = 0, hit_points = 0, coins = 0, moves = 0;
  /// A bit for each key taken, in the order of the level's items.
  std::uint32_t keys = 0;
  /// The ticks until the player can be hurt again, move again, and shoot again.
  Ticks grace = 0, daze = 0, reload = 0;
  /// Where the next life begins, and the switches as they were there, which come back with it.
  Cell respawn = 0;
  std::uint32_t respawn_switches = 0;

  friend constexpr bool operator==(const Player&, const Player&) = default;
};

/// All that changes in a game. It refers to its level only by indices.
struct State {
  Ticks now = 0;
  /// When the clock runs out; 0 for never.
  Ticks deadline = 0;
  Outcome outcome = Outcome::playing;
  Random random{};
  Player player{};
  /// A bit for each channel that is toggled, and for each group of false walls that has vanished.
  std::uint32_t switches = 0, revealed = 0;
  /// For each item, 1 once it is picked up.
  std::vector<std::uint8_t> taken{};
  /// For each door, 1 while it is shut. One that waits to be clear is not, but lets nobody else in.
  std::vector<std::uint8_t> shut{};
  std::vector<Actor> actors{};
  std::vector<Shot> shots{};

  friend bool operator==(const State&, const State&) = default;
};

} // namespace mazelib::adventure
