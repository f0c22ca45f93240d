// The one reader of mazes that are drawn as walls, in squares, hexagons or triangles. It finds the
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
      return static_cast<std::uint64_t>(x) < letters.size() ? letters.data()[x] : ' ';
    }
  };
  // Characters in a line.
  struct Run {
    Coord first;
    std::int64_t count = 1;
    Coord step{1, 0};

    [[nodiscard]] MAZELIB_INLINE Coord operator[](std::int64_t index) const {
      return {first.x + index * step.x, first.y + index * step.y};
    }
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
    // Posts may be left out where a wall runs straight on, so a few rows have their say.
    const auto sampled = static_cast<std::int64_t>((std::min<std::size_t>)(count, 64));
    for (std::int64_t y = 0, first = -1; y < sampled; ++y)
      for (std::int64_t x = 0; x < std::ssize(text(y).letters) && (y == 0 || boxed_ || pitch_ > 4);
           ++x)
        if ((y % 2 == 0 && is_post(at({x, y}))) || (boxed_ && !is_hex() && at({x, y}) == '|')) {
          if (first < 0) first = x;
          pitch_ = std::gcd(pitch_, x - first);
        }
    if (pitch_ == 0 || (boxed_ && pitch_ % 4 == 0)) pitch_ = 4;
    size_.x = (static_cast<std::int64_t>(right) - left_ + pitch_ - 2) / pitch_;
    size_.y = (row_count() - (is_hex() && size_.x > 1 ? 2 : 1)) / 2;
  }

  // In place of `measure`, for a caller that has found the cells. The corner is the top left of the
  // first one's box, and may lie above or before the text.
  void place(Coord corner, Coord size) {
    rows_.insert(rows_.begin(), static_cast<std::size_t>(-corner.y), Line{{}, line(0)});
    left_ = corner.x;
    pitch_ = shape_ == GridShape::triangle ? 3 : 4;
    size_ = size;
  }

  [[nodiscard]] GridShape shape() const { return shape_; }
  [[nodiscard]] bool is_hex() const { return shape_ == GridShape::hex; }
  // Whether its posts, if any, are those of box drawing.
  [[nodiscard]] bool is_boxed() const { return boxed_; }
  // In cells.
  [[nodiscard]] Coord size() const { return size_; }
  [[nodiscard]] std::int64_t pitch() const { return pitch_; }
  // The columns of the outer wall.
  [[nodiscard]] std::int64_t left() const { return left_; }
  [[nodiscard]] std::int64_t right() const { return left_ + size_.x * pitch_; }
  [[nodiscard]] std::int64_t row_count() const { return std::ssize(rows_); }
  [[nodiscard]] std::int64_t line(std::int64_t y) const {
    return row((std::min)(y, row_count() - 1)).number;
  }
  [[nodiscard]] char at(Coord spot) const { return text(spot.y)[spot.x]; }
  // Above the first row and below the last, a blank one.
  [[nodiscard]] Text text(std::int64_t y) const {
    return {y >= 0 && y < row_count() ? row(y).text : ""};
  }

  [[nodiscard]] Run side(Coord cell, Direction way) const {
    const Run run = side_from_inside(shape_, pitch_, way);
    return {inside(shape_, cell).first + run.first, run.count, run.step};
  }

  // Whether a spot belongs to a cell, a side or a post.
  [[nodiscard]] bool covers(Coord spot) const {
    if (shape_ == GridShape::rect)
      return spot.x >= left_ && spot.x <= right() && spot.y <= 2 * size_.y;
    const bool triangle = shape_ == GridShape::triangle;
    if (triangle && spot.y % 3 == 0 && ink_of(at(spot)) == stroke) return true;
    const auto has = [&](Run run) {
      for (std::int64_t index = 0; index < run.count; ++index)
        if (run[index] == spot) return true;
      return false;
    };
    const Coord last{(std::min)((spot.x - left_) / pitch_, size_.x - 1),
                     (std::min)(spot.y / (triangle ? 3 : 2), size_.y - 1)};
    for (Coord cell = last; cell.y >= 0 && cell.y + 1 >= last.y; --cell.y)
      for (cell.x = last.x; cell.x >= 0 && cell.x + 1 >= last.x; --cell.x)
        for (unsigned way = 0; way < 6; ++way)
          if (has(inside(shape_, cell)) || (adjacent(shape_, cell, to_direction(way)) != cell &&
                                            has(side(cell, to_direction(way)))))
            return true;
    return false;
  }

  // On a grid without borders; a triangle's own place where it has no such side.
  MAZELIB_INLINE static Coord adjacent(GridShape shape, Coord cell, Direction way) {
    return shape == GridShape::rect         ? RectGrid::adjacent(cell, way)
           : shape == GridShape::hex        ? HexGrid::adjacent(cell, way)
           : shape == GridShape::pointy_hex ? PointyHexGrid::adjacent(cell, way)
                                            : TriangleGrid::adjacent(cell, way);
  }

  [[nodiscard]] Error error_at(Coord spot, std::string_view cause) const {
    const bool shown = at(spot) != ' ' && at(spot) != box_post;
    const std::string_view rest =
        shown ? text(spot.y).letters.substr(static_cast<std::size_t>(spot.x)) : " ";
    return Error{
        (shown ? in_quotes(rest.substr(0, utf8::first_character(rest).length)) + " in column "
               : "column ") +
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
    const std::int64_t bottom = size_.y * (shape_ == GridShape::triangle ? 3 : 2);
    for (Coord spot; spot.y < row_count(); ++spot.y)
      for (spot.x = 0; spot.x < std::ssize(row(spot.y).text); ++spot.x)
        if (spot.x > left_ + 2 && spot.x < right() - 2 && spot.y >= 2 && spot.y < bottom)
          spot.x = right() - 2;
        else if (at(spot) != ' ' && at(spot) != '\t' && !is_post(at(spot)) && !covers(spot))
          return error_at(spot, "is not in a cell or a wall");
    return shape_ == GridShape::rect         ? read_cells<GridShape::rect>(open, on_mark)
           : shape_ == GridShape::hex        ? read_cells<GridShape::hex>(open, on_mark)
           : shape_ == GridShape::pointy_hex ? read_cells<GridShape::pointy_hex>(open, on_mark)
                                             : read_cells<GridShape::triangle>(open, on_mark);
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
  // `rows` starts at the run's row 0.
  MAZELIB_INLINE static unsigned ink_of(const Text* rows, std::int64_t x, Run run) {
    unsigned ink = blank;
    for (std::int64_t index = 0; index < run.count; ++index)
      ink |= ink_of(rows[run[index].y][x + run[index].x]);
    return ink;
  }

  // Where a cell's letters stand.
  [[nodiscard]] MAZELIB_INLINE Run inside(GridShape shape, Coord cell) const {
    if (shape == GridShape::triangle)
      return {{left_ + 3 * cell.x + 2, 3 * cell.y + (TriangleGrid::points_up(cell) ? 2 : 1)}, 2};
    return {{left_ + pitch_ * cell.x + 1 + (shape == GridShape::pointy_hex ? 2 * (cell.y & 1) : 0),
             2 * cell.y + 1 + (shape == GridShape::hex ? cell.x & 1 : 0)},
            pitch_ - 1};
  }
  // A triangle's sides leave out the characters in its lower corners, which they share.
  MAZELIB_INLINE static Run side_from_inside(GridShape shape, std::int64_t pitch, Direction way) {
    static constexpr Coord square[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    static constexpr Coord flat[] = {{1, 0}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}};
    static constexpr Coord pointy[] = {{3, 0}, {2, -1}, {0, -1}, {-1, 0}, {0, 1}, {2, 1}};
    static constexpr Run triangle[] = {{{1, -1}, 2, {1, 1}},  {{-1, -1}, 4, {1, 0}},
                                       {{0, -1}, 2, {-1, 1}}, {{-2, 0}, 2, {1, 1}},
                                       {{-1, 1}, 4, {1, 0}},  {{3, 0}, 2, {-1, 1}}};
    if (shape == GridShape::triangle) return triangle[way];
    if (shape == GridShape::pointy_hex) return {pointy[way]};
    const Coord to = shape == GridShape::hex ? flat[way] : square[way];
    return {{to.x > 0 ? pitch - 1 : to.x, to.y}, to.x == 0 ? pitch - 1 : 1};
  }

  [[nodiscard]] MAZELIB_INLINE const Line& row(std::int64_t y) const {
    return rows_[static_cast<std::size_t>(y)];
  }
  [[nodiscard]] bool is_post(char letter) const {
    return shape_ == GridShape::rect && (letter == box_post || posts_.find(letter) != npos);
  }

  // Hands on the marks of a run, or its being blank. `found` has the cell and the side.
  template <class OnMark>
  void report(Run run, unsigned ink, SheetMark found, OnMark& on_mark, Validity& valid) const {
    found.walled = (ink & stroke) != 0;
    for (std::int64_t index = 0; index < (ink == blank ? 1 : run.count) && valid; ++index) {
      found.spot = run[index];
      found.letter = at(found.spot);
      if (ink == blank || (found.side ? ink_of(found.letter) == mark : found.letter != ' '))
        valid = on_mark(found);
    }
  }

  template <GridShape Shape, class OnMark>
  Validity read_cells(std::uint8_t* open, OnMark& on_mark) const {
    constexpr unsigned sides = Shape == GridShape::rect ? 4 : 6;
    const GridSize grid{size_.x, size_.y};
    const std::int64_t pitch = pitch_;
    Validity valid;
    Cell cell = 0;
    for (std::int64_t y = 0; y < grid.height() && valid; ++y) {
      const std::int64_t top = y * (Shape == GridShape::triangle ? 3 : 2);
      const Text rows[] = {text(top), text(top + 1), text(top + 2), text(top + 3)};
      for (std::int64_t x = 0; x < grid.width(); ++x, ++cell) {
        const Run letters = inside(Shape, {x, y});
        const Text* const middle = rows + (letters.first.y - top);
        if (const unsigned ink = ink_of(middle, letters.first.x, {{}, letters.count}); ink != blank)
          report(letters, ink, {.cell = cell}, on_mark, valid);
        MAZELIB_UNROLL
        for (unsigned index = 0; index < sides; ++index) {
          const Direction way = to_direction(index);
          const Cell beyond = grid.cell(adjacent(Shape, {x, y}, way));
          if (beyond <= cell) continue;
          const unsigned ink = ink_of(middle, letters.first.x, side_from_inside(Shape, pitch, way));
          // Without a branch, since whether a wall stands is as good as random.
          if (const unsigned is_open = ~ink & stroke; beyond != no_cell) {
            open[cell] |= static_cast<std::uint8_t>(is_open << index);
            open[beyond] |= static_cast<std::uint8_t>(is_open << (index + sides / 2) % sides);
          }
          if (ink >= mark || (beyond == no_cell && ink == blank))
            report(side({x, y}, way), ink, {.cell = cell, .side = way, .beyond = beyond}, on_mark,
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
