// The fields that make a campaign's level an adventure: its rules, and a hand-drawn map.
#pragma once

#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/plan.hpp>
#include <mazelib/io/detail/json_fields.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

namespace mazelib::detail {

// The fields are the rules of a recipe string, with _ for its hyphens.
inline Validity read_rules(const JsonValue& object, const std::string& subject,
                           const adventure::Kinds& kinds, adventure::Plan& plan) {
  JsonFields fields{object, subject};
  adventure::Rules& rules = plan.recipe.rules;
  const auto read = [&](std::string key, std::int32_t usual, std::int32_t highest) {
    std::replace(key.begin(), key.end(), '-', '_');
    const JsonValue* field = fields.find(key);
    if (field && !plan.map.empty() && key != "lives" && key != "hit_points" && key != "clock")
      fields.refuse(*field, "left out, since the level has a \"map\"");
    return static_cast<std::int32_t>(fields.integer(key, 0, highest, usual));
  };
  adventure::detail::for_each_rule(rules,
                                   [&](const char* name, std::int32_t& rule, std::int32_t highest) {
                                     rule = read(name, rule, highest);
                                   });
  for (const adventure::Kind& kind : kinds)
    if (const std::int32_t count = read(kind.name, 0, adventure::max_count); count > 0)
      rules.actors[kind.name] = count;
  if (const std::int32_t attempt = read("attempt", -1, adventure::max_count); attempt >= 0)
    plan.recipe.attempt = attempt;
  rules.outfit.armed = fields.flag("armed", false);
  return fields.finish();
}

// A level's "map" as one text, with a recipe that has its shape and size.
inline adventure::Plan read_map_rows(JsonFields& fields, const std::string& name,
                                     const adventure::Kinds& kinds) {
  const auto rows = fields.list("map");
  adventure::Plan plan;
  for (const JsonValue& row : rows) {
    if (row.kind != JsonValue::Kind::string || row.text.find_first_of("\r\n") != std::string::npos)
      fields.note(
          Error{"\"map\" of " + name + " must list its rows as strings of one line", row.line});
    plan.map.append(row.text).append("\n");
  }
  if (!fields.validity()) return plan;
  if (const Result<adventure::Level> level = adventure::read_map(plan.map, kinds)) {
    const AnyGrid& grid = level->maze.topology();
    plan.recipe.maze = {.shape = grid.shape(), .width = grid.width(), .height = grid.height()};
  } else {
    // The map's "line 2: ..." becomes "row 2: ...", beside the file's own line.
    const auto row = static_cast<std::size_t>(level.error().line());
    const std::string& cause = level.error().message();
    fields.note(Error{"\"map\" of " + name + ": " + (row > 0 ? "row" + cause.substr(4) : cause),
                      row > 0 ? rows[row - 1].line : fields.find("map")->line});
  }
  return plan;
}

// A level's "recipe" that starts with an adventure's version.
inline Result<adventure::LevelRecipe> read_level_recipe(std::string_view text,
                                                        const adventure::Kinds& kinds) {
  Result<adventure::LevelRecipe> recipe = adventure::parse_level_recipe(text, max_level_cells);
  if (!recipe) return recipe;
  if (const Validity known = adventure::detail::validate_actors(recipe->rules, kinds); !known)
    return known.error();
  return recipe;
}

} // namespace mazelib::detail
