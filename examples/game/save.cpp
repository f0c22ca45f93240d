#include "save.hpp"

#include <mazelib/io/progress_json.hpp>

namespace game {
namespace {

// Whatever goes wrong, a save that was not understood is never written over.
Validity merge(Storage& storage, const Reader& read, const Writer& write, const Validity& locked,
               std::string& news) {
  const Result<std::optional<std::string>> text = storage.read();
  if (!text) return text.error();
  const Reading reading = *text ? read(**text) : Reading::whole;
  if (reading == Reading::too_new) return Error{"the save is from a newer version of the game"};
  if (reading == Reading::damaged) {
    const Result<std::string> name = locked ? storage.set_aside() : locked.error();
    if (!name) return Error{"the save is damaged, and " + name.error().message()};
    news = "The save was damaged, and has been set aside as " + *name + ". ";
  }
  const std::optional<std::string> revised = write();
  if (!revised) return {};
  return locked ? storage.write(*revised) : locked;
}

} // namespace

std::string revise(Storage& storage, const Reader& read, const Writer& write) {
  std::string news;
  const Validity locked = storage.lock();
  const Validity merged = merge(storage, read, write, locked, news);
  if (locked) storage.unlock();
  return merged ? news : join(news, not_saved, merged.error().message());
}

std::string synchronise(Progress& progress, Storage& storage) {
  Progress stored;
  const auto read = [&](const std::string& text) {
    const Result<SavedProgress> saved = read_progress(text);
    if (!saved) return Reading::damaged;
    stored = saved->best;
    return saved->too_new ? Reading::too_new : Reading::whole;
  };
  return revise(storage, read, [&]() -> std::optional<std::string> {
    for (const auto& [key, best] : stored) keep_best(progress, key, best);
    return progress == stored ? std::nullopt : std::optional{write_progress(progress)};
  });
}

} // namespace game
