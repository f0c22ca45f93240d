// Turns a line into symbols, which are characters or the fields of a table, and numbers them.
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/core/detail/utf8.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/detail/plain_strokes.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// The number of a symbol. An ASCII character is its own, and an empty field is a space.
using Token = std::uint16_t;
using Tokens = std::vector<Token>;

inline bool is_number(std::string_view field) {
  return only_digits(field.substr(field.starts_with('-') ? 1 : 0)) && !field.empty() &&
         field != "-";
}

inline bool is_one_symbol(std::string_view field) {
  return field.empty() || utf8::first_character(field).length == field.size() || is_number(field);
}

// Without its quotation marks, and a whole number as digits alone: 1 for 1.000e+00 or True.
inline std::string_view plain_field(std::string_view field) {
  if (field.size() == 1) return field;
  field = trimmed(field);
  if (field.size() > 1 && field[0] == field.back() && (field[0] == '"' || field[0] == '\''))
    field = trimmed(field.substr(1, field.size() - 2));
  if (field.ends_with("\xEF\xB8\x8F")) field.remove_suffix(3); // asks for an emoji in colour
  if (field.ends_with("e+00") || field.ends_with("E+00")) field.remove_suffix(4);
  const std::size_t point = field.find_last_not_of('0');
  if (point != field.npos && (field[point] == '.' || field[point] == ',') &&
      is_number(field.substr(0, point)))
    return field.substr(0, point);
  return same_letters(field, "true") ? "1" : same_letters(field, "false") ? "0" : field;
}

inline std::string_view without_last_separators(std::string_view line, char kept = '\0') {
  while (!line.empty() && line.back() != kept && has_any(" \t,;", {&line.back(), 1}))
    line.remove_suffix(1);
  return line;
}

// What parts the fields of a line: that of its table if it has it, so that a note cannot hide a
// row; or else a semicolon, a comma, a tab, a bar or spaces.
inline char separator_of(std::string_view line, char table = ';') {
  const std::string_view inner = trimmed(without_last_separators(line));
  for (const std::string_view part : {inner, line})
    for (const char separator : {table, ';', ',', '\t', '|', ' '})
      if (part.find(separator) != part.npos) return separator;
  return ' ';
}

// Calls `visit(field)` for each.
template <class Visit>
void for_each_field(std::string_view line, char separator, Visit&& visit) {
  line = separator == ' ' ? trimmed(without_last_separators(line))
                          : without_last_separators(line, separator);
  for (std::size_t first = 0, at = 0; at <= line.size(); ++at) {
    if (at == first && at + 2 < line.size() && line[at] == '\'' && line[at + 2] == '\'') at += 3;
    if (at < line.size() && line[at] != separator && line[at] != '\n') continue;
    const std::string_view field = line.substr(first, at - first);
    const bool stray = separator == ' ' || line.substr(first - (first > 0), 1) == "\n" ||
                       line.substr(at, 1) == "\n";
    if (!stray || !trimmed(field).empty()) visit(plain_field(field));
    first = at + 1;
  }
}

// Whether a line is symbols with separators. Spaces and bars part only numbers and what is in
// quotation marks, and in a map of 1 and spaces, 111 is no number.
inline bool is_table_row(std::string_view line) {
  const char separator = separator_of(line);
  const bool weak = separator == ' ' || separator == '|';
  std::size_t count = 0;
  bool plain = true, parted = !weak || line.find('\'') != line.npos;
  for_each_field(line, separator, [&](std::string_view field) {
    count += field.empty() ? 0U : 1U;
    plain &=
        is_one_symbol(field) && !(weak && (field.starts_with("111") || field.starts_with("00")));
    parted |= is_number(field);
  });
  return plain && parted && count > 1;
}

class Alphabet {
public:
  Alphabet() {
    for (char letter = 0; names_.size() < 128; ++letter) names_.emplace_back(1, letter);
  }

  [[nodiscard]] std::size_t size() const { return names_.size(); }
  // Then further symbols have shared a token.
  [[nodiscard]] bool is_full() const { return size() == 0xFFFF; }
  [[nodiscard]] const std::string& name(Token token) const { return names_[token]; }

  Token token(std::string_view name) {
    if (name.size() == 1 && (name[0] & 0x80) == 0) return static_cast<Token>(name[0]);
    if (name.empty() || name == "\xC2\xA0" || name == "\xE3\x80\x80") return ' '; // other spaces
    if (const auto known = tokens_.find(name); known != tokens_.end()) return known->second;
    if (!is_full()) {
      tokens_.emplace(name, static_cast<Token>(size()));
      names_.emplace_back(name);
    }
    return static_cast<Token>(size() - 1);
  }

  void add_fields(std::string_view line, char separator, Tokens& tokens) {
    for_each_field(line, separator,
                   [&](std::string_view field) { tokens.push_back(token(field)); });
  }

  void add_characters(std::string_view line, Tokens& tokens) {
    line = line.substr(0, line.find_last_not_of('\t') + 1);
    line.remove_prefix((std::min)(line.find_first_not_of('\t'), line.size()));
    if (is_ascii(line)) return void(tokens.insert(tokens.end(), line.begin(), line.end()));
    const std::string_view ink = trimmed(line);
    const bool wide = ink.size() > 3 && is_wide(ink) && (ink.back() & 0x80) != 0;
    while (!line.empty()) {
      const auto [code, length] = utf8::first_character(line);
      Recent& recent = recent_[code % 64];
      if (code >= 0x80 && recent.code != code) recent = {code, token(line.substr(0, length))};
      if (code != 0xFE0E && code != 0xFE0F) // these choose how an emoji looks
        tokens.push_back(code < 0x80 ? static_cast<Token>(code) : recent.token);
      line.remove_prefix(wide && line.starts_with("  ") ? 2 : length);
    }
  }

  Tokens characters(std::string_view text) {
    Tokens tokens;
    add_characters(text, tokens);
    return tokens;
  }

  // The symbols that a member of a legend names.
  Tokens named(std::string_view text, bool table) {
    if (!table || text.empty()) return characters(text);
    Tokens tokens;
    for_each_field(text, separator_of(text), [&](std::string_view field) {
      if (is_one_symbol(field)) return tokens.push_back(token(field));
      add_characters(field, tokens);
    });
    return tokens;
  }

private:
  // Whether a text starts with an emoji, which takes the room of two spaces.
  static bool is_wide(std::string_view text) { return utf8::first_character(text).code >= 0x2B00; }

  struct Recent {
    char32_t code = 0;
    Token token = 0;
  };

  std::vector<std::string> names_;
  std::map<std::string, Token, std::less<>> tokens_;
  Recent recent_[64];
};

} // namespace mazelib::detail
