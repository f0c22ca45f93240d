// Keeps presses until the player can act on them, and turns held keys into steady motion.
// A fixed-size value: it never allocates.
#pragma once

#include <mazelib/play/aim.hpp>
#include <mazelib/play/time.hpp>

#include <cstdint>
#include <optional>

namespace mazelib {

/// How far a move goes.
enum class Gait : std::uint8_t {
  step, ///< `StepMove`
  path  ///< `PathMove`, or a session's own policy, at twice the speed
};

/// A move that the player asks for.
struct Intent {
  Aim aim;
  Gait gait = Gait::step;

  friend constexpr bool operator==(const Intent&, const Intent&) = default;
};

/// The player's waiting presses and held keys.
class Controls {
public:
  /// The most presses that wait; later ones are dropped.
  static constexpr unsigned capacity = 32;
  /// A key counts as held once it has been down this long, so that a slow tap moves once.
  static constexpr Millis hold_delay = 140;
  /// A key typed again within this time is the keyboard repeating, and not a finger.
  static constexpr Millis repeat_gap = 100;

  /// Asks for one move, after those that wait already.
  void tap(Intent intent) {
    if (waiting_ < capacity) queue_[waiting_++] = intent;
  }

  /// A key goes down: one move, and more until `release`. Pressing a held key does nothing.
  void press(Intent intent, TimeSpan now) {
    for (const Hold& hold : holds_)
      if (hold.intent.aim == intent.aim && hold.until == forever) return;
    tap(intent);
    add_hold({intent, now + hold_delay, forever});
  }

  /// A key comes up.
  void release(Aim aim) {
    for (Hold& hold : holds_)
      if (hold.intent.aim == aim) hold = {};
  }

  /// A key is typed where no release will be reported, as in a terminal. It is held for as long as
  /// it repeats quickly, and released when a repeat is overdue.
  void type(Intent intent, TimeSpan now) {
    const Millis gap = typed_at_ != forever && typed_ == intent ? now - typed_at_ : forever;
    typed_ = intent;
    typed_at_ = now;
    // Several at one instant are pasted text, unless they are late repeats of a key that is held.
    if (gap == 0 && holds_[0].until > now) return;
    for (Hold& hold : holds_) hold = {};
    if (gap > 0 && gap <= repeat_gap)
      add_hold({intent, now, now + gap + gap / 2 + 20});
    else
      tap(intent);
  }

  /// Forgets every press and held key, as when a window loses the keyboard.
  void clear() { *this = {}; }

  /// How many presses wait.
  [[nodiscard]] unsigned waiting() const { return waiting_; }

  /// The first time after `now` at which a key that is down starts to count as held, if any.
  [[nodiscard]] std::optional<Millis> next_hold(TimeSpan now) const {
    Millis first = forever;
    for (const Hold& hold : holds_)
      if (hold.from > now && hold.from < first) first = hold.from;
    if (first == forever) return {};
    return first;
  }

  /// Offers `start(intent)` the waiting presses, oldest first, and then the held keys, newest
  /// first, until it returns true. The presses offered are used up.
  template <std::predicate<Intent> Start>
  bool offer(TimeSpan now, Start&& start) {
    while (waiting_ > 0) {
      const Intent intent = queue_[0];
      for (unsigned rank = 1; rank < waiting_; ++rank) queue_[rank - 1] = queue_[rank];
      queue_[--waiting_] = {};
      if (start(intent)) return true;
    }
    for (const Hold& hold : holds_)
      if (hold.from <= now && now < hold.until && start(hold.intent)) return true;
    return false;
  }

  friend bool operator==(const Controls&, const Controls&) = default;

private:
  template <class, Topology, class>
  friend class PlayShell;

  static constexpr Millis forever = INT64_MAX;

  // Offers the presses to a player in a cell with these `open` ways, and calls `go(way, gait)` for
  // the first that leads anywhere.
  template <Topology T, class Hooks, class Go>
  void steer(TimeSpan now, const Maze<T>& maze, Cell cell, DirectionSet open, const Hooks& hooks,
             Go&& go) {
    const auto start = [&](Intent intent) {
      if constexpr (Planar<T>) {
        const Aim aim = intent.aim;
        const bool chooses = aim.kind_ == Aim::Kind::arrow && at_fork_.kind_ == Aim::Kind::arrow &&
                             aim.number_ % 4 != at_fork_.number_ % 4;
        const DirectionSet ways = (chooses ? at_fork_ : aim).own_sides(maze.topology(), cell, open);
        if (chooses) {
          intent.aim = aim.farthest(maze.topology(), cell, ways);
        } else if (ways.size() > 1) {
          at_fork_ = aim;
          return false;
        }
      }
      const auto way = intent.aim.resolve(maze, cell, hooks);
      if (!way) return false;
      at_fork_ = {};
      go(*way, intent.gait);
      return true;
    };
    // A held arrow that was offered before the fork was found may choose, too.
    const Aim before = at_fork_;
    if (!offer(now, start) && at_fork_ != before) offer(now, start);
  }

  [[nodiscard]] bool waits_at_fork(Key key) const {
    return at_fork_.kind_ == Aim::Kind::arrow && at_fork_ == Aim::arrow(key);
  }

  struct Hold {
    Intent intent;
    Millis from = 0, until = 0;

    friend constexpr bool operator==(const Hold&, const Hold&) = default;
  };

  // Goes in front, and pushes out a released key if there is one, or else the oldest.
  void add_hold(Hold hold) {
    for (Hold& place : holds_) {
      const Hold pushed = place;
      place = hold;
      if (pushed.until == 0) break;
      hold = pushed;
    }
  }

  Intent queue_[capacity]{};
  unsigned waiting_ = 0;
  Hold holds_[4]{};
  Aim at_fork_; // an arrow that waits for a second one
  Intent typed_;
  Millis typed_at_ = forever; // until a key is typed
};

} // namespace mazelib
