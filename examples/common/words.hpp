// The programs' own words on a command line or in a form, such as the names of formats.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace common {

/// A typed word with no blanks round it.
inline std::string_view bare(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of(" \t\r\n"), word.size()));
  return word.substr(0, word.find_last_not_of(" \t\r\n") + 1);
}

/// The same as it is compared: in lower case.
inline std::string plain(std::string_view word) {
  std::string text{bare(word)};
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

} // namespace common
