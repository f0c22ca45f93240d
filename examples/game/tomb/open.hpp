// Starts an adventure: a level of Tomb, or free play with extras.
#pragma once

#include "../levels.hpp"

#include <mazelib/adventure/game.hpp>
#include <mazelib/io/progress.hpp>

namespace game {

// The game at its start, or what blocks the level. It fills in an attempt that the level lacks.
// With `autoplay` the level is proved, and the game follows the proof.
Result<adventure::Game> open_adventure(CampaignLevel& level, bool autoplay);

// The library's `carry_results`, which compiles the generator, and so is compiled once.
void follow_edits(Progress& progress, const CampaignLevel& level);

} // namespace game
