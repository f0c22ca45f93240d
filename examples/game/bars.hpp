// The two bars of the play screen: figures above the maze, and buttons and help below it.
#pragma once

#include "widgets.hpp"

#include <mazelib/recipe/any_grid.hpp>

namespace game {

// Writes labels one after another, away from the edge that they are aligned to.
struct Line {
  Frame& frame;
  Vec2 at;
  Align align;

  template <class... Parts>
  void write(Colour colour, const Parts&... parts) {
    frame.write({at, align, colour, colour != ink::faint}, parts...);
    const double width = 2 + double(letters_in(frame.text(frame.labels.back())));
    at.x += align == Align::left ? width : -width;
  }
};

class Bars {
public:
  Bars() = default;
  // The upper bar has two lines where the screen is too narrow for this many letters.
  Bars(const Display& display, std::size_t letters)
      : display_(display), inset_(display.touch ? 0.5 : 0),
        top_(display.touch                        ? 6
             : display.size().x < double(letters) ? 4
                                                  : 2),
        foot_(display.size().y - (display.touch ? 6 : 2)), free_(display.size().x - inset_) {}

  [[nodiscard]] bool one_line() const { return top_ == 2; }
  // The pixels between the bars.
  [[nodiscard]] Box area() const {
    return {{0, std::round(top_ * display_.unit)},
            {display_.pixels.x, std::round(foot_ * display_.unit)}};
  }

  [[nodiscard]] Box back_button() const {
    return {{inset_, inset_}, {display_.touch ? 6.5 : 5, top_ - inset_}};
  }
  // The next button of the lower bar, from the right. It names its key where there is a keyboard.
  Widget button(std::string_view key, std::string_view name, std::function<void()> action) {
    const std::string text = display_.touch || key.empty() ? join(name) : join(key, " ", name);
    const double width = std::max(display_.touch ? 5.0 : 0, 2 + double(letters_in(text)));
    const Box box{{free_ - width, foot_ + inset_}, {free_, display_.size().y - inset_}};
    free_ -= width + 1 - inset_;
    return {box, text, std::move(action)};
  }

  // One end of line 0 or 1 of the upper bar.
  [[nodiscard]] Line line(Frame& frame, int row, Align align) const {
    const double x = align == Align::right ? display_.size().x - 1 : back_button().high.x + 1;
    return {frame, {x, (one_line() ? 1 : top_ / 2 - 1) + 2 * row}, align};
  }

  // Both bars, with as much help as there is room for beside the buttons.
  void draw(Frame& frame, const AnyGrid& grid, Cell floor, bool steered) const {
    draw_box(frame.shapes, {{}, {display_.pixels.x, area().low.y}}, ink::bar);
    draw_box(frame.shapes, {{0, area().high.y}, display_.pixels}, ink::bar);
    Line help{frame, {1, (foot_ + display_.size().y) / 2}, Align::left};
    const auto offer = [&](std::string_view text) {
      if (help.at.x + double(letters_in(text)) <= free_) help.write(ink::faint, text);
    };
    if (floor_count(grid) > 1)
      help.write(ink::text, free_ < 14 ? "" : "Floor ", floor + 1, "/", floor_count(grid));
    if (steered) offer(steering_help(grid.shape()));
    if (display_.touch) return;
    offer("P Pause");
    offer("Esc Back");
  }

private:
  [[nodiscard]] std::string_view steering_help(GridShape shape) const {
    if (display_.touch) return "Swipe to move";
    if (shape == GridShape::rect) return "W↑ A← S↓ D→ or arrows";
    return shape == GridShape::hex ? "Q↖ W↑ E↗ A↙ S↓ D↘" : "Q↖ W↑ E↗ A← D→ Z↙ S↓ C↘";
  }

  Display display_;
  double inset_ = 0;
  double top_ = 0, foot_ = 0; // the inner edges of the bars
  double free_ = 0;           // where the lower one's buttons begin
};

} // namespace game
