// What surrounds the maze on the play screen: figures above it, and words and buttons below it.
#pragma once

#include "widgets.hpp"

#include <algorithm>
#include <utility>

namespace game {

// Writes labels one after another from either end of a line, leaving out those that find no room.
class Line {
public:
  // With a second row, what finds no room in the first begins that one.
  Line(Frame& frame, double left, double right, double y, bool second_row = false)
      : frame_(frame), start_(left), left_(left), right_(right), y_(y), second_row_(second_row) {}

  Align from = Align::right;

  template <class... Parts>
  void write(Colour colour, const Parts&... parts) {
    const bool leftward = from == Align::right;
    frame_.write({{leftward ? right_ : left_, y_}, from, colour, colour != ink::faint}, parts...);
    const double width = columns_of(frame_.text(frame_.labels.back()));
    if (width > right_ - left_) {
      if (!std::exchange(second_row_, false)) return frame_.labels.pop_back();
      frame_.labels.pop_back();
      left_ = start_;
      y_ += 2;
      return write(colour, parts...);
    }
    leftward ? right_ -= width + 2 : left_ += width + 2;
  }

private:
  Frame& frame_;
  double start_, left_, right_, y_;
  bool second_row_;
};

class Bars {
public:
  Bars() = default;
  // In `room`, with space for this message whatever is said in between, so that the maze stays put.
  // A phone that lies on its side has its buttons in a column.
  Bars(const Display& display, Vec2 room, std::string_view longest_message)
      : display_(display), room_(room), inset_(display.touch ? 0.5 : 0),
        column_(display.touch && room.y < 48 && room.x > room.y),
        right_(column_ ? room.x - 9 : room.x), top_(display.touch ? 6
                                                    : room.x < 76 ? 4
                                                                  : 2),
        foot_(room.y - (column_         ? 0
                        : display.touch ? 6
                                        : 2)),
        free_(column_ ? room.y - inset_ : room.x - inset_) {
    const double lines =
        std::max(lines_of(longest_message, right_ - 2), std::ceil(70 / (right_ - 2)));
    words_ = foot_ - 2 * lines - 2 * inset_;
  }

  // The pixels that are left for the maze.
  [[nodiscard]] Box area() const {
    const double unit = display_.unit;
    return {{0, std::round(top_ * unit)},
            {column_ ? std::round(right_ * unit) : display_.pixels.x, std::round(words_ * unit)}};
  }
  [[nodiscard]] Box message_box() const { return {{0, words_}, {right_, foot_}}; }

  [[nodiscard]] Box back_button() const {
    return {{inset_, inset_}, {display_.touch ? 6.5 : 5, top_ - inset_}};
  }
  // Adds a button before the others, if there is room. It names its key where there is a keyboard.
  void add_button(Widgets& widgets, std::string_view key, Widget button) {
    if (!display_.touch && room_.x >= 60 && !key.empty()) button.text = join(key, " ", button.text);
    const double size =
        column_ ? 5 : std::max(display_.touch ? 5.0 : 0, 2 + columns_of(button.text));
    if (size > free_) return;
    button.box = column_ ? Box{{right_ + inset_, free_ - size}, {room_.x - inset_, free_}}
                         : Box{{free_ - size, foot_ + inset_}, {free_, room_.y - inset_}};
    free_ -= size + 1 - inset_;
    widgets.list.push_back(std::move(button));
  }

  [[nodiscard]] bool one_line() const { return top_ == 2; }
  // Line 0 or 1 of the upper bar, and the lower bar beside its buttons.
  [[nodiscard]] Line upper_line(Frame& frame, int row, bool flowing = false) const {
    return {frame, back_button().high.x + 1, right_ - 1, (one_line() ? 1 : top_ / 2 - 1) + 2 * row,
            flowing && !one_line()};
  }
  [[nodiscard]] Line lower_line(Frame& frame) const {
    return {frame, 1, column_ ? 0 : free_, (foot_ + room_.y) / 2};
  }

  void draw(Frame& frame) const {
    const Box maze = area();
    draw_box(frame.shapes, {{}, {display_.pixels.x, maze.low.y}}, ink::bar);
    draw_box(frame.shapes, {{0, maze.high.y}, display_.pixels}, ink::bar);
    if (column_) draw_box(frame.shapes, {{maze.high.x, 0}, display_.pixels}, ink::bar);
  }

private:
  Display display_;
  Vec2 room_;
  double inset_ = 0;
  bool column_ = false;
  double right_ = 0, top_ = 0, foot_ = 0; // the inner edges of the bars
  double free_ = 0;                       // where the buttons begin
  double words_ = 0;                      // and the messages
};

} // namespace game
