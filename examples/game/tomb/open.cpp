#include "open.hpp"
#include "hive.hpp"

#include <mazelib/adventure/generator.hpp>
#include <mazelib/io/carry_results.hpp>

namespace game {
namespace {

// A few seconds. A campaign or a link may come from anyone.
constexpr std::int64_t max_work = 1'000'000'000;
constexpr adventure::GeneratorOptions bounded{.proof = {.tries = 1, .max_work = max_work}};

Result<adventure::Level> build_adventure(adventure::Plan& plan) {
  if (plan.recipe.attempt || !plan.map.empty()) return build_plan(plan, kinds(), bounded);
  Result<adventure::ProvedLevel> made = generate_level(plan.recipe, kinds(), bounded);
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

void follow_edits(Progress& progress, const CampaignLevel& level) {
  carry_results(progress, level, kinds(), bounded);
}

} // namespace game
