// Reads UTF-8 a character at a time.
#pragma once

#include <cstddef>
#include <string_view>

namespace mazelib::detail::utf8 {

// A character and its bytes. A byte that starts no character is `broken`, with length 1.
struct Character {
  char32_t code = 0;
  std::size_t length = 0;
};

inline constexpr char32_t broken = 0xFFFD;

// The first character of a text that is not empty.
constexpr Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {broken, 1};
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((byte & 0xC0) != 0x80) return {broken, 1};
    code = code << 6 | (byte & 0x3FU);
  }
  const char32_t lowest = length == 4 ? 0x1'0000 : length == 3 ? 0x800 : 0x80;
  if (code < lowest || code > 0x10'FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {broken, 1};
  return {code, length};
}

// Calls `visit(code, bytes)` for each character. A control comes as a space.
template <class Visit>
constexpr void for_each_character(std::string_view text, Visit&& visit) {
  while (!text.empty()) {
    const Character next = first_character(text);
    if (next.code < 0x20 || (next.code >= 0x7F && next.code < 0xA0))
      visit(U' ', std::string_view{" "});
    else
      visit(next.code, text.substr(0, next.length));
    text.remove_prefix(next.length);
  }
}

} // namespace mazelib::detail::utf8
