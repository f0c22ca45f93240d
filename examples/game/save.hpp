// Keeps the player's progress in whatever storage a back end has.
#pragma once

#include "text.hpp"

#include <mazelib/io/progress.hpp>

#include <functional>

namespace game {

class Storage {
public:
  virtual ~Storage() = default;
  // Keeps other running games out until `unlock`.
  virtual Validity lock() { return {}; }
  virtual void unlock() {}
  // Nothing if there is no save yet.
  virtual Result<std::optional<std::string>> read() = 0;
  // Replaces the save whole, or not at all.
  virtual Validity write(std::string_view text) = 0;
  // Moves the save to an unused name, which it returns.
  virtual Result<std::string> set_aside() = 0;
};

inline constexpr std::string_view not_saved = "Progress is not saved: ";

enum class Reading { whole, damaged, too_new };
using Reader = std::function<Reading(const std::string& text)>;
using Writer = std::function<std::optional<std::string>()>; // gives nothing if nothing has changed

// Reads a save, if there is one, and writes it back, all under the lock, so games that run at once
// lose nothing. Returns what the player should be told, which is usually nothing.
std::string revise(Storage& storage, const Reader& read, const Writer& write);

// Revises the save with what it lacks of `progress`, and `progress` with the save.
std::string synchronise(Progress& progress, Storage& storage);

} // namespace game
