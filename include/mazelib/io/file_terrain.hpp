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
  const auto is_wall = [&](Cell cell, Direction way, Cell next) {
    return next != no_cell && !maze.passages(cell).contains(way);
  };
  for (std::int64_t y = 0; y < grid.height(); ++y)
    for (std::int64_t x = 0; x < grid.width(); ++x)
      if (const Cell cell = grid.cell(x, y);
          cell != no_cell && (is_wall(cell, RectGrid::east, grid.cell(x + 1, y)) ||
                              is_wall(cell, RectGrid::south, grid.cell(x, y + 1))))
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
                         [&](std::int64_t x, std::int64_t y) { return grid.cell(x, y) == no_cell; },
                         {.moves = file.moves});
}

} // namespace mazelib
