// The first screen: the logo, and a button for each way to play.
#include "menu.hpp"
#include "play.hpp"
#include "tomb/open.hpp"

namespace game {
namespace {

class MainMenu : public Menu {
public:
  explicit MainMenu(Game& game) : Menu(game, "") {
    for (const Campaign& campaign : game.campaigns)
      for (const CampaignLevel& level : campaign.levels) follow_edits(game.progress, level);
  }

  void lay_out() override {
    const std::optional<Match> latest = match_in_progress(game_);
    const std::size_t count = game_.campaigns.size() + (latest ? 4 : 3);
    const std::size_t columns =
        size().y < logo_foot() + 8.0 * double(count) && size().x >= 60 ? 2 : 1;
    // Continue has a whole row, and the others keep their places with it or without. The last
    // button fills its row.
    const auto add = [&](Widget button) {
      const std::size_t index = widgets.list.size(), skipped = latest ? columns - 1 : 0;
      const auto box = [&](std::size_t at) {
        return place(at, columns, count + skipped, {32, 6}, logo_foot());
      };
      const std::size_t slot = index + skipped, row_end = slot / columns * columns + columns - 1;
      button.box = {box(index == 0 ? 0 : slot).low, box(index + 1 == count ? row_end : slot).high};
      widgets.list.push_back(std::move(button));
    };
    if (latest)
      add({.text = "Continue",
           .action = [this, latest] { enter(game_, *latest, Entry::resumed); },
           .chosen = true,
           .note = std::string{start_of(latest->title, 10)}});
    for (const Campaign& campaign : game_.campaigns) {
      const std::size_t done = game_.levels_done(campaign), all = campaign.levels.size();
      add({.text = join(done == all ? "★ " : "", campaign.title),
           .action = [&] { game_.open(campaign_menu(game_, campaign)); },
           .note = done == 0     ? ""
                   : done == all ? "Complete"
                                 : join(done, "/", all)});
    }
    add({.text = "Free play", .action = [&] { game_.open(free_play_menu(game_)); }});
    add({.text = "Arcade", .action = [&] { game_.open(arcade_menu(game_)); }});
    add({.text = game_.host.quit, .action = [&] { game_.request = Game::Request::quit; }});
    if (continues_ != latest.has_value()) widgets.focus = 0;
    continues_ = latest.has_value();
  }

  // Escape does not quit at once, since it is often pressed once too often.
  void handle(const Event& event) override {
    if (event.strikes(U"\33")) widgets.focus = widgets.list.size() - 1;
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
    draw_player(frame.shapes, figure_pen(middle - side, 6 * step), {}, -0.3);
    draw_glyph(frame.shapes, Glyph::star, middle + side, 2.4 * step, full_turn / 4, ink::maze.exit);
  }

private:
  [[nodiscard]] double logo_foot() const { return whole_lines(size().y / 3); }

  bool continues_ = false;
};

} // namespace

std::unique_ptr<Screen> main_menu(Game& game) { return std::make_unique<MainMenu>(game); }

} // namespace game
