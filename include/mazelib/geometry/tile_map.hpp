// A maze as solid and open tiles, for engines whose walls have thickness. One byte a tile.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/geometry/tile_layout.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace mazelib {

/// A square of a tile map. All but `wall` can be walked on.
enum class Tile : std::uint8_t { floor, wall, stairs_up, stairs_down, stairs_both };

/// The tiles of each floor, row by row. It is a snapshot, and does not refer to its maze.
class TileMap {
public:
  /// A map that is all wall. More than `max_tiles` go through the failure point.
  TileMap(const TileLayout& layout, Cell floors) : layout_(layout), floors_(floors) {
    validate_range("the number of floors", floors, 0, max_tiles / width() / height()).or_fail();
    tiles_.resize(index({}, floors), Tile::wall);
  }

  /// Tiles in a row.
  [[nodiscard]] std::int64_t width() const { return layout_.size().x; }
  /// Tiles in a column.
  [[nodiscard]] std::int64_t height() const { return layout_.size().y; }
  /// How many floors there are.
  [[nodiscard]] Cell floor_count() const { return floors_; }
  /// Where the cells lie.
  [[nodiscard]] const TileLayout& layout() const { return layout_; }

  /// A tile; outside the map, a wall.
  [[nodiscard]] MAZELIB_INLINE Tile at(Coord tile, Cell floor = 0) const {
    const bool inside = tile.x >= 0 && tile.x < width() && tile.y >= 0 && tile.y < height();
    return inside && floor < floors_ ? tiles_[index(tile, floor)] : Tile::wall;
  }
  /// The tiles of a floor, each at `y * width + x`; none if there is no such floor.
  template <class = void>
  [[nodiscard]] std::span<const Tile> tiles(Cell floor = 0) const {
    if (floor >= floors_) return {};
    return detail::span_of(tiles_.data() + index({}, floor), index({}, 1));
  }
  /// Sets a rectangle of tiles. If it is not all inside the map, sets none and gives false.
  MAZELIB_INLINE bool fill(const CoordRange& range, Cell floor, Tile tile) {
    if (range.low.x < 0 || range.low.y < 0 || range.high.x > width() || range.high.y > height() ||
        floor >= floors_)
      return false;
    // In locals, since the compiler must assume that storing a tile changes any member.
    Tile* const sheet = tiles_.data() + index({}, floor);
    const std::int64_t row = width();
    for (std::int64_t y = range.low.y; y < range.high.y; ++y)
      for (std::int64_t x = range.low.x; x < range.high.x; ++x) sheet[y * row + x] = tile;
    return true;
  }

  friend bool operator==(const TileMap&, const TileMap&) = default;

private:
  [[nodiscard]] MAZELIB_INLINE std::size_t index(Coord tile, Cell floor) const {
    return static_cast<std::size_t>((floor * height() + tile.y) * width() + tile.x);
  }

  TileLayout layout_;
  Cell floors_;
  detail::Buffer<Tile> tiles_;
};

/// The tile in the middle of a cell, on that cell's floor. For `no_cell` it is {-1, -1}.
template <Grid T>
Coord tile_of(const TileMap& map, const T& grid, Cell cell) {
  return cell < grid.index_count() ? map.layout().tile_of(grid.coord(cell)) : Coord{-1, -1};
}

/// The tile in the middle of a passage's doorway, the same from either side except across a wrap's
/// seam. For stairs it is the middle of their cell, and for what is no passage {-1, -1}.
template <Grid T>
Coord tile_of(const TileMap& map, const T& grid, Passage passage) {
  if (passage.cell >= grid.index_count() || passage.direction >= grid.direction_count())
    return {-1, -1};
  const CoordRange door = map.layout().doorway(grid.coord(passage.cell), passage.direction);
  if (door.low == door.high) return tile_of(map, grid, passage.cell);
  return {(door.low.x + door.high.x - 1) / 2, (door.low.y + door.high.y - 1) / 2};
}

/// The cell that a tile belongs to; `no_cell` for a wall.
template <Grid T>
Cell cell_of(const TileMap& map, const T& grid, Coord tile, Cell floor = 0) {
  if (map.at(tile, floor) == Tile::wall) return no_cell;
  const Coord at = map.layout().coord_at(tile);
  return on_floor(grid, grid.cell(at.x, at.y), floor);
}

namespace detail {

inline void clear_pillars(TileMap& map, Cell floor, const TileOptions& options) {
  const std::int64_t wall = options.wall_width;
  const std::int64_t pitch = wall + options.corridor_width;
  const Coord first = map.layout().room({}).low - Coord{wall, wall};
  const auto open = [&](std::int64_t x, std::int64_t y) {
    return map.at({x, y}, floor) != Tile::wall;
  };
  for (std::int64_t y = first.y; y < map.height(); y += pitch)
    for (std::int64_t x = first.x; x < map.width(); x += pitch)
      // Counting takes one branch that is rarely true, where && would take four that are random.
      if (open(x - 1, y) + open(x, y - 1) + open(x + wall, y) + open(x, y + wall) + !open(x, y) ==
          5)
        map.fill({{x, y}, {x + wall, y + wall}}, floor, Tile::floor);
}

// Stretches a doorway that lies in the outer wall through the border, however thick that is.
inline CoordRange through_border(CoordRange door, const CoordRange& room, Coord size) {
  if (door.low.x < room.low.x) door.low.x = 0;
  if (door.low.y < room.low.y) door.low.y = 0;
  if (door.high.x > room.high.x) door.high.x = size.x;
  if (door.high.y > room.high.y) door.high.y = size.y;
  return door;
}

// Whether a rectangle, lengthened by a tile at both ends along x or else y, is all wall.
inline bool is_solid(const TileMap& map, const CoordRange& range, bool along_x, Cell floor) {
  for (std::int64_t y = range.low.y - !along_x; y < range.high.y + !along_x; ++y)
    for (std::int64_t x = range.low.x - along_x; x < range.high.x + along_x; ++x)
      if (map.at({x, y}, floor) != Tile::wall) return false;
  return true;
}

// Holes are solid, so a gap is a tunnel to the edge of the map. It leaves by another outer side if
// it would touch a corridor, and is only a recess if all would.
template <Grid T>
void cut_gap(TileMap& map, const T& grid, Passage gap) {
  const TileLayout& layout = map.layout();
  const Coord at = grid.coord(gap.cell);
  const Cell floor = floor_of(grid, gap.cell);
  const auto tunnels = [&](Direction way) {
    const CoordRange room = layout.room(at);
    const CoordRange tunnel = through_border(layout.doorway(at, way), room, layout.size());
    const bool upright = tunnel.low.y < room.low.y || tunnel.high.y > room.high.y;
    return mazelib::neighbour(grid, gap.cell, way) == no_cell &&
           is_solid(map, tunnel, upright, floor) && map.fill(tunnel, floor, Tile::floor);
  };
  if (tunnels(gap.direction)) return;
  for (const Side& side : grid.sides(gap.cell))
    if (tunnels(side.direction)) return;
  map.fill(layout.doorway(at, gap.direction), floor, Tile::floor);
}

// Calls `visit(coord, floor, direction)` at both ends of each passage across a wrap's seam.
template <Grid T, class Visit>
void for_each_seam_passage(const Maze<T>& maze, Visit visit) {
  const T& grid = maze.topology();
  const Coord last{grid.width() - 1, grid.height() - 1};
  for (Cell floor = 0; floor < floor_count(grid); ++floor)
    for (std::int64_t y = 0; y <= last.y; ++y)
      for (std::int64_t x = 0; x <= last.x; x += y == 0 || y == last.y || last.x == 0 ? 1 : last.x)
        for (const Direction way : seam_passages(maze, on_floor(grid, grid.cell(x, y), floor)))
          visit(Coord{x, y}, floor, way);
}

} // namespace detail

/// The tile map of a maze, whose border is closed but for `gaps`. Holes and rock are solid, and
/// stairs take the middle tile of their cell. For the errors, see `TileLayout::create` and
/// `TileOptions::open_seams`. They come before any tile is allocated.
template <Grid T>
  requires Planar<T>
Result<TileMap> tile_map(const Maze<T>& maze, const TileOptions& options = {}) {
  const T& grid = maze.topology();
  const Result<TileLayout> found = TileLayout::create(grid, options);
  if (!found) return found.error();
  const TileLayout layout = *found;
  bool blocked = false;
  if (is_hexagon(layout.form()) || !options.open_seams)
    detail::for_each_seam_passage(maze, [&](Coord, Cell, Direction) { blocked = true; });
  if (blocked)
    return Error{
        "the maze has passages across its wrap, which a tile map's closed border would block"};

  TileMap map{layout, floor_count(grid)};
  if (options.open_seams)
    detail::for_each_seam_passage(maze, [&](Coord at, Cell floor, Direction way) {
      map.fill(detail::through_border(layout.doorway(at, way), layout.room(at), layout.size()),
               floor, Tile::floor);
    });
  for (Cell floor = 0; floor < map.floor_count(); ++floor) {
    for_each_cell_in(grid, WallQuery{.floor = floor}, [&](Cell cell) {
      if (is_rock(maze, cell)) return;
      const Coord at = grid.coord(cell);
      map.fill(layout.room(at), floor, Tile::floor);
      unsigned onward = 0; // each doorway is cut from its lower cell
      for (const Direction direction : maze.passages(cell))
        onward |= unsigned{cell < step(grid, cell, direction)} << direction;
      for (const Direction direction : DirectionSet{static_cast<std::uint8_t>(onward)})
        map.fill(layout.doorway(at, direction), floor, Tile::floor);
      if (map.floor_count() == 1) return;
      if (const Stairs stairs = stairs_at(maze, cell); stairs.up || stairs.down)
        map.fill({layout.tile_of(at), layout.tile_of(at) + Coord{1, 1}}, floor,
                 static_cast<Tile>(1 + stairs.up + 2 * stairs.down));
    });
    if (!options.pillars) detail::clear_pillars(map, floor, options);
  }
  for (const Passage gap : outer_gaps(grid, options.gaps)) detail::cut_gap(map, grid, gap);
  return map;
}

} // namespace mazelib
