#include "place.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace game {
namespace {

using Json = nlohmann::json;

// One that is missing or of another type counts as `usual`, so that it spoils no other.
template <class Value>
Value field(const Json& object, const std::string& name, Value usual) {
  const auto found = object.find(name);
  const bool fits = found != object.end() && (std::same_as<Value, bool> ? found->is_boolean()
                                              : std::integral<Value>    ? found->is_number_integer()
                                                                        : found->is_string());
  return fits ? found->get<Value>() : usual;
}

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
  const Json place = Json::parse(text, nullptr, false);
  const auto version = field(place, "version", std::int64_t{0});
  too_new_ = version > 1;
  if (version != 1) return;

  for_each_setting(settings_, [&]<class Value>(const std::string& name, Value& value) {
    const auto number = field(place, name, std::int64_t{-1});
    if constexpr (std::same_as<Value, bool>)
      value = field(place, name, value);
    else if (std::same_as<Value, Gait>
                 ? number == 0 || number == 1
                 : number >= Settings::least_size && number <= Settings::most_size)
      value = static_cast<Value>(number);
  });
  levels_.clear();
  const auto list = place.find("levels");
  if (list == place.end()) return;
  for (const Json& item : *list) {
    LevelInProgress level{field(item, "level", std::string{}), field(item, "free", false),
                          field(item, "moves", std::int64_t{-1}),
                          field(item, "state", std::string{})};
    if (!level.key.empty() && level.moves >= 0 && levels_.size() <= most_levels)
      levels_.push_back(std::move(level));
  }
}

std::string Place::write() const {
  Json place{{"version", 1}, {"levels", Json::array()}};
  for_each_setting(settings_, [&](const std::string& name, auto value) { place[name] = value; });
  for (const auto& [key, free, moves, state] : levels_)
    place["levels"].push_back({{"level", key}, {"free", free}, {"moves", moves}, {"state", state}});
  return place.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace game
