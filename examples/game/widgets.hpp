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
  Box box;
  std::string text;
  std::function<void()> action{};
  bool chosen = false;
  std::string caption{}, footnote{}; // two more lines of text
  int* slider = nullptr;             // makes it a slider of maze sizes
};

// Text on a panel, broken into lines at spaces where it can be. Its foot is at `bottom`.
void draw_message(Frame& frame, const Display& display, std::string_view text, double bottom);

class Widgets {
public:
  std::vector<Widget> list;
  // The one that keys act on. With none, keys are left to the screen.
  std::optional<std::size_t> focus;

  // Whether the event was used. An action may replace the list.
  bool handle(const Event& event);
  void draw(Frame& frame, const Display& display) const;

private:
  bool handle_key(const Event& event);
  void move_focus(int across, int down);
  void activate(std::size_t index);

  std::optional<std::size_t> hovered_, pressed_;
};

} // namespace game
