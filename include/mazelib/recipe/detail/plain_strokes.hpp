// Box drawing as ASCII, so that a reader has one byte a column and one letter for each meaning.
#pragma once

#include <mazelib/core/detail/utf8.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace mazelib::detail {

// What a box-drawing post becomes. Unlike `+`, those are left out where a wall runs straight on.
inline constexpr char box_post = '\x1F';

inline bool is_ascii(std::string_view text) {
  std::uint64_t bits = 0;
  for (std::uint64_t word = 0; text.size() >= 8; text.remove_prefix(8), bits |= word)
    std::memcpy(&word, text.data(), 8);
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return (bits & 0x8080'8080'8080'8080) == 0;
}

// The text with an ASCII letter for light, heavy and double box drawing, and for each other
// character that `to_text` writes. It is kept in `plain` unless it is the same.
inline std::string_view plain_strokes(std::string_view text, std::string& plain) {
  static constexpr auto letters = [] {
    constexpr std::u32string_view level = U"\u2500\u2501\u2504\u2505\u2508\u2509\u254C\u254D\u2550";
    constexpr std::u32string_view upright =
        U"\u2502\u2503\u2506\u2507\u250A\u250B\u254E\u254F\u2551";
    constexpr std::u32string_view others =
        U"\u2571\u2572\u2573\u2022\u2192\u2191\u2190\u2193\u25B2\u25BC\u25C6";
    std::array<char, 0x600> from_u2000{};
    for (char32_t code = 0x2500; code < 0x2580; ++code) from_u2000[code - 0x2000] = box_post;
    for (const char32_t code : level) from_u2000[code - 0x2000] = '-';
    for (const char32_t code : upright) from_u2000[code - 0x2000] = '|';
    for (std::size_t index = 0; index < others.size(); ++index)
      from_u2000[others[index] - 0x2000] = "/\\\0*>^<vUDX"[index];
    return from_u2000;
  }();
  constexpr char32_t no_break_space = 0xA0;
  if (is_ascii(text)) return text;
  plain.resize(text.size());
  char* out = plain.data();
  while (!text.empty()) {
    const auto [code, length] = utf8::first_character(text);
    const char letter = code - 0x2000 < letters.size() ? letters[code - 0x2000]
                        : code == no_break_space       ? ' '
                                                       : '\0';
    *out++ = letter != '\0' ? letter : text[0];
    text.remove_prefix(letter != '\0' ? length : 1);
  }
  plain.resize(static_cast<std::size_t>(out - plain.data()));
  return plain;
}

} // namespace mazelib::detail
