// Finds one floor of post-and-wall text among titles and notes. Such files come from other
// programs, so a wall must be whole and have its posts: anything less is a sign of damage.
#pragma once

#include <mazelib/io/detail/drawing.hpp>
#include <mazelib/recipe/detail/wall_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

inline constexpr Legend mark_legend{{U"~*.<>", Glyph::route},
                                    {U"^vV", Glyph::arrow},
                                    {U"Ss", Glyph::start},
                                    {U"GgEe", Glyph::goal},
                                    {U"UuDdXx", Glyph::stairs}};

inline GlyphSet decode_posts(std::string_view line, std::vector<Glyph>& glyphs) {
  static constexpr char32_t corner[] = {box_post, 0};
  static constexpr Legend legend = mark_legend.with(
      {{U"+oO", Glyph::post}, {corner, Glyph::corner}, {U"-", Glyph::dash}, {U"|", Glyph::bar}});
  std::string plain;
  return legend.decode(plain_strokes(line, plain), glyphs);
}

inline GlyphSet decode_hexagons(std::string_view line, std::vector<Glyph>& glyphs) {
  static constexpr Legend legend = mark_legend.with({{U"_", Glyph::dash}, {U"/\\", Glyph::bar}});
  std::string plain;
  return legend.decode(plain_strokes(line, plain), glyphs);
}

// The top or bottom row, where every side is a wrap's seam.
inline bool is_seam_row(GlyphSet seen) {
  return seen.has(Glyph::arrow) && seen.has(Glyph::space) &&
         !seen.has_any({Glyph::post, Glyph::dash, Glyph::start, Glyph::goal, Glyph::stairs});
}

// Letters and a rule of dashes may be a title. Posts stand apart, unlike the o's of "Good".
inline bool is_post_row(Glyphs glyphs, GlyphSet seen) {
  if (seen.has_any({Glyph::bar, Glyph::corner}) || is_seam_row(seen)) return true;
  const bool lettered = seen.has_any({Glyph::start, Glyph::goal, Glyph::stairs});
  return std::count(glyphs.begin(), glyphs.end(), Glyph::post) > 1 &&
         (seen.has(Glyph::dash) || (seen.has(Glyph::space) && !lettered));
}

// Unlike those of a rule or a picture, its strokes are 3 long and its slants 4 columns apart.
inline bool is_hexagon_row(Glyphs glyphs, GlyphSet seen) {
  const auto slant = std::find(glyphs.begin(), glyphs.end(), Glyph::bar);
  for (auto other = slant; other != glyphs.end(); ++other)
    if (*other == Glyph::bar && (other - slant) % 4 != 0) return false;
  const auto has_stroke = [&](int length) {
    return std::search_n(glyphs.begin(), glyphs.end(), length, Glyph::dash) != glyphs.end();
  };
  return !has_stroke(4) && (has_stroke(3) || seen.has(Glyph::bar) || is_seam_row(seen));
}

inline constexpr Notation post_notation{
    "post-and-wall text",
    decode_posts,
    is_post_row,
    "which has + or o for posts, - and | for walls, S, and G or E (only squares and flat-topped "
    "hexagons can be read from text: keep other shapes as JSON)",
    /*fields=*/false,
    /*keeps_rows=*/false};

inline constexpr Notation hexagon_notation{
    "the text of hexagons", decode_hexagons,
    is_hexagon_row,         "which has _ / and \\ for walls, S, and G or E",
    /*fields=*/false,       /*keeps_rows=*/false};

inline Validity validate_square_walls(const WallSheet& sheet) {
  const std::int64_t pitch = sheet.pitch(), right = sheet.right();
  for (std::int64_t y = 0; y < sheet.row_count(); y += 2) {
    const WallSheet::Text above = sheet.text(y - 1), posts = sheet.text(y),
                          below = sheet.text(y + 1);
    for (std::int64_t x = sheet.left(); x <= right; x += pitch) {
      if (below[x] == '-')
        return sheet.error_at({x, y + 1}, "is under a post, where only | is a wall");
      if (posts[x] == ' ' && (above[x] == '|' || below[x] == '|'))
        return sheet.error_at({x, y}, "needs a post, since a wall ends there");
      const bool wall = posts[x + 1] == '-';
      for (std::int64_t column = x + 1; column < x + pitch; ++column)
        if ((posts[column] == '-') != wall || posts[column] == '|')
          return sheet.error_at(
              {column, y},
              "is between two posts, so it must be part of a whole wall or of an opening");
      if ((posts[x] == ' ' || posts[x + pitch] == ' ') && wall)
        return sheet.error_at({x + 1, y}, "starts a wall that does not have a post at each end");
    }
  }
  return {};
}

inline Validity validate_ending(const WallSheet& sheet, const Drawing& drawing) {
  const Coord size = sheet.size();
  if (size.x < 1 || size.y < 1 ||
      sheet.row_count() != 2 * size.y + (sheet.is_hex() && size.x > 1 ? 2 : 1))
    return Error{"the maze is cut short: a row of cells and the wall below it must end it",
                 sheet.line(sheet.row_count() - 1)};
  for (const std::size_t beside : {drawing.top - 1, drawing.bottom}) {
    const Glyphs glyphs = beside < drawing.size() ? drawing.trimmed(beside) : Glyphs{};
    if (GlyphSet::of(glyphs).has_any({Glyph::start, Glyph::goal}) &&
        std::count(glyphs.begin(), glyphs.end(), Glyph::space) + 1 == std::ssize(glyphs))
      return Error{"this line could be a title or note, or a marker outside the maze: put a "
                   "marker inside its cell",
                   drawing.line(beside)};
  }
  return {};
}

// The sheet of a drawing that was read from `lines` on. Among squares, blank lines are rows with no
// wall unless an upright wall runs into them; `blank_line` is then set, if it was 0.
inline Result<WallSheet> sheet_of(const Drawing& drawing, Lines lines, GridShape shape,
                                  std::int64_t& blank_line) {
  WallSheet sheet{shape, "+oO"};
  while (lines.number() + 1 < drawing.line(drawing.top)) lines.next();
  for (Line last; lines.number() < drawing.line(drawing.bottom - 1);) {
    Line row = lines.next();
    if (trimmed(row.text).empty()) continue;
    row.text.remove_prefix(row.text.find_first_not_of('\t'));
    // A gap can leave nothing of the top of two hexagons.
    if (sheet.is_hex() && last.number == 0 && row.text.find_first_of("/\\<>") != row.text.npos)
      sheet.add_row({{}, row.number});
    if (!sheet.is_hex() && last.number > 0 && last.text.find('|') == row.text.npos &&
        row.text.find('|') == row.text.npos)
      while (++last.number < row.number) {
        if (blank_line == 0) blank_line = last.number;
        sheet.add_row({{}, last.number});
      }
    sheet.add_row(last = row);
  }
  sheet.measure(/*may_have_gaps=*/true);
  const Validity valid = first_error(
      validate_padding(static_cast<std::size_t>(sheet.right() - sheet.left() + 1),
                       static_cast<std::size_t>(sheet.row_count()), drawing.given),
      [&] { return sheet.validate_posts(); },
      [&] { return sheet.is_hex() ? Validity{} : validate_square_walls(sheet); },
      [&] { return validate_ending(sheet, drawing); });
  if (!valid) return valid.error();
  return sheet;
}

} // namespace mazelib::detail
