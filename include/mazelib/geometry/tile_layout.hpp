// Where a grid's cells lie on a map of square tiles. Rectangles and triangles sit in rows and
// columns, and hexagons are laid like bricks, which keeps all six doorways.
//
//     ###########     Pointy hexagons, with walls and corridors one tile wide. Each room (r) is
//     #rrr.rrr###     three tiles long, and odd rows are staggered by two, so that either end of
//     ###.#.#.###     a room has a doorway (.) to the row above and to the row below.
//     ###rrr.rrr#
#pragma once

#include <mazelib/geometry/cell_form.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace mazelib {

/// The most tiles in a map, on all floors together: 2^30.
inline constexpr std::int64_t max_tiles = std::int64_t{1} << 30;

/// How a maze becomes tiles.
struct TileOptions {
  /// Tiles across a wall.
  std::int64_t wall_width = 1;
  /// Tiles across a corridor.
  std::int64_t corridor_width = 1;
  /// The exact tiles across and down; what the maze does not need thickens the border.
  std::optional<Coord> size{};
  /// Keeps the posts that no wall touches, such as those inside a room.
  bool pillars = false;
  /// Cuts the border where a passage crosses a wrap's seam, which is otherwise an error.
  bool open_seams = false;
  /// Cuts a way in from the edge of the map to each of these cells that lies on the outer wall.
  std::optional<Endpoints> gaps{};

  /// An error for a width or a size that is out of range.
  Validity validate() const {
    Validity widths =
        detail::first_error(validate_range("the wall width", wall_width, 1, 4096),
                            validate_range("the corridor width", corridor_width, 1, 4096));
    if (!widths || !size) return widths;
    const std::int64_t least = 2 * wall_width + corridor_width;
    return detail::first_error(validate_range("the width in tiles", size->x, least, max_tiles),
                               validate_range("the height in tiles", size->y, least, max_tiles));
  }
};

/// The largest grid of square cells that fits `options.size` tiles.
template <std::derived_from<RectGrid> T = RectGrid>
Result<T> grid_for_tiles(const TileOptions& options) {
  if (const Validity valid = options.validate(); !valid) return valid.error();
  if (!options.size) return Error{"the size in tiles is not given"};
  const std::int64_t pitch = options.wall_width + options.corridor_width;
  const T grid{(options.size->x - options.wall_width) / pitch,
               (options.size->y - options.wall_width) / pitch};
  if (const Validity valid = validate_topology(grid); !valid) return valid.error();
  return grid;
}

/// Converts between the coordinates of cells and those of tiles, in constant time.
class TileLayout {
public:
  /// The layout of a grid, or an error if the options are bad, the map would be too large or too
  /// small, the cells are not rectangles, hexagons or triangles, or the grid is woven.
  template <Grid T>
    requires Planar<T>
  static Result<TileLayout> create(const T& grid, const TileOptions& options = {}) {
    if (const Validity valid =
            detail::first_error(options.validate(), validate_topology(grid),
                                detail::validate_unwoven(grid, "a map of tiles"));
        !valid)
      return valid.error();
    TileLayout layout{cell_form(grid), {grid.width(), grid.height()}, options};
    if (layout.form_ == CellForm::other)
      return Error{"a tile map needs square, hexagonal or triangular cells"};
    const auto name = [](Coord size) {
      return std::to_string(size.x) + "x" + std::to_string(size.y);
    };
    const Coord needed = layout.size_;
    const Coord size = layout.size_ = options.size.value_or(needed);
    if (size.x < needed.x || size.y < needed.y)
      return Error{"the maze needs " + name(needed) + " tiles, but the size is " + name(size)};
    if (size.x > max_tiles / size.y / floor_count(grid))
      return Error{"a map of " + name(size) + " tiles is too large: it holds at most 1073741824"};
    layout.origin_ = layout.origin_ + Coord{(size.x - needed.x) / 2, (size.y - needed.y) / 2};
    return layout;
  }

  /// Tiles across and down.
  [[nodiscard]] Coord size() const { return size_; }
  /// The form of the cells.
  [[nodiscard]] CellForm form() const { return form_; }

  /// The tiles inside the cell at these coordinates.
  [[nodiscard]] MAZELIB_INLINE CoordRange room(Coord cell) const {
    const Coord low{origin_.x + cell.x * pitch_.x + (cell.y & 1) * stagger_.x,
                    origin_.y + cell.y * pitch_.y + (cell.x & 1) * stagger_.y};
    return {low, {low.x + pitch_.x - wall_, low.y + pitch_.y - wall_}};
  }
  /// The tile in the middle of a cell.
  [[nodiscard]] Coord tile_of(Coord cell) const {
    return room(cell).low + Coord{(pitch_.x - wall_) / 2, (pitch_.y - wall_) / 2};
  }
  /// The coordinates of the cell that a floor tile belongs to. A doorway goes with the cell to its
  /// left or above it.
  [[nodiscard]] Coord coord_at(Coord tile) const {
    const auto line = [](std::int64_t at, std::int64_t pitch, std::int64_t count) {
      return std::clamp<std::int64_t>(at / pitch, 0, count - 1);
    };
    const Coord at = tile - origin_;
    const Coord plain{line(at.x, pitch_.x, cells_.x), line(at.y, pitch_.y, cells_.y)};
    return {line(at.x - (plain.y & 1) * stagger_.x, pitch_.x, cells_.x),
            line(at.y - (plain.x & 1) * stagger_.y, pitch_.y, cells_.y)};
  }

  /// The tiles that a passage takes out of a cell's wall; none for stairs.
  [[nodiscard]] MAZELIB_INLINE CoordRange doorway(Coord cell, Direction direction) const {
    if (direction >= (form_ == CellForm::rectangle ? 4 : 6)) return {};
    const auto narrow = [&](std::int64_t& low, std::int64_t& high, Span span) {
      const std::int64_t lows[] = {low - wall_, high, low, high - corridor_, low};
      const std::int64_t highs[] = {low, high + wall_, low + corridor_, high, high};
      low = lows[span];
      high = highs[span];
    };
    CoordRange range = room(cell);
    narrow(range.low.x, range.high.x, spans[static_cast<unsigned>(form_)][direction][0]);
    narrow(range.low.y, range.high.y, spans[static_cast<unsigned>(form_)][direction][1]);
    return range;
  }

  friend bool operator==(const TileLayout&, const TileLayout&) = default;

private:
  // Along each axis: beyond the low or the high side, at the low or the high end, or throughout.
  enum Span : std::uint8_t { before, beyond, low_end, high_end, all };
  // By form and direction
  static constexpr Span spans[4][6][2] = {
      {{beyond, all}, {all, before}, {before, all}, {all, beyond}},
      {{beyond, low_end},
       {all, before},
       {before, low_end},
       {before, high_end},
       {all, beyond},
       {beyond, high_end}},
      {{beyond, all},
       {high_end, before},
       {low_end, before},
       {before, all},
       {low_end, beyond},
       {high_end, beyond}},
      {{beyond, all}, {all, before}, {before, all}, {before, all}, {all, beyond}, {beyond, all}}};

  TileLayout(CellForm form, Coord cells, const TileOptions& options)
      : form_(form), cells_(cells), wall_(options.wall_width), corridor_(options.corridor_width),
        stagger_{form == CellForm::pointy_hexagon ? wall_ + corridor_ : 0,
                 form == CellForm::flat_hexagon ? wall_ + corridor_ : 0},
        pitch_{wall_ + corridor_ + stagger_.x, wall_ + corridor_ + stagger_.y},
        origin_{wall_, wall_}, size_{wall_ + cells.x * pitch_.x + (cells.y > 1 ? stagger_.x : 0),
                                     wall_ + cells.y * pitch_.y + (cells.x > 1 ? stagger_.y : 0)} {}

  CellForm form_;
  Coord cells_;
  std::int64_t wall_;
  std::int64_t corridor_;
  Coord stagger_; // of odd rows and of odd columns
  Coord pitch_;
  Coord origin_;
  Coord size_;
};

} // namespace mazelib
