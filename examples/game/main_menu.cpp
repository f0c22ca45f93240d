// The first screen: the logo, and a button for each way to play.
#include "menu.hpp"

namespace game {
namespace {

class MainMenu : public Menu {
public:
  explicit MainMenu(Game& game) : Menu(game, "") {}

  void lay_out() override {
    const auto add = [&](const std::string& text, std::function<void()> action) {
      const std::size_t count = game_.campaigns.size() + 2;
      const std::size_t columns =
          size().y < logo_foot() + 8.0 * double(count) && size().x >= 60 ? 2 : 1;
      widgets.list.push_back({place(widgets.list.size(), columns, count, {28, 6}, logo_foot()),
                              text, std::move(action)});
    };
    for (const Campaign& campaign : game_.campaigns)
      add(campaign.title, [&] { game_.open(campaign_menu(game_, campaign)); });
    add("Free play", [&] { game_.open(free_play_menu(game_)); });
    add(game_.quit_label, [&] { game_.quit = true; });
  }

  // Escape does not quit at once, since it is often pressed once too often.
  void handle(const Event& event) override {
    if (event.is_stroke() && event.key == escape_key) widgets.focus = widgets.list.size() - 1;
  }

  // "MAZE", with the player before it and the exit after it.
  void draw(Frame& frame) override {
    Menu::draw(frame);
    constexpr std::string_view strokes[] = {"0400224044", "0401103041444202", "00400444",
                                            "40000232020444"};
    const double unit = game_.display.unit;
    const double step = std::floor(std::min({3.0, size().x / 38, logo_foot() / 8}) * unit);
    const Vec2 middle{std::floor(game_.display.pixels.x / 2),
                      std::floor(logo_foot() * 0.55 * unit)};
    Vec2 origin = middle - Vec2{11, 2} * step;
    for (const std::string_view letter : strokes) {
      const auto point = [&](std::size_t at) {
        return origin + Vec2{double(letter[at] - '0'), double(letter[at + 1] - '0')} * step;
      };
      for (std::size_t at = 0; at + 3 < letter.size(); at += 2)
        draw_line(frame.shapes, point(at), point(at + 2), step, ink::text, Layer::marker);
      origin.x += 6 * step;
    }
    const Vec2 side{15 * step, 0};
    draw_glyph(frame.shapes, Glyph::pinwheel, middle - side, 2.4 * step, 0.3, ink::maze.player);
    draw_glyph(frame.shapes, Glyph::star, middle + side, 2.4 * step, full_turn / 4, ink::maze.exit);
  }

private:
  [[nodiscard]] double logo_foot() const { return whole_lines(size().y / 3); }
};

} // namespace

std::unique_ptr<Screen> main_menu(Game& game) { return std::make_unique<MainMenu>(game); }

} // namespace game
