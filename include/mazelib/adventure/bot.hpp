// A player with a person's limits, whose win proves that a level's enemies and clock can be beaten.
// It knows the map, but acts once in each reaction time, on what it saw a reaction time before. It
// sees only what is near, and cannot foresee the game's random numbers.
#pragma once

#include <mazelib/adventure/replay.hpp>
#include <mazelib/adventure/solver.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace mazelib::adventure {

/// How a level is proved.
struct ProofOptions {
  /// The bot's reaction time, and the least time between its presses: a quarter of a second.
  Ticks reaction = ticks_per_second / 4;
  /// How many games it may play.
  std::int32_t tries = 8;
  SolverOptions solver{};
  /// For a stranger's level: the most work for one call, of which a desktop computer does about 300
  /// million a second; 0 for no limit. Past it the level is `undecided`.
  std::int64_t max_work = 0;

  /// An error for a reaction time outside 1 to 600 ticks, tries outside 1 to 1000, or a negative
  /// limit.
  Validity validate() const {
    return detail::first_error(
        validate_range("reaction", reaction, 1, 600), validate_range("tries", tries, 1, 1000),
        validate_range("max_work", max_work, 0, INT64_MAX), solver.validate());
  }
};

/// The solver's answer, and a game that bears it out.
struct Proof : Solution {
  /// When the verdict is `winnable`, the bot's win. When it is `unproved`, its last try.
  Replay replay{};
};

namespace detail {

// A simulation to try things out in. The states come from its own level, so none needs checking.
struct Sandbox : Simulation {
  using Simulation::Simulation;
  void assume(const State& state) { state_ = state; }
};

class Bot {
public:
  Bot(const Board& board, const StateSpace& space, const ProofOptions& options, Budget& budget)
      : board_(&board), space_(&space), options_(options), budget_(&budget), game_(board.level),
        mind_(game_), beginning_(game_.state()) {
    std::int64_t longest = 0;
    for (Cell cell = 0; options.max_work > 0 && cell < board.size(); ++cell)
      longest = (std::max<std::int64_t>)(longest, longest_lane(board.level.maze, cell).steps);
    actor_work_ = Budget::per_actor + longest / 8;
  }

  [[nodiscard]] const State& state() const { return game_.state(); }

  Replay play(Seed seed) {
    game_.assume(beginning_);
    guesses_ = Random{seed};
    Replay replay;
    std::uint32_t best = StateSpace::unreached;
    std::int32_t lives = 0;
    Ticks gained_at = 0;
    for (Input decided; game_.outcome() == Outcome::playing && afford_press(game_);) {
      const std::uint32_t cost = cost_to_win(state());
      if (cost < best || state().player.lives < lives) {
        best = cost;
        gained_at = state().now;
      }
      lives = state().player.lives;
      const Ticks stalled = state().now - gained_at;
      if (stalled > 2 * patience) break;
      const Input next = decide(decided, stalled > patience);
      for (Ticks tick = 0; tick < options_.reaction && game_.outcome() == Outcome::playing;
           ++tick) {
        replay.record(decided);
        game_.tick(std::exchange(decided, {}));
      }
      decided = next;
    }
    return replay;
  }

private:
  // After this long without progress it stops dodging, and after as long again it gives up.
  static constexpr Ticks patience = 30 * ticks_per_second;
  static constexpr std::uint32_t sight = 10;
  // A plan is this many presses, and at most so many are weighed for one decision.
  static constexpr std::size_t plan_length = 5;
  static constexpr int effort = 150;

  struct Choices {
    std::array<Input, 14> inputs;
    std::size_t count = 0;
  };
  struct Plan {
    Input first;
    std::size_t safe_presses = 0;
  };

  static Situation situation(const State& state) {
    return {state.player.position.from, state.player.keys, state.switches};
  }

  // Pays for the ticks from one press to the next, and for a copy of the state.
  bool afford_press(const Simulation& game) {
    const State& now = game.state();
    const std::int64_t tick = Budget::per_tick + actor_work_ * std::ssize(now.actors) +
                              std::ssize(now.shots) + std::ssize(now.shut);
    return budget_->spend(tick * options_.reaction + std::ssize(now.taken) / 64);
  }

  // A lost life can lead to a mix of keys and switches that no walk from the start does.
  std::uint32_t cost_to_win(const State& state) {
    if (space_->cost(situation(state)) == StateSpace::unreached) {
      StateSpace fresh{*board_, situation(state), options_.solver.max_states};
      budget_->spend(fresh.work());
      if (fresh.complete()) space_ = &own_space_.emplace(std::move(fresh));
    }
    return space_->cost(situation(state));
  }

  // The press that follows the one decided already, from what can be seen before either is made.
  Input decide(const Input& decided, bool reckless) {
    State& seen = plans_[0];
    seen = state();
    seen.random = Random{guesses_.next()};
    const auto unseen = [&](const auto& thing) {
      return min_steps(board_->level.maze.topology(), seen.player.position.from,
                       thing.position.from) > sight;
    };
    std::erase_if(seen.actors, unseen);
    std::erase_if(seen.shots, unseen);
    const bool alone = seen.actors.empty() && seen.shots.empty();
    mind_.assume(seen);
    imagine(decided);
    if (alone || reckless) return choices().inputs[0];
    effort_left_ = effort;
    return search(0).first;
  }

  // Plays one press and the wait after it in the mind. False if that hurts.
  bool imagine(Input input) {
    if (!afford_press(mind_)) return false;
    bool safe = true;
    for (Ticks tick = 0; tick < options_.reaction; ++tick)
      for (const Event& event : mind_.tick(std::exchange(input, {})))
        safe = safe && event.type != Event::hurt && event.type != Event::life_lost;
    return safe;
  }

  // The first plan, boldest first, that comes to no harm; or else the one that is safe for longest.
  // With a shot crossing the corridor ahead, it might try:
  //
  //     run (hurt)
  //     step, run (hurt)
  //     step, step (hurt)
  //     step, wait, run, run, step     safe, so the press is `step`
  Plan search(std::size_t depth) {
    if (depth == plan_length || mind_.outcome() != Outcome::playing) return {{}, plan_length};
    plans_[depth] = mind_.state();
    const Choices all = choices();
    Plan best{all.inputs[0], depth};
    for (std::size_t rank = 0; rank < all.count && best.safe_presses < plan_length; ++rank) {
      // The first press is what counts, so each choice for it gets a fair part of the effort.
      if (depth == 0) effort_left_ = effort / static_cast<int>(all.count);
      if (effort_left_-- <= 0) break;
      if (rank > 0) mind_.assume(plans_[depth]);
      if (!imagine(all.inputs[rank])) continue;
      if (const std::size_t safe = search(depth + 1).safe_presses; safe > best.safe_presses)
        best = {all.inputs[rank], safe};
    }
    return best;
  }

  // On along the best route, then waiting, then every other way.
  [[nodiscard]] Choices choices() const {
    Choices all;
    const bool fire = board_->level.outfit.armed && mind_.target();
    const auto add = [&](std::optional<Direction> way, Gait gait) {
      all.inputs[all.count++] = {way, gait, fire};
    };
    const Situation now = situation(mind_.state());
    const std::optional<Direction> best = mind_.ready() ? space_->best_way(now) : std::nullopt;
    if (best && route_follows_corridor(now, *best)) add(best, Gait::path);
    if (best) add(best, Gait::step);
    add(std::nullopt, Gait::step);
    if (mind_.ready())
      for (const Direction way : mind_.player_ways(now.cell))
        if (way != best && !(*board_)[(*board_)[now.cell].next[way]].acid) {
          add(way, Gait::path);
          add(way, Gait::step);
        }
    return all;
  }

  // False if path movement would run past where the route turns back or enters a false wall.
  [[nodiscard]] bool route_follows_corridor(Situation now, Direction way) const {
    for (;; budget_->spend(Budget::per_look)) {
      const Situation next = space_->after(now, way);
      const DirectionSet onward = mind_.ways(next.cell).without(board_->opposite(way));
      const std::optional<Direction> best = space_->best_way(next);
      if (!best || onward.size() != 1 || next.keys != now.keys || next.switches != now.switches)
        return true;
      if (*best != onward.front()) return false;
      now = next;
      way = *best;
    }
  }

  const Board* board_;
  const StateSpace* space_;
  std::optional<StateSpace> own_space_;
  ProofOptions options_;
  Budget* budget_;
  std::int64_t actor_work_ = 0; // an actor may look down the longest straight line
  Sandbox game_, mind_;
  State beginning_;
  std::array<State, plan_length> plans_;
  Random guesses_;
  int effort_left_ = 0;
};

inline Proof prove(const Survey& survey, const ProofOptions& options, Budget& budget) {
  Proof proof{survey.solution};
  if (proof.verdict != Verdict::winnable) return proof;
  Bot bot{survey.board, survey.space, options, budget};
  for (std::int32_t tries = 0; tries < options.tries; ++tries) {
    proof.replay = bot.play(static_cast<Seed>(tries));
    if (budget.spent()) return {{Verdict::undecided, budget.reason()}};
    if (bot.state().outcome == Outcome::won) return proof;
  }
  const Outcome outcome = bot.state().outcome;
  proof.verdict = Verdict::unproved;
  proof.reason = std::string{"a bot with human reactions did not win: it "} +
                 (outcome == Outcome::out_of_time    ? "ran out of time"
                  : outcome == Outcome::out_of_lives ? "lost its last life"
                                                     : "found no way on") +
                 " at " + place_name(survey.board.level, bot.state().player.position.cell());
  return proof;
}

} // namespace detail

/// Solves a level and, if the solver finds no fault, lets the bot play it. A bad level or bad
/// options go through the failure point.
[[nodiscard]] inline Proof prove(const Level& level, const ProofOptions& options = {}) {
  options.validate().or_fail();
  detail::Budget budget{options.max_work};
  return detail::prove({level, options.solver, budget}, options, budget);
}

} // namespace mazelib::adventure
