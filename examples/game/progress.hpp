// Which levels are done, and their best results.
#pragma once

#include "platform.hpp"

#include <map>

namespace game {

struct Score {
  std::int64_t moves = 0;
  Millis time = 0;

  friend bool operator==(Score, Score) = default;
};

inline std::string text_of(Score score) {
  return join(Clock{score.time, true}, ", ", score.moves, score.moves == 1 ? " move" : " moves");
}

// By `key_of` a level. The fewest moves and the shortest time may come from different games.
using Progress = std::map<std::string, Score>;

// Keeps the better of each part, and tells whether either improved.
bool record(Progress& progress, const std::string& key, Score score);

inline constexpr std::string_view not_saved = "Progress is not saved: ";

// Merges the save into `progress` and writes back what the save lacks, all under the lock, so games
// that run at once lose nothing. Returns what the player should be told, which is usually nothing.
std::string synchronise(Progress& progress, Storage& storage);

} // namespace game
