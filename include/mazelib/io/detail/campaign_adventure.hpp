// The fields that make a campaign's level an adventure: its rules, and a hand-drawn map.
#pragma once

#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/plan.hpp>
#include <mazelib/io/detail/json_fields.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace mazelib::detail {

// The fields are the rules of a recipe string, with _ for its hyphens.
inline Validity read_rules(JsonFields fields, const adventure::Kinds& kinds,
                           adventure::Plan& plan) {
  adventure::Rules& rules = plan.recipe.rules;
  std::vector<std::string> keys{"armed"};
  const auto read = [&](const std::string& name, std::int32_t usual, std::int32_t highest) {
    std::string& key = keys.emplace_back(name);
    std::replace(key.begin(), key.end(), '-', '_');
    if (!plan.map.empty() && key != "lives" && key != "hit_points" && key != "clock")
      fields.refuse(key, "left out, since the level has a \"map\"");
    return fields.integer<std::int32_t>(key, 0, highest, usual);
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
  fields.allow_only(keys);
  return fields.validity();
}

// A level's "map" as one text, with a recipe that has its shape and size.
inline adventure::Plan read_map_rows(JsonFields& fields, const adventure::Kinds& kinds) {
  const std::string subject = "\"map\" of " + fields.subject();
  const std::span<const Json> rows = fields.list("map");
  adventure::Plan plan;
  for (const Json& row : rows) {
    const auto* const text = row.get_ptr<const std::string*>();
    if (text == nullptr || text->find_first_of("\r\n") != std::string::npos)
      fields.note(row, subject + " must list its rows as strings of one line");
    else
      plan.map.append(*text).append("\n");
  }
  if (!fields.validity()) return plan;
  if (const Result<adventure::Level> level = adventure::read_map(plan.map, kinds)) {
    const AnyGrid& grid = level->maze.topology();
    plan.recipe.maze = {.shape = grid.shape(), .width = grid.width(), .height = grid.height()};
  } else if (const auto row = static_cast<std::size_t>(level.error().line()); row > 0) {
    fields.note(rows[row - 1],
                subject + ": row " + std::to_string(row) + ": " + level.error().cause());
  } else {
    fields.require("map", level.error(), subject + ": ");
  }
  return plan;
}

} // namespace mazelib::detail
