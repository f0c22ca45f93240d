// From a recipe to a level that has been proved. It calls build(), so call it from one unit.
#pragma once

#include <mazelib/adventure/bot.hpp>
#include <mazelib/adventure/detail/furnisher.hpp>
#include <mazelib/adventure/enemies.hpp>
#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/plan.hpp>
#include <mazelib/recipe/build.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace mazelib::adventure {

/// The least `braid` of a maze whose enemies move about, so that there are ways round them.
inline constexpr Share enemy_braid = 500;

/// How hard the generator tries.
struct GeneratorOptions {
  /// How many ways of placing things it may try.
  std::int32_t attempts = 100;
  /// Its `max_work` is for all the attempts together.
  ProofOptions proof{.tries = 1};

  /// An error unless there is at least one attempt, and the proof's options are valid.
  Validity validate() const {
    return detail::first_error(validate_range("attempts", attempts, 1, max_count),
                               proof.validate());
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
                         const GeneratorOptions& options) {
  // A limit on cells bounds the work of carving too, which only `max_work` may ask for.
  const std::int64_t max_states = options.proof.solver.max_states;
  const bool solvable =
      recipe.maze.height > 0 && recipe.maze.width <= max_states / recipe.maze.height;
  const std::int64_t cell_limit = solvable && options.proof.max_work == 0 ? max_cells : max_states;
  if (Validity valid = first_error(options.validate(), recipe.validate(cell_limit),
                                   validate_kinds(kinds), validate_actors(recipe.rules, kinds));
      !valid)
    return valid.error();
  Recipe maze = recipe.maze;
  for (const auto& [name, count] : recipe.rules.actors)
    if (count > 0 && kinds[*find_kind(kinds, name)].roams)
      maze.braid = (std::max)(maze.braid, enemy_braid);
  Result<mazelib::Level> built = build<Deferred>(maze);
  if (!built) return built.error();
  if (built->ends.start == built->ends.exit) return Error{"an adventure needs at least two cells"};
  const std::vector<Cell> free_cells = spawn_candidates(built->maze, built->ends);
  if (Validity room = validate_room(recipe.rules, std::ssize(free_cells)); !room)
    return room.error();
  Level level{std::move(built->maze), built->ends};
  level.kinds = kinds;
  return level;
}

// One try at a recipe. Unless it ran out of room or of work, it has a survey of its level.
struct Attempt {
  std::optional<Survey> survey;
  Solution solution;

  Attempt(const Level& bare, const LevelRecipe& recipe, std::int32_t number,
          const SolverOptions& solver, Budget& budget) {
    const Seed seed = derive_seed(recipe.maze.seed, "adventure");
    budget.spend(Budget::per_place * bare.maze.topology().index_count());
    Furnisher furnisher{bare, recipe.rules, derive_seed(seed, static_cast<std::uint64_t>(number)),
                        budget};
    const auto judged_winnable = [&] {
      if (budget.spent())
        solution = {Verdict::undecided, budget.reason()};
      else if (!furnisher.missing.empty())
        solution = {Verdict::unwinnable, "the maze has no room for " + furnisher.missing};
      else
        solution = survey.emplace(furnisher.level, solver, budget).solution;
      return winnable();
    };
    furnisher.add_puzzle();
    if (!judged_winnable()) return;
    furnisher.add_rest(solution.route);
    if (judged_winnable() && recipe.rules.clock > 0)
      survey->board.level.time_limit = time_limit_for(solution, recipe.rules.clock);
  }

  [[nodiscard]] bool winnable() const { return solution.verdict == Verdict::winnable; }
  Level take_level() { return std::move(survey->board.level); }
};

} // namespace detail

/// Makes attempts in turn, ignoring the recipe's own, until the solver finds one winnable from
/// every state and the bot wins it. The error says why the last one failed.
template <class Deferred = void>
Result<ProvedLevel> generate_level(LevelRecipe recipe, const Kinds& kinds = standard_kinds(),
                                   const GeneratorOptions& options = {}) {
  const Result<Level> bare = detail::bare_level<Deferred>(recipe, kinds, options);
  if (!bare) return bare.error();
  detail::Budget budget{options.proof.max_work};
  std::string reason;
  for (std::int32_t attempt = 0; attempt < options.attempts; ++attempt) {
    detail::Attempt tried{*bare, recipe, attempt, options.proof.solver, budget};
    Proof proof = tried.winnable() ? detail::prove(*tried.survey, options.proof, budget)
                                   : Proof{tried.solution};
    if (proof.verdict == Verdict::undecided)
      return Error{"the level is undecided: " + proof.reason +
                   (reason.empty() ? "" : "; in the last attempt, " + reason)};
    recipe.attempt = attempt;
    if (proof.verdict == Verdict::winnable)
      return ProvedLevel{std::move(recipe), tried.take_level(), std::move(proof)};
    reason = std::move(proof.reason);
  }
  return Error{"none of " + std::to_string(options.attempts) +
               " attempts could be proved; in the last, " + reason};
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
  const Result<Level> bare = detail::bare_level<Deferred>(recipe, kinds, options);
  if (!bare) return bare.error();
  detail::Budget budget{options.proof.max_work};
  detail::Attempt tried{*bare, recipe, *recipe.attempt, options.proof.solver, budget};
  if (tried.winnable()) return tried.take_level();
  return Error{"attempt " + std::to_string(*recipe.attempt) +
               " cannot be played: " + tried.solution.reason};
}

/// The level of a plan, or why it cannot be played. A map is refused only if it cannot be won at
/// all; `prove` asks more.
template <class Deferred = void>
Result<Level> build_plan(const Plan& plan, const Kinds& kinds = standard_kinds(),
                         const GeneratorOptions& options = {}) {
  if (plan.map.empty()) return build_level<Deferred>(plan.recipe, kinds, options);
  const Rules& rules = plan.recipe.rules;
  if (const Validity valid = detail::first_error(options.validate(), rules.validate()); !valid)
    return valid.error();
  Result<Level> level = read_map(plan.map, kinds);
  if (!level) return level;
  level->outfit = rules.outfit;
  const Solution solution = solve(*level, options.proof.solver);
  if (solution.verdict == Verdict::unwinnable) return Error{solution.reason};
  if (rules.clock == 0) return level;
  if (solution.route.empty())
    return Error{"undecided, so the clock cannot be set: " + solution.reason};
  level->time_limit = time_limit_for(solution, rules.clock);
  return level;
}

} // namespace mazelib::adventure
