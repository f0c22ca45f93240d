// Users' text inside XML.
#pragma once

#include <mazelib/core/detail/utf8.hpp>

#include <string>
#include <string_view>

namespace mazelib::detail {

// Safe between tags and in a double-quoted attribute. What XML cannot hold is replaced.
inline std::string xml_text(std::string_view text) {
  std::string safe;
  utf8::for_each_character(text, [&](char32_t code, std::string_view bytes) {
    safe += code == '<'                        ? "&lt;"
            : code == '>'                      ? "&gt;"
            : code == '&'                      ? "&amp;"
            : code == '"'                      ? "&quot;"
            : code >= 0xFFFD && code <= 0xFFFF ? "\xEF\xBF\xBD"
                                               : bytes;
  });
  return safe;
}

} // namespace mazelib::detail
