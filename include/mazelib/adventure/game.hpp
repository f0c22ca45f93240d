// An adventure played in real time: a simulation inside the shell that a Session has too.
#pragma once

#include <mazelib/adventure/replay.hpp>
#include <mazelib/play/shell.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <utility>

namespace mazelib::adventure {

/// How a game plays.
struct GameOptions {
  /// Hides each cell until it has been seen.
  bool dark = false;
  /// Keeps every input for `Game::recording`, which allocates as it grows.
  bool record = false;
};

/// What a game remembers beyond the rules' state.
struct Journey {
  Trail trail{};
  /// Only in the dark.
  std::optional<Fog> fog{};
  /// The steps forward less the steps back.
  std::int32_t net_steps = 0;
  Replay recording{};

  friend bool operator==(const Journey&, const Journey&) = default;
};

namespace detail {

using mazelib::detail::way_between;

// All that a game keeps beside its simulation.
struct ShellState : Journey {
  Controls controls{};
  Millis now = 0;
  TimeSpan remainder{};
};

} // namespace detail

/// Plays one level, and can be copied and moved. To pause it, do not advance it.
class Game : public PlayShell<Game, AnyGrid, detail::ShellState> {
public:
  /// From the end of the game until it is `over`.
  static constexpr Millis vanish_time = 700;

  /// The game at time 0. A bad level goes through the failure point.
  explicit Game(Level level, GameOptions options = {})
      : PlayShell(detail::ShellState{}), simulation_(std::move(level)), options_(options),
        maze_(simulation_.level().maze) {
    if (options.dark) state_.fog.emplace(maze_.topology());
    begin_trail();
    refresh();
  }

  /// Asks for one shot, as soon as the weapon is ready.
  void fire() { firing_ = true; }
  /// Takes every input from a replay of this level, in place of the controls.
  void follow(Replay replay) { script_ = std::move(replay); }

  /// Lets time pass.
  void advance(TimeSpan elapsed) {
    advance(elapsed, [](const Event&) {});
  }

  /// Lets time pass, calling `listen(event)` for each event in order. Beyond the end of a replay
  /// that it follows, one call plays at most an hour.
  template <std::invocable<const Event&> Listen>
  void advance(TimeSpan elapsed, Listen&& listen) {
    const Millis attended = (std::max)(now(), script_ ? time_of(script_->length) : 0);
    const Millis frame_end = end_of_frame(elapsed);
    const Millis end = (std::min)(frame_end, attended + mazelib::detail::longest_unattended);
    while (outcome() == Outcome::playing && time_of(state().now + 1) <= end) {
      state_.now = time_of(state().now + 1);
      const Input input = script_ ? script_->input_at(state().now) : next_input();
      if (options_.record) state_.recording.record(input);
      for (const Event& event : simulation_.tick(input)) {
        note(event);
        listen(event);
      }
    }
    state_.now = outcome() == Outcome::playing ? end : frame_end;
  }

  /// The rules and their state.
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  /// The same as `simulation().level()`.
  [[nodiscard]] const Level& level() const { return simulation_.level(); }
  /// The same as `simulation().state()`.
  [[nodiscard]] const State& state() const { return simulation_.state(); }
  /// How the game stands.
  [[nodiscard]] Outcome outcome() const { return simulation_.outcome(); }
  /// The trail, the fog and the recording.
  [[nodiscard]] const Journey& journey() const { return state_; }
  /// The inputs so far, if the options ask for them.
  [[nodiscard]] const Replay& recording() const { return state_.recording; }

  /// The maze as it looks, with the false walls that still stand.
  [[nodiscard]] const Maze<AnyGrid>& maze() const { return maze_; }
  /// The start and the exit.
  [[nodiscard]] Endpoints ends() const { return level().ends; }
  /// The cell that the player reached last.
  [[nodiscard]] Cell cell() const { return state().player.position.from; }
  /// The moves begun.
  [[nodiscard]] std::int64_t moves() const { return state().player.moves; }
  /// The level's clock, which stops when the game ends.
  [[nodiscard]] Millis play_time() const { return time_of(state().now); }
  /// What is left of the time limit, if there is one.
  [[nodiscard]] std::optional<Millis> time_left() const {
    if (state().deadline == 0) return {};
    return (std::max)(Millis{0}, time_of(state().deadline) - play_time());
  }
  /// Whether the player has left by the exit.
  [[nodiscard]] bool won() const { return outcome() == Outcome::won; }
  /// Whether the game is won or lost, and the player has vanished.
  [[nodiscard]] bool over() const { return scale() == 0; }

  /// Where to draw something; (0, 0) if it is outside the maze.
  [[nodiscard]] Vec2 position_of(const Position& at) const {
    if (!is_cell(maze_.topology(), at.from) || !is_cell(maze_.topology(), at.to)) return {};
    return between(maze_.topology().centre(at.from), maze_.topology().centre(at.to),
                   static_cast<double>(at.progress) / cell_length);
  }
  /// Where to draw the player.
  [[nodiscard]] Vec2 position() const { return position_of(state().player.position); }

  /// Goes on from the `state()` and `journey()` of a game of an equal level with equal options.
  /// False, with nothing changed, if either does not fit this level.
  bool restore(const State& saved, Journey journey) {
    if (!fits(journey, level().maze) || !simulation_.restore(saved)) return false;
    state_ = {std::move(journey), {}, play_time()};
    firing_ = false;
    if (trail().head() != cell()) begin_trail();
    reserve_trail();
    refresh();
    return true;
  }

private:
  friend PlayShell;

  static Trail& trail_in(Journey& journey) { return journey.trail; }
  static const Trail& trail_in(const Journey& journey) { return journey.trail; }

  [[nodiscard]] mazelib::detail::Stride stride() const {
    const Position& at = state().player.position;
    if (!at.moving()) return {};
    return {at.heading, static_cast<double>(at.progress) / cell_length};
  }

  [[nodiscard]] double vanished() const {
    return outcome() == Outcome::playing ? 0 : progress(now() - play_time(), vanish_time);
  }

  // A tick is due when its time has fully passed.
  static Millis time_of(Ticks tick) {
    return (Millis{tick} * 1000 + ticks_per_second - 1) / ticks_per_second;
  }

  Input next_input() {
    Input input;
    if (state().player.reload <= 1) input.fire = std::exchange(firing_, false);
    if (!simulation_.ready()) return input;
    struct Doors {
      DirectionSet open;
      [[nodiscard]] bool may_pass(Passage passage) const {
        return open.contains(passage.direction);
      }
    };
    const DirectionSet open = simulation_.player_ways(cell());
    steer(level().maze, open, Doors{open}, [&](Direction way, Gait gait) {
      input.move = way;
      input.gait = gait;
    });
    return input;
  }

  void note(const Event& event) {
    if (event.type == Event::entered) {
      walk(level().maze, detail::way_between(level().maze, trail().head(), event.cell));
      look(maze_);
    } else if (event.type == Event::walls_vanished) {
      refresh();
    } else if (event.type == Event::life_lost) {
      state_.controls.clear();
      begin_trail();
      look(maze_);
    }
  }

  void begin_trail() {
    state_.trail = Trail{maze_.topology(), cell()};
    reserve_trail();
  }

  void refresh() {
    for (const FalseWall& wall : level().false_walls)
      if ((state().revealed & detail::flag(wall.group)) != 0)
        maze_.open(wall.passage.cell, wall.passage.direction);
      else
        maze_.close(wall.passage.cell, wall.passage.direction);
    look(maze_);
  }

  Simulation simulation_;
  GameOptions options_;
  Maze<AnyGrid> maze_;
  std::optional<Replay> script_;
  bool firing_ = false;
};

} // namespace mazelib::adventure
