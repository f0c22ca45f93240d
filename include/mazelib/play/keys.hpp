// The keys that steer, named by their places on a keyboard, whatever is printed on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace mazelib {

/// A steering key. The first eight are the arrows and the number pad, counter-clockwise from east.
enum class Key : std::uint8_t {
  right,
  up_right,
  up,
  up_left,
  left,
  down_left,
  down,
  down_right,
  left_hand,  ///< A: left, or down-left on flat-topped hexagons
  right_hand, ///< D: right, or down-right on flat-topped hexagons
  upstairs,   ///< to the next floor
  downstairs  ///< to the previous floor
};

/// The lower-case letter that a US keyboard has where this character is typed. It knows capitals
/// and the usual Cyrillic, Greek, Hebrew, Arabic, Thai and Korean layouts; the rest is unchanged.
constexpr char32_t latin_key(char32_t typed) {
  constexpr std::u32string_view places = U"qwertyuiopasdfghjklzxcvbnm";
  // Each row follows `places`, with a space where a key types no letter of its own.
  // NOLINTBEGIN(bugprone-suspicious-missing-comma)
  constexpr std::u32string_view layouts[] = {
      U"QWERTYUIOPASDFGHJKLZXCVBNM",
      U"йцукенгшщзфывапролдячсмить",
      U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ",
      U"        ў  і", // Belarusian and Ukrainian
      U"        Ў  І",
      U";ςερτυθιοπασδφγηξκλζχψωβνμ",
      U"  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",
      U"/'\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2\u05db\u05e2\u05d9"
      U"\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6", // Hebrew
      U"\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u0634\u0633\u064a\u0628\u0644"
      U"\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631 \u0649\u0629", // Arabic
      U"            \u06cc",                                            // Persian
      U"\u0e46\u0e44\u0e33\u0e1e\u0e30\u0e31\u0e35\u0e23\u0e19\u0e22\u0e1f\u0e2b\u0e01\u0e14\u0e40"
      U"\u0e49\u0e48\u0e32\u0e2a\u0e1c\u0e1b\u0e41\u0e2d\u0e34\u0e37\u0e17", // Thai
      U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"};
  // NOLINTEND(bugprone-suspicious-missing-comma)
  if (typed == U' ') return typed;
  for (const std::u32string_view layout : layouts)
    if (const auto place = layout.find(typed); place != std::u32string_view::npos)
      return places[place];
  return typed;
}

/// The steering key that types a character: Q W E, A S D, Z C, the number pad's digits, and
/// `<` and `>` (or `,` and `.`) for stairs. Caps Lock and the layouts of `latin_key` change
/// nothing.
constexpr std::optional<Key> key_for(char32_t typed) {
  constexpr std::u32string_view rows[] = {U"69874123", U" ewq zscad<>", U"          ,."};
  if (typed == U' ') return {};
  for (const std::u32string_view row : rows)
    if (const auto place = row.find(latin_key(typed)); place != std::u32string_view::npos)
      return static_cast<Key>(place);
  return {};
}

} // namespace mazelib
