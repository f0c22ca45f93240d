// Reads a campaign: a list of levels in a JSON file that people type. No maze is built.
// docs/campaigns.md has the format.
#pragma once

#include <mazelib/io/campaign_level.hpp>
#include <mazelib/io/detail/campaign_adventure.hpp>
#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {

namespace detail {

// The text with spaces in place of comments and of commas after last items, so lines stay put.
inline std::string without_typing_habits(std::string_view typed) {
  constexpr std::size_t nowhere = std::string::npos;
  std::string text{typed};
  std::size_t comma = nowhere;
  char last = '[';
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = typed.substr(at);
    const std::size_t comment = rest.starts_with("//") ? rest.find_first_of("\r\n")
                                : rest.starts_with("/*") && rest.find("*/", 2) != nowhere
                                    ? rest.find("*/", 2) + 2
                                    : 0;
    for (std::size_t i = 0; i < (std::min)(comment, rest.size()); ++i)
      if (rest[i] != '\n' && rest[i] != '\r') text[at + i] = ' ';
    if (comment == nowhere || (comment == 0 && rest.starts_with("/*"))) break;
    if (comment > 0) at += comment - 1;
    const char letter = text[at];
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
    if ((letter == ']' || letter == '}') && comma != nowhere) text[comma] = ' ';
    comma = letter == ',' && last != '[' && last != '{' ? at : nowhere;
    last = letter;
    if (letter == '"')
      for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
  }
  return text;
}

// Fields whose first error is a misspelt name, if there is one, and not the field that it lacks.
inline JsonFields known_fields(const JsonValue& object, const std::string& subject,
                               std::initializer_list<std::string_view> keys) {
  JsonFields fields{object, subject};
  for (const std::string_view key : keys) fields.find(key);
  static_cast<void>(fields.finish());
  return fields;
}

inline Result<CampaignLevel> read_campaign_level(const JsonValue& object, const std::string& name,
                                                 const adventure::Kinds& kinds) {
  JsonFields fields = known_fields(object, name,
                                   {"cells", "width", "height", "seed", "recipe", "map",
                                    "adventure", "dark", "show_exit", "name", "hint"});
  const auto exclude = [&](std::initializer_list<std::string_view> keys, const char* given) {
    for (const std::string_view key : keys)
      if (const JsonValue* extra = fields.find(key))
        fields.refuse(*extra, std::string{"left out, since the level has "} + given);
  };
  CampaignLevel level;
  if (fields.find("map")) {
    exclude({"cells", "width", "height", "seed", "recipe"}, "a \"map\"");
    level.adventure = read_map_rows(fields, name, kinds);
    level.recipe = level.adventure->recipe.maze;
  } else if (const JsonValue* field = fields.find("recipe")) {
    const std::string_view text = fields.text("recipe");
    const auto take = [&](auto result, auto& into) {
      if (result)
        into = *std::move(result);
      else
        fields.note(Error{"\"recipe\" of " + name + ": " + result.error().message(), field->line});
    };
    if (adventure::is_level_recipe(text)) {
      level.adventure = adventure::Plan{};
      take(read_level_recipe(text, kinds), level.adventure->recipe);
      level.recipe = level.adventure->recipe.maze;
      exclude({"adventure"}, "its rules in its \"recipe\"");
    } else {
      take(parse_recipe(text, max_level_cells), level.recipe);
    }
    exclude({"cells", "width", "height", "seed"}, "a \"recipe\"");
  } else {
    constexpr std::string_view cells[] = {"R", "H"};
    level.recipe.shape = fields.name("cells", cells) == 0 ? GridShape::rect : GridShape::hex;
    level.recipe.width = fields.integer("width", 1, max_level_cells);
    level.recipe.height = fields.integer("height", 1, max_level_cells);
    level.recipe.seed = fields.seed("seed");
    if (const Validity valid = level.recipe.validate(max_level_cells); !valid)
      fields.note(Error{name + ": " + valid.error().message(), object.line});
  }
  if (const JsonValue* rules = fields.find("adventure")) {
    if (!level.adventure) level.adventure = adventure::Plan{{level.recipe}};
    if (const Validity read =
            read_rules(*rules, "the adventure of " + name, kinds, *level.adventure);
        !read)
      fields.note(read.error());
    if (const Validity valid = level.adventure->recipe.validate(); !valid)
      fields.note(Error{name + ": " + valid.error().message(), rules->line});
  }
  level.name = fields.text("name", "");
  level.hint = fields.text("hint", "");
  level.dark = fields.flag("dark", false);
  level.show_exit = fields.flag("show_exit", true);
  if (!fields.validity()) return fields.validity().error();
  return level;
}

} // namespace detail

/// The campaign in a file's text, whose recipes and maps are all valid. It may have comments,
/// trailing commas and any letter case. An error names the line, the level, the field and the
/// cause.
inline Result<Campaign> read_campaign(std::string_view bytes,
                                      const adventure::Kinds& kinds = adventure::standard_kinds()) {
  const Result<std::string_view> text = detail::file_text(bytes);
  if (!text) return text.error();
  const Result<detail::JsonValue> top = detail::parse_json(detail::without_typing_habits(*text));
  if (!top) return top.error();

  detail::JsonFields fields = detail::known_fields(*top, "the campaign", {"title", "levels"});
  Campaign campaign{std::string{fields.text("title", "")}};
  const auto levels = fields.list("levels");
  if (levels.empty()) fields.note(Error{"the campaign has no levels", top->line});
  if (!fields.validity()) return fields.validity().error();
  for (const detail::JsonValue& object : levels) {
    Result<CampaignLevel> level = detail::read_campaign_level(
        object, "level " + std::to_string(campaign.levels.size() + 1), kinds);
    if (!level) return level.error();
    campaign.levels.push_back(*std::move(level));
  }
  return campaign;
}

} // namespace mazelib
