// Post-and-wall text: micromouse files, and what `to_text` writes for square cells, with wraps,
// floors and masks. Linear time, and about 9 bytes a cell.
#pragma once

#include <mazelib/io/detail/marked_cells.hpp>
#include <mazelib/io/detail/post_sheet.hpp>
#include <mazelib/io/maze_file.hpp>
#include <mazelib/recipe/names.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib {
namespace detail {

inline bool is_floor_heading(std::string_view line) {
  line = trimmed(line);
  return same_letters(line.substr(0, 6), "floor ") && whole_number<Cell>(line.substr(6));
}

// Reads floor after floor into one array. At first a cell's bits are its open sides, gaps in the
// outer wall included; `finish` keeps those that lead to a cell.
class PostReader {
public:
  Validity add_floor(const PostSheet& sheet) {
    if (floors_ > 0 && sheet.size() != size_)
      return Error{"this floor is not the same size as the first", sheet.line(0)};
    size_ = sheet.size();
    const std::size_t area = floor_area();
    ++floors_;
    if (Validity valid = validate_padding(area, static_cast<std::size_t>(floors_),
                                          given_ += sheet.glyph_count());
        !valid)
      return valid;
    open_.resize(open_.size() + area);
    if (blank_line_ == 0) blank_line_ = sheet.blank_line();
    std::vector<Glyph> above;
    std::vector<Glyph> middle;
    std::vector<Glyph> below;
    sheet.copy_row(0, below);
    for (std::size_t y = 0; y < height(); ++y) {
      above.swap(below);
      sheet.copy_row(2 * y + 1, middle);
      sheet.copy_row(2 * y + 2, below);
      const std::size_t first = open_.size() - area + y * width();
      std::uint8_t* const out = open_.data() + first;
      const std::size_t pitch = sheet.pitch();
      for (std::size_t x = 0, post = 0, end = width(); x < end; ++x, post += pitch)
        out[x] = static_cast<std::uint8_t>(openness(middle[post + pitch]) << RectGrid::east |
                                           openness(above[post + pitch / 2]) << RectGrid::north |
                                           openness(middle[post]) << RectGrid::west |
                                           openness(below[post + pitch / 2]) << RectGrid::south);
      if (Validity valid = read_contents(sheet, y, middle, first); !valid) return valid;
    }
    read_frame(sheet);
    return {};
  }

  Result<MazeFile> finish() {
    if (floors_ == 0)
      return Error{std::string{"no line is a row of post-and-wall text, "} + post_notation.hint};
    const bool marked = marked_.start != no_cell && !marked_.goals.empty();
    if (blank_line_ > 0 && !marked)
      return Error{"this blank line could be a row with no walls, or stand between two mazes",
                   blank_line_};
    const auto wrap = static_cast<Wrap>((seams_x_.empty() ? 0 : 1) + (seams_y_.empty() ? 0 : 2));
    const AnyGrid grid{
        GridShape::rect, size_.x, size_.y, {marked ? outline() : std::nullopt, wrap, floors_}};
    if (Validity valid = grid.validate(); !valid) return valid.error();
    close_frame();
    if (!grid.is_bare() || stairs_line_ > 0)
      if (Validity valid = close_dead_passages(grid); !valid) return valid.error();
    MazeFile file{Maze{grid}, marked_.start, std::move(marked_.goals)};
    std::copy(open_.begin(), open_.end(), file.maze.mutable_masks().begin());

    if (file.start == no_cell) file.start = grid.cell(0, size_.y - 1);
    if (file.goals.empty())
      for (std::int64_t y = (size_.y - 1) / 2; y <= size_.y / 2; ++y)
        for (std::int64_t x = (size_.x - 1) / 2; x <= size_.x / 2; ++x)
          file.goals.push_back(grid.cell(x, y));
    return file;
  }

private:
  static constexpr Direction up{4}, down{5};

  [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(size_.x); }
  [[nodiscard]] std::size_t height() const { return static_cast<std::size_t>(size_.y); }
  [[nodiscard]] std::size_t floor_area() const { return width() * height(); }

  MAZELIB_INLINE static unsigned openness(Glyph side) {
    constexpr GlyphSet shut{Glyph::bar, Glyph::dash, Glyph::threshold};
    return shut.has(side) ? 0 : 1;
  }

  Validity read_contents(const PostSheet& sheet, std::size_t y, Glyphs row, std::size_t first) {
    constexpr GlyphSet contents = stair_glyphs | GlyphSet{Glyph::start, Glyph::goal};
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Glyph glyph = row[column];
      if (!contents.has(glyph)) continue;
      const std::size_t x = column / sheet.pitch();
      if (stair_glyphs.has(glyph)) {
        if (glyph != Glyph::stairs_down) open_[first + x] |= bit_of(up);
        if (glyph != Glyph::stairs_up) open_[first + x] |= bit_of(down);
        stairs_line_ = sheet.line(2 * y + 1);
      } else if (Validity added =
                     marked_.add(glyph, static_cast<Cell>(first + x),
                                 {static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)},
                                 sheet.line(2 * y + 1), sheet.left() + column);
                 !added) {
        return added;
      }
    }
    return {};
  }

  // A seam has arrows that point outward on both sides. A post is missing beside a mask's holes.
  void read_frame(const PostSheet& sheet) {
    const std::size_t first = open_.size() - floor_area();
    const std::size_t pitch = sheet.pitch();
    const auto note_hole = [&](std::size_t cell, Glyph post, Glyph next_post) {
      if (floors_ == 1 && (post == Glyph::space || next_post == Glyph::space))
        outside_.push_back(static_cast<Cell>(cell));
    };
    for (std::size_t y = 0, right = width() * pitch; y < height(); ++y) {
      const std::size_t cell = first + y * width();
      if (sheet.at(2 * y + 1, 0) == Glyph::west && sheet.at(2 * y + 1, right) == Glyph::east) {
        seams_x_.push_back(cell);
        continue;
      }
      note_hole(cell, sheet.at(2 * y, 0), sheet.at(2 * y + 2, 0));
      note_hole(cell + width() - 1, sheet.at(2 * y, right), sheet.at(2 * y + 2, right));
    }
    for (std::size_t x = 0, bottom = 2 * height(); x < width(); ++x) {
      const std::size_t post = x * pitch;
      if (sheet.at(0, post + pitch / 2) == Glyph::north &&
          sheet.at(bottom, post + pitch / 2) == Glyph::south) {
        seams_y_.push_back(first + x);
        continue;
      }
      note_hole(first + x, sheet.at(0, post), sheet.at(0, post + pitch));
      note_hole(first + floor_area() - width() + x, sheet.at(bottom, post),
                sheet.at(bottom, post + pitch));
    }
  }

  // The mask of a maze whose outline is not a rectangle. A flood of the outside that comes to a
  // marker or to stairs has leaked in through a gap, and then every place stays a cell.
  [[nodiscard]] std::optional<Mask> outline() const {
    if (outside_.empty()) return std::nullopt;
    const RectGrid floor{size_.x, size_.y};
    std::vector<bool> is_marked(floor_area());
    is_marked[marked_.start % floor_area()] = true;
    for (const Cell goal : marked_.goals) is_marked[goal % floor_area()] = true;
    Mask mask{size_.x, size_.y};
    for (std::vector<Cell> pending = outside_; !pending.empty();) {
      const Cell cell = pending.back();
      pending.pop_back();
      if (cell == no_cell || !mask[cell]) continue;
      if (is_marked[cell] || open_[cell] >= bit_of(up)) return std::nullopt;
      mask.set(floor.coord(cell).x, floor.coord(cell).y, false);
      for (const Direction direction : DirectionSet{open_[cell]})
        pending.push_back(floor.neighbour(cell, direction));
    }
    return mask;
  }

  void close_frame() {
    const auto set = [&](std::size_t cell, std::size_t across, Direction way, bool open) {
      for (const Passage side :
           {Passage{static_cast<Cell>(cell), way},
            Passage{static_cast<Cell>(cell + across), RectGrid::opposite(way)}}) {
        const DirectionSet sides{open_[side.cell]};
        open_[side.cell] = (open ? sides.with(side.direction) : sides.without(side.direction)).bits;
      }
    };
    const std::size_t to_bottom = floor_area() - width();
    for (std::size_t cell = 0; cell < open_.size(); cell += width())
      set(cell, width() - 1, RectGrid::west, false);
    for (std::size_t first = 0; first < open_.size(); first += floor_area())
      for (std::size_t x = 0; x < width(); ++x) set(first + x, to_bottom, RectGrid::north, false);
    for (const std::size_t cell : seams_x_) set(cell, width() - 1, RectGrid::west, true);
    for (const std::size_t cell : seams_y_) set(cell, to_bottom, RectGrid::north, true);
  }

  Validity close_dead_passages(const AnyGrid& grid) {
    for (Cell cell = 0; cell < open_.size(); ++cell)
      for (const Direction direction : DirectionSet{open_[cell]}) {
        const Cell next =
            direction < grid.direction_count() ? grid.neighbour(cell, direction) : no_cell;
        if (direction >= up &&
            (next == no_cell || !DirectionSet{open_[next]}.contains(direction == up ? down : up)))
          return Error{"the U, D or X at " + coord_text(grid.coord(cell)) +
                           " marks stairs, but no other floor has their other end",
                       floors_ == 1 ? stairs_line_ : 0};
        if (next == no_cell) open_[cell] ^= bit_of(direction);
      }
    return {};
  }

  Coord size_;
  std::int64_t floors_ = 0;
  std::size_t given_ = 0;
  std::vector<std::uint8_t> open_;
  MarkedCells marked_;
  std::vector<std::size_t> seams_x_; // the cells on the left of each
  std::vector<std::size_t> seams_y_; // the cells at the top of each
  std::vector<Cell> outside_;
  std::int64_t blank_line_ = 0;
  std::int64_t stairs_line_ = 0;
};

} // namespace detail

/// Reads posts (`+`, `o` or box drawing) and walls. With no `S` the start is the bottom left cell,
/// and with no `G` or `E` the goals are the one, two or four cells in the centre.
inline Result<MazeFile> read_post_text(std::string_view text) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  detail::PostReader reader;
  for (detail::Lines lines{*body}; !lines.done();) {
    Result<detail::Drawing> drawing =
        detail::read_drawing(lines, detail::post_notation, detail::is_floor_heading);
    if (!drawing) return drawing.error();
    if (!drawing->has_rows()) continue;
    const Result<detail::PostSheet> sheet = detail::PostSheet::read(*std::move(drawing));
    if (!sheet) return sheet.error();
    if (const Validity added = reader.add_floor(*sheet); !added) return added.error();
  }
  return reader.finish();
}

} // namespace mazelib
