// From a recipe to a level that has been proved. It calls build(), so call it from one unit.
#pragma once

#include <mazelib/adventure/bot.hpp>
#include <mazelib/adventure/detail/layout.hpp>
#include <mazelib/adventure/enemies.hpp>
#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/plan.hpp>
#include <mazelib/recipe/build.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

namespace mazelib::adventure {

/// The least `braid` of a maze whose enemies move about, so that there are ways round them.
inline constexpr Share enemy_braid = 500;

/// How hard the generator tries.
struct GeneratorOptions {
  /// How many layouts it may try.
  std::int32_t attempts = 100;
  ProofOptions proof{.tries = 1};

  /// An error unless there is at least one attempt, and the proof's options are valid.
  Validity validate() const {
    return detail::first_error(
        {validate_range("attempts", attempts, 1, max_count), proof.validate()});
  }
};

/// A generated level.
struct ProvedLevel {
  /// What to store: it has the accepted attempt.
  LevelRecipe recipe;
  Level level;
  Proof proof;
};

namespace detail {

// The maze with nothing in it yet. It is a template for the reason that `build` is.
template <class Deferred>
Result<Level> bare_level(const LevelRecipe& recipe, const Kinds& kinds,
                         const SolverOptions& solver) {
  if (Validity valid = first_error({recipe.validate(solver.max_states), validate_kinds(kinds),
                                    validate_actors(recipe.rules, kinds)});
      !valid)
    return valid.error();
  Recipe maze = recipe.maze;
  for (const auto& [name, count] : recipe.rules.actors)
    if (count > 0 && kinds[*find_kind(kinds, name)].roams)
      maze.braid = (std::max)(maze.braid, enemy_braid);
  Result<mazelib::Level> built = build<Deferred>(maze);
  if (!built) return built.error();
  if (built->ends.start == built->ends.exit) return Error{"an adventure needs at least two cells"};
  Level level{std::move(built->maze), built->ends};
  level.kinds = kinds;
  return level;
}

// An attempt's level, with the solver's verdict on it.
struct Attempt {
  Level level;
  Solution solution;
};

inline Attempt lay_out(const Level& bare, const LevelRecipe& recipe, std::int32_t attempt,
                       const SolverOptions& solver) {
  const Seed seed = derive_seed(recipe.maze.seed, "adventure");
  Layout layout{bare, recipe.rules, derive_seed(seed, static_cast<std::uint64_t>(attempt))};
  const auto verdict = [&] {
    if (layout.missing.empty()) return solve(layout.level, solver);
    return Solution{Verdict::unwinnable, "the maze has no room for " + layout.missing};
  };
  layout.add_puzzle();
  Solution solution = verdict();
  if (solution.verdict == Verdict::winnable) {
    layout.add_rest(solution.route);
    solution = verdict();
  }
  if (recipe.rules.clock > 0)
    layout.level.time_limit = time_limit_for(solution, recipe.rules.clock);
  return {std::move(layout.level), std::move(solution)};
}

} // namespace detail

/// Tries layouts in turn, ignoring the recipe's attempt, until the solver finds one winnable from
/// every state and the bot wins it. The error says why the last one failed.
template <class Deferred = void>
Result<ProvedLevel> generate_level(LevelRecipe recipe, const Kinds& kinds = standard_kinds(),
                                   const GeneratorOptions& options = {}) {
  if (const Validity valid = options.validate(); !valid) return valid.error();
  const Result<Level> bare = detail::bare_level<Deferred>(recipe, kinds, options.proof.solver);
  if (!bare) return bare.error();
  std::string reason;
  for (std::int32_t attempt = 0; attempt < options.attempts; ++attempt) {
    auto [level, solution] = detail::lay_out(*bare, recipe, attempt, options.proof.solver);
    if (solution.verdict == Verdict::undecided)
      return Error{"the level is undecided: " + solution.reason};
    Proof proof = solution.verdict == Verdict::winnable ? prove(level, options.proof)
                                                        : Proof{std::move(solution)};
    recipe.attempt = attempt;
    if (proof.verdict == Verdict::winnable)
      return ProvedLevel{std::move(recipe), std::move(level), std::move(proof)};
    reason = std::move(proof.reason);
  }
  return Error{"none of " + std::to_string(options.attempts) +
               " layouts could be proved; in the last, " + reason};
}

/// The level of a recipe. With an attempt, it is the same in every release, and only the solver
/// runs; without one, this is `generate_level`.
template <class Deferred = void>
Result<Level> build_level(const LevelRecipe& recipe, const Kinds& kinds = standard_kinds(),
                          const GeneratorOptions& options = {}) {
  if (!recipe.attempt) {
    Result<ProvedLevel> proved = generate_level<Deferred>(recipe, kinds, options);
    if (!proved) return proved.error();
    return std::move(proved->level);
  }
  if (const Validity valid = options.validate(); !valid) return valid.error();
  const Result<Level> bare = detail::bare_level<Deferred>(recipe, kinds, options.proof.solver);
  if (!bare) return bare.error();
  auto [level, solution] = detail::lay_out(*bare, recipe, *recipe.attempt, options.proof.solver);
  if (solution.verdict == Verdict::winnable) return std::move(level);
  return Error{"attempt " + std::to_string(*recipe.attempt) +
               " cannot be played: " + solution.reason};
}

/// The level of a plan, or why it cannot be played. A map is refused only if it cannot be won at
/// all; `prove` asks more.
template <class Deferred = void>
Result<Level> build_plan(const Plan& plan, const Kinds& kinds = standard_kinds()) {
  if (plan.map.empty()) return build_level<Deferred>(plan.recipe, kinds);
  const Rules& rules = plan.recipe.rules;
  if (const Validity valid = rules.validate(); !valid) return valid.error();
  Result<Level> level = read_map(plan.map, kinds);
  if (!level) return level;
  level->outfit = rules.outfit;
  const Solution solution = solve(*level);
  if (solution.verdict == Verdict::unwinnable) return Error{solution.reason};
  if (rules.clock == 0) return level;
  if (solution.route.empty())
    return Error{"undecided, so the clock cannot be set: " + solution.reason};
  level->time_limit = time_limit_for(solution, rules.clock);
  return level;
}

} // namespace mazelib::adventure
