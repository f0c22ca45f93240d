#include "hive.hpp"
#include "stage.hpp"

#include <mazelib/adventure/generator.hpp>

namespace game {

Level build_level(const Recipe& recipe) { return *build(recipe); }

Result<adventure::Level> build_tomb(adventure::Plan& plan) {
  if (plan.recipe.attempt || !plan.map.empty()) return build_plan(plan, kinds());
  Result<adventure::ProvedLevel> made = generate_level(plan.recipe, kinds());
  if (!made) return made.error();
  plan.recipe = made->recipe;
  return std::move(made->level);
}

Result<adventure::Replay> prove_tomb(const adventure::Level& level) {
  adventure::Proof proof = prove(level);
  if (proof.verdict == adventure::Verdict::winnable) return std::move(proof.replay);
  return Error{(proof.verdict == adventure::Verdict::undecided ? "undecided: " : "") +
               proof.reason};
}

} // namespace game
