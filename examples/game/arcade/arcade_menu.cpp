// The arcade: a button for each of its games, with the saved result.
#include "cabinets.hpp"

namespace game {
namespace {

class ArcadeMenu : public Menu {
public:
  explicit ArcadeMenu(Game& game) : Menu(game, "Arcade") { game.records.refresh(); }

  void lay_out() override {
    for (const arcade::Cabinet* const cabinet : arcade::cabinets)
      widgets.list.push_back(
          {.box = place(widgets.list.size(), 1, std::size(arcade::cabinets), {40, 6}),
           .text = std::string{cabinet->title},
           .action = [this, cabinet] { arcade::open_round(game_, *cabinet, false); },
           .chosen = game_.rounds.contains(cabinet->title),
           .note = cabinet->result(game_.records)});
    add_back_arrow();
  }
};

} // namespace

std::unique_ptr<Screen> arcade_menu(Game& game) { return std::make_unique<ArcadeMenu>(game); }

} // namespace game
