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

  struct Row : SourceRow {
    std::size_t first = 0, size = 0; // in `tokens_`
    std::size_t end = 0;             // the size without blanks at its end
    std::size_t tiles = 0, foreigners = 0;
  };

  SymbolLines(const std::vector<SourceRow>& source, const Legend& legend, bool is_map)
      : is_map_(is_map) {
    const Tokens common = sample(source);
    rows_.reserve(source.size());
    std::size_t bytes = 0;
    for (const SourceRow& each : source) bytes += each.line.text.size() + 1;
    tokens_.reserve(bytes);
    for (const SourceRow& each : source) {
      Row& row = rows_.emplace_back(Row{each, tokens_.size()});
      grid_.alphabet.add(each.line.text, grid_.table, tokens_);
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

  // Whether a line is symbols with separators. Spaces part only numbers and what is in quotation
  // marks, and in a map of 1 and spaces, 111 is no number.
  static bool is_table_row(std::string_view line) {
    const bool spaced = separator_of(line) == ' ';
    std::size_t count = 0;
    bool plain = true, parted = !spaced || line.find('\'') != line.npos;
    for_each_field(line, [&](std::string_view field) {
      count += field.empty() ? 0U : 1U;
      plain &= is_one_symbol(field) &&
               !(spaced && (field.starts_with("111") || field.starts_with("00")));
      parted |= is_number(field);
    });
    return plain && parted && count > 1;
  }

  // From the first lines, decides whether the symbols are fields, and returns the common ones.
  Tokens sample(std::span<const SourceRow> source) {
    struct Tally {
      std::size_t bytes = 0, ink = 0;
      std::map<Token, std::size_t> symbols, lines;
    } tallies[2];
    for (const SourceRow& row : source.first((std::min<std::size_t>)(source.size(), 200))) {
      const std::string_view text = row.line.text;
      const bool table = is_table_row(text);
      Tally& tally = tallies[table];
      Tokens tokens;
      grid_.alphabet.add(text.substr(0, 200), table, tokens);
      const std::set<Token> kinds(tokens.begin(), tokens.end());
      if (kinds.size() > 6 && !table) continue; // words
      for (const Token token : kinds) ++tally.lines[token];
      // One symbol over and over may be a rule under a title.
      if (kinds.size() < (text.starts_with(' ') && !table ? 3 : 2) &&
          (!table || separator_of(text) == ' '))
        continue;
      tally.bytes += text.size();
      std::erase(tokens, ' ');
      tally.ink += tokens.size();
      for (const Token token : tokens) ++tally.symbols[token];
    }
    grid_.table = tallies[1].bytes > tallies[0].bytes;
    Tally& tally = tallies[grid_.table];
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
  bool is_map_;
};

} // namespace mazelib::detail
