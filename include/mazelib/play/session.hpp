// One maze played in real time: input and elapsed time go in, events and a smooth position come
// out. The outcome does not depend on how time is cut into frames, and a frame allocates nothing.
#pragma once

#include <mazelib/play/controls.hpp>
#include <mazelib/play/fog.hpp>
#include <mazelib/play/walker.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace mazelib {

/// How a session plays.
struct SessionOptions {
  /// Hides each cell until it has been seen.
  bool dark = false;
  /// The glide from one cell to the next. Path movement takes half as long.
  Millis step_time = 140;
  /// From reaching the exit until the level is over.
  Millis vanish_time = 700;

  /// An error for a time that is too short, or longer than an hour.
  Validity validate() const {
    if (Validity glide = validate_range("step_time", step_time, 4, 3'600'000); !glide) return glide;
    return validate_range("vanish_time", vanish_time, 0, 3'600'000);
  }
};

/// Something that happened in a session.
struct SessionEvent {
  /// The types of event.
  enum Type : std::uint8_t {
    entered, ///< the player reached a cell's centre
    stopped, ///< a move ended there
    won,     ///< that cell is the exit
    over     ///< the player has vanished
  };

  Type type = entered;
  Cell cell = 0;
  /// The session's time, which may be earlier than the end of the frame.
  Millis time = 0;

  friend constexpr bool operator==(SessionEvent, SessionEvent) = default;
};

/// The step that a player is in the middle of.
struct Glide {
  Move move;
  Gait gait = Gait::step;
  Millis began = 0, duration = 0;
  /// Whether it leads back along the trail.
  bool backward = false;

  friend constexpr bool operator==(const Glide&, const Glide&) = default;
};

/// All that changes in a session, as a plain value.
struct SessionState {
  WalkerState walker;
  /// Only in the dark.
  std::optional<Fog> fog{};
  Controls controls{};
  std::optional<Glide> glide{};
  Millis now = 0;
  std::optional<Millis> won_at{};
  bool over = false;
  /// The steps forward less the steps back.
  std::int64_t net_steps = 0;

  friend bool operator==(const SessionState&, const SessionState&) = default;
};

/// Plays one maze, which it owns, so it can be copied and moved. To pause it, do not advance it.
template <Topology T, Sight<T> S = StraightLines>
class Session {
public:
  /// Stands at `ends.start` at time 0. Bad options go through the failure point.
  Session(Maze<T> maze, Endpoints ends, SessionOptions options = {}, S sight = {})
      : maze_(std::move(maze)), options_(options), sight_(std::move(sight)),
        state_{WalkerState::at_start(maze_.topology(), ends)} {
    options_.validate().or_fail();
    state_.walker.trail.reserve((std::min)(maze_.topology().index_count(), Cell{1} << 20));
    if (options_.dark) state_.fog.emplace(maze_.topology());
    look();
  }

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

  /// Lets time pass.
  void advance(Millis elapsed) {
    advance(elapsed, [](const SessionEvent&) {});
  }

  /// Lets time pass, calling `listen(event)` for each event in order. `hooks` may have
  /// `may_pass(Passage)` and `stop_here(Cell)`, which are asked after a cell's `entered` event.
  template <std::invocable<const SessionEvent&> Listen, class Hooks = NoHooks>
  void advance(Millis elapsed, Listen&& listen, const Hooks& hooks = {}) {
    MAZELIB_ASSERT(elapsed >= 0, "time cannot run backward");
    const Millis end = now() + elapsed;
    const auto report = [&](SessionEvent::Type type) { listen(SessionEvent{type, cell(), now()}); };
    while (!state_.over) {
      if (!state_.glide && !won() && cell() == ends().exit) {
        state_.won_at = now();
        report(SessionEvent::won);
      }
      // A move that a held key would start just as the frame ends waits for the next one, so that
      // a release at that instant is in time to stop it.
      if (!state_.glide && !won() && now() < end) start_move(hooks);
      const std::optional<Millis> due = next_change();
      if (!due || *due > end) break;
      state_.now = *due;
      if (won()) {
        state_.over = true;
        report(SessionEvent::over);
      } else if (state_.glide) {
        const Glide done = finish_glide();
        report(SessionEvent::entered);
        if (!go_on(done, hooks)) report(SessionEvent::stopped);
      }
    }
    state_.now = end;
  }

  /// The maze.
  [[nodiscard]] const Maze<T>& maze() const { return maze_; }
  /// The start and the exit.
  [[nodiscard]] Endpoints ends() const { return state_.walker.ends; }
  /// The cell that the player reached last.
  [[nodiscard]] Cell cell() const { return trail().head(); }
  /// The way from the start to that cell.
  [[nodiscard]] const Trail& trail() const { return state_.walker.trail; }
  /// The fog, or null when the level is not dark.
  [[nodiscard]] const Fog* fog() const { return state_.fog ? &*state_.fog : nullptr; }
  /// The moves begun.
  [[nodiscard]] std::int64_t moves() const { return state_.walker.moves; }
  /// All the time that has passed.
  [[nodiscard]] Millis now() const { return state_.now; }
  /// The level's clock, which stops at the exit.
  [[nodiscard]] Millis play_time() const { return state_.won_at.value_or(now()); }
  /// Whether the player stands still with no press waiting.
  [[nodiscard]] bool idle() const { return !state_.glide && state_.controls.waiting() == 0; }
  /// Whether the player has reached the exit.
  [[nodiscard]] bool won() const { return state_.won_at.has_value(); }
  /// Whether the player has also vanished.
  [[nodiscard]] bool over() const { return state_.over; }

  /// Where to draw the player.
  [[nodiscard]] Vec2 position() const
    requires Planar<T>
  {
    if (!state_.glide) return maze_.topology().centre(cell());
    return position_in(maze_.topology(), state_.glide->move.passage, glided());
  }
  /// The player's angle in radians, counter-clockwise: a quarter turn clockwise for each step
  /// forward, the other way for a step back, and two turns while vanishing.
  [[nodiscard]] double angle() const {
    const double partly = !state_.glide ? 0 : state_.glide->backward ? -glided() : glided();
    return -full_turn * ((static_cast<double>(state_.net_steps) + partly) / 4 + 2 * (1 - scale()));
  }
  /// The player's size: 1, shrinking to 0 at the exit.
  [[nodiscard]] double scale() const {
    return won() ? 1 - progress(now() - *state_.won_at, options_.vanish_time) : 1;
  }

  /// What to copy or store.
  [[nodiscard]] const SessionState& state() const { return state_; }
  /// Goes on from the `state()` of a session on an equal maze.
  void restore(const SessionState& state) { state_ = state; }

private:
  [[nodiscard]] double glided() const {
    return progress(now() - state_.glide->began, state_.glide->duration);
  }

  [[nodiscard]] std::optional<Millis> next_change() const {
    if (won()) return *state_.won_at + options_.vanish_time;
    if (state_.glide) return state_.glide->began + state_.glide->duration;
    return state_.controls.next_hold(now());
  }

  void look() {
    if (state_.fog) state_.fog->look(maze_, cell(), now(), sight_);
  }

  template <class Hooks>
  void start_move(const Hooks& hooks) {
    state_.controls.offer(now(), [&](Intent intent) {
      const std::optional<Direction> way = intent.aim.resolve(maze_, cell(), hooks);
      if (!way) return false;
      ++state_.walker.moves;
      start_glide(Move::through({cell(), *way}), intent.gait);
      return true;
    });
  }

  void start_glide(const Move& move, Gait gait) {
    // A player who is several presses ahead is caught up with, so that none has to be dropped.
    const Millis speed = Millis{gait == Gait::path ? 2 : 1} << (state_.controls.waiting() > 1);
    state_.glide = Glide{move, gait, now(), options_.step_time / speed,
                         trail().way_back(cell()) == move.passage.direction};
  }

  Glide finish_glide() {
    const Glide done = *std::exchange(state_.glide, std::nullopt);
    state_.walker.trail.walk(maze_.topology(), done.move.passage.direction);
    ++state_.walker.steps;
    state_.net_steps += done.backward ? -1 : 1;
    look();
    return done;
  }

  template <class Hooks>
  bool go_on(const Glide& done, const Hooks& hooks) {
    if (done.gait == Gait::step) return false;
    const auto next = continue_move(maze_, done.move, ends().exit, PathMove{}, hooks);
    if (next) start_glide(*next, done.gait);
    return next.has_value();
  }

  Maze<T> maze_;
  SessionOptions options_;
  S sight_;
  SessionState state_;
};

} // namespace mazelib
