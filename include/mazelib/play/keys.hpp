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
  // Each row follows `places`, with a space where a key types no letter of its own. They are
  // escaped so that a compiler that does not read UTF-8 gets them right.
  // NOLINTBEGIN(bugprone-suspicious-missing-comma)
  constexpr std::u32string_view layouts[] = {
      // capitals
      U"QWERTYUIOPASDFGHJKLZXCVBNM",
      // Russian
      U"\u0439\u0446\u0443\u043a\u0435\u043d\u0433\u0448\u0449\u0437\u0444\u044b\u0432"
      U"\u0430\u043f\u0440\u043e\u043b\u0434\u044f\u0447\u0441\u043c\u0438\u0442\u044c",
      // Russian capitals
      U"\u0419\u0426\u0423\u041a\u0415\u041d\u0413\u0428\u0429\u0417\u0424\u042b\u0412"
      U"\u0410\u041f\u0420\u041e\u041b\u0414\u042f\u0427\u0421\u041c\u0418\u0422\u042c",
      // Belarusian and Ukrainian
      U"        \u045e  \u0456",
      // their capitals
      U"        \u040e  \u0406",
      // Greek
      U";\u03c2\u03b5\u03c1\u03c4\u03c5\u03b8\u03b9\u03bf\u03c0\u03b1\u03c3\u03b4"
      U"\u03c6\u03b3\u03b7\u03be\u03ba\u03bb\u03b6\u03c7\u03c8\u03c9\u03b2\u03bd\u03bc",
      // Greek capitals
      U"  \u0395\u03a1\u03a4\u03a5\u0398\u0399\u039f\u03a0\u0391\u03a3\u0394"
      U"\u03a6\u0393\u0397\u039e\u039a\u039b\u0396\u03a7\u03a8\u03a9\u0392\u039d\u039c",
      // Hebrew
      U"/'\u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4\u05e9\u05d3\u05d2"
      U"\u05db\u05e2\u05d9\u05d7\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6",
      // Arabic
      U"\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u0634\u0633\u064a"
      U"\u0628\u0644\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631 \u0649\u0629",
      // Persian
      U"            \u06cc",
      // Thai
      U"\u0e46\u0e44\u0e33\u0e1e\u0e30\u0e31\u0e35\u0e23\u0e19\u0e22\u0e1f\u0e2b\u0e01"
      U"\u0e14\u0e40\u0e49\u0e48\u0e32\u0e2a\u0e1c\u0e1b\u0e41\u0e2d\u0e34\u0e37\u0e17",
      // Korean
      U"\u3142\u3148\u3137\u3131\u3145\u315b\u3155\u3151\u3150\u3154\u3141\u3134\u3147"
      U"\u3139\u314e\u3157\u3153\u314f\u3163\u314b\u314c\u314a\u314d\u3160\u315c\u3161"};
  // NOLINTEND(bugprone-suspicious-missing-comma)
  if (typed == U' ') return typed;
  for (const std::u32string_view layout : layouts)
    if (const auto place = layout.find(typed); place != std::u32string_view::npos)
      return places[place];
  return typed;
}

/// The steering key that types a character: Q W E, A S D, Z C, the number pad's digits, Unicode's
/// eight arrows, and `<` and `>` (or `,` and `.`) for stairs. Caps Lock and the layouts of
/// `latin_key` change nothing.
constexpr std::optional<Key> key_for(char32_t typed) {
  constexpr std::u32string_view rows[] = {U"69874123", U" ewq zscad<>", U"          ,.",
                                          U"\u2192\u2197\u2191\u2196\u2190\u2199\u2193\u2198"};
  if (typed == U' ') return {};
  for (const std::u32string_view row : rows)
    if (const auto place = row.find(latin_key(typed)); place != std::u32string_view::npos)
      return static_cast<Key>(place);
  return {};
}

} // namespace mazelib
