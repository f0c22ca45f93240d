// Users' text inside a message: one short line that a terminal shows and does not obey.
#pragma once

#include <mazelib/core/detail/utf8.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace mazelib {
namespace detail {

// Controls, and the marks that break a line or turn its direction.
constexpr bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

} // namespace detail

/// The `code` and the `length` in bytes of the first character of UTF-8 text, as for `key_for`. A
/// byte that starts none gives U+FFFD and 1, and an empty text 0 and 0.
constexpr auto first_character(std::string_view text) {
  return text.empty() ? detail::utf8::Character{} : detail::utf8::first_character(text);
}

/// The text with controls and broken UTF-8 spelled as `\xNN`, cut to `limit` characters and "...".
inline std::string printable(std::string_view text, std::size_t limit = std::string_view::npos) {
  std::string shown;
  for (; !text.empty() && limit > 0; --limit) {
    const auto next = first_character(text);
    const bool plain = !detail::steers_terminal(next.code) && next.code != detail::utf8::broken;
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
