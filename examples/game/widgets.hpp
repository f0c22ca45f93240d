// Messages, and buttons and sliders for keys, mouse and touch. Everything here is in units.
#pragma once

#include "platform.hpp"

#include <functional>

namespace game {

namespace ink {
inline constexpr Palette maze{};
inline constexpr Colour bar = Colour::from_hex(0x141A2E), button = Colour::from_hex(0x27335A),
                        chosen = Colour::from_hex(0x1F65A3), focus = maze.exit,
                        alarm = Colour::from_hex(0xFF7A9C), text = Colour::from_hex(0xF2F5FC),
                        faint = Colour::from_hex(0xA9B6D3);
} // namespace ink

struct Widget {
  Box box{};
  std::string text{};
  std::function<void()> action{};
  bool chosen = false;
  bool idle = false;     // it has nothing to act on just now, and is dimmed
  std::string note{};    // at its right end
  int* slider = nullptr; // makes it a slider of maze sizes
  std::function<void(Frame&, const Box&, Colour)> face{}; // paints it in place of its text
};

// Rounds down to a whole line of text.
inline double whole_lines(double height) { return 2 * std::floor(height / 2); }

// A switch's text, which shows its state.
inline std::string switch_text(bool on, std::string_view name) {
  return join(on ? "● " : "○ ", name);
}

void draw_panel(Frame& frame, const Display& display, const Box& box, Colour colour);
// As much of a text as the box holds, in lines in the middle of it.
void draw_message(Frame& frame, const Box& box, std::string_view text, Colour colour);

class Widgets {
public:
  std::vector<Widget> list;
  // The one that keys act on. With none, keys are left to the screen.
  std::optional<std::size_t> focus;

  // Whether the event was used. An action may replace the list.
  bool handle(const Event& event);
  void draw(Frame& frame, const Display& display) const;

private:
  [[nodiscard]] std::optional<std::size_t> index_at(Vec2 at) const;
  bool handle_key(const Event& event);
  void move_focus(int across, int down);
  void activate(std::size_t index);

  std::optional<std::size_t> hovered_, pressed_;
  Vec2 pressed_at_;
};

} // namespace game
