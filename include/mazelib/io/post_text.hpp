// Mazes drawn as walls: posts, box drawing or underscores, and all that `to_text` writes but rings.
// Linear time, and 2 bytes a cell beside the text, of which box drawing needs a copy.
#pragma once

#include <mazelib/io/detail/drawn_maze.hpp>
#include <mazelib/io/detail/post_sheet.hpp>
#include <mazelib/io/detail/slanted_sheet.hpp>
#include <mazelib/io/legend.hpp>
#include <mazelib/io/maze_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

class PostText {
public:
  // Every letter that may be a marker.
  static std::string markers(const Legend& legend) {
    return "SsGgEeAaPp@BbFf" + legend.start + legend.goal;
  }

  PostText(std::string_view text, const Legend& legend)
      : text_(plain_strokes(text, kept_)), legend_(legend), markers_(markers(legend)) {
    for (Lines lines{text_}; !lines.done();) {
      const Line line = lines.next();
      const std::string_view words = trimmed(line.text);
      if (same_letters(words.substr(0, 6), "floor ") && whole_number<Cell>(words.substr(6)))
        floors_.emplace_back();
      else
        floors_.back().push_back(line);
    }
  }

  Result<MazeFile> read(Strokes strokes) const {
    if (strokes != Strokes::slants) return read_as({GridShape::rect, strokes}).file;
    // Only one shape fits the strokes. The likeliest comes first, as its error is the one to give.
    const auto has = [&](std::string_view part) {
      return text_.find(part) != std::string_view::npos;
    };
    GridShape shapes[] = {GridShape::hex, GridShape::pointy_hex, GridShape::triangle};
    std::swap(shapes[0], shapes[has("/\\") || has("\\/") ? 2 : has("___") ? 0 : 1]);
    std::optional<Reading> first;
    for (const GridShape shape : shapes)
      for (const bool blank_rows : {true, false})
        for (const bool looser : {false, true}) {
          Reading reading =
              read_as({shape, shape == GridShape::hex ? Strokes::flat_slants : strokes, blank_rows,
                       looser});
          if (reading.file && !reading.stray_arrow) return std::move(reading.file);
          if (!first) first = std::move(reading);
        }
    if (first->file && first->file->maze.topology().mask())
      return Error{"an arrow in a wall has no partner on the other side of the maze"};
    return std::move(first->file);
  }

private:
  struct Attempt {
    GridShape shape;
    Strokes strokes;
    bool blank_rows = true; // blank lines are rows, as between the islands of a mask
    bool looser = false;
  };
  struct Reading {
    Result<MazeFile> file;
    bool stray_arrow = false;
  };

  // The legend's letters, or the plain ones, or the first other that is there.
  static std::string letters_of(const UsualMarkers& usual, const std::string& given,
                                const std::vector<std::vector<Line>>& floors,
                                std::string& assumed) {
    const auto has = [&](std::string_view letters) {
      for (const std::vector<Line>& rows : floors)
        for (const Line& row : rows)
          if (has_any(row.text, letters)) return true;
      return false;
    };
    if (!given.empty() || has(usual.plain)) return given.empty() ? std::string{usual.plain} : given;
    for (const char letter : usual.others)
      if (letter > 0 && has({&letter, 1})) {
        add_phrase(assumed, in_quotes({&letter, 1}) + " for " + usual.name);
        return {letter};
      }
    return {};
  }

  [[nodiscard]] Reading read_as(Attempt attempt) const {
    std::vector<std::vector<Line>> floors;
    for (const std::vector<Line>& lines : floors_) {
      Result<std::vector<Line>> rows = drawn_rows(lines, attempt.strokes, markers_);
      if (!rows) return {rows.error()};
      if (!rows->empty()) floors.push_back(*std::move(rows));
    }
    if (floors.empty() || !has_any(text_, std::string{"+oO|_/\\"} + box_post))
      return {Error{"no line is a row of post-and-wall text, which has + or o for posts, and - and "
                    "| for walls"}};
    std::string assumed;
    const std::string starts = letters_of(usual_starts, legend_.start, floors, assumed);
    const std::string goals = letters_of(usual_goals, legend_.goal, floors, assumed);
    DrawnMaze maze{attempt.shape, starts, goals};
    std::int64_t blank_line = 0;
    for (std::vector<Line>& rows : floors)
      if (const Validity added = add_floor(std::move(rows), attempt, maze, blank_line); !added)
        return {added.error()};
    Result<MazeFile> file = maze.finish();
    if (!file) return {file};
    if (blank_line > 0 && (!file->assumed.empty() || file->start == no_cell || file->goals.empty()))
      return {Error{"this blank line could be a row with no walls, or stand between two mazes",
                    blank_line}};
    if (!assumed.empty()) add_phrase(file->assumed, assumed);
    return {std::move(file), maze.has_stray_arrow()};
  }

  Validity add_floor(std::vector<Line> rows, Attempt attempt, DrawnMaze& maze,
                     std::int64_t& blank_line) const {
    if (attempt.shape != GridShape::rect) {
      if (!attempt.blank_rows)
        std::erase_if(rows, [](const Line& row) { return trimmed(row.text).empty(); });
      const Result<WallSheet> sheet = slanted_sheet(rows, attempt.shape, attempt.looser);
      return first_error(sheet, [&] { return maze.add_floor(*sheet, text_.size()); });
    }
    std::vector<std::string> redrawn;
    const Result<std::vector<Line>> posts = attempt.strokes == Strokes::posts
                                                ? Result{std::move(rows)}
                                                : with_posts(std::move(rows), redrawn);
    if (!posts) return posts.error();
    const WallSheet sheet = square_sheet(*posts, blank_line);
    return first_error(
        validate_padding(static_cast<std::size_t>(sheet.right() - sheet.left() + 1),
                         static_cast<std::size_t>(sheet.row_count()), text_.size()),
        [&] { return validate_squares(sheet, markers_); },
        [&] { return maze.add_floor(sheet, text_.size()); });
  }

  std::string kept_;
  std::string_view text_;
  const Legend& legend_;
  std::string markers_;
  std::vector<std::vector<Line>> floors_{1};
};

inline Result<MazeFile> read_drawing(std::string_view bytes, const Legend& legend) {
  const Result<std::string_view> text = file_lines(bytes);
  if (!text) return text.error();
  return PostText{*text, legend}.read(find_drawing(*text, PostText::markers(legend)).strokes);
}

} // namespace detail

/// Reads squares, with posts of `+`, `o` or box drawing or with underscores, and hexagons and
/// triangles as `to_text` writes them. The ends are the markers, or else two gaps in the border.
/// Squares with a closed border start at the bottom left, and end in the centre.
inline Result<MazeFile> read_post_text(std::string_view text) {
  return detail::read_drawing(text, {});
}

} // namespace mazelib
