#include "progress.hpp"

#include <mazelib/io/json_fields.hpp>

namespace game {
namespace {

constexpr std::int64_t save_version = 1;
constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

struct Save {
  std::int64_t version = save_version;
  Progress progress;
};

Result<Save> read_save(std::string_view text) {
  const Result<detail::JsonValue> top = detail::parse_json(text);
  if (!top) return top.error();
  detail::JsonFields fields{*top, "the save"};
  Save save{fields.integer("version", 1, largest), {}};
  if (save.version > save_version) return save;
  for (const detail::JsonValue& item : fields.list("best")) {
    detail::JsonFields best{item, "a result"};
    record(save.progress, std::string{best.text("level")},
           {best.integer("moves", 0, largest), best.integer("milliseconds", 0, largest)});
    if (const Validity valid = best.finish(); !valid) return valid.error();
  }
  if (const Validity valid = fields.finish(); !valid) return valid.error();
  return save;
}

std::string save_text(const Progress& progress) {
  std::string text = join("{\"version\": ", save_version, ", \"best\": [");
  for (const auto& [key, best] : progress)
    text += join(text.ends_with('}') ? "," : "", "\n  {\"level\": ", nlohmann::json(key).dump(),
                 ", \"moves\": ", best.moves, ", \"milliseconds\": ", best.time, "}");
  return text + "\n]}\n";
}

// Whatever goes wrong, a save that was not understood is never written over.
Validity merge(Progress& progress, Storage& storage, const Validity& locked, std::string& news) {
  const Result<std::optional<std::string>> text = storage.read();
  if (!text) return text.error();
  Result<Save> save = *text ? read_save(**text) : Save{};
  if (!save) {
    const Result<std::string> name = locked ? storage.set_aside() : locked.error();
    if (!name) return Error{"the save is damaged, and " + name.error().message()};
    news = "The save was damaged, and has been set aside as " + *name + ". ";
    save = Save{};
  }
  if (save->version > save_version) return Error{"the save is from a newer version of the game"};
  for (const auto& [key, best] : save->progress) record(progress, key, best);
  if (progress == save->progress) return {};
  return locked ? storage.write(save_text(progress)) : locked;
}

} // namespace

bool record(Progress& progress, const std::string& key, Score score) {
  const auto [place, added] = progress.try_emplace(key, score);
  const Score old = place->second;
  place->second = {std::min(old.moves, score.moves), std::min(old.time, score.time)};
  return added || place->second != old;
}

std::string synchronise(Progress& progress, Storage& storage) {
  std::string news;
  const Validity locked = storage.lock();
  const Validity merged = merge(progress, storage, locked, news);
  if (locked) storage.unlock();
  return merged ? news : join(news, not_saved, merged.error().message());
}

} // namespace game
