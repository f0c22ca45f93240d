// A player's best results as JSON. docs/campaigns.md has the format.
#pragma once

#include <mazelib/io/detail/json_fields.hpp>
#include <mazelib/io/progress.hpp>

#include <string>
#include <string_view>
#include <utility>

namespace mazelib {

/// What a save holds.
struct SavedProgress {
  Progress best{};
  /// It is of a later version, so nothing was read, and it must not be written over.
  bool too_new = false;
};

/// Reads a save, or says where it is damaged.
inline Result<SavedProgress> read_progress(std::string_view text) {
  const detail::JsonFile file{text, {}};
  if (!file.validity()) return file.validity().error();
  detail::JsonFields fields{file, file.top(), "the save"};
  SavedProgress saved{.too_new = fields.integer("version", 1) > 1};
  if (saved.too_new) return saved;
  fields.allow_only({"version", "best"});
  for (const detail::Json& item : fields.list("best")) {
    detail::JsonFields best = fields.child(item, "a result");
    best.allow_only({"level", "moves", "milliseconds"});
    const std::string key{best.text("level", true)};
    keep_best(saved.best, key, {best.integer("moves", 0), best.integer("milliseconds", 0)});
    fields.note(best.validity());
  }
  if (!fields.validity()) return fields.validity().error();
  return saved;
}

/// The text of a save. A byte of a key that is not UTF-8 becomes U+FFFD, and a negative figure 0.
inline std::string write_progress(const Progress& progress) {
  using detail::Json;
  Json results = Json::array();
  for (const auto& [key, best] : progress)
    results.push_back({{"level", key},
                       {"moves", best.moves < 0 ? 0 : best.moves},
                       {"milliseconds", best.time < 0 ? 0 : best.time}});
  const Json save{{"version", 1}, {"best", std::move(results)}};
  return save.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace mazelib
