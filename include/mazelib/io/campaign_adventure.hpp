// The part of a campaign's level that makes it an adventure: rules, or a hand-drawn map.
#pragma once

#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/map.hpp>
#include <mazelib/io/json_fields.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace mazelib {

/// What a campaign's level lays over its maze.
struct CampaignAdventure {
  /// With a map, only the outfit and the clock.
  adventure::Rules rules{};
  /// The layout that was proved, if the file stores it.
  std::optional<std::int32_t> attempt{};
  /// For `adventure::read_map`, in place of the level's recipe; otherwise empty.
  std::string map{};

  friend bool operator==(const CampaignAdventure&, const CampaignAdventure&) = default;
};

/// The adventure of a campaign's level, or why it cannot be played. A map is refused if it cannot
/// be won at all; `adventure::prove` asks more. It calls `build`, so call it from one unit.
template <class Deferred = void>
Result<adventure::Level> build_adventure(const Recipe& recipe, const CampaignAdventure& given,
                                         const adventure::Kinds& kinds = adventure::standard_kinds()) {
  if (given.map.empty())
    return adventure::build_level<Deferred>({recipe, given.rules, given.attempt}, kinds);
  if (const Validity valid = given.rules.validate(); !valid) return valid.error();
  Result<adventure::Level> level = adventure::read_map(given.map, kinds);
  if (!level) return level;
  level->outfit = given.rules.outfit;
  const adventure::Solution solution = adventure::solve(*level);
  if (solution.verdict == adventure::Verdict::unwinnable) return Error{solution.reason};
  if (given.rules.clock == 0) return level;
  if (solution.route.empty()) return Error{"the clock cannot be set: " + solution.reason};
  level->time_limit = adventure::time_limit_for(solution, given.rules.clock);
  return level;
}

namespace detail {

// The fields are the rules of a recipe string, with _ for its hyphens.
inline Validity read_rules(const JsonValue& object, const std::string& subject,
                           const adventure::Kinds& kinds, CampaignAdventure& into) {
  JsonFields fields{object, subject};
  const auto read = [&](const std::string& name, std::int32_t usual, std::int32_t highest) {
    std::string key = name;
    std::replace(key.begin(), key.end(), '-', '_');
    const JsonValue* field = fields.find(key);
    if (field && !into.map.empty() && key != "lives" && key != "hit_points" && key != "clock")
      fields.refuse(*field, "left out, since the level has a \"map\"");
    return static_cast<std::int32_t>(fields.integer(key, 0, highest, usual));
  };
  adventure::detail::for_each_rule(into.rules, [&](const char* name, std::int32_t& rule, std::int32_t highest) {
    rule = read(name, rule, highest);
  });
  for (const adventure::Kind& kind : kinds)
    if (const std::int32_t count = read(kind.name, 0, adventure::max_count); count > 0)
      into.rules.actors[kind.name] = count;
  if (const std::int32_t attempt = read("attempt", -1, adventure::max_count); attempt >= 0)
    into.attempt = attempt;
  into.rules.outfit.armed = fields.flag("armed", false);
  if (const Validity valid = into.rules.validate(); !valid)
    fields.note(Error{subject + ": " + valid.error().message(), object.line});
  return fields.finish();
}

// The rows of a level's "map" as one text, and a recipe with the map's shape and size.
inline std::string read_map_rows(JsonFields& fields, const std::string& name,
                                 const adventure::Kinds& kinds, Recipe& recipe) {
  const auto rows = fields.list("map");
  std::string text;
  for (const JsonValue& row : rows) {
    if (row.kind != JsonValue::Kind::string || row.text.find_first_of("\r\n") != std::string::npos)
      fields.note(Error{"\"map\" of " + name + " must list its rows as strings of one line", row.line});
    text.append(row.text).append("\n");
  }
  if (!fields.validity()) return {};
  const Result<adventure::Level> level = adventure::read_map(text, kinds);
  if (!level) {
    const std::int64_t row = level.error().line();
    const std::string& cause = level.error().message();
    fields.note(Error{"\"map\" of " + name + ": " + (row > 0 ? "row" + cause.substr(4) : cause),
                      row > 0 ? rows[static_cast<std::size_t>(row - 1)].line : fields.find("map")->line});
    return {};
  }
  const AnyGrid& grid = level->maze.topology();
  recipe = {.shape = grid.shape(), .width = grid.width(), .height = grid.height()};
  return text;
}

} // namespace detail
} // namespace mazelib
