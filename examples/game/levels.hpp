// Levels before they are played: where they come from, what they are called, and building them.
#pragma once

#include "text.hpp"

#include <mazelib/io/campaign_level.hpp>
#include <mazelib/io/text_input.hpp>

namespace game {

// Such as "hex 12x9", and the same with " dark" where it is.
std::string caption_of(const CampaignLevel& level);
std::string description_of(const CampaignLevel& level);
bool is_hand_drawn(const CampaignLevel& level);

// From a maze's recipe or an adventure's, each with its limit in cells.
Result<CampaignLevel> parse_level(std::string_view recipe, bool dark,
                                  std::int64_t maze_cells = max_level_cells,
                                  std::int64_t adventure_cells = max_level_cells);
// From a campaign file. Its texts come back safe to show, and short enough.
Result<Campaign> parse_campaign(std::string_view text);
std::vector<Campaign> built_in_campaigns();

// The library's `build`, which is slow to compile, and so is compiled once.
Level build_level(const Recipe& recipe);

} // namespace game
