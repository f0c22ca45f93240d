// From a file's map of tiles to a Terrain. Linear time.
#pragma once

#include <mazelib/io/maze_file.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <cstdint>

namespace mazelib {
namespace detail {

// Whether all that blocks the way is whole tiles. It follows from the maze, so it holds however
// often that has been saved or converted.
inline Validity validate_tiles(const Maze<AnyGrid>& maze) {
  const AnyGrid& grid = maze.topology();
  if (grid.shape() != GridShape::rect || grid.floor_count() > 1 || grid.wrap() != Wrap::none)
    return Error{"the maze is not a map of tiles, which is one floor of squares with no wrap"};
  if (is_woven(grid)) return validate_unwoven(grid, "a map of tiles");
  const auto row = static_cast<Cell>(grid.width());
  for (Cell first = 0; first < grid.index_count(); first += row)
    for (Cell cell = first; cell < first + row; ++cell)
      if (const int joined = (cell + 1 < first + row && grid.contains(cell + 1)) << RectGrid::east |
                             grid.contains(cell + row) << RectGrid::south;
          (joined * grid.contains(cell) & ~maze.masks()[cell]) != 0)
        return Error{"the maze is not a map of tiles: it has thin walls between its cells"};
  return {};
}

} // namespace detail

/// The terrain of a block map, a table, a Moving AI map or any other file of tiles, with the file's
/// `moves`. Its `tile(file.start)` is the start, and so for the goals. A maze with thin walls is an
/// error: make its `tile_map` first.
inline Result<Terrain> terrain_of(const MazeFile& file) {
  if (const Validity tiles = detail::validate_tiles(file.maze); !tiles) return tiles.error();
  const AnyGrid& grid = file.maze.topology();
  return Terrain::create(grid.width(), grid.height(),
                         [&](std::int64_t x, std::int64_t y) {
                           return !grid.contains(static_cast<Cell>(y * grid.width() + x));
                         },
                         {.moves = file.moves});
}

} // namespace mazelib
