#include "place.hpp"

#include <mazelib/io/detail/json_fields.hpp>

namespace game {
namespace {

// Calls `visit(name, member)` for each setting, so that the format is written down once.
template <class AnySettings, class Visit>
void for_each_setting(AnySettings& settings, Visit visit) {
  visit("width", settings.width);
  visit("height", settings.height);
  visit("hex", settings.hex);
  visit("dark", settings.dark);
  visit("key_gait", settings.key_gait);
  visit("swipe_gait", settings.swipe_gait);
  visit("minimap", settings.minimap);
  for (std::size_t index = 0; index < extra_names.size(); ++index)
    visit(plain_name(extra_names[index]), settings.extras[index]);
}

} // namespace

void Place::refresh() {
  const auto text = storage_.read();
  if (text && *text && **text != text_) read(text_ = **text);
}

const LevelInProgress* Place::find(const std::string& key, bool free) const {
  for (const LevelInProgress& level : levels_)
    if (level.key == key && level.free == free) return &level;
  return nullptr;
}

void Place::keep(const Settings& settings) {
  change([&] { settings_ = settings; });
}

// A level that was only looked at makes way for the next, and never pushes out one that was played.
// Of those, the one with the fewest moves goes, and the oldest among equals.
void Place::keep(LevelInProgress level) {
  change([&] {
    const LevelInProgress* same = find(level.key, level.free);
    if (level.moves == 0 && same != nullptr && same->moves > 0) return; // by another game
    std::erase_if(levels_, [&](const LevelInProgress& old) {
      return old.moves == 0 || (old.key == level.key && old.free == level.free);
    });
    const auto less_played = [](const auto& a, const auto& b) { return a.moves < b.moves; };
    while (level.moves > 0 && levels_.size() >= most_levels)
      levels_.erase(std::min_element(levels_.rbegin(), levels_.rend(), less_played).base() - 1);
    levels_.insert(levels_.begin(), std::move(level));
  });
}

void Place::forget(const std::string& key, bool free) {
  change([&] {
    std::erase_if(levels_, [&](const auto& old) { return old.key == key && old.free == free; });
  });
}

void Place::change(const std::function<void()>& edit) {
  const Validity locked = storage_.lock();
  refresh();
  edit();
  std::string text = write();
  stored_ = too_new_ ? Error{"it is from a newer version of the game"} : locked;
  if (stored_ && text != text_) stored_ = storage_.write(text);
  if (stored_) text_ = std::move(text);
  if (locked) storage_.unlock();
}

void Place::read(const std::string& text) {
  too_new_ = false;
  const detail::JsonFile file{text, {}};
  if (!file.validity()) return;
  detail::JsonFields fields{file, file.top(), "the place"};
  too_new_ = fields.integer("version", 1) > 1;
  if (too_new_ || !fields.validity()) return;

  for_each_setting(settings_, [&]<class Value>(const std::string& name, Value& value) {
    detail::JsonFields field = fields; // so that one bad setting spoils no other
    Value found = value;
    if constexpr (std::same_as<Value, bool>)
      found = field.flag(name, value);
    else if constexpr (std::same_as<Value, Gait>)
      found = static_cast<Gait>(field.integer(name, 0, 1));
    else
      found = field.integer<int>(name, Settings::least_size, Settings::most_size);
    if (field.validity()) value = found;
  });
  levels_.clear();
  for (const detail::Json& item : fields.list("levels")) {
    detail::JsonFields entry = fields.child(item, "a level");
    LevelInProgress level{std::string{entry.text("level", true)}, entry.flag("free", false),
                          entry.integer("moves", 0), std::string{entry.text("state", true)}};
    if (entry.validity() && levels_.size() <= most_levels) levels_.push_back(std::move(level));
  }
}

std::string Place::write() const {
  using detail::Json;
  Json place{{"version", 1}, {"levels", Json::array()}};
  for_each_setting(settings_, [&](const std::string& name, auto value) { place[name] = value; });
  for (const auto& [key, free, moves, state] : levels_)
    place["levels"].push_back({{"level", key}, {"free", free}, {"moves", moves}, {"state", state}});
  return place.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace game
