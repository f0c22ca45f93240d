#include "levels.hpp"
#include "tomb/hive.hpp"

#include <mazelib/io/campaign.hpp>
#include <mazelib/recipe/build.hpp>

#include <cctype>

namespace game {

bool is_hand_drawn(const CampaignLevel& level) {
  return level.adventure && !level.adventure->map.empty();
}

std::string Address::command() const {
  if (recipe.empty()) return level.empty() ? "" : "--level " + level;
  return join("--recipe ", recipe, dark ? " --dark" : "");
}

std::string description_of(const CampaignLevel& level) {
  const Recipe& maze = level.recipe;
  return join(maze.shape == GridShape::rect ? "square" : name_of(maze.shape), " ", maze.width, "x",
              maze.height, level.dark ? " dark" : "");
}

Address address_of(const CampaignLevel& level) {
  if (is_hand_drawn(level) || (level.dark && !level.show_exit)) return {};
  return {level.adventure ? to_string(level.adventure->recipe) : to_string(level.recipe),
          level.dark};
}

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    plain += byte >= 0x80              ? letter
             : std::isalnum(byte) == 0 ? '-'
                                       : static_cast<char>(std::tolower(byte));
  }
  return plain;
}

Result<CampaignLevel> parse_level(std::string_view recipe, bool dark, std::int64_t maze_cells,
                                  std::int64_t adventure_cells) {
  if (adventure::is_level_recipe(recipe)) {
    const auto rules = adventure::parse_level_recipe(recipe, adventure_cells);
    if (!rules) return rules.error();
    return CampaignLevel{.recipe = rules->maze, .dark = dark, .adventure = adventure::Plan{*rules}};
  }
  const Result<Recipe> maze = parse_recipe(recipe, maze_cells);
  if (!maze) return maze.error();
  return CampaignLevel{*maze, dark};
}

Result<Campaign> parse_campaign(std::string_view text) {
  Result<Campaign> campaign = read_campaign(text, kinds());
  if (!campaign) return campaign;
  campaign->title = campaign->title.empty() ? "Campaign" : printable(campaign->title, 20);
  for (CampaignLevel& level : campaign->levels) {
    level.name = printable(level.name, 40);
    level.hint = printable(level.hint, 200);
  }
  return campaign;
}

std::vector<Campaign> built_in_campaigns() {
  constexpr std::string_view classic =
#include "campaign.json.inc"
      ;
  constexpr std::string_view tomb =
#include "tomb.json.inc"
      ;
  return {*parse_campaign(classic), *parse_campaign(tomb)};
}

Level build_level(const Recipe& recipe) { return *build(recipe); }

} // namespace game
