// What the menus share, and how each is opened.
#pragma once

#include "game.hpp"

#include <mazelib/draw/maze_shapes.hpp>

namespace game {

std::unique_ptr<Screen> main_menu(Game& game);
std::unique_ptr<Screen> campaign_menu(Game& game, const Campaign& campaign);
std::unique_ptr<Screen> free_play_menu(Game& game);

// Goes straight into a level of free play, with its settings in the menu behind it.
void open_free_play(Game& game, const CampaignLevel& level, const Extras& extras = {});

// Rounds down to a whole line of text.
inline double whole_lines(double height) { return 2 * std::floor(height / 2); }

class Menu : public Screen {
public:
  Menu(Game& game, std::string title) : Screen(game), title_(std::move(title)) {
    widgets.focus = 0;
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

} // namespace game
