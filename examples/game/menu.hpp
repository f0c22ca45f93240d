// What the menus share, and how each is opened.
#pragma once

#include "game.hpp"

#include <mazelib/draw/maze_shapes.hpp>

namespace game {

std::unique_ptr<Screen> main_menu(Game& game);
std::unique_ptr<Screen> campaign_menu(Game& game, const Campaign& campaign);
std::unique_ptr<Screen> free_play_menu(Game& game);
std::unique_ptr<Screen> arcade_menu(Game& game);

// A pen whose world has (0, 0) at this pixel, in the middle of a cell of this size.
inline Pen figure_pen(Vec2 middle, double size) {
  return {RectGrid{1, 1}, {Box{middle, middle}.grown(size), {}, size}};
}

class Menu : public Screen {
public:
  Menu(Game& game, std::string title) : Screen(game), title_(std::move(title)) {
    widgets.focus = 0;
  }

  void draw(Frame& frame) override {
    // A still maze lies behind, so that an idle menu costs nothing.
    const Display& display = game_.display;
    static const Level backdrop =
        build_level({.shape = GridShape::hex, .width = 32, .height = 28, .seed = 1});
    const AnyGrid& grid = backdrop.maze.topology();
    const double scale =
        std::max(1.3 * display.cell, std::max(display.pixels.x, display.pixels.y) / 24);
    Style style;
    style.palette.wall = Colour::from_hex(0x182039);
    draw_walls(frame.shapes,
               Pen{grid, {{{}, display.pixels}, grid.bounds().centre(), scale}, style},
               backdrop.maze);
    frame.write({{std::floor(size().x / 2), 3}, Align::centre, ink::text, true, size().x - 18},
                title_);
  }

protected:
  [[nodiscard]] Vec2 size() const { return game_.room(); }

  void add_back_arrow() {
    widgets.list.push_back({corner_button(), "←", [&] { game_.back(); }});
  }

  // Boxes of at most `most` in size, `columns` to a row, in the middle of the room below `top`.
  [[nodiscard]] Box place(std::size_t index, std::size_t columns, std::size_t count, Vec2 most,
                          double top = 8) const {
    const std::size_t row = index / columns;
    const Vec2 grid{static_cast<double>(columns),
                    std::ceil(static_cast<double>(count) / static_cast<double>(columns))};
    const Vec2 pitch{std::min(most.x + 2, std::floor(size().x / grid.x)),
                     std::min(most.y + 2, whole_lines((size().y - top) / grid.y))};
    const bool coarse = game_.display.coarse();
    const double left = (size().x - pitch.x * grid.x) / 2;
    const Vec2 low{(coarse ? std::floor(left) : left) + 1 +
                       pitch.x * static_cast<double>(index % columns),
                   top + whole_lines((size().y - top - pitch.y * grid.y) / 3) +
                       pitch.y * static_cast<double>(row)};
    return Box{low, low + pitch - Vec2{2, 2}}.grown(pitch.x < 16 && !coarse ? 0.4 : 0);
  }

  template <class... Parts>
  void write_subtitle(Frame& frame, Colour colour, const Parts&... parts) const {
    frame.write({{std::floor(size().x / 2), 5}, Align::centre, colour, false, size().x - 18},
                parts...);
  }

  [[nodiscard]] double card_width() const { return std::min(whole_lines(size().x) - 2, 78.0); }
  // A panel in the middle of the screen, with a row of buttons or two under it. Returns the panel.
  Box add_card(std::vector<Widget> buttons, double most_height) {
    const double width = card_width();
    const std::size_t columns = width >= 56 ? buttons.size() : 2;
    const std::size_t rows = (buttons.size() + columns - 1) / columns;
    const double gap = game_.display.coarse() ? 2 : 1, below = double(rows) * (6 + gap);
    const double height = std::min(whole_lines(size().y - 8 - below), most_height);
    const Vec2 low{std::floor((size().x - width) / 2),
                   std::max(8 - gap, whole_lines((size().y - height - below) / 2))};
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      const std::size_t row = index / columns;
      const double pitch =
          (width + gap) / double(std::min(columns, buttons.size() - row * columns));
      const double left = pitch * double(index % columns);
      const double top = height + gap + double(row) * (6 + gap);
      buttons[index].box = {low + Vec2{std::round(left), top},
                            low + Vec2{std::round(left + pitch) - gap, top + 6}};
      widgets.list.push_back(std::move(buttons[index]));
    }
    return {low, low + Vec2{width, height}};
  }

  Widget copy_button() {
    return {.text = game_.host.has_address_bar ? "Copy link" : "Copy recipe",
            .action = [&] { game_.request = Game::Request::copy_address; }};
  }

  // At the top right, for a screen that has pages.
  void add_more_button(std::function<void()> action) {
    const Box arrow = corner_button();
    widgets.list.push_back({{{size().x - arrow.high.x, arrow.low.y}, {size().x - 1, arrow.high.y}},
                            "More",
                            std::move(action)});
  }

private:
  [[nodiscard]] Box corner_button() const { return {{1, 1}, {8, game_.display.touch ? 6.0 : 5.0}}; }

  std::string title_;
};

} // namespace game
