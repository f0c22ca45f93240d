#include "open.hpp"
#include "hive.hpp"

#include <mazelib/adventure/generator.hpp>

namespace game {
namespace {

// A few seconds. A campaign or a link may come from anyone.
constexpr std::int64_t max_work = 1'000'000'000;

Result<adventure::Level> build_adventure(adventure::Plan& plan) {
  adventure::GeneratorOptions options;
  options.proof.max_work = max_work;
  if (plan.recipe.attempt || !plan.map.empty()) return build_plan(plan, kinds(), options);
  Result<adventure::ProvedLevel> made = generate_level(plan.recipe, kinds(), options);
  if (!made) return made.error();
  plan.recipe = made->recipe;
  return std::move(made->level);
}

} // namespace

Result<adventure::Game> open_adventure(CampaignLevel& level, bool autoplay) {
  Result<adventure::Level> built = build_adventure(*level.adventure);
  if (!built) return built.error();
  adventure::Game played{*std::move(built), {.dark = level.dark}};
  if (!autoplay) return played;
  adventure::Proof proof = prove(played.level(), {.max_work = max_work});
  if (proof.verdict != adventure::Verdict::winnable)
    return Error{
        join(proof.verdict == adventure::Verdict::undecided ? "undecided: " : "", proof.reason)};
  played.follow(std::move(proof.replay));
  return played;
}

} // namespace game
