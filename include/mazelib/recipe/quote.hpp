// Users' text inside a message: one short line that a terminal shows and does not obey.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazelib {
namespace detail {

// A character and its bytes in UTF-8. A byte that starts no character is U+FFFD with length 1.
struct Character {
  char32_t code = 0;
  std::size_t length = 0;
};

inline constexpr char32_t broken_character = 0xFFFD;

// The first character of a text that is not empty.
constexpr Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {broken_character, 1};
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((byte & 0xC0) != 0x80) return {broken_character, 1};
    code = code << 6 | (byte & 0x3FU);
  }
  const char32_t lowest = length == 4 ? 0x1'0000 : length == 3 ? 0x800 : 0x80;
  if (code < lowest || code > 0x10'FFFF || (code >= 0xD800 && code <= 0xDFFF))
    return {broken_character, 1};
  return {code, length};
}

// Controls, and the marks that break a line or turn its direction.
constexpr bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

} // namespace detail

/// The text with controls and broken UTF-8 spelled as `\xNN`, cut to `limit` characters and "...".
inline std::string printable(std::string_view text, std::size_t limit = std::string_view::npos) {
  std::string shown;
  for (; !text.empty() && limit > 0; --limit) {
    const detail::Character next = detail::first_character(text);
    const bool plain = !detail::steers_terminal(next.code) && next.code != detail::broken_character;
    for (const char byte : text.substr(0, next.length)) {
      constexpr std::string_view digits = "0123456789ABCDEF";
      const auto bits = static_cast<unsigned char>(byte);
      if (plain)
        shown += byte;
      else
        shown += {'\\', 'x', digits[bits / 16U], digits[bits % 16U]};
    }
    text.remove_prefix(next.length);
  }
  return text.empty() ? shown : shown + "...";
}

/// The `printable` start of a value, in quotation marks.
inline std::string in_quotes(std::string_view text, std::size_t limit = 40) {
  return '"' + printable(text, limit) + '"';
}

} // namespace mazelib
