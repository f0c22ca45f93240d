// Seeds and shares as people type them, in a text box or on a command line.
#pragma once

#include <mazelib/recipe/names.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazelib {

/// Digits are that number, and any other word goes through `seed_from_word`, in its letter case.
/// Surrounding space is dropped. An empty text and a number outside 64 bits are errors.
inline Result<Seed> parse_seed(std::string_view text) {
  const std::string_view word = detail::trimmed(text);
  if (word.empty()) return Error{"the seed is empty: it must be a number or a word"};
  const std::string_view digits = word.substr(word.size() > 1 && word[0] == '-' ? 1 : 0);
  if (!detail::only_digits(digits)) return seed_from_word(word);
  if (const auto seed = detail::whole_number<Seed>(word)) return *seed;
  return Error{"seed " + in_quotes(word) + " must be a word, or from 0 to 18446744073709551615"};
}

/// A fraction from 0 to 1, such as "0.25", in thousandths. Further digits round to the nearest,
/// but never to 0 or to the whole.
inline Result<std::int32_t> parse_share(std::string_view text) {
  const std::string_view number = detail::trimmed(text);
  const std::size_t point = (std::min)(number.find('.'), number.size());
  const std::string_view units = number.substr(0, point);
  const std::string decimals{number.substr((std::min)(point + 1, number.size()))};
  const bool has_fraction = decimals.find_first_not_of('0') != std::string::npos;
  if (units == "1" && !has_fraction) return whole_share;
  if ((units != "0" && (!units.empty() || decimals.empty())) || !detail::only_digits(decimals))
    return Error{in_quotes(number) + " must be a share from 0 to 1, such as 0.25"};
  std::int32_t fine = 0;
  for (const char digit : (decimals + "0000").substr(0, 4)) fine = fine * 10 + (digit - '0');
  return has_fraction ? std::clamp<std::int32_t>((fine + 5) / 10, 1, whole_share - 1) : 0;
}

} // namespace mazelib
