// Takes the brackets, quotation marks, names and comments of a program off the rows of a map.
// Linear time, and no copy of the text.
#pragma once

#include <mazelib/io/detail/alphabet.hpp>
#include <mazelib/io/text_input.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// What may be a row: the inside of a list or a string, which is `wrapped`, or else a line.
struct SourceRow {
  Line line;
  bool wrapped = false;
  // Its symbols, once they are known: where they start, and how many there are with and without
  // the blanks at its end.
  std::size_t first = 0, size = 0, end = 0;
  std::size_t tiles = 0, foreigners = 0;
};

class SourceRows {
public:
  explicit SourceRows(std::string_view text)
      : lines_(text), end_(text.data() + text.size()), max_rows_(max_rows(text)) {
    rows.reserve(static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1);
    while (!lines_.done()) add_line(lines_.next().text);
  }

  std::vector<SourceRow> rows;

private:
  static constexpr std::size_t npos = std::string_view::npos;

  static bool opens(char letter) { return letter == '[' || letter == '{' || letter == '('; }
  static bool closes(char letter) { return letter == ']' || letter == '}' || letter == ')'; }
  static bool is_bracket(char letter) { return opens(letter) || closes(letter); }
  static bool is_quote(char letter) { return letter == '"' || letter == '\''; }

  // Whether what stands before a list or a string is a name, a call or a bullet, and so no row.
  static bool is_name(std::string_view line, std::size_t length) {
    const std::string_view text = trimmed(line.substr(0, length));
    if (text.empty() || text == "-" || text.starts_with("new ")) return true;
    const char first = lower_case(text[0]);
    const bool call = line[length - 1] != ' ' && text.find_first_of(" ,#") == npos;
    return (first == '_' || (first >= 'a' && first <= 'z')) &&
           (text.find(':') != npos || line.find('=') != npos || call);
  }

  // Semicolons part the rows of a matrix, and \n those of a string.
  void add(std::string_view text, bool wrapped, std::string_view parting = "\\n") {
    for (std::size_t end = 0; end != npos && !text.empty() && std::ssize(rows) <= max_rows_;) {
      end = text.find(parting);
      rows.push_back({{text.substr(0, end), lines_.number()}, wrapped});
      if (end != npos) text.remove_prefix(end + parting.size());
    }
  }

  void add_line(std::string_view line) {
    if (trimmed(line).starts_with("//")) return;
    if (const std::size_t end = line.find("*/"); end != npos && trimmed(line).starts_with("/*"))
      line.remove_prefix(end + 2);
    line = line.substr(0, line.find(" //"));
    for (const std::string_view fence : {"\"\"\"", "'''", "`"})
      if (const std::size_t at = line.find(fence); at != npos) {
        const std::size_t after = (std::min)(line.find_first_not_of(fence, at), line.size());
        const bool opening = !fenced_ && is_name(line, at);
        fenced_ = opening && line.find(fence, after) == npos;
        return add(opening ? line.substr(after) : line.substr(0, at), false);
      }
    std::size_t first = line.size();
    for (const char sign : std::string_view{"[{(\"']})"})
      first = (std::min)(first, line.find(sign));
    const std::size_t count = rows.size();
    if (first < line.size() && closes(line[first]))
      add(line.substr(0, first), false); // the end of one flat list
    else if (first < line.size() && is_name(line, first))
      add_code(line.substr(first));
    if (rows.size() == count) rows.push_back({{line, lines_.number()}});
  }

  void add_code(std::string_view code) {
    const std::size_t count = rows.size();
    std::size_t open = npos; // where the innermost list starts, if it may be a row
    int depth = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (code[at] == '=') rows.resize(count); // those were sizes
      if (code[at] == '#' &&
          (open == npos || (at < open + 9 && code.find_first_not_of(' ', open) == at)) &&
          code[at - 1] == ' ') {
        code = code.substr(0, at);
      } else if (is_quote(code[at])) {
        const std::size_t end = (std::min)(code.find(code[at], at + 1), code.size());
        const std::string_view string = code.substr(at + 1, end - at - 1);
        const bool alone = code.substr(0, at).rfind(code[at]) == npos &&
                           code.find(code[at], end + 1) == npos &&
                           !is_table_row(code.substr((std::min)(end + 1, code.size())));
        const std::string_view field = string.starts_with(' ') ? string : plain_field(string);
        if ((alone && string.size() > 1) || field.size() > 4 || !is_one_symbol(field)) {
          add(string, end < code.size());
          open = npos;
        } else if (open == npos && depth == 0 && rows.size() == count) {
          return; // a line of quoted fields
        }
        at = end;
      } else if (opens(code[at])) {
        open = at + 1;
        ++depth;
      } else if (closes(code[at])) {
        if (open != npos) add(trimmed(code.substr(open, at - open)), true, ";");
        // This keeps the rows of two lists apart.
        --depth;
        if (depth < 0 || (depth == 0 && rows.size() > count + 1)) add(code.substr(at, 1), false);
        open = npos;
      }
    }
    if (open != npos) add_open_list(code.substr(open));
  }

  // A list that goes on below its line is one row if it lies beside others, and else holds lines.
  void add_open_list(std::string_view start) {
    const char* const first = start.data();
    const char* const close = std::find_if(first, end_, is_bracket);
    const char* const next = std::find_if(close, end_, [&](const char& letter) {
      return &letter != close && letter != ',' && letter > ' ';
    });
    const bool beside = (next != end_ && opens(*next)) || (!rows.empty() && rows.back().wrapped);
    if (close == end_ || !closes(*close) || !beside) return add(trimmed(start), false, ";");
    add(trimmed({first, static_cast<std::size_t>(close - first)}), true, ";");
    while (!lines_.done() && start.data() + start.size() <= close) start = lines_.next().text;
  }

  Lines lines_;
  const char* end_;
  std::int64_t max_rows_;
  bool fenced_ = false; // inside a string of several lines
};

} // namespace mazelib::detail
