// Gives the marks of sheets their meaning, floor after floor: ends, stairs, wraps and the outline.
#pragma once

#include <mazelib/io/detail/drawn_rows.hpp>
#include <mazelib/io/detail/marked_cells.hpp>
#include <mazelib/io/text_input.hpp>
#include <mazelib/recipe/detail/wall_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mazelib::detail {

// Whether either end of a square's side has no post.
inline bool lacks_post(const WallSheet& sheet, WallSheet::Run side) {
  const bool level = side.first.y % 2 == 0;
  return sheet.at(side.first - (level ? Coord{1, 0} : Coord{0, 1})) == ' ' ||
         sheet.at(side.first + (level ? Coord{side.count, 0} : Coord{0, 1})) == ' ';
}

class DrawnMaze {
public:
  // `starts` and `goals` are the letters that mark them.
  DrawnMaze(GridShape shape, std::string_view starts, std::string_view goals)
      : shape_(shape), sides_(shape == GridShape::rect ? 4 : 6), starts_(starts), goals_(goals) {}

  // `given` counts the characters of all floors.
  Validity add_floor(const WallSheet& sheet, std::size_t given) {
    if (floors_ > 0 && sheet.size() != Coord{floor_.width(), floor_.height()})
      return Error{"this floor is not the same size as the first", sheet.line(0)};
    floor_ = {sheet.size().x, sheet.size().y};
    first_ = static_cast<Cell>(open_.size());
    return first_error(
        floor_.validate(), validate_padding(floor_.index_count(), ++floors_, given), [&] {
          open_.resize(open_.size() + floor_.index_count());
          return sheet.read(&open_[first_],
                            [&](const SheetMark& mark) { return read_mark(sheet, mark); });
        });
  }

  Result<MazeFile> finish() {
    const Wrap wrap = open_seams();
    const AnyGrid grid{shape_,
                       floor_.width(),
                       floor_.height(),
                       {outline(), wrap, static_cast<std::int64_t>(floors_)}};
    if (const Validity valid =
            first_error(grid.validate(), [&] { return close_dead_passages(grid); });
        !valid)
      return valid.error();
    std::erase_if(gaps_, [&](const Gap& gap) { return !grid.contains(gap.cell); });
    if (shape_ != GridShape::rect && gaps_.size() > 2)
      return Error{"the maze is cut short, or its outer wall has more than two gaps",
                   gaps_.back().line};
    std::vector<Cell> unmarked;
    for (const Gap& gap : gaps_)
      if (!marked_.has(gap.cell) && open_[gap.cell] != 0) unmarked.push_back(gap.cell);

    MazeFile file{Maze{grid}, marked_.start, std::move(marked_.goals)};
    std::copy(open_.begin(), open_.end(), file.maze.mutable_masks().begin());
    take_gaps(std::move(unmarked), file);
    if (shape_ == GridShape::rect && gaps_.empty() && !grid.mask() && wrap == Wrap::none)
      take_contest_ends(file);
    return file;
  }

  // After `finish`: whether an arrow on a side is no wrap's.
  [[nodiscard]] bool has_stray_arrow() const { return stray_arrow_; }

private:
  // An outer side with no wall.
  struct Gap {
    Cell cell;
    Direction way;
    std::int64_t line;
    bool may_be_outside;
  };

  static void take_contest_ends(MazeFile& file) {
    const AnyGrid& grid = file.maze.topology();
    if (file.start == no_cell) {
      file.start = grid.cell(0, grid.height() - 1);
      add_phrase(file.assumed, "the bottom left cell for the start");
    }
    if (!file.goals.empty()) return;
    for (std::int64_t y = (grid.height() - 1) / 2; y <= grid.height() / 2; ++y)
      for (std::int64_t x = (grid.width() - 1) / 2; x <= grid.width() / 2; ++x)
        file.goals.push_back(grid.cell(x, y));
    add_phrase(file.assumed, "the centre for the goal");
  }

  static bool shows_route(char letter) { return has_any("*.>^<vV", {&letter, 1}); }
  [[nodiscard]] Direction up() const { return to_direction(sides_); }
  [[nodiscard]] Direction down() const { return to_direction(sides_ + 1); }
  [[nodiscard]] Direction opposite(Direction way) const {
    return to_direction((way + sides_ / 2) % sides_);
  }
  [[nodiscard]] bool is_open(Cell cell, Direction way) const {
    return (open_[cell] & bit_of(way)) != 0;
  }

  Validity read_mark(const WallSheet& sheet, const SheetMark& mark) {
    const Cell cell = first_ + mark.cell;
    const std::int64_t line = sheet.line(mark.spot.y);
    const std::string_view letter{&mark.letter, 1};
    if (mark.beyond == no_cell && (has_any(starts_, letter) || has_any(goals_, letter))) {
      if (mark.side) gaps_.push_back({cell, *mark.side, line, false});
      return marked_.add(has_any(starts_, letter) ? Role::start : Role::goal, cell,
                         {floor_.coord(mark.cell), line, mark.spot.x});
    }
    if (mark.side) return read_side(sheet, mark);
    if (shows_route(mark.letter)) return {};
    if (!has_any("UuDdXx", letter))
      return sheet.error_at(
          mark.spot,
          "is inside a cell, but is no marker: correct it, or name it in --start or --goal");
    if (!has_any("Dd", letter)) open_[cell] |= bit_of(up());
    if (!has_any("Uu", letter)) open_[cell] |= bit_of(down());
    stairs_line_ = line;
    return {};
  }

  Validity read_side(const WallSheet& sheet, const SheetMark& mark) {
    const char letter = lower_case(mark.letter);
    if (letter != ' ' && letter != '~' && !shows_route(letter))
      return sheet.error_at(mark.spot, "stands where only a wall or an opening can");
    const Cell cell = first_ + mark.cell;
    const Direction way = *mark.side;
    const WallSheet::Run run = sheet.side(floor_.coord(mark.cell), way);
    const bool central = mark.spot == run[run.count / 2];
    const char* const outward = shape_ == GridShape::rect         ? ">^<v"
                                : shape_ == GridShape::pointy_hex ? ">^^<vv"
                                                                  : ">^<<v>";
    if (mark.beyond != no_cell) {
      stray_arrow_ |= has_any(outward, {&letter, 1});
      if (letter != '~' || !central) return {};
      open_[cell] &= static_cast<std::uint8_t>(~bit_of(way));
      open_[first_ + mark.beyond] &= static_cast<std::uint8_t>(~bit_of(opposite(way)));
    } else if (gaps_.empty() || gaps_.back().cell != cell || gaps_.back().way != way) {
      if (central && letter == outward[way]) outward_arrows_.emplace_back(cell, way);
      gaps_.push_back(
          {cell, way, sheet.line(mark.spot.y),
           floors_ == 1 && letter == ' ' && (shape_ != GridShape::rect || lacks_post(sheet, run))});
    }
    return {};
  }

  // A passage crosses a wrap's seam where arrows point outward at both its ends.
  Wrap open_seams() {
    unsigned wrap = 0;
    for (const auto& [cell, way] : outward_arrows_) {
      const Cell place = cell % floor_.index_count();
      const Coord to = WallSheet::adjacent(shape_, floor_.coord(place), way);
      const Coord round{(to.x + floor_.width()) % floor_.width(),
                        (to.y + floor_.height()) % floor_.height()};
      const std::pair other{cell - place + floor_.cell(round), opposite(way)};
      const bool paired = std::binary_search(outward_arrows_.begin(), outward_arrows_.end(), other);
      stray_arrow_ |= !paired;
      if (!paired) continue;
      open_[cell] |= bit_of(way);
      wrap |= (round.x != to.x ? 1U : 0U) | (round.y != to.y ? 2U : 0U);
    }
    std::erase_if(gaps_, [&](const Gap& gap) { return is_open(gap.cell, gap.way); });
    return static_cast<Wrap>(wrap);
  }

  // The mask of a maze that is not a rectangle. A flood from a gap stops at the markers, where our
  // own gaps are. It is the outside if it has no wall within it or on the border, and no stairs.
  [[nodiscard]] std::optional<Mask> outline() const {
    if (std::none_of(gaps_.begin(), gaps_.end(), [](const Gap& gap) { return gap.may_be_outside; }))
      return std::nullopt;
    std::vector<std::uint8_t> bare(floor_.index_count());
    for (const Gap& gap : gaps_)
      if (gap.cell < bare.size()) bare[gap.cell] |= bit_of(gap.way);
    std::vector<Cell> floods(floor_.index_count(), no_cell), places;
    Mask mask{floor_.width(), floor_.height()};
    for (const Gap& gap : gaps_) {
      if (!gap.may_be_outside || floods[gap.cell] != no_cell || marked_.has(gap.cell)) continue;
      places = {floods[gap.cell] = gap.cell};
      bool outside = true;
      for (std::size_t done = 0; done < places.size(); ++done) {
        const Cell cell = places[done];
        outside &= open_[cell] < bit_of(up());
        for (unsigned index = 0; index < sides_; ++index) {
          const Direction way = to_direction(index);
          const Cell next = floor_.cell(WallSheet::adjacent(shape_, floor_.coord(cell), way));
          if (next == no_cell)
            outside &= (bare[cell] & bit_of(way)) != 0;
          else if (!is_open(cell, way))
            outside &= next == cell || floods[next] != gap.cell;
          else if (floods[next] == no_cell && !marked_.has(next)) {
            floods[next] = gap.cell;
            places.push_back(next);
          }
        }
      }
      for (const Cell cell : places) mask.set(floor_.coord(cell).x, floor_.coord(cell).y, !outside);
    }
    return mask.count() < floor_.index_count() ? std::optional{std::move(mask)} : std::nullopt;
  }

  Validity close_dead_passages(const AnyGrid& grid) {
    if (grid.is_bare() && stairs_line_ == 0) return {};
    for (Cell cell = 0; cell < open_.size(); ++cell) {
      if (marked_.has(cell) && !grid.contains(cell)) return Error{"a marker lies outside the maze"};
      for (const Direction way : DirectionSet{open_[cell]}) {
        const Cell next = neighbour(grid, cell, way);
        if (way >= up() && (next == no_cell || !is_open(next, way == up() ? down() : up())))
          return Error{"the U, D or X at " + coord_text(grid.coord(cell)) +
                           " marks stairs, but no other floor has their other end",
                       floors_ == 1 ? stairs_line_ : 0};
        if (next == no_cell) open_[cell] ^= bit_of(way);
      }
    }
    return {};
  }

  GridShape shape_;
  unsigned sides_;
  std::string_view starts_, goals_;
  GridSize floor_{0, 0};
  std::size_t floors_ = 0;
  Cell first_ = 0; // of the floor being read
  std::vector<std::uint8_t> open_;
  MarkedCells marked_;
  std::vector<std::pair<Cell, Direction>> outward_arrows_; // in rising order
  std::vector<Gap> gaps_;
  bool stray_arrow_ = false;
  std::int64_t stairs_line_ = 0;
};

} // namespace mazelib::detail
