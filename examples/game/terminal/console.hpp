// The operating system's terminal. console_posix.cpp and console_windows.cpp each implement this.
#pragma once

#include "../platform.hpp"

namespace game::console {

// The other screen, no cursor, no wrapping, reports of the mouse and of focus, and a title of our
// own; and back.
inline constexpr std::string_view entering =
    "\33[?1049h\33[?25l\33[?7l\33[?1003h\33[?1006h\33[?1004h\33[22;2t";
inline constexpr std::string_view leaving =
    "\33[23;2t\33[?2026l\33[m\33[?1004l\33[?1006l\33[?1003l\33[?7h\33[?25h\33[?1049l";

struct Size {
  int columns = 80, rows = 24;
};

enum class Wake {
  plain, // by input, or by the timeout
  resized,
  resumed, // after a suspension
  closed
};

bool is_terminal(int stream);
bool has_true_colour();
Size size();

// Takes over the terminal until `leave`, or until a signal ends or suspends the program.
void enter();
void leave();

// Waits for input, which it appends, for at most `timeout`.
Wake wait(std::string& input, std::optional<Millis> timeout);
bool write(std::string_view bytes);

} // namespace game::console
