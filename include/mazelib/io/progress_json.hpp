// A player's best results as JSON. docs/campaigns.md has the format.
#pragma once

#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/io/progress.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace mazelib {

/// What a save holds.
struct SavedProgress {
  Progress best{};
  /// It is of a later version, so nothing was read, and it must not be written over.
  bool too_new = false;
};

/// Reads a save, or says where it is damaged.
inline Result<SavedProgress> read_progress(std::string_view text) {
  constexpr std::int64_t largest = (std::numeric_limits<std::int64_t>::max)();
  const Result<detail::JsonValue> top = detail::parse_json(text);
  if (!top) return top.error();
  detail::JsonFields fields{*top, "the save"};
  SavedProgress saved{.too_new = fields.integer("version", 1, largest) > 1};
  if (saved.too_new) return saved;
  for (const detail::JsonValue& item : fields.list("best")) {
    detail::JsonFields best{item, "a result"};
    const std::string key{best.text("level")};
    keep_best(saved.best, key,
              {best.integer("moves", 0, largest), best.integer("milliseconds", 0, largest)});
    if (const Validity valid = best.finish(); !valid) return valid.error();
  }
  if (const Validity valid = fields.finish(); !valid) return valid.error();
  return saved;
}

/// The text of a save, with a line for each level. A byte of a key that is not UTF-8 becomes
/// U+FFFD.
inline std::string write_progress(const Progress& progress) {
  std::string text = R"({"version": 1, "best": [)";
  for (const auto& [key, best] : progress) {
    if (text.ends_with('}')) text += ',';
    text += "\n  {\"level\": " +
            nlohmann::json(key).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) +
            ", \"moves\": " + std::to_string(best.moves) +
            ", \"milliseconds\": " + std::to_string(best.time) + "}";
  }
  return text + "\n]}\n";
}

} // namespace mazelib
