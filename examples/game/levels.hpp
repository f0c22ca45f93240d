// Levels before they are played: where they come from, what they are called, and building them.
#pragma once

#include "text.hpp"

#include <mazelib/io/campaign_level.hpp>
#include <mazelib/io/text_input.hpp>

namespace game {

// What a link or a command line knows a maze by.
struct Address {
  std::string recipe{}; // empty for a level that no recipe gives
  bool dark = false;
  std::string level{}; // such as "tomb-3"; empty in free play

  [[nodiscard]] bool empty() const { return recipe.empty() && level.empty(); }
  // As the options of mazegame.
  [[nodiscard]] std::string command() const;
  friend bool operator==(const Address&, const Address&) = default;
};

// Such as "hex 12x9 dark".
std::string description_of(const CampaignLevel& level);
bool is_hand_drawn(const CampaignLevel& level);
Address address_of(const CampaignLevel& level);
// In lower case, with a hyphen for each space or sign.
std::string plain_name(std::string_view name);

// From a maze's recipe or an adventure's, each with its limit in cells.
Result<CampaignLevel> parse_level(std::string_view recipe, bool dark,
                                  std::int64_t maze_cells = max_level_cells,
                                  std::int64_t adventure_cells = max_level_cells);
// From a campaign file. Its texts come back safe to show.
Result<Campaign> parse_campaign(std::string_view text);
std::vector<Campaign> built_in_campaigns();

// The library's `build`, which is slow to compile, and so is compiled once.
Level build_level(const Recipe& recipe);

} // namespace game
