// The programs' own words on a command line, such as the names of formats.
#pragma once

#include <cctype>
#include <string>
#include <string_view>

namespace common {

/// A typed word as it is compared: in lower case, with no blanks round it.
inline std::string plain(std::string_view word) {
  std::string text;
  for (const char letter : word)
    if (letter != ' ' || !text.empty())
      text += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text.erase(text.find_last_not_of(" \r\n") + 1);
}

} // namespace common
