// The main menu, a campaign's levels, and free play's settings.
#include "game.hpp"

#include <mazelib/draw/maze_shapes.hpp>

namespace game {
namespace {

// Rounds down to a whole line of text.
double whole_lines(double height) { return 2 * std::floor(height / 2); }

std::string result_text(Score score) {
  return join(Clock{score.time, true}, ", ", score.moves, score.moves == 1 ? " move" : " moves");
}

class Menu : public Screen {
public:
  Menu(Game& game, std::string title, std::size_t focus) : Screen(game), title_(std::move(title)) {
    widgets.focus = focus;
  }

  void draw(Frame& frame) override {
    // A still maze lies behind, so that an idle menu costs nothing.
    const Display& display = game_.display;
    const AnyGrid& grid = backdrop_.maze.topology();
    const double scale =
        std::max(1.3 * display.cell, std::max(display.pixels.x, display.pixels.y) / 24);
    Style style;
    style.palette.wall = Colour::from_hex(0x182039);
    draw_walls(frame.shapes,
               Pen{grid, {{{}, display.pixels}, grid.bounds().centre(), scale}, style},
               backdrop_.maze);
    frame.write({{std::floor(size().x / 2), 3}, Align::centre, ink::text, true}, title_);
  }

protected:
  [[nodiscard]] Vec2 size() const { return game_.display.size(); }

  void add_back_arrow() {
    widgets.list.push_back(
        {{{1, 1}, {8, game_.display.touch ? 6.0 : 5.0}}, "←", [&] { game_.back(); }});
  }

  // Boxes of at most `most` in size, `columns` to a row, in the middle of the room below `top`.
  [[nodiscard]] Box place(std::size_t index, std::size_t columns, std::size_t count, Vec2 most,
                          double top = 8) const {
    const std::size_t row = index / columns;
    const Vec2 grid{static_cast<double>(columns),
                    std::ceil(static_cast<double>(count) / static_cast<double>(columns))};
    const Vec2 pitch{std::min(most.x + 2, std::floor(size().x / grid.x)),
                     std::min(most.y + 2, whole_lines((size().y - top) / grid.y))};
    const Vec2 low{std::floor((size().x - pitch.x * grid.x) / 2) + 1 +
                       pitch.x * static_cast<double>(index % columns),
                   top + whole_lines((size().y - top - pitch.y * grid.y) / 3) +
                       pitch.y * static_cast<double>(row)};
    return {low, low + pitch - Vec2{2, 2}};
  }

private:
  std::string title_;
  Level backdrop_ = build_level({.shape = GridShape::hex, .width = 32, .height = 28, .seed = 1});
};

class CampaignMenu : public Menu {
public:
  CampaignMenu(Game& game, const Series& series) : Menu(game, series.title, 0), series_(series) {
    std::size_t next = 0;
    while (next + 1 < series.levels.size() && game.progress.contains(series.levels[next].key))
      ++next;
    wanted_ = next;
  }

  void lay_out() override {
    const std::size_t columns = size().x >= 75 ? 5 : size().x >= 39 ? 3 : 2;
    const auto rows = static_cast<std::size_t>(std::max(1.0, (size().y - 8) / 8));
    const std::size_t page = columns * rows;
    const std::size_t total = series_.levels.size();
    first_ = wanted_.value_or(first_) / page * page;
    if (wanted_) widgets.focus = *std::exchange(wanted_, std::nullopt) - first_;
    for (std::size_t level = first_; level < std::min(first_ + page, total); ++level) {
      const Entry& entry = series_.levels[level];
      const auto best = game_.progress.find(entry.key);
      const bool done = best != game_.progress.end();
      widgets.list.push_back(
          {place(level - first_, columns, std::min(page, total), {18, 10}),
           join(done ? "✓ " : "", level + 1, entry.mode.empty() ? "" : " ", entry.mode),
           [this, level] { play(level); }, done, entry.name.empty() ? entry.caption : entry.name,
           done ? join(Clock{best->second.time, true}, " · ", best->second.moves) : ""});
    }
    add_back_arrow();
    if (total <= page) return;
    const Box arrow = widgets.list.back().box;
    widgets.list.push_back({{{size().x - 8, arrow.low.y}, {size().x - 1, arrow.high.y}},
                            "More",
                            [=, this] { wanted_ = first_ + page < total ? first_ + page : 0; }});
  }

private:
  void play(std::size_t level) {
    const Entry& entry = series_.levels[level];
    const auto won = [this, level, &entry](Score score) {
      const bool again = game_.progress.contains(entry.key);
      const bool best = game_.save(entry, score) && again;
      game_.notice =
          join("Level ", level + 1, " done: ", result_text(score), ".", best ? " A new best!" : "",
               game_.notice.empty() ? "" : " ", game_.notice);
      wanted_ = std::min(level + 1, series_.levels.size() - 1);
    };
    play_match(game_, {.title = join("Level ", level + 1), .entry = entry, .won = won});
  }

  const Series& series_;
  std::size_t first_ = 0;             // the first level of the page
  std::optional<std::size_t> wanted_; // a level to bring into focus
};

class ExtrasMenu : public Menu {
public:
  explicit ExtrasMenu(Game& game) : Menu(game, "Extras", 0) {}

  void lay_out() override {
    Extras& extras = game_.preferences.extras;
    const auto add = [&](const std::string& text, std::function<void()> action, bool on) {
      const std::size_t columns = size().x >= 60 ? 4 : 3;
      widgets.list.push_back({place(widgets.list.size(), columns, extras.size() + 1, {16, 6}), text,
                              std::move(action), on});
    };
    for (std::size_t index = 0; index < extras.size(); ++index)
      add(
          join(extras[index] ? "● " : "○ ", extra_names[index]),
          [&extras, index] { extras[index] ^= true; }, extras[index]);
    const bool none = extras == Extras{};
    add(none ? "All" : "None", [&extras, none] { extras.fill(none); }, false);
    add_back_arrow();
  }
};

class FreePlayMenu : public Menu {
public:
  explicit FreePlayMenu(Game& game) : Menu(game, "Free play", 0) {}

  void lay_out() override {
    Preferences& chosen = game_.preferences;
    constexpr std::size_t rows = 5;
    const std::size_t columns = size().y < 8 + 8 * rows && size().x >= 72 ? 2 : 1;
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
          {halves(box).first, join(flag ? "○ " : "● ", off), [&flag] { flag = false; }, !flag});
      widgets.list.push_back(
          {halves(box).second, join(flag ? "● " : "○ ", on), [&flag] { flag = true; }, flag});
    };
    const auto [play, extras] = halves(row(rows - 1));
    widgets.list.push_back({play, "Play", [&] {
                              play_freely(game_,
                                          {.shape = chosen.hex ? GridShape::hex : GridShape::rect,
                                           .width = chosen.width,
                                           .height = chosen.height,
                                           .seed = game_.fresh_seed()},
                                          chosen.dark);
                            }});
    add_back_arrow();
    widgets.list.push_back({.box = row(0), .text = "Width", .slider = &chosen.width});
    widgets.list.push_back({.box = row(1), .text = "Height", .slider = &chosen.height});
    choice(row(2), chosen.hex, "Square", "Hexagonal");
    choice(row(3), chosen.dark, "Classic", "Dark");
    const auto count = std::count(chosen.extras.begin(), chosen.extras.end(), true);
    widgets.list.push_back({extras, count == 0 ? "Extras" : join("Extras: ", count),
                            [&] { game_.open(std::make_unique<ExtrasMenu>(game_)); }, count > 0});
  }
};

class MainMenu : public Menu {
public:
  explicit MainMenu(Game& game) : Menu(game, "", 0) {}

  void lay_out() override {
    const auto add = [&](const std::string& text, std::function<void()> action) {
      const std::size_t count = game_.campaigns.size() + 2;
      const std::size_t columns =
          size().y < logo_foot() + 8.0 * double(count) && size().x >= 60 ? 2 : 1;
      widgets.list.push_back({place(widgets.list.size(), columns, count, {28, 6}, logo_foot()),
                              text, std::move(action)});
    };
    for (const Series& series : game_.campaigns)
      add(series.title, [&] { game_.open(std::make_unique<CampaignMenu>(game_, series)); });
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
std::unique_ptr<Screen> free_play_menu(Game& game) { return std::make_unique<FreePlayMenu>(game); }

// A win leads to a new maze, and a loss to the same one again.
void play_freely(Game& game, Recipe recipe, bool dark) {
  const auto won = [&game](Score score) { game.notice = "Done: " + result_text(score) + "."; };
  const auto over = [&game, recipe, dark](Outcome outcome) mutable {
    const std::string result = game.notice;
    if (outcome == Outcome::won) recipe.seed = game.fresh_seed();
    play_freely(game, recipe, dark);
    if (game.notice.empty()) game.notice = result;
  };
  play_match(game, {.title = "Free play",
                    .entry = free_entry(recipe, dark, game.preferences.extras),
                    .won = won,
                    .over = over});
}

void play_demo(Game& game, std::size_t campaign, std::size_t level) {
  if (level == game.campaigns[campaign].levels.size()) {
    level = 0;
    game.quit = ++campaign == game.campaigns.size();
    if (game.quit) return;
  }
  const auto over = [=, &game](Outcome) { play_demo(game, campaign, level + 1); };
  // A blocked level ends the demo, in the menu, which says why.
  play_match(game, {.title = join("Demo ", level + 1),
                    .entry = game.campaigns[campaign].levels[level],
                    .autoplay = true,
                    .over = over});
}

} // namespace game
