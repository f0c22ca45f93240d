// Reads a campaign: a list of levels in a JSON file that people type. No maze is built.
// docs/campaigns.md has the format.
#pragma once

#include <mazelib/io/campaign_level.hpp>
#include <mazelib/io/detail/campaign_adventure.hpp>
#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace mazelib {

namespace detail {

// The text with a space for each comma after a last item, which nlohmann has no option for.
inline std::string without_trailing_commas(std::string_view typed) {
  std::string text{typed};
  std::size_t last = 0; // the character before, outside comments and space
  bool follows_item = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = typed.substr(at);
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      at +=
          (std::min)(rest[1] == '/' ? rest.find_first_of("\r\n") : rest.find("*/", 2), rest.size());
      at += rest[1] == '*' ? 1U : 0U;
    } else if (static_cast<unsigned char>(rest[0]) > ' ') {
      if ((rest[0] == ']' || rest[0] == '}') && text[last] == ',' && follows_item) text[last] = ' ';
      follows_item = text[last] != '[' && text[last] != '{';
      last = at;
      if (rest[0] == '"')
        for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
    }
  }
  return text;
}

// A level's "recipe", of a maze or of an adventure.
inline Validity read_level_recipe(std::string_view text, const adventure::Kinds& kinds,
                                  CampaignLevel& level) {
  if (!adventure::is_level_recipe(text)) {
    Result<Recipe> recipe = parse_recipe(text);
    if (recipe) level.recipe = std::move(*recipe);
    return first_error(recipe);
  }
  const Result<adventure::LevelRecipe> recipe = adventure::parse_level_recipe(text);
  if (!recipe) return recipe.error();
  level.recipe = recipe->maze;
  level.adventure = adventure::Plan{*recipe};
  return adventure::detail::validate_actors(recipe->rules, kinds);
}

// Errors are left in `fields`.
inline CampaignLevel read_campaign_level(JsonFields& fields, const adventure::Kinds& kinds) {
  fields.allow_only({"cells", "width", "height", "seed", "recipe", "map", "adventure", "dark",
                     "show_exit", "name", "hint"});
  const std::string& name = fields.subject();
  const auto exclude = [&](std::initializer_list<const char*> keys, const char* given) {
    for (const char* key : keys)
      fields.refuse(key, std::string{"left out, since the level has "} + given);
  };
  CampaignLevel level;
  if (fields.find("map")) {
    exclude({"cells", "width", "height", "seed", "recipe"}, "a \"map\"");
    level.adventure = read_map_rows(fields, kinds);
    level.recipe = level.adventure->recipe.maze;
  } else if (fields.find("recipe")) {
    fields.require("recipe", read_level_recipe(fields.text("recipe"), kinds, level),
                   "\"recipe\" of " + name + ": ");
    if (level.adventure) exclude({"adventure"}, "its rules in its \"recipe\"");
    exclude({"cells", "width", "height", "seed"}, "a \"recipe\"");
  } else {
    constexpr std::string_view cells[] = {"R", "H"};
    level.recipe.shape = fields.name("cells", cells) == 0 ? GridShape::rect : GridShape::hex;
    level.recipe.width = fields.integer("width", 1, max_level_cells);
    level.recipe.height = fields.integer("height", 1, max_level_cells);
    level.recipe.seed = fields.integer<Seed>("seed", 0);
  }
  // The work is left for `build` to bound, so that one slow level does not shut out the rest.
  fields.require("recipe", validate_size(unmasked_grid(level.recipe), max_level_cells),
                 name + ": ");
  if (const Json* rules = fields.find("adventure")) {
    if (!level.adventure) level.adventure = adventure::Plan{{level.recipe}};
    fields.note(
        read_rules(fields.child(*rules, "the adventure of " + name), kinds, *level.adventure));
    fields.require("adventure", level.adventure->recipe.validate(), name + ": ");
  }
  level.name = fields.text("name");
  level.hint = fields.text("hint");
  level.dark = fields.flag("dark", false);
  level.show_exit = fields.flag("show_exit", true);
  return level;
}

} // namespace detail

/// The campaign in a file's text, whose recipes and maps are all valid. It may have comments,
/// trailing commas and any letter case. An error names the line, the level, the field and the
/// cause.
inline Result<Campaign> read_campaign(std::string_view bytes,
                                      const adventure::Kinds& kinds = adventure::standard_kinds()) {
  if (const Validity size = validate_file_size(bytes.size()); !size) return size.error();
  const detail::JsonFile file{detail::without_trailing_commas(bytes), {.comments = true}};
  if (!file.validity()) return file.validity().error();

  detail::JsonFields fields{file, file.top(), "the campaign"};
  fields.allow_only({"title", "levels"});
  Campaign campaign{std::string{fields.text("title")}};
  const std::span<const detail::Json> levels = fields.list("levels");
  if (levels.empty()) fields.note(file.top(), "the campaign has no levels");
  for (std::size_t index = 0; index < levels.size() && fields.validity(); ++index) {
    detail::JsonFields level = fields.child(levels[index], "level " + std::to_string(index + 1));
    campaign.levels.push_back(detail::read_campaign_level(level, kinds));
    fields.note(level.validity());
  }
  if (!fields.validity()) return fields.validity().error();
  return campaign;
}

} // namespace mazelib
