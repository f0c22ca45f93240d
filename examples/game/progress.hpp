// Which levels are done, and their best results.
#pragma once

#include "stage.hpp"

#include <map>

namespace game {

// By `Entry::key`. The fewest moves and the shortest time may come from different games.
using Progress = std::map<std::string, Score>;

// Keeps the better of each part, and tells whether either improved.
bool record(Progress& progress, const std::string& key, Score score);

inline constexpr std::string_view not_saved = "Progress is not saved: ";

// Merges the save into `progress` and writes back what the save lacks, all under the lock, so games
// that run at once lose nothing. Returns what the player should be told, which is usually nothing.
std::string synchronise(Progress& progress, Storage& storage);

} // namespace game
