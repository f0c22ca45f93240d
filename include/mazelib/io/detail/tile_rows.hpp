// From lines to a rectangle of tiles, for block maps and masks: which lines are rows, and which
// spaces at their ends are tiles. docs/formats.md has the rules.
#pragma once

#include <mazelib/io/detail/drawing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

class TileRows {
public:
  static Result<TileRows> read(std::string_view text, const Notation& notation) {
    Lines lines{text};
    Result<Drawing> drawing = read_drawing(lines, notation);
    if (!drawing) return drawing.error();
    if (!drawing->has_rows())
      return Error{std::string{"no line is a row of "} + notation.name + ", " + notation.hint};
    TileRows tiles{*std::move(drawing)};
    if (Validity valid = tiles.choose_rows(notation); !valid) return valid.error();
    return tiles;
  }

  [[nodiscard]] std::int64_t width() const { return static_cast<std::int64_t>(right_ - left_); }
  [[nodiscard]] std::int64_t height() const { return static_cast<std::int64_t>(rows_.size()); }
  // The column of the file that the first tile is in, from 0.
  [[nodiscard]] std::size_t left() const { return left_; }
  [[nodiscard]] std::int64_t line(std::int64_t y) const { return drawing_.line(index(y)); }
  // It may be shorter than `width()`; the rest are spaces.
  [[nodiscard]] Glyphs row(std::int64_t y) const {
    const Glyphs glyphs = drawing_.trimmed(index(y));
    return glyphs.subspan((std::min)(left_, glyphs.size()));
  }

private:
  explicit TileRows(Drawing drawing) : drawing_(std::move(drawing)), left_(drawing_.indent()) {
    const std::size_t first_length = drawing_.whole(drawing_.top).size();
    bool even = true;
    for (std::size_t index = drawing_.top; index < drawing_.bottom; ++index) {
      right_ = (std::max)(right_, drawing_.trimmed(index).size());
      even = even && drawing_.whole(index).size() == first_length;
    }
    if (drawing_.seen.has(Glyph::dot)) return;
    // Where spaces are floor, those beside a side that is not walled are floor too.
    const bool open_left = !is_sealed(left_, even);
    const bool open_right = !is_sealed(right_ - 1, even);
    open_ = open_left || open_right;
    if (open_left) left_ = 0;
    if (open_right && even) right_ = first_length;
  }

  [[nodiscard]] std::size_t index(std::int64_t y) const {
    return rows_[static_cast<std::size_t>(y)];
  }

  // Whether a column is a wall from end to end, but for markers set into it.
  [[nodiscard]] bool is_sealed(std::size_t column, bool blanks_are_rows) const {
    for (std::size_t index = drawing_.top; index < drawing_.bottom; ++index) {
      const Glyphs glyphs = drawing_.trimmed(index);
      const Glyph glyph = column < glyphs.size() ? glyphs[column] : Glyph::space;
      const bool inner = index > drawing_.top && index + 1 < drawing_.bottom;
      if ((blanks_are_rows || !glyphs.empty()) && glyph != Glyph::block &&
          !(inner && (glyph == Glyph::start || glyph == Glyph::goal)))
        return false;
    }
    return true;
  }

  [[nodiscard]] bool is_wall(std::size_t index) const {
    const Glyphs glyphs = drawing_.trimmed(index);
    return glyphs.size() == right_ &&
           std::all_of(glyphs.begin() + static_cast<std::ptrdiff_t>(left_), glyphs.end(),
                       [](Glyph glyph) { return glyph == Glyph::block; });
  }

  [[nodiscard]] bool is_walled(std::size_t index) const {
    const Glyphs glyphs = drawing_.trimmed(index);
    return glyphs.size() == right_ && glyphs[left_] == Glyph::block &&
           glyphs.back() == Glyph::block;
  }

  // A line of spaces that is as wide as the map, beside a row that is not a wall.
  [[nodiscard]] bool is_floor(std::size_t index, std::size_t beside) const {
    return !drawing_.seen.has(Glyph::dot) && drawing_.trimmed(index).empty() &&
           drawing_.whole(index).size() == right_ && (open_ || !is_wall(beside));
  }

  Validity choose_rows(const Notation& notation) {
    std::size_t& top = drawing_.top;
    std::size_t& bottom = drawing_.bottom;
    while (top > 0 && is_floor(top - 1, top)) --top;
    while (bottom < drawing_.size() && is_floor(bottom, bottom - 1)) ++bottom;
    for (std::size_t index = top; index < bottom; ++index) {
      if (drawing_.trimmed(index).empty() && !is_floor(index, index)) {
        if (!open_) continue;
        if (is_walled(index - 1) && is_walled(index + 1))
          return Error{
              "this blank line could be a row of floor or a stray line: remove it, or fill "
              "it with spaces",
              drawing_.line(index)};
      }
      if (const std::size_t last = rows_.empty() ? index : rows_.back();
          last + 1 < index && (drawing_.trimmed(last).size() != drawing_.trimmed(index).size() ||
                               (is_wall(last) && is_wall(index))))
        return Error{"this blank line has rows on both sides, so they could be one map or two: "
                     "remove the line, or what is not part of the map",
                     drawing_.line(last + 1)};
      rows_.push_back(static_cast<std::uint32_t>(index));
    }
    return first_error(validate_padding(right_ - left_, rows_.size(), drawing_.glyphs.size()),
                       validate_edge(notation, top, top - 1, drawing_.above),
                       validate_edge(notation, bottom - 1, bottom, drawing_.below));
  }

  // Refuses to guess about the last row on one side, or about the line that touches it.
  Validity validate_edge(const Notation& notation, std::size_t edge, std::size_t beyond,
                         Line foreign) const {
    const std::string either = " could be a row or a title or note: ";
    const char* const apart = "put a blank line between the map and a title or note";
    if (is_stray_goal(edge))
      return Error{"this line" + either + "write a row's floor as \".\", or remove the line",
                   drawing_.line(edge)};
    if (beyond < drawing_.size()) {
      if (drawing_.trimmed(beyond).empty()) return {};
      return Error{"this line" + either + "write a row's floor as \".\", or " + apart,
                   drawing_.line(beyond)};
    }
    if (!resembles_row(notation, foreign.text)) return {};
    return Error{in_quotes(foreign.text) + either + "correct it, or " + apart + "; " +
                     notation.foreign_error(foreign).cause(),
                 foreign.number};
  }

  // A row of nothing but a "G" or an "E", when the other rows have a goal already.
  [[nodiscard]] bool is_stray_goal(std::size_t edge) const {
    const GlyphSet seen = GlyphSet::of(drawing_.trimmed(edge));
    if (!seen.has(Glyph::goal) || seen.has_any({Glyph::block, Glyph::dot})) return false;
    return std::any_of(rows_.begin(), rows_.end(), [&](std::size_t index) {
      return index != edge && GlyphSet::of(drawing_.trimmed(index)).has(Glyph::goal);
    });
  }

  // Mostly tiles, or as wide as the map and starting with one.
  [[nodiscard]] bool resembles_row(const Notation& notation, std::string_view line) const {
    constexpr GlyphSet tiles{Glyph::block, Glyph::dot};
    std::vector<Glyph> all;
    if (!notation.read(line, all).has_any(tiles)) return false;
    const Glyphs glyphs = trim_end(all);
    const auto count = [&](Glyph glyph) { return std::count(glyphs.begin(), glyphs.end(), glyph); };
    return 3 * count(Glyph::foreign) + count(Glyph::space) <= std::ssize(glyphs) ||
           (glyphs.size() == right_ && (tiles.has(glyphs[left_]) || tiles.has(glyphs.back())));
  }

  Drawing drawing_;
  std::size_t left_;
  std::size_t right_ = 0;
  bool open_ = false; // spaces are floor and reach a side, so a blank line is a row
  std::vector<std::uint32_t> rows_;
};

} // namespace mazelib::detail
