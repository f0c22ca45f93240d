// A player's best results, kept by each level's recipe so that editing a campaign loses none.
// It needs no JSON parser; io/progress_json.hpp stores them.
#pragma once

#include <mazelib/io/campaign_level.hpp>
#include <mazelib/play/time.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

namespace mazelib {

/// How well a level was won.
struct Score {
  std::int64_t moves = 0;
  Millis time = 0;

  friend constexpr bool operator==(Score, Score) = default;
};

/// The best score of each level that is done, by its `progress_key`.
using Progress = std::map<std::string, Score>;

/// What a level is known by: its recipe, then " dark", " no-exit" and a map's hash if it has them.
inline std::string progress_key(const CampaignLevel& level) {
  const auto& plan = level.adventure;
  std::string key =
      plan && plan->recipe.validate() ? to_string(plan->recipe) : to_string(level.recipe);
  if (level.dark) key += level.show_exit ? " dark" : " dark no-exit";
  if (plan && !plan->map.empty()) key += " map-" + std::to_string(seed_from_word(plan->map));
  return key;
}

/// Keeps the fewest moves and the shortest time, each by itself. Tells whether anything changed.
inline bool keep_best(Progress& progress, const std::string& key, Score score) {
  const auto [place, added] = progress.try_emplace(key, score);
  const Score old = place->second;
  place->second = {(std::min)(old.moves, score.moves), (std::min)(old.time, score.time)};
  return added || place->second != old;
}

} // namespace mazelib
