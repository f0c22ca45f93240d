// The lines of a text as symbols, and which of them are surely rows of a map. Linear time.
#pragma once

#include <mazelib/io/detail/source_rows.hpp>
#include <mazelib/io/detail/symbol_grid.hpp>
#include <mazelib/io/legend.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

class SymbolLines {
protected:
  enum Kind : std::uint8_t { foreign, blank, marker, tile };

  using Row = SourceRow;

  SymbolLines(std::vector<Row> rows, const Legend& legend, bool is_map)
      : rows_(std::move(rows)), is_map_(is_map) {
    const Tokens common = sample();
    std::size_t bytes = 0;
    for (const Row& row : rows_) bytes += row.line.text.size() + 1;
    tokens_.reserve(bytes);
    for (Row& row : rows_) {
      row.first = tokens_.size();
      add_symbols(row.line.text, separator_, tokens_);
      row.end = row.size = tokens_.size() - row.first;
      while (row.end > 0 && at(row, row.end - 1) == ' ') --row.end;
    }
    choose_kinds(common, legend);
    std::map<std::pair<std::size_t, bool>, std::size_t> weights;
    for (Row& row : rows_) {
      std::size_t tiles = 0, foreigners = 0;
      for (const Token token : symbols(row)) {
        tiles += kinds_[token] == tile;
        foreigners += kinds_[token] == foreign;
      }
      row.tiles = tiles;
      row.foreigners = foreigners;
      if (row.tiles > 0 && row.tiles >= 2 * row.foreigners)
        weights[{row.end, row.wrapped}] += row.end;
    }
    std::size_t most = 0;
    for (const auto& [form, weight] : weights)
      if (weight >= most) most = weight, usual_end_ = form.first, wrapped_ = form.second;
  }

  // Appends the fields of a line, or without a separator its characters. Where spaces do not part
  // the rest, a title or a size is one field.
  void add_symbols(std::string_view line, char separator, Tokens& tokens) {
    if (separator == '\0') return grid_.alphabet.add_characters(line, tokens);
    const char own = separator_of(line, separator);
    const std::string_view words = trimmed(line);
    const bool title = own == ' ' && separator != ' ' &&
                       (words.find(' ') == words.rfind(' ') || !is_table_row(line));
    grid_.alphabet.add_fields(line, title ? separator : own, tokens);
  }

  // From the first lines, decides what parts the symbols, and returns the common ones.
  Tokens sample() {
    struct Tally {
      std::size_t bytes = 0, ink = 0;
      std::map<Token, std::size_t> symbols, lines;
    };
    std::map<char, Tally> tallies; // by separator
    for (const Row& row : std::span{rows_}.first((std::min<std::size_t>)(rows_.size(), 200))) {
      const std::string_view text = row.line.text;
      const char separator = is_table_row(text) ? separator_of(text) : '\0';
      Tally& tally = tallies[separator];
      Tokens tokens;
      add_symbols(text.substr(0, 200), separator, tokens);
      const std::set<Token> kinds(tokens.begin(), tokens.end());
      if (kinds.size() > 6 && separator == '\0') continue;  // words
      if (tokens.size() == 2 && separator == ' ') continue; // a size, a place or an edge
      for (const Token token : kinds) ++tally.lines[token];
      // One symbol over and over may be a rule under a title.
      if (separator == '\0' ? kinds.size() < (text.starts_with(' ') ? 3 : 2)
                            : separator == ' ' && kinds.size() < 2)
        continue;
      // A short title must not outweigh a small table.
      if (separator != '\0' || kinds.size() <= 4) tally.bytes += text.size();
      std::erase(tokens, ' ');
      tally.ink += tokens.size();
      for (const Token token : tokens) ++tally.symbols[token];
    }
    for (const char separator : {' ', '|', '\t', ',', ';'})
      if (tallies[separator].bytes > tallies[separator_].bytes) separator_ = separator;
    grid_.table = separator_ != '\0';
    Tally& tally = tallies[separator_];
    Tokens common;
    for (const auto& [token, count] : tally.symbols)
      if (8 * count >= tally.ink && count > 1 && tally.lines[token] > 1) common.push_back(token);
    return common;
  }

  void choose_kinds(Tokens common, const Legend& legend) {
    Alphabet& alphabet = grid_.alphabet;
    kinds_.resize(0x10000);
    const auto set = [&](const Tokens& tokens, Kind kind) {
      for (const Token token : tokens) kinds_[token] = kind;
    };
    for (Token token = 0; token < static_cast<Token>(alphabet.size()) && grid_.table; ++token)
      if (is_number(alphabet.name(token))) common.push_back(token);
    set(common, tile);
    for (const UsualMarkers& usual : {usual_starts, usual_goals})
      for (const Token token : alphabet.characters(std::string{usual.plain}.append(usual.others)))
        if (is_map_ && kinds_[token] != tile) kinds_[token] = marker;
    set(alphabet.characters("SsGgEe"), is_map_ ? marker : foreign);
    set(alphabet.characters("*\xE2\x80\xA2"), marker);
    set(alphabet.characters("#.\xE2\x96\x88"), tile);
    const bool digits = kinds_['0'] == tile || kinds_['1'] == tile;
    if (digits) set(alphabet.characters("01234"), tile);
    const auto is_common = [&](Token token) {
      return std::count(common.begin(), common.end(), token) > 0;
    };
    if (is_common('*')) kinds_['*'] = tile;
    for (const std::string* named : {&legend.wall, &legend.floor, &legend.start, &legend.goal})
      set(alphabet.named(*named, grid_.table), tile);
    kinds_[' '] = kinds_['\t'] = blank;
    rigid_ = grid_.table || (is_common('0') && is_common('1') && is_map_);
    has_comments_ = rigid_ && !is_common('#');
  }

  [[nodiscard]] std::span<const Token> symbols(const Row& row) const {
    return {tokens_.data() + row.first, row.end};
  }
  [[nodiscard]] Token at(const Row& row, std::size_t x) const {
    return x < row.end ? tokens_[row.first + x] : ' ';
  }
  [[nodiscard]] std::size_t count(const Row& row, std::string_view letters) const {
    std::size_t found = 0;
    for (const char letter : letters)
      found +=
          static_cast<std::size_t>(std::count(symbols(row).begin(), symbols(row).end(), letter));
    return found;
  }

  // Markers alone may be a word, such as "EGGS"; a start and a goal are not.
  [[nodiscard]] bool is_row(const Row& row) const {
    if (row.wrapped != wrapped_ || (rigid_ && row.size < usual_end_)) return false;
    if (row.foreigners > 0) return row.end == usual_end_ && row.tiles >= 2 * row.foreigners;
    if (row.tiles > 0) return true;
    const std::size_t starts = count(row, "Ss"), goals = count(row, "GgEe");
    return starts <= 1 && goals <= 1 && starts + goals > 0 &&
           starts + goals + count(row, " *") == row.end;
  }

  SymbolGrid grid_;
  Tokens tokens_;
  std::vector<Row> rows_;
  std::vector<Kind> kinds_;
  std::size_t usual_end_ = 0; // of the rows that hold the most tiles,
  bool wrapped_ = false;      // and whether those are wrapped
  bool rigid_ = false;        // no row may be short
  bool has_comments_ = false; // a line that starts with # is no row
  char separator_ = '\0';     // of a table
  bool is_map_;
};

} // namespace mazelib::detail
