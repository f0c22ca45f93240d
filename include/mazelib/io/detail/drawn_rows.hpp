// Finds the rows of a maze that is drawn as walls, among titles and notes. The text is in
// `plain_strokes`.
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/core/error.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/detail/plain_strokes.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

enum class Strokes : std::uint8_t { posts, underscores, flat_slants, slants };

// Whether a line is surely a row. Any other is one only between two such.
inline bool is_drawn_row(std::string_view line, Strokes strokes, std::string_view markers) {
  const std::string letters = std::string{markers} + "UuDdXx";
  const std::string walls = strokes == Strokes::posts         ? std::string{"+oO-|"} + box_post
                            : strokes == Strokes::underscores ? "_|"
                                                              : "_|/\\";
  if (line.find_first_not_of(" \t~*.<>^vV" + letters + walls) != std::string_view::npos)
    return false;
  if (trimmed(line).starts_with('<') && trimmed(line).ends_with('>')) return true;
  // The top or bottom row, where every side is a wrap's seam.
  if (!has_any(line, letters + walls)) return has_any(line, "^v<>") && has_any(line, " ");
  if (has_any(line, std::string{"|/\\"} + box_post)) return true;
  // A rule may underline a title. Posts stand apart, unlike the o's of "Good".
  if (strokes == Strokes::flat_slants && line.find("____") != std::string_view::npos) return false;
  if (strokes != Strokes::posts) return has_any(line, "_");
  return line.find_first_of("+oO") != line.find_last_of("+oO") &&
         (has_any(line, "-") || (has_any(line, " ") && !has_any(line, letters)));
}

// How a text draws its walls, and how many of its first lines show it.
struct Drawing {
  Strokes strokes = Strokes::posts;
  std::int64_t rows = 0;
};

inline Drawing find_drawing(std::string_view text, std::string_view markers) {
  std::int64_t posts = 0, bars = 0, underscores = 0, slants = 0;
  std::string kept;
  for (Lines lines{text};
       !lines.done() && lines.number() < 500 && posts + bars + underscores + slants < 32;) {
    const std::string_view line = plain_strokes(lines.next().text.substr(0, 600), kept);
    const std::string_view whole = line.substr(0, line.size() < 200 ? line.size() : 198);
    if (is_drawn_row(whole, Strokes::posts, markers))
      ++(has_any(whole, std::string{"+oO-"} + box_post) ? posts : bars);
    else if (is_drawn_row(whole, Strokes::slants, markers) && trimmed(whole) != "//")
      ++(has_any(whole, "/\\") ? slants : underscores);
  }
  if (slants > 0 && slants >= posts) return {Strokes::slants, slants + underscores + bars};
  // A row of triangles with a gap at each end has only its level sides.
  if (underscores > posts)
    return {has_any(text, "|") ? Strokes::underscores : Strokes::slants, underscores + bars};
  return {Strokes::posts, posts + bars};
}

// The lines from the first row to the last. Nothing that touches them may be part of the maze.
inline Result<std::vector<Line>> drawn_rows(std::vector<Line> lines, Strokes strokes,
                                            std::string_view markers) {
  const auto is_row = [&](const Line& line) { return is_drawn_row(line.text, strokes, markers); };
  const auto first = std::find_if(lines.begin(), lines.end(), is_row);
  if (first == lines.end()) return std::vector<Line>{};
  const auto end = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
  for (const Line beside :
       {first == lines.begin() ? Line{} : first[-1], end == lines.end() ? Line{} : *end}) {
    const std::string_view text = trimmed(beside.text);
    if (text.size() == 1 && has_any(text, markers))
      return Error{"this line could be a title or note, or a marker outside the maze: put a "
                   "marker inside its cell",
                   beside.number};
    if (text.starts_with('|') || text.starts_with("+-") || text.starts_with("o-"))
      return Error{"this line could be a row or a title or note: correct it, or put a blank line "
                   "between the maze and a title or note",
                   beside.number};
  }
  std::vector<Line> rows(first, end);
  for (Line& row : rows)
    row.text.remove_prefix((std::min)(row.text.find_first_not_of('\t'), row.text.size()));
  return rows;
}

} // namespace mazelib::detail
