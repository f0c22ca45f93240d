// An adventure played in real time: a simulation with the controls, trail and fog of play/.
// It has the members of a Session, so the same code can steer and show either.
#pragma once

#include <mazelib/adventure/replay.hpp>
#include <mazelib/play/controls.hpp>
#include <mazelib/play/fog.hpp>
#include <mazelib/play/trail.hpp>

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

// Moves a trail's head to a cell, if a passage leads there.
inline void walk_to(Trail& trail, const Maze<AnyGrid>& maze, Cell cell) {
  for (const Direction way : maze.passages(trail.head()))
    if (maze.follow(trail.head(), way) == cell) return trail.walk(maze.topology(), way);
}

} // namespace detail

/// Plays one level, and can be copied and moved. To pause it, do not advance it.
class Game {
public:
  /// From the end of the game until it is `over`.
  static constexpr Millis vanish_time = 700;

  /// The game at time 0. A bad level goes through the failure point.
  explicit Game(Level level, GameOptions options = {})
      : simulation_(std::move(level)), options_(options), maze_(simulation_.level().maze) {
    if (options.dark) journey_.fog.emplace(maze_.topology());
    begin_trail();
    refresh();
  }

  /// Asks for one move: a swipe or a click.
  void tap(Aim aim, Gait gait = Gait::step) { controls_.tap({aim, gait}); }
  /// A key goes down, and moves the player until it is released.
  void press(Aim aim, Gait gait = Gait::step) { controls_.press({aim, gait}, now_); }
  /// A key comes up.
  void release(Aim aim) { controls_.release(aim); }
  /// A key is typed or repeats, where no release is reported.
  void type(Aim aim, Gait gait = Gait::step) { controls_.type({aim, gait}, now_); }
  /// Drops all waiting presses and held keys.
  void release_all() { controls_.clear(); }
  /// Asks for one shot, as soon as the weapon is ready.
  void fire() { firing_ = true; }
  /// Takes every input from a replay of this level, in place of the controls.
  void follow(Replay replay) { script_ = std::move(replay); }

  /// Lets time pass.
  void advance(Millis elapsed) {
    advance(elapsed, [](const Event&) {});
  }

  /// Lets time pass, calling `listen(event)` for each event in order.
  template <std::invocable<const Event&> Listen>
  void advance(Millis elapsed, Listen&& listen) {
    MAZELIB_ASSERT(elapsed >= 0, "time cannot run backward");
    const Millis end = now_ + elapsed;
    while (outcome() == Outcome::playing && time_of(state().now + 1) <= end) {
      now_ = time_of(state().now + 1);
      const Input input = script_ ? script_->input_at(state().now) : next_input();
      if (options_.record) journey_.recording.record(input);
      for (const Event& event : simulation_.tick(input)) {
        note(event);
        listen(event);
      }
    }
    now_ = end;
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
  [[nodiscard]] const Journey& journey() const { return journey_; }
  /// The inputs so far, if the options ask for them.
  [[nodiscard]] const Replay& recording() const { return journey_.recording; }

  /// The maze as it looks, with the false walls that still stand.
  [[nodiscard]] const Maze<AnyGrid>& maze() const { return maze_; }
  /// The start and the exit.
  [[nodiscard]] Endpoints ends() const { return level().ends; }
  /// The cell that the player reached last.
  [[nodiscard]] Cell cell() const { return state().player.position.from; }
  /// The way to that cell from where this life began.
  [[nodiscard]] const Trail& trail() const { return journey_.trail; }
  /// The fog, or null when the level is not dark.
  [[nodiscard]] const Fog* fog() const { return journey_.fog ? &*journey_.fog : nullptr; }
  /// The moves begun.
  [[nodiscard]] std::int64_t moves() const { return state().player.moves; }
  /// All the time that has passed.
  [[nodiscard]] Millis now() const { return now_; }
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

  /// Where to draw something.
  [[nodiscard]] Vec2 position_of(const Position& at) const {
    return between(maze_.topology().centre(at.from), maze_.topology().centre(at.to),
                   static_cast<double>(at.progress) / cell_length);
  }
  /// Where to draw the player.
  [[nodiscard]] Vec2 position() const { return position_of(state().player.position); }
  /// The player's angle in radians, as in a `Session`.
  [[nodiscard]] double angle() const {
    const Position& at = state().player.position;
    const double sense = trail().way_back(at.from) == at.heading ? -1 : 1;
    const double partly = sense * at.progress / cell_length;
    return -full_turn * ((journey_.net_steps + partly) / 4 + 2 * (1 - scale()));
  }
  /// The player's size: 1, shrinking to 0 once the game has ended.
  [[nodiscard]] double scale() const {
    return outcome() == Outcome::playing ? 1 : 1 - progress(now_ - play_time(), vanish_time);
  }

  /// Goes on from the `state()` and `journey()` of a game of an equal level with equal options.
  void restore(const State& saved, Journey journey) {
    simulation_.restore(saved);
    journey_ = std::move(journey);
    controls_.clear();
    firing_ = false;
    now_ = play_time();
    refresh();
  }

private:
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
    controls_.offer(now_, [&](Intent intent) {
      input.move = intent.aim.resolve(level().maze, cell(), Doors{simulation_.player_ways(cell())});
      input.gait = intent.gait;
      return input.move.has_value();
    });
    return input;
  }

  void note(const Event& event) {
    if (event.type == Event::entered) {
      const std::size_t before = trail().cells().size();
      detail::walk_to(journey_.trail, level().maze, event.cell);
      journey_.net_steps += trail().cells().size() + 1 == before ? -1 : 1;
      look(event.cell);
    } else if (event.type == Event::walls_vanished) {
      refresh();
    } else if (event.type == Event::life_lost) {
      controls_.clear();
      begin_trail();
      look(cell());
    }
  }

  void begin_trail() {
    journey_.trail = Trail{maze_.topology(), cell()};
    journey_.trail.reserve((std::min)(maze_.topology().index_count(), Cell{1} << 20));
  }

  void refresh() {
    for (const FalseWall& wall : level().false_walls)
      if ((state().revealed & detail::flag(wall.group)) != 0)
        maze_.open(wall.passage.cell, wall.passage.direction);
      else
        maze_.close(wall.passage.cell, wall.passage.direction);
    look(cell());
  }

  void look(Cell from) {
    if (journey_.fog) journey_.fog->look(maze_, from, now_);
  }

  Simulation simulation_;
  GameOptions options_;
  Maze<AnyGrid> maze_;
  Journey journey_;
  Controls controls_;
  std::optional<Replay> script_;
  Millis now_ = 0;
  bool firing_ = false;
};

} // namespace mazelib::adventure
