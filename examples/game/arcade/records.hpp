// The arcade's saved results: whole numbers that only rise, by name. They are a document of their
// own, which a game without an arcade never opens.
#pragma once

#include "../save.hpp"

namespace game {

class Records {
public:
  // Every figure is held between 0 and this.
  static constexpr int most = 1'000'000;

  explicit Records(Storage& storage) : storage_(storage) {}

  // 0 if it was never saved.
  [[nodiscard]] int operator[](std::string_view name) const;

  // Keeps the higher of a figure and the saved one. It costs nothing unless the figure is higher.
  void raise(std::string_view name, int figure);
  // Merges with what is stored, so games that run at once lose nothing.
  void refresh();

  // What the player has yet to be told, which is usually nothing.
  std::string news;

private:
  Storage& storage_;
  std::map<std::string, int, std::less<>> figures_;
};

} // namespace game
