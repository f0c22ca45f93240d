// The strokes of the built-in font.
#pragma once

#include <mazelib/core/vec2.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace mazelib::detail {

// Strokes are parted by spaces. A point is two hex digits, x and y, where y is 3 on the baseline
// and d at the top of a capital; an x from A to K marks the control point of a quadratic curve.
// So L is "0d0353": from the top (0, 13) down to the baseline (0, 3), and along it to (5, 3).
struct Letter {
  std::string_view strokes;
  std::string_view accent{};
  double accent_rise = 0;

  static constexpr double value(char digit) {
    return digit >= 'a' ? digit - 'a' + 10 : digit >= 'A' ? digit - 'A' : digit - '0';
  }
  [[nodiscard]] constexpr double width() const {
    double widest = strokes.empty() ? 1 : 0;
    for (std::size_t at = 0; at < strokes.size(); at += strokes[at] == ' ' ? 1 : 2)
      widest = (std::max)(widest, value(strokes[at]));
    return widest;
  }
};

// In the font's units: a capital's height, and the gap between letters.
inline constexpr double letter_height = 10;
inline constexpr double letter_gap = 2.4;

// The empty box that stands for a character that the font lacks.
inline constexpr std::string_view unknown_letter = "030dcdc303";

inline Letter letter_for(char32_t code) {
  // clang-format off
  static constexpr const char* ascii[] = {
    "", "0d06 0303", "0d0a 2d2a", "133d 436d 0676 0a7a", "6bFc3cAcA9G7G434B405 3e32",
    "037d 1dAdAa1aCaCd1d 66F6F363H3H666", "73BaBd3dFdFaA7A333G378", "0d0a", "2eAbA421", "0eCbC401",
    "2d28 0c49 094c", "3b35 0868", "1401", "0747", "0303", "024e", "3dAdA333G3Gd3d", "0b3d33",
    "0bBd3dGdG90363", "0cBd3dGdG828G8G333B304", "535d0676", "6d1d08B939G9G333B304",
    "5dAd07A333G3G939A907", "0d6d23", "38A8Ad3dGdG838A8A333G3G838", "13G369Gd3dAdA737G769",
    "0909 0303", "1919 1401", "5b0855", "0969 0666", "0b5805", "0bAd2dFdFaC926 2323",
    "68Ga4aCaC646G668 6a66G575I588Id4dAdA343", "034d83 2666", "030d3dGdG83808 38H8H33303",
    "7cGd4dAdA343G374", "030d3dHdH33303", "6d0d0363 0858", "6d0d03 0858", "7cGd4dAdA343H37747",
    "030d 737d 0878", "030d", "4d46E323A305", "030d 6d07 2963", "0d0353", "030d458d83", "030d737d",
    "4dAdA343I3Id4d", "030d3dGdG73707", "4dAdA343I3Id4d 5582", "030d3dGdG83808 3863",
    "6cFd3dAdA9G7G333B304", "0d8d 4d43", "0d07A3H3777d", "0d438d", "0d235b83ad", "037d 0d73",
    "0d478d 4743", "0d7d0373", "2e0e0121", "0e42", "0e2e2101", "0a2d4a", "0161", "0d2b",
    "09Ba3aFa5753 57A705A323E355", "0d03 08Ba3aGaG333B305", "59Ea3aAaA333E354",
    "6d63 68Fa3aAaA333F365", "0767Ga3aAaA333F364", "4dBd1b13 0a4a",
    "6a63G030B011 68Fa3aAaA333F365", "0d03 08Ba3aFa5753", "0a03 0d0d", "2a22C000 2d2d",
    "0d03 5a05 2753", "0d03", "0a03 08Ba3aFa5753 58Ga8aKaa7a3", "0a03 08Ba3aFa5753",
    "3aAaA333G3Ga3a", "0a00 08Ba3aGaG333B305", "6a60 68Fa3aAaA333F365", "0a03 07Ba4a",
    "59Ea2aAaA7F6F333B304", "1c15B343 0a4a", "0a06A323E355 5a53", "0a336a", "0a2349638a",
    "0a53 035a", "0a33 6a21B000", "0a5a0353", "3eCe29C808C827C131", "0e01", "0eBe19B838B817B101",
    "07BaE568"};
  // Grave, acute, circumflex, tilde, diaeresis, ring and cedilla, round x = 2.
  static constexpr const char* accents[] = {
    "1e3c", "1c3e", "0c2e4c", "0cBfDb4e", "0d0d 4d4d", "2eBeBc2cDcDe2e", "23E2D010"};
  // From U+00C0: each letter's base and accent. A question mark is a letter that the font lacks.
  constexpr std::string_view bases =
    "AAAAAA?CEEEEIIII?NOOOOOx?UUUUY??aaaaaa?ceeeeiiii?nooooo??uuuuy?y";
  constexpr std::string_view marks =
    "012345 601240124 301234  01241  012345 601240124 301234  01241 4";
  // clang-format on
  if (code == 0xA0) code = ' ';
  if (code >= 0x2010 && code <= 0x2014) code = '-';
  if (code == 0x2018 || code == 0x2019) code = '\'';
  if (code == 0x201C || code == 0x201D) code = '"';
  if (code >= ' ' && code <= '~') return Letter{ascii[code - ' ']};
  if (code == 0xDF) return Letter{"030aAd3dFdF939G8G32323"};
  if (code < 0xC0 || code > 0xFF || bases[code - 0xC0] == '?') return {unknown_letter};
  const char base = bases[code - 0xC0];
  const char mark = marks[code - 0xC0];
  return Letter{base == 'i' ? "0a03" : ascii[base - ' '], mark == ' ' ? "" : accents[mark - '0'],
                code < 0xE0 && mark != '6' ? 3.0 : 0.0};
}

// Calls `line(from, to)` for each straight piece of some strokes, in the font's units.
template <class Line>
void for_each_piece(std::string_view strokes, Line&& line) {
  const auto point = [&](std::size_t at) {
    return Vec2{Letter::value(strokes[at]), Letter::value(strokes[at + 1])};
  };
  const auto is_control = [&](std::size_t at) { return strokes[at] >= 'A' && strokes[at] <= 'K'; };
  Vec2 pen;
  for (std::size_t at = 0; at < strokes.size(); at += 2) {
    if (at == 0 || strokes[at] == ' ') {
      pen = point(at == 0 ? at : ++at);
    } else if (!is_control(at)) {
      line(pen, point(at));
      pen = point(at);
    } else {
      const Vec2 from = pen;
      const Vec2 to = between(point(at), point(at + 2), is_control(at + 2) ? 0.5 : 1);
      for (int step = 1; step <= 8; ++step) {
        const double part = step / 8.0;
        const Vec2 next =
            between(between(from, point(at), part), between(point(at), to, part), part);
        line(pen, next);
        pen = next;
      }
    }
  }
}

} // namespace mazelib::detail
