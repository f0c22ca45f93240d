// What a Session and an adventure's Game have in common: input, the trail, the fog and the player's
// spin. Each keeps its own clock, the one in milliseconds and the other in ticks.
#pragma once

#include <mazelib/play/controls.hpp>
#include <mazelib/play/fog.hpp>
#include <mazelib/play/trail.hpp>

#include <utility>

namespace mazelib {
namespace detail {

// The step that a player is `part` of the way through.
struct Stride {
  Direction heading{max_directions}; // none, while standing
  double part = 0;
};

// The direction of a passage from one cell to another; if there is none, one that leads nowhere.
template <Topology T>
Direction way_between(const Maze<T>& maze, Cell from, Cell to) {
  DirectionSet ways = maze.passages(from);
  while (!ways.empty() && maze.follow(from, ways.front()) != to) ++ways;
  return ways.front();
}

// A first frame can claim all the time since 1970. What would go on for ever with no new input is
// played for only this much of a frame.
inline constexpr Millis longest_unattended = 3'600'000;

} // namespace detail

/// The base of `Session` and `adventure::Game`, through which the same code steers and shows both.
template <class Played, Topology T, class State>
class PlayShell {
public:
  /// Asks for one move: a swipe, a click, or a bot's choice.
  void tap(Aim aim, Gait gait = Gait::step) { state_.controls.tap({aim, gait}); }
  /// A key goes down, and moves the player until it is released.
  void press(Aim aim, Gait gait = Gait::step) { state_.controls.press({aim, gait}, now()); }
  /// A key comes up.
  void release(Aim aim) { state_.controls.release(aim); }
  /// A key is typed or repeats, where no release is reported.
  void type(Aim aim, Gait gait = Gait::step) { state_.controls.type({aim, gait}, now()); }
  /// Drops all waiting presses and held keys.
  void release_all() { state_.controls.clear(); }

  // Another shape's direction would lead elsewhere.
  void tap(ForeignDirection<T> auto, Gait = {}) = delete;
  void press(ForeignDirection<T> auto, Gait = {}) = delete;
  void release(ForeignDirection<T> auto) = delete;
  void type(ForeignDirection<T> auto, Gait = {}) = delete;

  /// All the time that has passed.
  [[nodiscard]] Millis now() const { return state_.now; }
  /// The way to the player's cell from the start, or from where this life began.
  [[nodiscard]] const Trail& trail() const { return Played::trail_in(state_); }
  /// The fog, or null when the level is not dark.
  [[nodiscard]] const Fog* fog() const { return state_.fog ? &*state_.fog : nullptr; }

  /// Whether this `Aim::arrow` has found two open sides, and waits for a second to choose.
  [[nodiscard]] bool waits_at_fork(Key arrow) const { return state_.controls.waits_at_fork(arrow); }
  /// Whether the player is in the middle of a step back along the trail.
  [[nodiscard]] bool backtracking() const { return leads_back(played().stride().heading); }
  /// The player's angle in radians, counter-clockwise: a quarter turn clockwise for each step
  /// forward, the other way for a step back, and two turns while vanishing.
  [[nodiscard]] double angle() const {
    const double partly = played().stride().part * (backtracking() ? -1 : 1);
    return -full_turn * ((static_cast<double>(state_.net_steps) + partly) / 4 + 2 * (1 - scale()));
  }
  /// The player's size: 1, shrinking to 0 once the level has ended.
  [[nodiscard]] double scale() const { return 1 - played().vanished(); }

private:
  // `Played` gives `trail_in(state)`, its `stride()`, and how far it has `vanished()`. `State` has
  // `controls`, `now`, `remainder`, `fog` and `net_steps`.
  friend Played;

  explicit PlayShell(State state) : state_(std::move(state)) {}

  [[nodiscard]] const Played& played() const { return static_cast<const Played&>(*this); }

  // The time at the end of a frame. It stops where no sum with it can overflow.
  Millis end_of_frame(TimeSpan elapsed) {
    constexpr Millis last = Millis{1} << 62;
    const Millis whole = state_.remainder.carry(elapsed);
    return now() < last ? now() + whole : now();
  }

  [[nodiscard]] bool leads_back(Direction way) const {
    return trail().way_back(trail().head()) == way;
  }

  template <class Hooks, class Go>
  void steer(const Maze<T>& maze, DirectionSet open, const Hooks& hooks, Go&& go) {
    state_.controls.steer(now(), maze, played().cell(), open, hooks, go);
  }

  void reserve_trail() { Played::trail_in(state_).reserve(Cell{1} << 20); }

  void walk(const Maze<T>& maze, Direction way) {
    state_.net_steps += leads_back(way) ? -1 : 1;
    Played::trail_in(state_).walk(maze, way);
  }

  template <class S = StraightLines>
  void look(const Maze<T>& maze, S&& sight = {}) {
    if (state_.fog) state_.fog->look(maze, trail().head(), now(), sight);
  }

  template <class Saved>
  static bool fits(const Saved& saved, const Maze<T>& maze) {
    return Played::trail_in(saved).fits(maze) && (!saved.fog || saved.fog->fits(maze));
  }

  State state_;
};

} // namespace mazelib
