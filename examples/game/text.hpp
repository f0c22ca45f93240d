// Text put together from words, numbers and times, and measured in a terminal's columns.
#pragma once

#include <mazelib/play/time.hpp>

#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace game {

using namespace mazelib;

// Prints as 1:05, or as 1:05.3.
struct Clock {
  Millis time = 0;
  bool tenths = false;
};
// Prints as "1 move", or as "2 moves".
struct Count {
  std::int64_t number = 0;
  std::string_view thing;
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
inline void append(std::string& text, Count count) {
  append(text, count.number);
  text.append(" ").append(count.thing).append(count.number == 1 ? "" : "s");
}
// Replaces a text, in the memory that it has.
template <class... Parts>
void rewrite(std::string& text, const Parts&... parts) {
  text.clear();
  (append(text, parts), ...);
}
template <class... Parts>
std::string join(const Parts&... parts) {
  std::string text;
  rewrite(text, parts...);
  return text;
}

// The columns that UTF-8 text takes: two for a Chinese character, and none for an accent.
double columns_of(std::string_view text);
// The first character of a text that is not empty, with its accents.
std::string_view first_letter(std::string_view text);
// The longest start of a text that fits in so many columns.
std::string_view start_of(std::string_view text, double columns);
// Takes the first line off a text, broken at a space where it can be.
std::string_view take_line(std::string_view& text, double columns);
// How many such lines it has.
double lines_of(std::string_view text, double columns);

} // namespace game
