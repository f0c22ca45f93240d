// Finds the rows of a maze among titles and notes, and turns their characters into glyphs.
// Linear time, and a byte a character.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

// What a character stands for.
enum class Glyph : std::uint8_t {
  foreign,
  space,
  dot,
  route,
  start,
  goal,
  block,
  post,
  corner, // a post in box-drawing characters
  dash,
  bar,
  arrow, // up or down
  stairs
};

using Glyphs = std::span<const Glyph>;

class GlyphSet {
public:
  constexpr GlyphSet(std::initializer_list<Glyph> glyphs = {}) {
    for (const Glyph glyph : glyphs) add(glyph);
  }
  static constexpr GlyphSet of(Glyphs glyphs) {
    GlyphSet set;
    for (const Glyph glyph : glyphs) set.add(glyph);
    return set;
  }
  MAZELIB_INLINE constexpr void add(Glyph glyph) { bits_ |= 1U << static_cast<unsigned>(glyph); }
  [[nodiscard]] MAZELIB_INLINE constexpr bool has(Glyph glyph) const {
    return (bits_ >> static_cast<unsigned>(glyph) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool has_any(GlyphSet other) const { return (bits_ & other.bits_) != 0; }
  friend constexpr GlyphSet operator|(GlyphSet a, GlyphSet b) {
    a.bits_ |= b.bits_;
    return a;
  }

private:
  std::uint32_t bits_ = 0;
};

// The glyph of each character, for ASCII and for U+2000 to U+27FF, where blocks and bullets are.
class Legend {
public:
  using Entries = std::initializer_list<std::pair<std::u32string_view, Glyph>>;

  constexpr Legend(Entries entries) {
    for (const auto& entry : entries)
      for (const char32_t code : entry.first) glyphs_[slot(code)] = entry.second;
    glyphs_[' '] = Glyph::space;
  }
  [[nodiscard]] constexpr Legend with(Entries entries) const {
    Legend both{entries};
    for (std::size_t index = 0; index < glyphs_.size(); ++index)
      if (both.glyphs_[index] == Glyph::foreign) both.glyphs_[index] = glyphs_[index];
    return both;
  }

  // Appends a glyph for each character, and returns which kinds there were.
  GlyphSet decode(std::string_view line, std::vector<Glyph>& glyphs) const {
    const std::size_t first = glyphs.size();
    glyphs.resize(first + line.size());
    Glyph* out = glyphs.data() + first;
    GlyphSet seen;
    while (!line.empty()) {
      const utf8::Character next = utf8::first_character(line);
      seen.add(*out++ = glyphs_[slot(next.code)]);
      line.remove_prefix(next.length);
    }
    glyphs.resize(static_cast<std::size_t>(out - glyphs.data()));
    return seen;
  }

private:
  MAZELIB_INLINE static constexpr std::size_t slot(char32_t code) {
    constexpr char32_t no_break_space = 0xA0;
    if (code < 0x80) return code;
    if (code >= 0x2000 && code < 0x2800) return code - 0x2000 + 0x80;
    return code == no_break_space ? ' ' : 0;
  }

  std::array<Glyph, 0x880> glyphs_{};
};

// How one kind of file spells its rows.
struct Notation {
  const char* name;
  // As `Legend::decode`.
  GlyphSet (*decode)(std::string_view line, std::vector<Glyph>& glyphs);
  // Whether a line with no foreign glyph is surely a row. Any other is one only between two such.
  bool (*is_row)(Glyphs glyphs, GlyphSet seen);
  // What the characters of a row may be, for messages.
  const char* hint;
  // Whether a glyph is a field of a table, and not a character.
  bool fields = false;
  // False where the rows are read from the text, so their glyphs serve only to find them.
  bool keeps_rows = true;

  // Tabs may stand before and after a row, as spreadsheets and editors leave them.
  GlyphSet read(std::string_view line, std::vector<Glyph>& glyphs) const {
    line.remove_prefix((std::min)(line.find_first_not_of('\t'), line.size()));
    return decode(line.substr(0, line.find_last_not_of('\t') + 1), glyphs);
  }

  // So many rows settle what kind a file is.
  static constexpr int enough_rows = 8;

  [[nodiscard]] int count_rows(std::string_view text) const {
    std::vector<Glyph> glyphs;
    int count = 0;
    for (Lines lines{text}; !lines.done() && count < enough_rows; glyphs.clear()) {
      const GlyphSet seen = read(lines.next().text, glyphs);
      count += !seen.has(Glyph::foreign) && is_row(glyphs, seen) ? 1 : 0;
    }
    return count;
  }

  // The error for a line that has a foreign glyph.
  [[nodiscard]] Error foreign_error(Line line) const {
    std::vector<Glyph> glyphs;
    read(line.text, glyphs);
    const auto column = std::find(glyphs.begin(), glyphs.end(), Glyph::foreign) - glyphs.begin();
    std::string_view rest = line.text.substr(line.text.find_first_not_of('\t'));
    std::string what = "field ";
    if (!fields) {
      for (auto left = column; left > 0; --left)
        rest.remove_prefix(utf8::first_character(rest).length);
      what = in_quotes(rest.substr(0, utf8::first_character(rest).length)) + " in column ";
    }
    return Error{what + std::to_string(column + 1) + " has no meaning in " + name + ", " + hint,
                 line.number};
  }
};

inline Glyphs trim_end(Glyphs glyphs) {
  while (!glyphs.empty() && glyphs.back() == Glyph::space) glyphs = glyphs.first(glyphs.size() - 1);
  return glyphs;
}

// Consecutive lines with no foreign glyph. The maze's rows are those from `top` up to `bottom`.
struct Drawing {
  std::vector<Glyph> glyphs;
  std::vector<std::uint32_t> starts{0}; // of each line, and then the end of the last
  std::size_t given = 0;                // glyphs, kept or not
  std::size_t top = 0;
  std::size_t bottom = 0;
  GlyphSet seen; // in the lines that are surely rows
  Line above;    // the foreign line just before the first, if any
  Line below;

  [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
  [[nodiscard]] bool has_rows() const { return bottom > top; }
  [[nodiscard]] Glyphs whole(std::size_t index) const {
    return {glyphs.data() + starts[index], starts[index + 1] - starts[index]};
  }
  [[nodiscard]] Glyphs trimmed(std::size_t index) const { return trim_end(whole(index)); }
  [[nodiscard]] std::int64_t line(std::size_t index) const {
    return above.number + 1 + static_cast<std::int64_t>(index);
  }
  // The spaces that every row starts with.
  [[nodiscard]] std::size_t indent() const {
    std::size_t least = glyphs.size();
    for (std::size_t index = top; index < bottom; ++index) {
      const Glyphs row = trimmed(index);
      std::size_t spaces = 0;
      while (spaces < row.size() && row[spaces] == Glyph::space) ++spaces;
      if (!row.empty()) least = (std::min)(least, spaces);
    }
    return least;
  }
};

// Reads to the end, or past the first line for which `ends_it` is true. There may be no rows.
inline Result<Drawing> read_drawing(Lines& lines, const Notation& notation,
                                    bool (*ends_it)(std::string_view line) = nullptr) {
  constexpr std::size_t max_lines = std::size_t{1} << 26;
  Drawing drawing;
  drawing.above.number = lines.number();
  while (!lines.done()) {
    const Line line = lines.next();
    if (ends_it != nullptr && ends_it(line.text)) break;
    const GlyphSet seen = notation.read(line.text, drawing.glyphs);
    const bool foreign = seen.has(Glyph::foreign);
    const bool row =
        !foreign && notation.is_row(Glyphs{drawing.glyphs}.subspan(drawing.starts.back()), seen);
    if (row && drawing.below.number > 0) return notation.foreign_error(drawing.below);
    if (foreign && !drawing.has_rows()) {
      drawing.starts.resize(1);
      drawing.above = line;
    } else if (foreign && drawing.below.number == 0) {
      drawing.below = line;
    }
    if (foreign || drawing.below.number > 0) {
      drawing.glyphs.resize(drawing.starts.back());
      continue;
    }
    if (drawing.size() == max_lines) return Error{"the maze has more than 67108864 lines"};
    if (row && !drawing.has_rows()) drawing.top = drawing.size();
    drawing.given += drawing.glyphs.size() - drawing.starts.back();
    if (row && !notation.keeps_rows) drawing.glyphs.resize(drawing.starts.back());
    drawing.starts.push_back(static_cast<std::uint32_t>(drawing.glyphs.size()));
    if (!row) continue;
    drawing.bottom = drawing.size();
    drawing.seen = drawing.seen | seen;
  }
  return drawing;
}

} // namespace mazelib::detail
