// The player's place: the settings, and the levels in progress. It is a document of its own, so
// that nothing which happens to it can harm the results.
#pragma once

#include "save.hpp"
#include "tomb/extras.hpp"

#include <mazelib/play/controls.hpp>

#include <functional>

namespace game {

struct Settings {
  static constexpr int least_size = 10, most_size = 100, size_step = 5;

  int width = 15, height = 10;
  bool hex = false, dark = false;
  Extras extras{};
  Gait key_gait = Gait::step, swipe_gait = Gait::path;
  bool minimap = true;

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct LevelInProgress {
  std::string key;   // its `progress_key`
  bool free = false; // of free play, and not of a campaign
  std::int64_t moves = 0;
  std::string state{}; // as the library saves it
};

// Each change is made to the document as it is stored by then, so games that run at once keep each
// other's levels. What is damaged is dropped. If storing fails, the place lasts as long as this.
class Place {
public:
  static constexpr std::size_t most_levels = 8;

  explicit Place(Storage& storage) : storage_(storage) { refresh(); }

  // Takes in what another game has stored.
  void refresh();

  [[nodiscard]] const Settings& settings() const { return settings_; }
  // The latest first.
  [[nodiscard]] const std::vector<LevelInProgress>& levels() const { return levels_; }
  [[nodiscard]] const LevelInProgress* find(const std::string& key, bool free) const;
  // Why the last change was not stored, if it was not.
  [[nodiscard]] const Validity& stored() const { return stored_; }

  void keep(const Settings& settings);
  void keep(LevelInProgress level);
  void forget(const std::string& key, bool free);

private:
  void change(const std::function<void()>& edit);
  void read(const std::string& text);
  [[nodiscard]] std::string write() const;

  Storage& storage_;
  Settings settings_;
  std::vector<LevelInProgress> levels_;
  std::string text_; // as last read or written
  bool too_new_ = false;
  Validity stored_;
};

} // namespace game
