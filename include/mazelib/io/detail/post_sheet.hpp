// One floor of squares, drawn with posts or with underscores. Such files come from other programs,
// so a wall must be whole and have its posts: anything less is a sign of damage.
#pragma once

#include <mazelib/io/detail/drawn_rows.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/detail/wall_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::detail {

// Markers may be set into the outer wall, and box drawing may end a wall without a post.
inline Validity validate_square_walls(const WallSheet& sheet, std::string_view markers) {
  const std::int64_t pitch = sheet.pitch(), right = sheet.right();
  const char no_post = sheet.is_boxed() ? '\0' : ' ';
  for (std::int64_t y = 0; y < sheet.row_count(); y += 2) {
    const WallSheet::Text above = sheet.text(y - 1), posts = sheet.text(y),
                          below = sheet.text(y + 1);
    for (std::int64_t x = sheet.left(); x <= right; x += pitch) {
      if (below[x] == '-')
        return sheet.error_at({x, y + 1}, "is under a post, where only | is a wall");
      if (posts[x] == no_post && (above[x] == '|' || below[x] == '|'))
        return sheet.error_at({x, y}, "needs a post, since a wall ends there");
      const bool wall = posts[x + 1] == '-';
      for (std::int64_t column = x + 1; column < x + pitch; ++column)
        if (((posts[column] == '-') != wall || posts[column] == '|') &&
            !has_any(
                posts.letters.substr(static_cast<std::size_t>(x), static_cast<std::size_t>(pitch)),
                markers))
          return sheet.error_at(
              {column, y},
              "is between two posts, so it must be part of a whole wall or of an opening");
      if ((posts[x] == no_post || posts[x + pitch] == no_post) && wall)
        return sheet.error_at({x + 1, y}, "starts a wall that does not have a post at each end");
    }
  }
  return {};
}

// Blank lines are rows with no wall unless an upright wall runs into them; `blank_line` is then
// set, if it was 0.
inline WallSheet square_sheet(const std::vector<Line>& rows, std::int64_t& blank_line) {
  WallSheet sheet{GridShape::rect, "+oO"};
  Line last;
  for (const Line& row : rows) {
    // Underscores make two rows of a line, and the first may be blank.
    if (trimmed(row.text).empty() && (&row)[1].number != row.number) continue;
    if (last.number > 0 && !has_any(last.text, "|") && !has_any(row.text, "|"))
      while (++last.number < row.number) {
        if (blank_line == 0) blank_line = last.number;
        sheet.add_row({{}, last.number});
      }
    sheet.add_row(last = row);
  }
  sheet.measure(/*may_have_gaps=*/true);
  return sheet;
}

inline Validity validate_squares(const WallSheet& sheet, std::string_view markers) {
  return first_error(
      [&] { return sheet.validate_posts(); }, [&] { return validate_square_walls(sheet, markers); },
      [&]() -> Validity {
        if (sheet.size().x > 0 && sheet.size().y > 0 && sheet.row_count() % 2 == 1) return {};
        return Error{"the maze is cut short: a row of cells and the wall below it must end it",
                     sheet.line(sheet.row_count() - 1)};
      });
}

// Draws underscores again with posts, in the same columns. The rows are kept in `text`.
//
//      ___        +-+-+
//     |_  |       |   |
//                 +-+ +
inline Result<std::vector<Line>> with_posts(std::vector<Line> rows,
                                            std::vector<std::string>& text) {
  std::erase_if(rows, [](const Line& row) { return trimmed(row.text).empty(); });
  std::size_t left = std::string_view::npos, right = 0, pitch = 0, given = 0;
  for (const Line& row : rows) {
    left = (std::min)(left, row.text.find('|'));
    given += row.text.size();
  }
  for (const Line& row : rows)
    for (std::size_t x = left; x < row.text.size(); ++x)
      if (row.text[x] == '|') {
        pitch = std::gcd(pitch, x - left);
        right = (std::max)(right, x);
      }
  if (pitch > 4) pitch = pitch % 2 == 0 ? 2 : pitch % 3 == 0 ? 3 : pitch;
  if (pitch < 2 || has_any(rows[0].text, "|"))
    return Error{"a maze in underscores needs a top wall, and its | evenly spaced", rows[0].number};
  if (Validity fits = validate_padding(right, rows.size(), given); !fits) return fits.error();

  std::vector<Line> drawn;
  text.reserve(2 * rows.size());
  for (const Line& row : rows) {
    std::string cells{row.text.substr(0, row.text.find_last_not_of(" \t") + 1)};
    cells.resize((std::max)(cells.size(), right + 1), ' ');
    std::string posts = &row == rows.data() ? cells : std::string(right + 1, ' ');
    for (std::size_t x = left; x <= right; ++x) {
      const std::size_t post = x - (x - left) % pitch;
      const std::string_view cell =
          row.text.substr((std::min)(post + 1, row.text.size()), pitch - 1);
      const bool lettered = cells[x] != ' ' && cells[x] != '_';
      if (x != post && lettered && pitch == 2 && &row != &rows.back() && &row != rows.data())
        return Error{in_quotes({&cells[x], 1}) + " in column " + std::to_string(x + 1) +
                         " hides whether there is a wall under it: remove it, and give the ends "
                         "with --from and --to",
                     row.number};
      if (x == post)
        posts[x] = '+';
      else if (cells[x] == '_' ||
               (lettered && &row != rows.data() && (pitch == 2 || has_any(cell, "_"))))
        posts[x] = '-';
      if (cells[x] == '_' || (x == post && cells[x] == '.')) cells[x] = ' ';
    }
    if (&row != rows.data()) drawn.push_back({text.emplace_back(std::move(cells)), row.number});
    drawn.push_back({text.emplace_back(std::move(posts)), row.number});
  }
  return drawn;
}

} // namespace mazelib::detail
