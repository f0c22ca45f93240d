// The one reader of mazes that are drawn as walls, in squares or flat-topped hexagons. It finds the
// passages, and hands every other letter to its caller: a maze file and an adventure's map differ
// in what those mean. Linear time, and no copy of the text.
//
//   +---+---+      ___          Cells are a pitch apart, here 4 columns, and take two rows. Odd
//   | S | i |     / S \___      hexagons are one row lower. Letters stand inside a cell (i) or on
//   +-w-+   +     \___w i \     one of its sides (w).
//   |     G |     / G \___/
//   +---+---+     \___    \     Box-drawing text is the same once it is in `plain_strokes`.
//                     \___/
#pragma once

#include <mazelib/core/detail/text.hpp>
#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/detail/plain_strokes.hpp>
#include <mazelib/recipe/quote.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace mazelib::detail {

// A letter that is not a wall, or a space for a bare gap in the outer wall.
struct SheetMark {
  char letter = ' ';
  Coord spot{}; // its column and row
  Cell cell = no_cell;
  std::optional<Direction> side{}; // none inside the cell
  Cell beyond = no_cell;           // the cell across that side, whose index is higher
  bool walled = false;             // whether the side has a stroke too
};

class WallSheet {
public:
  // A row, which goes on in spaces.
  struct Text {
    std::string_view letters;
    MAZELIB_INLINE char operator[](std::int64_t x) const {
      return x < std::ssize(letters) ? letters.data()[x] : ' ';
    }
  };
  // Characters side by side.
  struct Run {
    Coord first;
    std::int64_t count = 1;
  };

  // `posts` are the letters that stand for one, beside `box_post`.
  WallSheet(GridShape shape, std::string_view posts) : shape_(shape), posts_(posts) {}

  // The text is in `plain_strokes`, and must outlast the sheet.
  void add_row(Line row) {
    rows_.push_back({row.text.substr(0, row.text.find_last_not_of(" \t") + 1), row.number});
    for (const char post : posts_) boxed_ = boxed_ && row.text.find(post) == npos;
  }

  // Finds the cells. Where the outer wall has no gap, the top rows give the width, so that a stray
  // letter beside another row is named as one.
  void measure(bool may_have_gaps) {
    const std::size_t count = may_have_gaps ? rows_.size() : is_hex() ? 3 : 1;
    std::size_t left = npos, right = 0;
    for (std::size_t y = 0; y < count && y < rows_.size(); ++y) {
      left = (std::min)(left, rows_[y].text.find_first_not_of(" \t"));
      right = (std::max)(right, rows_[y].text.size());
    }
    left_ = static_cast<std::int64_t>(left);
    for (std::int64_t x = 0, first = -1; x < std::ssize(rows_[0].text); ++x)
      if (is_post(at({x, 0}))) {
        if (first < 0) first = x;
        pitch_ = std::gcd(pitch_, x - first);
      }
    if (pitch_ == 0 || (boxed_ && pitch_ % 4 == 0)) pitch_ = 4;
    size_.x = (static_cast<std::int64_t>(right) - left_ + pitch_ - 2) / pitch_;
    size_.y = (row_count() - (is_hex() && size_.x > 1 ? 2 : 1)) / 2;
  }

  [[nodiscard]] GridShape shape() const { return shape_; }
  [[nodiscard]] bool is_hex() const { return shape_ == GridShape::hex; }
  // In cells.
  [[nodiscard]] Coord size() const { return size_; }
  [[nodiscard]] std::int64_t pitch() const { return pitch_; }
  // The columns of the outer wall.
  [[nodiscard]] std::int64_t left() const { return left_; }
  [[nodiscard]] std::int64_t right() const { return left_ + size_.x * pitch_; }
  [[nodiscard]] std::int64_t row_count() const { return std::ssize(rows_); }
  [[nodiscard]] std::int64_t line(std::int64_t y) const { return row(y).number; }
  [[nodiscard]] char at(Coord spot) const { return text(spot.y)[spot.x]; }
  // Above the first row and below the last, a blank one.
  [[nodiscard]] Text text(std::int64_t y) const {
    return {y >= 0 && y < row_count() ? row(y).text : ""};
  }

  [[nodiscard]] Run side(Coord cell, Direction way) const {
    const Run run = side_from_inside(is_hex(), pitch_, way);
    return {inside(cell) + run.first, run.count};
  }

  [[nodiscard]] Error error_at(Coord spot, std::string_view cause) const {
    const char letter = at(spot);
    const bool shown = letter > ' ' || letter == '\t';
    return Error{(shown ? in_quotes({&letter, 1}) + " in column " : "column ") +
                     std::to_string(spot.x + 1) + " " + std::string{cause},
                 line(spot.y)};
  }

  // Of squares, whose even rows hold the posts.
  Validity validate_posts() const {
    if (pitch_ < 2) return Error{"the posts leave no room for cells between them", line(0)};
    std::array<bool, 256> fits{};
    for (const char letter : std::string{posts_} + box_post + (boxed_ ? " -|" : " -"))
      fits[static_cast<unsigned char>(letter)] = true;
    for (std::int64_t y = 0; y <= 2 * size_.y && !is_hex(); y += 2) {
      const Text posts = text(y);
      for (std::int64_t x = left_; x <= right(); x += pitch_)
        if (!fits[static_cast<unsigned char>(posts[x])])
          return error_at({x, y}, "must be a post: rows of posts and of cells take turns");
    }
    return {};
  }

  // Sets a bit in `open`, a byte a cell, for each inner side with no stroke, and then calls
  // `on_mark(mark)` for its marks, until that returns an error. Anything outside the cells and
  // their sides is an error too, so nothing that was drawn is ignored. The size and posts must be
  // valid.
  template <class OnMark>
  Validity read(std::uint8_t* open, OnMark&& on_mark) const {
    for (Coord spot; spot.y < row_count(); ++spot.y)
      for (spot.x = 0; spot.x < std::ssize(row(spot.y).text); ++spot.x)
        if (spot.x == left_ && spot.y >= 2 && spot.y <= 2 * size_.y)
          spot.x = right();
        else if (!covers(spot) && at(spot) != ' ' && at(spot) != '\t' && !is_post(at(spot)))
          return error_at(spot, "is not in a cell or a wall");
    return is_hex() ? read_cells(HexGrid{size_.x, size_.y}, open, on_mark)
                    : read_cells(RectGrid{size_.x, size_.y}, open, on_mark);
  }

private:
  static constexpr std::size_t npos = std::string_view::npos;

  enum Ink : std::uint8_t { blank, stroke, mark };
  MAZELIB_INLINE static unsigned ink_of(char letter) {
    static constexpr auto inks = [] {
      std::array<Ink, 256> all{};
      all.fill(mark);
      for (const char each : {'-', '|', '_', '/', '\\'})
        all[static_cast<unsigned char>(each)] = stroke;
      all[' '] = blank;
      return all;
    }();
    return inks[static_cast<unsigned char>(letter)];
  }
  MAZELIB_INLINE static unsigned ink_of(Text text, std::int64_t x, std::int64_t count) {
    unsigned ink = blank;
    for (; count > 0; --count) ink |= ink_of(text[x++]);
    return ink;
  }

  // The first of the `pitch - 1` characters inside a cell.
  [[nodiscard]] Coord inside(Coord cell) const {
    return {left_ + pitch_ * cell.x + 1, 2 * cell.y + 1 + (is_hex() ? cell.x & 1 : 0)};
  }
  MAZELIB_INLINE static Run side_from_inside(bool hex, std::int64_t pitch, Direction way) {
    static constexpr Coord square[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    static constexpr Coord hexagon[] = {{1, 0}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    const Coord to = hex ? hexagon[way] : square[way];
    return {{to.x > 0 ? pitch - 1 : to.x, to.y}, to.x == 0 ? pitch - 1 : 1};
  }

  [[nodiscard]] MAZELIB_INLINE const Line& row(std::int64_t y) const {
    return rows_[static_cast<std::size_t>(y)];
  }
  [[nodiscard]] bool is_post(char letter) const {
    return !is_hex() && (letter == box_post || posts_.find(letter) != npos);
  }

  // Whether a spot belongs to a cell, a side or a post.
  [[nodiscard]] bool covers(Coord spot) const {
    if (spot.x < left_ || spot.x > right()) return false;
    if (!is_hex()) return spot.y <= 2 * size_.y;
    const std::int64_t x = (spot.x - left_) / pitch_;
    const bool slanted = (spot.x - left_) % pitch_ == 0;
    const auto in_column = [&](std::int64_t column) {
      const std::int64_t y = spot.y - (column & 1);
      return column >= 0 && column < size_.x && y >= (slanted ? 1 : 0) && y <= 2 * size_.y;
    };
    return in_column(x) || (slanted && in_column(x - 1));
  }

  // Hands on the marks of a run, or its being blank. `found` has the cell and the side.
  template <class OnMark>
  void report(Run run, SheetMark found, OnMark& on_mark, Validity& valid) const {
    const unsigned ink = ink_of(text(run.first.y), run.first.x, run.count);
    const std::int64_t end = run.first.x + (ink == blank ? 1 : run.count);
    found.walled = (ink & stroke) != 0;
    for (found.spot = run.first; found.spot.x < end && valid; ++found.spot.x) {
      found.letter = at(found.spot);
      if (ink == blank || (found.side ? ink_of(found.letter) == mark : found.letter != ' '))
        valid = on_mark(found);
    }
  }

  template <class T, class OnMark>
  Validity read_cells(const T grid, std::uint8_t* open, OnMark& on_mark) const {
    constexpr bool hex = std::is_same_v<T, HexGrid>;
    const std::int64_t pitch = pitch_;
    Validity valid;
    Cell cell = 0;
    for (std::int64_t y = 0; y < grid.height() && valid; ++y) {
      const Text rows[] = {text(2 * y), text(2 * y + 1), text(2 * y + 2), text(2 * y + 3)};
      for (std::int64_t x = 0, column = left_ + 1; x < grid.width(); ++x, ++cell, column += pitch) {
        const Text* const middle = rows + 1 + (hex ? x & 1 : 0);
        if (ink_of(*middle, column, pitch - 1) != blank)
          report({inside({x, y}), pitch - 1}, {.cell = cell}, on_mark, valid);
        MAZELIB_UNROLL
        for (const Direction way : directions(grid)) {
          const Cell beyond = grid.cell(T::adjacent({x, y}, way));
          if (beyond < cell) continue;
          const Run run = side_from_inside(hex, pitch, way);
          const unsigned ink = ink_of(middle[run.first.y], column + run.first.x, run.count);
          // Without a branch, since whether a wall stands is as good as random.
          if (const unsigned is_open = ~ink & stroke; beyond != no_cell) {
            open[cell] |= static_cast<std::uint8_t>(is_open << way);
            open[beyond] |= static_cast<std::uint8_t>(is_open << T::opposite(way));
          }
          if (ink >= mark || (beyond == no_cell && ink == blank))
            report(side({x, y}, way), {.cell = cell, .side = way, .beyond = beyond}, on_mark,
                   valid);
        }
      }
    }
    return valid;
  }

  GridShape shape_;
  std::string_view posts_;
  std::vector<Line> rows_;
  bool boxed_ = true;
  std::int64_t left_ = 0, pitch_ = 0;
  Coord size_;
};

} // namespace mazelib::detail
