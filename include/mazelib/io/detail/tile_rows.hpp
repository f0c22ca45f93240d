// From text to a rectangle of symbols, for maps and masks: which lines are rows, and which spaces
// are tiles. docs/formats.md has the rules. Linear time, and 4 bytes a tile.
#pragma once

#include <mazelib/io/detail/symbol_lines.hpp>
#include <mazelib/io/detail/wide_tiles.hpp>
#include <mazelib/io/legend.hpp>
#include <mazelib/io/text_input.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

class TileRows : SymbolLines {
public:
  // A mask has no markers, and its rows may always be short.
  enum class Content : std::uint8_t { map, mask };

  static Result<SymbolGrid> read(std::string_view bytes, const Legend& legend, Content content) {
    const Result<std::string_view> text = file_lines(bytes);
    if (!text) return text.error();
    SourceRows source{*text};
    if (std::ssize(source.rows) > max_rows(*text))
      return Error{"the map has more than 16777216 rows"};
    TileRows rows{std::move(source.rows), legend, content == Content::map};
    if (const Validity valid = rows.fill_grid(); !valid) return valid.error();
    return std::move(rows.grid_);
  }

private:
  using SymbolLines::SymbolLines;

  // Mostly tiles, as wide as the map with a tile at one end, or with a whole row in it.
  [[nodiscard]] bool resembles_row(const Row& row) const {
    const bool may_be_comment = wrapped_ ? !row.wrapped : has_comments_;
    // Among quoted rows, one that has lost a quotation mark may start as a comment does.
    const bool is_comment = may_be_comment && trimmed(row.line.text).starts_with('#');
    if (row.end == 0 || (is_comment && (grid_.table || rigid_))) return false;
    if (grid_.table && row.tiles > 0 &&
        (row.end >= right_ || (row.tiles > 1 && 2 * row.tiles >= right_)))
      return true;
    if (row.tiles == 0) return row.foreigners == 0;
    std::size_t run = 0, tiles = 0;
    for (const Token token : symbols(row)) {
      if (kinds_[token] == foreign) run = tiles = 0;
      run += kinds_[token] != foreign;
      tiles += kinds_[token] == tile;
      if (run >= right_ && tiles > 1) return true;
    }
    if (is_comment) return false;
    return 3 * row.foreigners + count(row, " ") <= row.end ||
           (row.end == right_ &&
            (kinds_[at(row, left_)] == tile || kinds_[at(row, right_ - 1)] == tile));
  }

  // Whether these symbols count up from 0 or 1, as a data frame's labels do.
  [[nodiscard]] bool counts_up(std::span<const Token> tokens) const {
    if (!grid_.table || tokens.size() < 2 || (tokens[0] != '0' && tokens[0] != '1')) return false;
    std::size_t next = tokens[0] - '0';
    return std::all_of(tokens.begin(), tokens.end(), [&](Token token) {
      return grid_.alphabet.name(token) == std::to_string(next++);
    });
  }

  // Whether the first row is column numbers. A short row of 0, 1, 2 is tiles where the others have
  // a 3 for it, and so is one of 1, 2, 3.
  [[nodiscard]] bool starts_with_labels() const {
    const auto has = [&](std::string_view letter) {
      return std::any_of(&rows_[top_] + 1, rows_.data() + bottom_,
                         [&](const Row& row) { return count(row, letter) > 0; });
    };
    const bool corner = kinds_[at(rows_[top_], 0)] <= blank;
    const std::span<const Token> labels = symbols(rows_[top_]).subspan(corner ? 1 : 0);
    return bottom_ - top_ > 1 && counts_up(labels) &&
           (corner || labels.size() > 4 ||
            (labels.size() > 2 && labels[0] == '0' && (has("2") || !has("3"))));
  }

  void drop_labels() {
    Row none;
    const bool numbered = starts_with_labels();
    Row& header = numbered ? rows_[top_++] : top_ > 0 ? rows_[top_ - 1] : none;
    if (numbered)
      add_phrase(grid_.assumed,
                 "line " + std::to_string(header.line.number) + " for column numbers");
    // A header may have a blank or a name over the row numbers, or be one field short.
    const bool shifted = header.end + 1 == usual_end_ && counts_up(symbols(header));
    const bool whole = header.end == usual_end_;
    const bool corner =
        shifted || (whole && (at(header, 0) == ' ' || (numbered && header.foreigners > 0)));
    Tokens index;
    for (std::size_t y = top_; y < bottom_; ++y)
      if (rows_[y].end > 0) index.push_back(at(rows_[y], 0));
    labelled_ = counts_up(index) && (index.size() >= 5 || corner);
    if (numbered || shifted || (labelled_ && whole)) header.end = header.size = 0;
    if (!labelled_) return;
    for (std::size_t y = top_; y < bottom_; ++y)
      if (rows_[y].end > 0) tokens_[rows_[y].first] = ' ';
    add_phrase(grid_.assumed, "the first column for row numbers");
  }

  // How many places of a column are neither wall nor a marker set into one. An open corner counts
  // for them all.
  [[nodiscard]] std::size_t gaps_in(std::size_t x, bool blanks_are_rows) const {
    std::size_t gaps = 0;
    for (std::size_t y = top_; y < bottom_; ++y) {
      const Kind kind = kinds_[at(rows_[y], x)];
      if ((y == top_ || y + 1 == bottom_) && (kind == blank || kind == marker))
        return bottom_ - top_;
      gaps += kind == blank && (blanks_are_rows || rows_[y].end > 0);
    }
    return gaps;
  }
  [[nodiscard]] bool is_walled(const Row& row) const {
    return row.end == right_ && kinds_[at(row, left_)] == tile &&
           kinds_[at(row, right_ - 1)] == tile;
  }
  [[nodiscard]] bool is_wall(const Row& row) const {
    return is_walled(row) && row.tiles == right_ - left_ &&
           std::equal(&tokens_[row.first + left_], &tokens_[row.first + right_ - 1],
                      &tokens_[row.first + left_] + 1) &&
           at(row, left_) != '.' && at(row, left_) != '0';
  }
  // A line of spaces that is as wide as the map, beside a row that is not a wall.
  [[nodiscard]] bool is_floor(const Row& row, const Row& beside) const {
    return blank_floor_ && row.end == 0 && row.size == right_ && (open_ || !is_wall(beside));
  }

  // Where spaces are floor, those beside a side are floor too, unless it is a wall with an
  // entrance or two.
  void choose_columns() {
    bool even = true;
    left_ = tokens_.size();
    for (const Row& row : std::span{rows_}.subspan(top_, bottom_ - top_)) {
      even = even && row.size == rows_[top_].size;
      std::size_t x = 0;
      while (x < row.end && kinds_[at(row, x)] == blank) ++x;
      if (row.end > 0) left_ = (std::min)(left_, x);
      right_ = (std::max)(right_, row.end);
      blank_floor_ = blank_floor_ && count(row, ".0") == 0;
    }
    left_ = (std::min)(left_, right_ - 1);
    if (!blank_floor_) return;
    const std::size_t left = gaps_in(left_, even), right = gaps_in(right_ - 1, even);
    open_ = left + right > 0;
    if (left + right <= 2 && bottom_ - top_ >= 5) return;
    if (left > 0 && left_ > std::size_t{labelled_}) {
      left_ = labelled_;
      add_phrase(grid_.assumed, "the blanks on the left for floor");
    }
    if (right > 0 && even) right_ = rows_[top_].size;
  }

  Validity validate_row(const Row& row, const Row& first) const {
    const auto refuse = [&](const std::string& cause) { return Error{cause, row.line.number}; };
    if (rigid_ && row.size < right_ && row.tiles > 0)
      return refuse("this row does not have a symbol in each of the map's " +
                    std::to_string(right_ - left_) + " columns");
    if (!grid_.table &&
        (row.line.text.find_first_not_of('\t') != first.line.text.find_first_not_of('\t') ||
         trimmed(row.line.text).find('\t') != std::string_view::npos))
      return refuse("a tab in this row could stand for any number of tiles: write them as spaces");
    if (row.wrapped == wrapped_ &&
        (row.end == usual_end_ || row.foreigners <= (row.tiles > 0 ? 1U : 0U)))
      return {};
    return refuse(in_quotes(row.line.text) +
                  " stands among the rows, but is not one: correct or remove it");
  }

  // Refuses to guess about the last row on one side, or about the line that touches it.
  Validity validate_edge(std::size_t edge, std::size_t beyond) const {
    const Row& last = rows_[edge];
    const auto has_goal = [&](const Row& row) { return &row != &last && count(row, "GgEe") > 0; };
    const bool stray = last.tiles == 0 && count(last, "GgEe") > 0 &&
                       std::any_of(&rows_[top_], rows_.data() + bottom_, has_goal);
    if (!stray && (beyond >= rows_.size() || !resembles_row(rows_[beyond]))) return {};
    const Row& row = stray ? last : rows_[beyond];
    // Short lines are sizes and places if a line of numbers above the map gives its size. One
    // field above a table is a title.
    const auto gives_size = [&](const Row& above) {
      const std::string_view text = above.line.text;
      return text.find_first_not_of("0123456789 \t,;x") == std::string_view::npos &&
             (text.find(std::to_string(bottom_ - top_)) != std::string_view::npos ||
              (beyond < edge &&
               text.find(std::to_string(right_ - left_)) != std::string_view::npos));
    };
    const bool title = grid_.table && beyond < edge && row.end == 1;
    if (!stray && (title || (rigid_ && 2 * row.end <= right_ + 1 &&
                             std::any_of(rows_.data(), &rows_[top_], gives_size))))
      return {};
    return Error{in_quotes(row.line.text) + " could be a row or a title or note: correct it, or "
                                            "put a blank line between the map and a title or note",
                 row.line.number};
  }

  // Prose may have one line that looks like a row: a rule or an ellipsis, or any among many others.
  [[nodiscard]] bool is_in_prose(const Row& row) const {
    if (count(row, "Ss2") > 0 && count(row, "GgEe3") > 0) return false;
    const std::string_view text = trimmed(row.line.text);
    return std::count_if(rows_.begin(), rows_.end(), [](const Row& line) { return line.end > 0; }) >
           (text.find_first_not_of(text[0]) == std::string_view::npos ? 1 : 4);
  }

  Validity fill_grid() {
    const auto sure = [&](const Row& row) { return is_row(row); };
    top_ = static_cast<std::size_t>(std::find_if(rows_.begin(), rows_.end(), sure) - rows_.begin());
    bottom_ =
        static_cast<std::size_t>(rows_.rend() - std::find_if(rows_.rbegin(), rows_.rend(), sure));
    if (top_ >= bottom_ || (is_map_ && top_ + 1 == bottom_ && is_in_prose(rows_[top_])))
      return Error{"no maze was found: no line is a row of walls and floor, or of a table"};
    if (grid_.alphabet.is_full()) return Error{"the file has too many different symbols"};
    drop_labels();
    choose_columns();
    const Row& first = rows_[top_];
    while (top_ > 0 && is_floor(rows_[top_ - 1], rows_[top_])) --top_;
    while (bottom_ < rows_.size() && is_floor(rows_[bottom_], rows_[bottom_ - 1])) ++bottom_;
    std::vector<const Row*> kept;
    for (const Row* row = &rows_[top_]; row != rows_.data() + bottom_; ++row) {
      if (row->end == 0 && !is_floor(*row, *row)) {
        if (!open_ || wrapped_) continue;
        if (is_walled(row[-1]) && is_walled(row[1]))
          return Error{"this blank line could be a row of floor or a stray line: remove it, or "
                       "fill it with spaces",
                       row->line.number};
      }
      if (const Row* last = kept.empty() ? row : kept.back();
          last + 1 < row && (last->end != row->end || (is_wall(*last) && is_wall(*row))))
        return Error{"this blank line has rows on both sides, so they could be one map or two: "
                     "remove the line, or what is not part of the map",
                     last[1].line.number};
      if (Validity valid = row->end > 0 ? validate_row(*row, first) : Validity{}; !valid)
        return valid;
      kept.push_back(row);
    }
    const std::size_t width = right_ - left_;
    if (Validity valid =
            first_error(validate_padding(width, kept.size(), tokens_.size()),
                        validate_edge(top_, top_ - 1), validate_edge(bottom_ - 1, bottom_));
        !valid)
      return valid;
    grid_.size = {static_cast<std::int64_t>(width), std::ssize(kept)};
    grid_.left = static_cast<std::int64_t>(left_);
    grid_.tokens.reserve(width * kept.size());
    for (const Row* row : kept) {
      const auto rest = symbols(*row).subspan((std::min)(left_, row->end));
      grid_.tokens.insert(grid_.tokens.end(), rest.begin(), rest.end());
      grid_.lines.push_back(row->line.number);
      grid_.tokens.resize(width * grid_.lines.size(), ' ');
    }
    if (!grid_.table) narrow(grid_, is_map_);
    return {};
  }

  bool labelled_ = false; // the first column held the rows' numbers
  bool blank_floor_ = true;
  bool open_ = false; // blanks are floor and reach a side, so a blank line is a row
  std::size_t top_ = 0, bottom_ = 0, left_ = 0, right_ = 0;
};

} // namespace mazelib::detail
