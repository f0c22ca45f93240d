// The lattice of one floor of post-and-wall text: which lines are posts and which are cells, how
// wide a cell is, and whether each character stands where its kind can.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/io/detail/drawing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

inline constexpr GlyphSet post_glyphs{Glyph::post, Glyph::corner};
inline constexpr GlyphSet arrow_glyphs{Glyph::east, Glyph::north, Glyph::west, Glyph::south};
inline constexpr GlyphSet stair_glyphs{Glyph::stairs_up, Glyph::stairs_down, Glyph::stairs_both};

inline GlyphSet decode_posts(std::string_view line, std::vector<Glyph>& glyphs) {
  static constexpr Legend legend{
      {U"+oO", Glyph::post},
      {U"\u250C\u2510\u2514\u2518\u251C\u2524\u252C\u2534\u253C\u2574\u2575\u2576\u2577",
       Glyph::corner},
      {U"-\u2500", Glyph::dash},
      {U"|\u2502", Glyph::bar},
      {U"~", Glyph::threshold},
      {U"*.\u2022", Glyph::route},
      {U"Ss", Glyph::start},
      {U"GgEe", Glyph::goal},
      {U">\u2192", Glyph::east},
      {U"^\u2191", Glyph::north},
      {U"<\u2190", Glyph::west},
      {U"vV\u2193", Glyph::south},
      {U"Uu\u25B2", Glyph::stairs_up},
      {U"Dd\u25BC", Glyph::stairs_down},
      {U"Xx\u25C6", Glyph::stairs_both}};
  return legend.decode(line, glyphs);
}

// Letters and a rule of dashes may be a title. Posts stand apart, unlike the o's of "Good".
inline bool is_post_row(Glyphs glyphs, GlyphSet seen) {
  if (seen.has_any({Glyph::bar, Glyph::corner})) return true;
  const auto count = [&](Glyph glyph) { return std::count(glyphs.begin(), glyphs.end(), glyph); };
  if (seen.has_any({Glyph::start, Glyph::goal}) || seen.has_any(stair_glyphs))
    return seen.has(Glyph::dash) && count(Glyph::post) > 1;
  if (count(Glyph::post) > 1) return seen.has_any({Glyph::dash, Glyph::space});
  return !seen.has_any({Glyph::post, Glyph::dash}) &&
         count(Glyph::north) + count(Glyph::south) > 0 && seen.has(Glyph::space);
}

inline constexpr Notation post_notation{
    "post-and-wall text", decode_posts, is_post_row,
    "which has + or o for posts, - and | for walls, S, and G or E (only square cells can be read "
    "from text: keep other shapes as JSON)"};

// Even rows hold posts and level walls, and odd rows hold upright walls and the cells.
class PostSheet {
public:
  static Result<PostSheet> read(Drawing drawing) {
    PostSheet sheet{std::move(drawing)};
    if (Validity valid = sheet.validate(); !valid) return valid.error();
    return sheet;
  }

  // In cells.
  [[nodiscard]] Coord size() const {
    return {static_cast<std::int64_t>((columns_ - 1) / pitch_),
            static_cast<std::int64_t>(rows_.size() / 2)};
  }
  // The columns from one post to the next.
  [[nodiscard]] std::size_t pitch() const { return pitch_; }
  [[nodiscard]] std::size_t left() const { return left_; }
  [[nodiscard]] std::int64_t line(std::size_t row) const { return drawing_.line(rows_[row]); }
  [[nodiscard]] std::size_t glyph_count() const { return drawing_.glyphs.size(); }
  // The first blank line that was taken for a row, or 0.
  [[nodiscard]] std::int64_t blank_line() const { return blank_line_; }

  [[nodiscard]] Glyph at(std::size_t row, std::size_t column) const {
    const Glyphs glyphs = drawing_.whole(rows_[row]);
    return left_ + column < glyphs.size() ? glyphs[left_ + column] : Glyph::space;
  }

  // Fills `glyphs` with a row, from the first post to the last.
  void copy_row(std::size_t row, std::vector<Glyph>& glyphs) const {
    const Glyphs given = drawing_.trimmed(rows_[row]);
    glyphs.assign(given.begin() + static_cast<std::ptrdiff_t>((std::min)(left_, given.size())),
                  given.end());
    glyphs.resize(columns_, Glyph::space);
  }

  [[nodiscard]] Error error_at(std::size_t row, std::size_t column, const char* cause) const {
    return Error{"column " + std::to_string(left_ + column + 1) + " " + cause, line(row)};
  }

private:
  explicit PostSheet(Drawing drawing) : drawing_(std::move(drawing)), left_(drawing_.indent()) {
    for (std::size_t index = drawing_.top; index < drawing_.bottom; ++index) {
      const std::size_t length = drawing_.trimmed(index).size();
      if (length == 0) continue;
      if (!rows_.empty()) keep_blank_rows(rows_.back(), index);
      rows_.push_back(static_cast<std::uint32_t>(index));
      columns_ = (std::max)(columns_, length - left_);
    }
    const Glyphs top = drawing_.trimmed(drawing_.top);
    for (std::size_t column = left_, last = 0; column < top.size(); ++column)
      if (post_glyphs.has(top[column]))
        if (const std::size_t before = std::exchange(last, column + 1); before > 0)
          pitch_ = std::gcd(pitch_, last - before);
    // Box drawing has no post where a wall runs straight on.
    if (pitch_ == 0 || (!drawing_.seen.has(Glyph::post) && pitch_ % 4 == 0)) pitch_ = 4;
    columns_ = (columns_ + pitch_ - 2) / pitch_ * pitch_ + 1;
  }

  // Blank lines are rows with no wall, unless an upright wall runs into them.
  void keep_blank_rows(std::size_t above, std::size_t below) {
    if (above + 1 == below || GlyphSet::of(drawing_.whole(above)).has(Glyph::bar) ||
        GlyphSet::of(drawing_.whole(below)).has(Glyph::bar))
      return;
    if (blank_line_ == 0) blank_line_ = drawing_.line(above + 1);
    while (++above < below) rows_.push_back(static_cast<std::uint32_t>(above));
  }

  Validity validate() const {
    if (pitch_ < 2) return Error{"the posts leave no room for cells between them", line(0)};
    if (Validity valid = validate_padding(columns_, rows_.size(), drawing_.glyphs.size()); !valid)
      return valid;
    std::vector<Glyph> posts;
    std::vector<Glyph> cells(columns_, Glyph::space);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      copy_row(row, row % 2 == 0 ? posts : cells);
      if (Validity valid = row % 2 == 0 ? validate_posts(row, posts) : validate_cells(row, cells);
          !valid)
        return valid;
      for (std::size_t column = 0; column < columns_; column += pitch_)
        if (posts[column] == Glyph::space && cells[column] == Glyph::bar)
          return error_at(row - row % 2, column, "needs a post, since a wall ends there");
    }
    if (rows_.size() % 2 == 0 || rows_.size() == 1 || columns_ == 1)
      return Error{"the maze is cut short: a row of cells and a row of posts must end it",
                   line(rows_.size() - 1)};
    for (const std::size_t beside : {drawing_.top - 1, drawing_.bottom})
      if (beside < drawing_.size() && is_lone_marker(drawing_.trimmed(beside)))
        return Error{"this line could be a title or note, or a marker outside the maze: put a "
                     "marker inside its cell",
                     drawing_.line(beside)};
    return {};
  }

  static bool is_lone_marker(Glyphs glyphs) {
    return GlyphSet::of(glyphs).has_any({Glyph::start, Glyph::goal}) &&
           std::count(glyphs.begin(), glyphs.end(), Glyph::space) + 1 == std::ssize(glyphs);
  }

  Validity validate_posts(std::size_t row, Glyphs glyphs) const {
    constexpr GlyphSet at_post = post_glyphs | GlyphSet{Glyph::space, Glyph::dash, Glyph::bar};
    constexpr GlyphSet between[] = {
        arrow_glyphs | GlyphSet{Glyph::space, Glyph::route, Glyph::threshold}, {Glyph::dash}};
    const bool boxed = !drawing_.seen.has(Glyph::post);
    for (std::size_t post = 0; post < columns_; post += pitch_) {
      if (!at_post.has(glyphs[post]) || (!boxed && glyphs[post] == Glyph::bar))
        return error_at(row, post, "must be a post: rows of posts and of cells take turns");
      if (post + 1 == columns_) break;
      const bool wall = glyphs[post + 1] == Glyph::dash;
      for (std::size_t column = post + 1; column < post + pitch_; ++column)
        if (!between[wall ? 1 : 0].has(glyphs[column]))
          return error_at(row, column,
                          "is between two posts, so it must be part of a whole wall "
                          "or of an opening");
      if ((glyphs[post] == Glyph::space || glyphs[post + pitch_] == Glyph::space) && wall)
        return error_at(row, post + 1, "starts a wall that does not have a post at each end");
    }
    return {};
  }

  Validity validate_cells(std::size_t row, Glyphs glyphs) const {
    constexpr GlyphSet open = arrow_glyphs | GlyphSet{Glyph::space, Glyph::route};
    constexpr GlyphSet at_post = open | GlyphSet{Glyph::bar, Glyph::threshold};
    constexpr GlyphSet inside = open | stair_glyphs | GlyphSet{Glyph::start, Glyph::goal};
    for (std::size_t post = 0; post < columns_; post += pitch_) {
      if (!at_post.has(glyphs[post]))
        return error_at(row, post,
                        "is under a post, so it must be | or a space: rows of posts and "
                        "of cells take turns");
      for (std::size_t column = post + 1; column < (std::min)(post + pitch_, columns_); ++column)
        if (!inside.has(glyphs[column]))
          return error_at(row, column, "is inside a cell, where no wall or post can be");
    }
    return {};
  }

  Drawing drawing_;
  std::size_t left_;
  std::size_t columns_ = 0;
  std::size_t pitch_ = 0;
  std::int64_t blank_line_ = 0;
  std::vector<std::uint32_t> rows_;
};

} // namespace mazelib::detail
