// A game as its inputs. With the level, they give the same game on every platform.
#pragma once

#include <mazelib/adventure/simulation.hpp>

#include <algorithm>
#include <vector>

namespace mazelib::adventure {

/// One tick's input.
struct Press {
  /// `State::now` before that tick.
  Ticks at = 0;
  Input input{};

  friend constexpr bool operator==(const Press&, const Press&) = default;
};

/// The inputs of a game from its beginning.
struct Replay {
  /// In order of time, and at most one a tick.
  std::vector<Press> presses{};
  /// How many ticks the game lasted.
  Ticks length = 0;

  /// Adds the next tick.
  void record(const Input& input) {
    if (input.move || input.fire) presses.push_back({length, input});
    ++length;
  }

  /// The input for the tick that follows `now`.
  [[nodiscard]] Input input_at(Ticks now) const {
    const auto found = std::partition_point(presses.begin(), presses.end(),
                                            [&](const Press& press) { return press.at < now; });
    return found != presses.end() && found->at == now ? found->input : Input{};
  }

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// Plays a replay through the rules, and returns the state at its end. It costs a tick for each
/// of its `length`, so look at that first if the replay is a stranger's.
[[nodiscard]] inline State play_back(const Level& level, const Replay& replay) {
  Simulation game{level};
  while (game.state().now < replay.length && game.outcome() == Outcome::playing)
    game.tick(replay.input_at(game.state().now));
  return game.state();
}

} // namespace mazelib::adventure
