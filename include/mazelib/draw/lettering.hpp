// A small built-in stroke font, so that a title needs no font file: ASCII, and the accented
// letters of Western Europe.
#pragma once

#include <mazelib/core/detail/utf8.hpp>
#include <mazelib/draw/detail/font.hpp>
#include <mazelib/draw/shape.hpp>

#include <string_view>

namespace mazelib {

/// The first character of a UTF-8 text that the built-in font lacks; empty if it has them all.
inline std::string_view missing_letter(std::string_view text) {
  std::string_view missing;
  detail::utf8::for_each_character(text, [&](char32_t code, std::string_view bytes) {
    if (missing.empty() && detail::letter_for(code).strokes == detail::unknown_letter)
      missing = bytes;
  });
  return missing;
}

/// How wide `draw_lettering` makes a text, in the units of `height`.
inline double lettering_width(std::string_view text, double height) {
  double units = 0;
  detail::utf8::for_each_character(text, [&](char32_t code, std::string_view /*bytes*/) {
    // The box is wide, which keeps room for other scripts in SVG.
    units += detail::letter_for(code).width() + detail::letter_gap;
  });
  return units * height / detail::letter_height;
}

/// Adds a line of text, in pixels: `left` is where its baseline starts, and `height` a capital's.
/// A character that the font lacks shows as an empty box.
template <Canvas C>
void draw_lettering(C& canvas, std::string_view text, Vec2 left, double height, Colour colour) {
  const double unit = height / detail::letter_height;
  double x = detail::letter_gap / 2;
  detail::utf8::for_each_character(text, [&](char32_t code, std::string_view /*bytes*/) {
    const detail::Letter letter = detail::letter_for(code);
    const auto put = [&](std::string_view strokes, Vec2 shift) {
      const auto pixel = [&](Vec2 at) {
        return left + Vec2{x + at.x + shift.x, 3 - at.y - shift.y} * unit;
      };
      detail::for_each_piece(strokes, [&](Vec2 from, Vec2 to) {
        draw_line(canvas, pixel(from), pixel(to), 1.2 * unit, colour);
      });
    };
    put(letter.strokes, {});
    put(letter.accent, {letter.width() / 2 - 2, letter.accent_rise});
    x += letter.width() + detail::letter_gap;
  });
}

} // namespace mazelib
