// Free play's settings, and its page of extras.
#include "menu.hpp"
#include "play.hpp"

namespace game {
namespace {

class ExtrasMenu : public Menu {
public:
  explicit ExtrasMenu(Game& game) : Menu(game, "Extras") {}

  void lay_out() override {
    Extras& extras = game_.settings.extras;
    const auto add = [&](const std::string& text, std::function<void()> action, bool on) {
      const std::size_t columns = size().x >= 60 ? 4 : 3;
      widgets.list.push_back({place(widgets.list.size(), columns, extras.size() + 1, {16, 6}), text,
                              std::move(action), on});
    };
    for (std::size_t index = 0; index < extras.size(); ++index)
      add(
          switch_text(extras[index], extra_names[index]),
          [&extras, index] { extras[index] ^= true; }, extras[index]);
    const bool none = extras == Extras{};
    add(none ? "All" : "None", [&extras, none] { extras.fill(none); }, false);
    add_back_arrow();
  }
};

class FreePlayMenu : public Menu {
public:
  explicit FreePlayMenu(Game& game) : Menu(game, "Free play") {}

  void lay_out() override {
    Settings& chosen = game_.settings;
    constexpr std::size_t rows = 5;
    const std::size_t columns = size().y < 8 + 8 * rows && size().x >= 60 ? 2 : 1;
    const auto row = [&](std::size_t index) {
      return place(index, columns, rows, {46, 6}, size().y < 50 && columns == 1 ? 6 : 8);
    };
    const auto halves = [](const Box& box) {
      const double middle = std::floor(box.centre().x);
      return std::pair{Box{box.low, {middle - 1, box.high.y}},
                       Box{{middle + 1, box.low.y}, box.high}};
    };
    const auto choice = [&](const Box& box, bool& flag, const char* off, const char* on) {
      widgets.list.push_back(
          {halves(box).first, switch_text(!flag, off), [&flag] { flag = false; }, !flag});
      widgets.list.push_back(
          {halves(box).second, switch_text(flag, on), [&flag] { flag = true; }, flag});
    };
    const auto [left, right] = halves(row(rows - 1));
    widgets.list.push_back({left, "Play", [&] { start(); }, true});
    add_back_arrow();
    widgets.list.push_back({.box = row(0), .text = "Width", .slider = &chosen.width});
    widgets.list.push_back({.box = row(1), .text = "Height", .slider = &chosen.height});
    choice(row(2), chosen.hex, "Square", "Hexagonal");
    choice(row(3), chosen.dark, "Classic", "Dark");
    const auto count = std::count(chosen.extras.begin(), chosen.extras.end(), true);
    widgets.list.push_back({right, count == 0 ? "Extras" : join("Extras: ", count),
                            [&] { game_.open(std::make_unique<ExtrasMenu>(game_)); }, count > 0});
  }

private:
  void start() {
    const Settings& chosen = game_.settings;
    const Recipe recipe{.shape = chosen.hex ? GridShape::hex : GridShape::rect,
                        .width = chosen.width,
                        .height = chosen.height,
                        .seed = game_.fresh_seed()};
    play(game_, free_match(with_extras({recipe, chosen.dark}, chosen.extras)));
  }
};

} // namespace

std::unique_ptr<Screen> free_play_menu(Game& game) { return std::make_unique<FreePlayMenu>(game); }

} // namespace game
