#include "levels.hpp"
#include "tomb/hive.hpp"

#include <mazelib/io/campaign.hpp>
#include <mazelib/recipe/build.hpp>

namespace game {

bool is_hand_drawn(const CampaignLevel& level) {
  return level.adventure && !level.adventure->map.empty();
}

std::string caption_of(const CampaignLevel& level) {
  const Recipe& maze = level.recipe;
  return join(maze.shape == GridShape::rect ? "square" : name_of(maze.shape), " ", maze.width, "x",
              maze.height);
}

std::string description_of(const CampaignLevel& level) {
  return join(caption_of(level), level.dark ? " dark" : "");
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
    level.name = printable(level.name, letters_in(level.name) > 12 ? 9 : level.name.size());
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
