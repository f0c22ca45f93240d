// All that passes between the game and a back end: events come in, shapes and text go out.
#pragma once

#include "text.hpp"

#include <mazelib/draw/shape.hpp>
#include <mazelib/play/keys.hpp>

#include <cmath>
#include <vector>

namespace game {

// Screens are laid out in units: a letter is 1 unit wide, and a line of text 2 high.
struct Display {
  Vec2 pixels{80, 48};
  double unit = 1;       // in pixels
  double cell = 7;       // the pixels that a square cell needs to be read with ease
  double least_cell = 4; // and to be read at all
  bool touch = false;    // buttons must fit a finger

  [[nodiscard]] Vec2 size() const {
    return {std::floor(pixels.x / unit), std::floor(pixels.y / unit)};
  }
  // As in a terminal: pixels are too few for small pictures, and text keeps to whole lines.
  [[nodiscard]] bool coarse() const { return unit < 3; }
  [[nodiscard]] Box to_pixels(const Box& box) const { return {box.low * unit, box.high * unit}; }
  friend bool operator==(const Display&, const Display&) = default;
};

// A key is its character. The arrows are ← ↑ → ↓, the number pad's corners ↖ ↗ ↙ ↘, and Shift-Tab
// ⇤.
inline constexpr char32_t escape_key = 27, enter_key = '\r';

struct Event {
  enum Kind {
    typed, // a key or its repeat, with no release to follow
    key_down,
    key_repeat,
    key_up,
    pointer_down,
    pointer_move,
    pointer_up,
    pointer_cancel, // what the pointer or the pinch began is off
    pinch,          // two fingers are down, with `at` between them
    side_tap,       // a finger has landed beside another, so it makes no pointer_down
    right_click,
    finger_down, // each finger by itself, before the pointer or the pinch that it also makes
    finger_move,
    finger_up,
    back, // a browser's or a phone's own button
    blur, // the player has turned to something else
    focus
  };

  Kind kind = typed;
  char32_t key = 0;  // or which finger
  Vec2 at{};         // in units
  double spread = 0; // of a pinch

  [[nodiscard]] bool is_stroke() const { return kind <= key_repeat; }
  [[nodiscard]] bool is_pointer() const { return kind >= pointer_down && kind <= pointer_up; }
  [[nodiscard]] bool is_press() const { return kind == pointer_down || kind == side_tap; }
  [[nodiscard]] bool is_finger() const { return kind >= finger_down && kind <= finger_up; }
  // Whether it is a stroke of one of these keys, in either case and on any layout.
  [[nodiscard]] bool strikes(std::u32string_view keys) const {
    return is_stroke() && keys.find(latin_key(key)) != std::u32string_view::npos;
  }
  friend bool operator==(Event, Event) = default;
};

enum class Align { left, centre, right };

// A line of text, over all shapes. `at` is in units: the point of alignment, half-way up the line.
struct Label {
  Vec2 at;
  Align align = Align::left;
  Colour colour{};
  bool bold = false;
  double room = HUGE_VAL; // a wider text is cut short
  std::size_t first = 0, count = 0;
};

// One picture. It keeps its memory from frame to frame.
struct Frame {
  Colour background = Palette{}.background;
  ShapeList shapes;
  std::vector<Label> labels;
  std::string letters;

  template <class... Parts>
  void write(Label label, const Parts&... parts) {
    label.first = letters.size();
    (append(letters, parts), ...);
    if (const auto whole = std::string_view{letters}.substr(label.first);
        columns_of(whole) > label.room) {
      letters.resize(label.first + start_of(whole, label.room - 1).size());
      letters += "…";
    }
    label.count = letters.size() - label.first;
    labels.push_back(label);
  }
  // Writes as many lines as it takes to keep within the label's room, from that label down.
  void write_lines(Label label, std::string_view lines) {
    for (; !lines.empty(); label.at.y += 2) write(label, take_line(lines, label.room));
  }
  [[nodiscard]] std::string_view text(const Label& label) const {
    return std::string_view{letters}.substr(label.first, label.count);
  }
};

} // namespace game
