// Text put together from words, numbers and times.
#pragma once

#include <mazelib/play/time.hpp>

#include <algorithm>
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

// The characters in UTF-8 text.
inline std::size_t letters_in(std::string_view text) {
  const auto begins_one = [](char byte) { return (byte & 0xC0) != 0x80; };
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), begins_one));
}

} // namespace game
