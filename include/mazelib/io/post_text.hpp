// Post-and-wall text: micromouse files, and what `to_text` writes for squares and flat-topped
// hexagons, with wraps, floors and the masks of squares. Linear time, and 2 bytes a cell beside
// the text, of which box drawing needs a copy.
#pragma once

#include <mazelib/io/detail/marked_cells.hpp>
#include <mazelib/io/detail/post_sheet.hpp>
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

inline bool is_floor_heading(std::string_view line) {
  line = trimmed(line);
  return same_letters(line.substr(0, 6), "floor ") && whole_number<Cell>(line.substr(6));
}

// Whether either end of a square's side has no post.
inline bool lacks_post(const WallSheet& sheet, WallSheet::Run side) {
  const bool level = side.first.y % 2 == 0;
  return sheet.at(side.first - (level ? Coord{1, 0} : Coord{0, 1})) == ' ' ||
         sheet.at(side.first + (level ? Coord{side.count, 0} : Coord{0, 1})) == ' ';
}

// Gives the marks of a sheet their meaning, floor after floor.
class PostReader {
public:
  explicit PostReader(GridShape shape) : shape_(shape), sides_(shape == GridShape::hex ? 6 : 4) {}

  Validity add_floor(const Drawing& drawing, Lines lines) {
    const Result<WallSheet> sheet = sheet_of(drawing, lines, shape_, blank_line_);
    if (!sheet) return sheet.error();
    if (floors_ > 0 && sheet->size() != Coord{floor_.width(), floor_.height()})
      return Error{"this floor is not the same size as the first", sheet->line(0)};
    floor_ = {sheet->size().x, sheet->size().y};
    first_ = static_cast<Cell>(open_.size());
    return first_error(validate_padding(floor_.index_count(), ++floors_, given_ += drawing.given),
                       [&] {
                         open_.resize(open_.size() + floor_.index_count());
                         return sheet->read(&open_[first_], [&](const SheetMark& mark) {
                           return mark.side ? read_side(*sheet, mark) : read_content(*sheet, mark);
                         });
                       });
  }

  Result<MazeFile> finish() {
    if (floors_ == 0)
      return Error{std::string{"no line is a row of post-and-wall text, "} + post_notation.hint};
    const bool marked = marked_.start != no_cell && !marked_.goals.empty();
    if (blank_line_ > 0 && !marked)
      return Error{"this blank line could be a row with no walls, or stand between two mazes",
                   blank_line_};
    const Wrap wrap = open_seams();
    const AnyGrid grid{
        shape_,
        floor_.width(),
        floor_.height(),
        {marked ? outline() : std::nullopt, wrap, static_cast<std::int64_t>(floors_)}};
    if (const Validity valid =
            first_error(grid.validate(), [&] { return close_dead_passages(grid); });
        !valid)
      return valid.error();
    MazeFile file{Maze{grid}, marked_.start, std::move(marked_.goals)};
    std::copy(open_.begin(), open_.end(), file.maze.mutable_masks().begin());
    if (shape_ == GridShape::hex) return file;

    if (file.start == no_cell) file.start = grid.cell(0, grid.height() - 1);
    if (file.goals.empty())
      for (std::int64_t y = (grid.height() - 1) / 2; y <= grid.height() / 2; ++y)
        for (std::int64_t x = (grid.width() - 1) / 2; x <= grid.width() / 2; ++x)
          file.goals.push_back(grid.cell(x, y));
    return file;
  }

private:
  static bool shows_route(char letter) {
    return std::string_view{"*.>^<v"}.find(letter) != std::string_view::npos;
  }
  [[nodiscard]] Direction up() const { return to_direction(sides_); }
  [[nodiscard]] Direction down() const { return to_direction(sides_ + 1); }
  [[nodiscard]] Direction opposite(Direction way) const {
    return to_direction((way + sides_ / 2) % sides_);
  }

  Validity read_content(const WallSheet& sheet, const SheetMark& mark) {
    const char letter = lower_case(mark.letter);
    const Cell cell = first_ + mark.cell;
    if (shows_route(letter)) return {};
    if (letter == 's' || letter == 'g' || letter == 'e')
      return marked_.add(letter == 's' ? Role::start : Role::goal, cell,
                         {floor_.coord(mark.cell), sheet.line(mark.spot.y), mark.spot.x});
    if (letter != 'u' && letter != 'd' && letter != 'x')
      return sheet.error_at(mark.spot, "is inside a cell, where no wall or post can be");
    if (letter != 'd') open_[cell] |= bit_of(up());
    if (letter != 'u') open_[cell] |= bit_of(down());
    stairs_line_ = sheet.line(mark.spot.y);
    return {};
  }

  Validity read_side(const WallSheet& sheet, const SheetMark& mark) {
    const char letter = lower_case(mark.letter);
    if (letter != ' ' && letter != '~' && !shows_route(letter))
      return sheet.error_at(mark.spot, "stands where only a wall or an opening can");
    const Passage side{first_ + mark.cell, *mark.side};
    const WallSheet::Run run = sheet.side(floor_.coord(mark.cell), side.direction);
    const bool central = mark.spot.x == run.first.x + (run.count - 1) / 2;
    if (mark.beyond != no_cell) {
      if (letter != '~' || !central) return {};
      open_[side.cell] &= static_cast<std::uint8_t>(~bit_of(side.direction));
      open_[first_ + mark.beyond] &= static_cast<std::uint8_t>(~bit_of(opposite(side.direction)));
    } else if (central && letter == (sheet.is_hex() ? ">^<<v>" : ">^<v")[side.direction]) {
      outward_arrows_.emplace_back(side.cell, side.direction);
    } else if (sheet.is_hex() && ++gaps_ > 2) {
      return sheet.error_at(mark.spot, "is a third gap in the outer wall: hexagons can be read "
                                       "from text only without a mask, so keep others as JSON");
    }
    if (mark.beyond == no_cell && !sheet.is_hex() && floors_ == 1 && lacks_post(sheet, run))
      outside_.push_back(side);
    return {};
  }

  // A passage crosses a wrap's seam where arrows point outward at both its ends.
  Wrap open_seams() {
    unsigned wrap = 0;
    for (const auto& [cell, way] : outward_arrows_) {
      const Cell place = cell % floor_.index_count();
      const Coord to = shape_ == GridShape::hex ? HexGrid::adjacent(floor_.coord(place), way)
                                                : RectGrid::adjacent(floor_.coord(place), way);
      const Coord round{(to.x + floor_.width()) % floor_.width(),
                        (to.y + floor_.height()) % floor_.height()};
      const std::pair other{cell - place + floor_.cell(round), opposite(way)};
      if (!std::binary_search(outward_arrows_.begin(), outward_arrows_.end(), other)) continue;
      open_[cell] |= bit_of(way);
      wrap |= (round.x != to.x ? 1U : 0U) | (round.y != to.y ? 2U : 0U);
    }
    return static_cast<Wrap>(wrap);
  }

  // The mask of squares whose outline is not a rectangle, by a flood from where posts are missing.
  // If it comes to a marker or to stairs it has leaked in through a gap, and every place stays a
  // cell.
  [[nodiscard]] std::optional<Mask> outline() const {
    std::vector<Cell> pending;
    for (const Passage side : outside_)
      if (!DirectionSet{open_[side.cell]}.contains(side.direction)) pending.push_back(side.cell);
    if (pending.empty()) return std::nullopt;
    std::vector<bool> is_marked(floor_.index_count());
    is_marked[marked_.start % floor_.index_count()] = true;
    for (const Cell goal : marked_.goals) is_marked[goal % floor_.index_count()] = true;
    Mask mask{floor_.width(), floor_.height()};
    while (!pending.empty()) {
      const Cell cell = pending.back();
      pending.pop_back();
      if (!mask[cell]) continue;
      if (is_marked[cell] || open_[cell] >= bit_of(up())) return std::nullopt;
      const Coord at = floor_.coord(cell);
      mask.set(at.x, at.y, false);
      for (const Direction way : DirectionSet{open_[cell]})
        pending.push_back(floor_.cell(RectGrid::adjacent(at, way)));
    }
    return mask;
  }

  Validity close_dead_passages(const AnyGrid& grid) {
    if (grid.is_bare() && stairs_line_ == 0) return {};
    for (Cell cell = 0; cell < open_.size(); ++cell)
      for (const Direction way : DirectionSet{open_[cell]}) {
        const Cell next = neighbour(grid, cell, way);
        if (way >= up() &&
            (next == no_cell || !DirectionSet{open_[next]}.contains(way == up() ? down() : up())))
          return Error{"the U, D or X at " + coord_text(grid.coord(cell)) +
                           " marks stairs, but no other floor has their other end",
                       floors_ == 1 ? stairs_line_ : 0};
        if (next == no_cell) open_[cell] ^= bit_of(way);
      }
    return {};
  }

  GridShape shape_;
  unsigned sides_;
  GridSize floor_{0, 0};
  std::size_t floors_ = 0;
  Cell first_ = 0;        // of the floor being read
  std::size_t given_ = 0; // characters, on all floors
  std::vector<std::uint8_t> open_;
  MarkedCells marked_;
  std::vector<std::pair<Cell, Direction>> outward_arrows_; // in rising order
  std::vector<Passage> outside_;                           // outer sides that lack a post
  int gaps_ = 0;
  std::int64_t blank_line_ = 0;
  std::int64_t stairs_line_ = 0;
};

} // namespace detail

/// Reads squares, with posts of `+`, `o` or box drawing, or flat-topped hexagons. Among squares,
/// with no `S` the start is the bottom left cell, and with no `G` or `E` the goals are the one, two
/// or four cells in the centre.
inline Result<MazeFile> read_post_text(std::string_view text) {
  const Result<std::string_view> body = detail::file_text(text);
  if (!body) return body.error();
  std::string kept;
  const std::string_view plain = detail::plain_strokes(*body, kept);
  const int squares = detail::post_notation.count_rows(plain);
  const bool hex = squares < detail::Notation::enough_rows &&
                   detail::hexagon_notation.count_rows(plain) > squares;
  detail::PostReader reader{hex ? GridShape::hex : GridShape::rect};
  for (detail::Lines lines{plain}; !lines.done();) {
    const detail::Lines start = lines;
    const Result<detail::Drawing> drawing = detail::read_drawing(
        lines, hex ? detail::hexagon_notation : detail::post_notation, detail::is_floor_heading);
    if (!drawing) return drawing.error();
    if (!drawing->has_rows()) continue;
    if (const Validity added = reader.add_floor(*drawing, start); !added) return added.error();
  }
  return reader.finish();
}

} // namespace mazelib
