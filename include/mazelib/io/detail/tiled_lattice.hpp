// Finds the cells and passages that the tiles of `write_tiled` show: the inverse of `tile_map`.
#pragma once

#include <mazelib/geometry/tile_map.hpp>
#include <mazelib/io/detail/tiled_data.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace mazelib::detail {

// A byte for each place on each floor: a `Tile`, or the directions in which a cell is open.
struct Sheets {
  Coord size;
  Cell floors = 1;
  std::vector<std::uint8_t> bytes = std::vector<std::uint8_t>(index({}, floors));

  [[nodiscard]] std::size_t index(Coord at, Cell floor) const {
    return static_cast<std::size_t>((floor * size.y + at.y) * size.x + at.x);
  }
  [[nodiscard]] Tile tile(Coord at, Cell floor) const { return Tile{bytes[index(at, floor)]}; }
  [[nodiscard]] bool is_open(Coord at, Cell floor) const { return tile(at, floor) != Tile::wall; }
  // Calls `visit(at, floor, index)` in the order of the indices.
  template <class Visit>
  void for_each(Visit visit) const {
    std::size_t next = 0;
    for (Cell floor = 0; floor < floors; ++floor)
      for (std::int64_t y = 0; y < size.y; ++y)
        for (std::int64_t x = 0; x < size.x; ++x) visit(Coord{x, y}, floor, next++);
  }
};

// Bit 0 for stairs up, and bit 1 for stairs down.
constexpr unsigned stair_bits(Tile tile) {
  return tile > Tile::wall ? static_cast<unsigned>(tile) - 1 : 0;
}

// The passages of a hexagon's tile as Tiled shows it: flipped first, and then turned clockwise.
inline std::uint8_t shown_passages(std::uint32_t passages, std::uint32_t tile, bool pointy) {
  unsigned shown = 0;
  for (unsigned way : DirectionSet{static_cast<std::uint8_t>(passages)}) {
    if ((tile >> 31 & 1) != 0) way = ((pointy ? 9 : 8) - way) % 6;
    if ((tile >> 30 & 1) != 0) way = ((pointy ? 6 : 5) - way) % 6;
    shown |= 1U << (way + 6 - (tile >> 29 & 1) - 2 * (tile >> 28 & 1)) % 6;
  }
  return static_cast<std::uint8_t>(shown);
}

// The maze with a passage wherever both cells are open towards each other.
inline Result<Maze<AnyGrid>> join_sides(GridShape shape, const Sheets& sides, Mask cells,
                                        Wrap wrap) {
  if (cells.count() == 0) return Error{"the map has no floor"};
  GridOptions options{.wrap = wrap, .floors = sides.floors};
  if (cells.count() < sides.size.x * sides.size.y) options.mask = std::move(cells);
  const AnyGrid grid{shape, sides.size.x, sides.size.y, std::move(options)};
  if (const Validity valid = grid.validate(); !valid) return valid.error();
  Maze maze{grid};
  const std::span<std::uint8_t> passages = maze.mutable_masks();
  for_each_cell(grid, [&](Cell cell) {
    for (const Direction way : DirectionSet{sides.bytes[cell]})
      if (const Cell other = grid.neighbour(cell, way);
          other != no_cell && DirectionSet{sides.bytes[other]}.contains(grid.back(cell, way)))
        passages[cell] |= bit_of(way);
  });
  return maze;
}

// The least wrap that joins every two places that are open towards each other across the border.
inline Wrap wrap_of_sides(GridShape shape, const Sheets& sides) {
  const auto joined = [&](Wrap wrap) {
    const AnyGrid grid{shape, sides.size.x, sides.size.y, {.wrap = wrap, .floors = sides.floors}};
    std::int64_t count = 0;
    if (!grid.validate()) return count;
    sides.for_each([&](Coord at, Cell /*floor*/, std::size_t index) {
      if (at.x > 0 && at.y > 0 && at.x < sides.size.x - 1 && at.y < sides.size.y - 1) return;
      const auto cell = static_cast<Cell>(index);
      for (const Direction way : DirectionSet{sides.bytes[cell]})
        if (const Cell other = grid.neighbour(cell, way); other != no_cell)
          count += DirectionSet{sides.bytes[other]}.contains(grid.back(cell, way)) ? 1 : 0;
    });
    return count;
  };
  const std::int64_t counts[] = {joined(Wrap::none), joined(Wrap::x), joined(Wrap::y),
                                 joined(Wrap::xy)};
  return static_cast<Wrap>(std::max_element(counts, counts + 4) - counts);
}

// Where the cells of an orthogonal map may lie.
struct TiledLattice {
  GridShape shape = GridShape::rect;
  Coord cells;
  TileOptions options;
  // Runs of cells and of holes. Without any, every solid room is a hole.
  TiledTiles runs{};
};

struct LaidMaze {
  Maze<AnyGrid> maze;
  TileLayout layout;
};

// Whether the tiles are the maze's. A pillar may stand or not, and a sealed room may be open.
inline bool is_picture_of(const Maze<AnyGrid>& maze, const Sheets& tiles, TileOptions options) {
  options.pillars = options.open_seams = true;
  Result<TileMap> drawn = tile_map(maze, options);
  if (!drawn) return false;
  TileMap& with_pillars = *drawn;
  const AnyGrid& grid = maze.topology();
  for_each_cell(grid, [&](Cell cell) {
    if (!maze.passages(cell).empty()) return;
    const CoordRange room = with_pillars.layout().room(grid.coord(cell));
    if (const Cell floor = floor_of(grid, cell); tiles.is_open(room.low, floor))
      with_pillars.fill(room, floor, Tile::floor);
  });
  TileMap without = with_pillars;
  for (Cell floor = 0; floor < tiles.floors; ++floor) clear_pillars(without, floor, options);
  bool same = true;
  tiles.for_each([&](Coord at, Cell floor, std::size_t index) {
    const Tile tile{tiles.bytes[index]};
    same = same && (tile == with_pillars.at(at, floor) || tile == without.at(at, floor));
  });
  return same;
}

// The maze on this lattice that the tiles show, if they show one.
inline std::optional<LaidMaze> maze_on_lattice(const Sheets& tiles, TiledLattice lattice,
                                               Wrap wrap) {
  lattice.options.size = tiles.size;
  const AnyGrid bare{lattice.shape, lattice.cells.x, lattice.cells.y};
  const Result<TileLayout> found = TileLayout::create(bare, lattice.options);
  if (!found) return std::nullopt;
  const TileLayout layout = *found;

  Mask cells{bare.width(), bare.height(), false};
  Cell place = 0;
  for (std::size_t run = 0; run < lattice.runs.size(); ++run)
    for (Cell left = lattice.runs[run]; left > 0 && place < bare.index_count(); --left, ++place)
      cells.set(place % bare.width(), place / bare.width(), run % 2 == 0);
  Sheets sides{lattice.cells, tiles.floors};
  sides.for_each([&](Coord at, Cell floor, std::size_t index) {
    const Tile middle = tiles.tile(layout.tile_of(at), floor);
    // A gap may tunnel through holes.
    if (middle == Tile::wall || (lattice.options.gaps && !cells.at(at.x, at.y))) return;
    cells.set(at.x, at.y, true);
    unsigned open = stair_bits(middle) << bare.direction_count();
    for (const Direction way : directions(bare))
      open |= unsigned{tiles.is_open(layout.doorway(at, way).low, floor)} << way;
    sides.bytes[index] = static_cast<std::uint8_t>(open);
  });
  Result<Maze<AnyGrid>> maze = join_sides(lattice.shape, sides, std::move(cells), wrap);
  if (!maze || !is_picture_of(*maze, tiles, lattice.options)) return std::nullopt;
  return LaidMaze{*std::move(maze), layout};
}

// The shortest runs of wall and of floor that lie between the other kind, or 1 and 1.
inline TileOptions thinnest_runs(const Sheets& tiles) {
  std::int64_t least[2] = {max_tiles, max_tiles};
  std::vector<std::int64_t> column_starts(static_cast<std::size_t>(tiles.size.x));
  std::int64_t row_start = 0;
  tiles.for_each([&](Coord at, Cell floor, std::size_t /*index*/) {
    const bool open = tiles.is_open(at, floor);
    const auto follow = [&](std::int64_t& start, std::int64_t place, Coord before) {
      if (place > 0 && tiles.is_open(before, floor) == open) return;
      if (place > 0 && start > 0)
        least[open ? 0 : 1] = (std::min)(least[open ? 0 : 1], place - start);
      start = place;
    };
    follow(row_start, at.x, {at.x - 1, at.y});
    follow(column_starts[static_cast<std::size_t>(at.x)], at.y, {at.x, at.y - 1});
  });
  if (least[0] == max_tiles) return {};
  return {.wall_width = least[0], .corridor_width = least[1]};
}

// Triangles are laid like squares, but only every other one has a side to the south. Fewer than a
// dozen passages there may all fall on such cells by chance.
inline bool has_triangles(const Maze<AnyGrid>& squares) {
  std::int64_t counts[2] = {};
  for_each_cell(squares.topology(), [&](Cell cell) {
    if (squares.is_open(cell, to_direction(RectGrid::south)))
      ++counts[TriangleGrid::points_up(squares.topology().coord(cell)) ? 1 : 0];
  });
  return counts[0] == 0 && counts[1] >= 12;
}

// For a map that does not state its lattice.
inline std::optional<LaidMaze> maze_on_any_lattice(const Sheets& tiles, Wrap wrap) {
  for (const TileOptions& options : {thinnest_runs(tiles), TileOptions{}}) {
    const std::int64_t pitch = options.wall_width + options.corridor_width;
    const Coord most{(tiles.size.x - options.wall_width) / pitch,
                     (tiles.size.y - options.wall_width) / pitch};
    // A maze is centred, so a border that is a cell thicker shifts it by half a cell.
    for (const Coord spare : {Coord{0, 0}, Coord{1, 0}, Coord{0, 1}, Coord{1, 1}}) {
      auto squares = maze_on_lattice(tiles, {GridShape::rect, most - spare, options}, wrap);
      if (!squares) continue;
      if (has_triangles(squares->maze))
        if (auto triangles =
                maze_on_lattice(tiles, {GridShape::triangle, most - spare, options}, wrap))
          return triangles;
      return squares;
    }
  }
  return std::nullopt;
}

} // namespace mazelib::detail
