#include "save.hpp"

#include <mazelib/io/progress_json.hpp>

namespace game {
namespace {

// Whatever goes wrong, a save that was not understood is never written over.
Validity merge(Progress& progress, Storage& storage, const Validity& locked, std::string& news) {
  const Result<std::optional<std::string>> text = storage.read();
  if (!text) return text.error();
  Result<SavedProgress> saved = *text ? read_progress(**text) : SavedProgress{};
  if (!saved) {
    const Result<std::string> name = locked ? storage.set_aside() : locked.error();
    if (!name) return Error{"the save is damaged, and " + name.error().message()};
    news = "The save was damaged, and has been set aside as " + *name + ". ";
    saved = SavedProgress{};
  }
  if (saved->too_new) return Error{"the save is from a newer version of the game"};
  for (const auto& [key, best] : saved->best) keep_best(progress, key, best);
  if (progress == saved->best) return {};
  return locked ? storage.write(write_progress(progress)) : locked;
}

} // namespace

std::string synchronise(Progress& progress, Storage& storage) {
  std::string news;
  const Validity locked = storage.lock();
  const Validity merged = merge(progress, storage, locked, news);
  if (locked) storage.unlock();
  return merged ? news : join(news, not_saved, merged.error().message());
}

} // namespace game
