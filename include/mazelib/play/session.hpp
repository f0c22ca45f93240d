// One maze played in real time: input and elapsed time go in, events and a smooth position come
// out. The outcome does not depend on how time is cut into frames, and a frame allocates nothing.
#pragma once

#include <mazelib/play/shell.hpp>
#include <mazelib/play/walker.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace mazelib {

/// How a session plays.
struct SessionOptions {
  /// Hides each cell until it has been seen.
  bool dark = false;
  /// The glide from one cell to the next. Path movement takes half as long, a tunnel twice.
  TimeSpan step_time = 140;
  /// From reaching the exit until the level is over.
  TimeSpan vanish_time = 700;

  /// An error for a time that is too short, or longer than an hour.
  Validity validate() const {
    return detail::first_error(validate_range("step_time", step_time, 4, 3'600'000),
                               validate_range("vanish_time", vanish_time, 0, 3'600'000));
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
  /// The part of a millisecond that has passed since `now`.
  TimeSpan remainder{};

  friend bool operator==(const SessionState&, const SessionState&) = default;
};

/// Plays one maze, which it owns, so it can be copied and moved. To pause it, do not advance it.
/// A move with `Gait::path` follows the policy, whose hooks apply to single steps too.
template <Topology T, Sight<T> S = StraightLines, MovePolicy Policy = PathMove>
class Session : public PlayShell<Session<T, S, Policy>, T, SessionState> {
public:
  /// Stands at `ends.start` at time 0; if that is not a cell, the player cannot move. Bad options
  /// go through the failure point.
  Session(Maze<T> maze, Endpoints ends, SessionOptions options = {}, S sight = {})
      : Session(std::move(maze), ends, Policy{}, options, std::move(sight)) {}
  /// The same, with a policy in place of `PathMove`.
  template <std::same_as<Policy> P> // so that `{}` can mean only the options
  Session(Maze<T> maze, Endpoints ends, P policy, SessionOptions options = {}, S sight = {})
      : Shell({WalkerState::at_start(maze.topology(), ends)}), maze_(std::move(maze)),
        options_(options), sight_(std::move(sight)), policy_(std::move(policy)) {
    options_.validate().or_fail();
    this->reserve_trail();
    if (options_.dark) state_.fog.emplace(maze_.topology());
    this->look(maze_, sight_);
  }

  /// Lets time pass.
  void advance(TimeSpan elapsed) {
    advance(elapsed, [](const SessionEvent&) {});
  }

  /// Lets time pass, calling `listen(event)` for each event in order. `hooks` may have
  /// `may_pass(Passage)` and `stop_here(Cell)`, which are asked after a cell's `entered` event, and
  /// after the policy's own.
  template <std::invocable<const SessionEvent&> Listen, class Hooks = NoHooks>
  void advance(TimeSpan elapsed, Listen&& listen, const Hooks& hooks = {}) {
    const Millis end = this->end_of_frame(elapsed);
    const Millis keys_stuck = state_.now + detail::longest_unattended;
    const auto report = [&](SessionEvent::Type type) {
      listen(SessionEvent{type, cell(), state_.now});
    };
    while (!state_.over) {
      if (!state_.glide && !won() && cell() == ends().exit && cell() != no_cell) {
        state_.won_at = state_.now;
        report(SessionEvent::won);
      }
      // A move that a held key would start just as the frame ends waits for the next one, so that
      // a release at that instant is in time to stop it.
      if (!state_.glide && !won() && state_.now < end &&
          (state_.now < keys_stuck || state_.controls.waiting() > 0))
        start_move(hooks);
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
  [[nodiscard]] Cell cell() const { return state_.walker.trail.head(); }
  /// The moves begun.
  [[nodiscard]] std::int64_t moves() const { return state_.walker.moves; }
  /// The level's clock, which stops at the exit.
  [[nodiscard]] Millis play_time() const { return state_.won_at.value_or(state_.now); }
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
    const auto [heading, part] = stride();
    return position_in(maze_.topology(), {cell(), heading}, part);
  }

  /// What to copy or store.
  [[nodiscard]] const SessionState& state() const { return state_; }
  /// Goes on from the `state()` of a session on an equal maze. False, with nothing changed, if it
  /// is of another size, or its trail or its glide goes through a wall.
  bool restore(const SessionState& state) {
    if (!Shell::fits(state, maze_)) return false;
    if (state.glide) {
      const Passage passage = state.glide->move.passage;
      if (passage.cell != state.walker.trail.head() || !can_pass(maze_, passage)) return false;
    }
    state_ = state;
    this->reserve_trail();
    return true;
  }

private:
  using Shell = PlayShell<Session, T, SessionState>;
  friend Shell;
  using Shell::state_;

  static auto& trail_in(auto& state) { return state.walker.trail; }

  [[nodiscard]] detail::Stride stride() const {
    if (!state_.glide) return {};
    const Glide& glide = *state_.glide;
    return {glide.move.passage.direction, progress(state_.now - glide.began, glide.duration)};
  }

  [[nodiscard]] double vanished() const {
    return won() ? progress(state_.now - play_time(), Millis{options_.vanish_time}) : 0;
  }

  [[nodiscard]] std::optional<Millis> next_change() const {
    if (won()) return *state_.won_at + options_.vanish_time;
    if (state_.glide) return state_.glide->began + state_.glide->duration;
    return state_.controls.next_hold(state_.now);
  }

  template <class Hooks>
  void start_move(const Hooks& hooks) {
    const auto go = [&](Direction way, Gait gait) {
      ++state_.walker.moves;
      start_glide(Move::through({cell(), way}), gait);
    };
    this->steer(maze_, maze_.passages(cell()), detail::BothHooks<Policy, Hooks>{policy_, hooks},
                go);
  }

  void start_glide(const Move& move, Gait gait) {
    // A player who is several presses ahead is caught up with, so that none has to be dropped.
    const Millis speed = Millis{gait == Gait::path ? 2 : 1} << (state_.controls.waiting() > 1);
    const Millis cells = crossing_over(maze_.topology(), move.passage) == no_cell ? 1 : 2;
    state_.glide = Glide{move, gait, state_.now, cells * options_.step_time / speed,
                         this->leads_back(move.passage.direction)};
  }

  Glide finish_glide() {
    const Glide done = *state_.glide;
    state_.glide.reset();
    this->walk(maze_, done.move.passage.direction);
    ++state_.walker.steps;
    this->look(maze_, sight_);
    return done;
  }

  template <class Hooks>
  bool go_on(const Glide& done, const Hooks& hooks) {
    if (done.gait != Gait::path) {
      static_cast<void>(detail::BothHooks<Policy, Hooks>{policy_, hooks}.stop_here(cell()));
      return false;
    }
    const auto next = continue_move(maze_, done.move, ends().exit, policy_, hooks);
    // A listener may have restored another state.
    if (!next || next->passage.cell != cell()) return false;
    start_glide(*next, done.gait);
    return true;
  }

  Maze<T> maze_;
  SessionOptions options_;
  S sight_;
  Policy policy_;
};

template <Topology T, MovePolicy Policy, Sight<T> S = StraightLines>
Session(Maze<T>, Endpoints, Policy, SessionOptions = {}, S = {}) -> Session<T, S, Policy>;

} // namespace mazelib
