// The arcade's saved results: whole numbers, by name. They are a document of their own, which a
// game without an arcade never opens.
#pragma once

#include "../save.hpp"

#include <functional>

namespace game {

class Records {
public:
  using Figures = std::map<std::string, int, std::less<>>;
  // Every figure is held between 0 and this.
  static constexpr int most = 1'000'000;

  explicit Records(Storage& storage) : storage_(storage) {}

  // 0 if it was never saved.
  [[nodiscard]] int operator[](std::string_view name) const;

  // Edits the figures as they are stored by then, so games that run at once lose nothing. An edit
  // that cannot be stored is made again with the next, so it must own what it uses.
  void change(std::function<void(Figures&)> edit);
  // Keeps the higher of a figure and the saved one. It costs nothing unless the figure is higher.
  void raise(std::string_view name, int figure);
  // Takes in what another game has stored.
  void refresh();

  // What the player has yet to be told, which is usually nothing.
  std::string news;

private:
  Storage& storage_;
  Figures figures_;
  std::vector<std::function<void(Figures&)>> unstored_;
};

} // namespace game
