// A level's results are kept by how it is spelt, so these follow it through edits that change only
// that. A unit that calls carry_results() compiles the generator of adventures.
#pragma once

#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/save.hpp>
#include <mazelib/io/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazelib {
namespace detail {

inline void drop_unused_options(Recipe& recipe) {
  if (recipe.rooms.count == 0) recipe.rooms = {};
  if (recipe.depth_first.bias == 0) recipe.depth_first.bias_direction = {};
}

// The level as it is however it is spelt. A map's fingerprint stands in for its drawing.
inline CampaignLevel plainly_spelt(CampaignLevel level, const adventure::Kinds& kinds) {
  drop_unused_options(level.recipe);
  if (!level.adventure) return level;
  drop_unused_options(level.adventure->recipe.maze);
  if (const auto drawn = adventure::read_map(level.adventure->map, kinds))
    level.adventure->map = std::to_string(adventure::fingerprint(*drawn));
  return level;
}

inline void copy_best(Progress& progress, const std::string& from, const std::string& to) {
  if (const auto won = progress.find(from); won != progress.end())
    keep_best(progress, to, won->second);
}

// A recipe with no attempt is the same level as that with the first attempt that can be proved,
// and as no other. Finding that one is slow, so it waits until a result depends on it.
template <class Deferred>
void carry_across_attempts(Progress& progress, CampaignLevel level, const adventure::Kinds& kinds,
                           const adventure::GeneratorOptions& options) {
  const std::string own = progress_key(level);
  adventure::LevelRecipe& recipe = level.adventure->recipe;
  const std::optional<std::int32_t> stored = recipe.attempt;
  const auto key_with = [&](std::optional<std::int32_t> attempt) {
    recipe.attempt = attempt;
    return progress_key(level);
  };
  const auto would_improve = [&](const std::string& key) {
    const auto other = progress.find(key);
    const auto best = progress.find(own);
    return other != progress.end() &&
           (best == progress.end() || other->second.moves < best->second.moves ||
            other->second.time < best->second.time);
  };
  bool worth_it = stored && would_improve(key_with(std::nullopt));
  // The attempt stands just before the maze's own recipe.
  const std::size_t maze = own.find(".v1.");
  const std::string prefix = own.substr(0, maze) + ".attempt-";
  for (auto won = progress.lower_bound(prefix);
       !stored && won != progress.end() && won->first.starts_with(prefix); ++won)
    worth_it = worth_it || (won->first.ends_with(std::string_view{own}.substr(maze)) &&
                            would_improve(won->first));
  if (!worth_it) return;
  const auto proved = adventure::generate_level<Deferred>(recipe, kinds, options);
  if (!proved || (stored && stored != proved->recipe.attempt)) return;
  copy_best(progress, key_with(stored ? std::nullopt : proved->recipe.attempt), own);
}

} // namespace detail

/// Gives a level the results that it had before an edit that did not change it: its `attempt`
/// stored or removed, its map drawn anew, or an option that has no effect. Call it for each level
/// once the save is read, and after a win. It removes nothing, and may add a key that stands for
/// every spelling. Give it the options with which you generate levels, which bound its work.
template <class Deferred = void>
void carry_results(Progress& progress, const CampaignLevel& level,
                   const adventure::Kinds& kinds = adventure::standard_kinds(),
                   const adventure::GeneratorOptions& options = {}) {
  if (progress.empty() || !level.recipe.validate()) return;
  const CampaignLevel plain = detail::plainly_spelt(level, kinds);
  const std::string own = progress_key(level), common = progress_key(plain);
  detail::copy_best(progress, own, common);
  if (level.adventure && level.adventure->map.empty() && level.adventure->recipe.validate()) {
    detail::carry_across_attempts<Deferred>(progress, plain, kinds, options);
    if (own != common) detail::carry_across_attempts<Deferred>(progress, level, kinds, options);
  }
  detail::copy_best(progress, common, own);
}

} // namespace mazelib
