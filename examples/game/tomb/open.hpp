// Starts an adventure: a level of Tomb, or free play with extras.
#pragma once

#include "../levels.hpp"

#include <mazelib/adventure/game.hpp>

namespace game {

// The game at its start, or what blocks the level. It fills in an attempt that the level lacks.
// With `autoplay` the level is proved, and the game follows the proof.
Result<adventure::Game> open_adventure(CampaignLevel& level, bool autoplay);

} // namespace game
