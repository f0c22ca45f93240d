#include "text.hpp"

#include <mazelib/recipe/quote.hpp>

#include <algorithm>

#ifdef _WIN32
#include <fmt/format.h>
#else
#include <clocale>
#include <cwchar>
#endif

namespace game {
namespace {

// Of the first character.
int character_width(std::string_view text) {
  const auto [code, length] = first_character(text);
  if (code < 0x80) return 1;
#ifdef _WIN32
  // Windows has no wcwidth, but fmt pads by columns.
  return fmt::formatted_size("{:2}", text.substr(0, length)) == length ? 2 : 1;
#else
  // The game's text is UTF-8 whatever the user's locale is.
  [[maybe_unused]] static const bool utf8 =
      std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr || std::setlocale(LC_CTYPE, "") != nullptr;
  const int width = wcwidth(static_cast<wchar_t>(code));
  return width < 0 ? 1 : width;
#endif
}

} // namespace

std::string_view first_letter(std::string_view text) {
  std::size_t length = first_character(text).length;
  while (length < text.size() && character_width(text.substr(length)) == 0)
    length += first_character(text.substr(length)).length;
  return text.substr(0, length);
}

double columns_of(std::string_view text) {
  int columns = 0;
  for (; !text.empty(); text.remove_prefix(first_character(text).length))
    columns += character_width(text);
  return columns;
}

std::string_view start_of(std::string_view text, double columns) {
  std::string_view rest = text;
  while (!rest.empty() && (columns -= character_width(rest)) >= 0)
    rest.remove_prefix(first_letter(rest).size());
  return text.substr(0, text.size() - rest.size());
}

std::string_view take_line(std::string_view& text, double columns) {
  std::size_t length = start_of(text, std::max(columns, 2.0)).size();
  if (const std::size_t space = text.rfind(' ', length);
      length < text.size() && space != std::string_view::npos && space > length / 3)
    length = space;
  const std::string_view line = text.substr(0, length);
  text.remove_prefix(length + (text.substr(length).starts_with(' ') ? 1 : 0));
  return line;
}

double lines_of(std::string_view text, double columns) {
  int lines = 0;
  for (; !text.empty(); ++lines) take_line(text, columns);
  return lines;
}

} // namespace game
