// All that passes between the game and a back end: events come in, shapes and text go out.
#pragma once

#include <mazelib/core/error.hpp>
#include <mazelib/draw/shape.hpp>
#include <mazelib/play/time.hpp>

#include <charconv>
#include <cmath>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace game {

using namespace mazelib;

// Screens are laid out in units: a letter is 1 unit wide, and a line of text 2 high.
struct Display {
  Vec2 pixels{80, 48};
  double unit = 1;    // in pixels
  double cell = 7;    // the pixels that a square cell needs to be read with ease
  bool touch = false; // buttons must fit a finger

  [[nodiscard]] Vec2 size() const {
    return {std::floor(pixels.x / unit), std::floor(pixels.y / unit)};
  }
  friend bool operator==(const Display&, const Display&) = default;
};

// A key is its character. The arrows are ← ↑ → ↓, and the number pad's corners ↖ ↗ ↙ ↘.
inline constexpr char32_t escape_key = 27, enter_key = '\r', back_tab_key = U'⇤';

struct Event {
  enum Kind {
    typed, // a key or its repeat, with no release to follow
    key_down,
    key_up,
    pointer_down,
    pointer_move,
    pointer_up,
    blur, // the player has turned to something else
    focus
  };

  Kind kind = typed;
  char32_t key = 0;
  Vec2 at{}; // in units

  [[nodiscard]] bool is_stroke() const { return kind == typed || kind == key_down; }
  friend bool operator==(Event, Event) = default;
};

enum class Align { left, centre, right };

// A line of text, over all shapes. `at` is in units: the point of alignment, half-way up the line.
struct Label {
  Vec2 at;
  Align align = Align::left;
  Colour colour{};
  bool bold = false;
  std::size_t first = 0, count = 0;
};

// Prints as 1:05, or as 1:05.3.
struct Clock {
  Millis time = 0;
  bool tenths = false;
};

inline void append(std::string& text, std::string_view part) { text += part; }
inline void append(std::string& text, std::integral auto number) {
  char digits[24];
  text.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}
inline void append(std::string& text, Clock clock) {
  append(text, clock.time / 60'000);
  text += clock.time % 60'000 < 10'000 ? ":0" : ":";
  append(text, clock.time % 60'000 / 1000);
  if (clock.tenths) append(text += '.', clock.time % 1000 / 100);
}
template <class... Parts>
std::string join(const Parts&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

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
    label.count = letters.size() - label.first;
    labels.push_back(label);
  }
  [[nodiscard]] std::string_view text(const Label& label) const {
    return std::string_view{letters}.substr(label.first, label.count);
  }
};

// Where the save is kept.
class Storage {
public:
  virtual ~Storage() = default;
  // Keeps other running games out until `unlock`.
  virtual Validity lock() { return {}; }
  virtual void unlock() {}
  // Nothing if there is no save yet.
  virtual Result<std::optional<std::string>> read() = 0;
  // Replaces the save whole, or not at all.
  virtual Validity write(std::string_view text) = 0;
  // Moves the save to an unused name, which it returns.
  virtual Result<std::string> set_aside() = 0;
};

} // namespace game
