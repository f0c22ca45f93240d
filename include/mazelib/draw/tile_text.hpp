// A maze as a block map, in characters or as CSV. Linear time.
#pragma once

#include <mazelib/geometry/tile_map.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace mazelib {

/// What a block map shows. The spans are borrowed for the call.
struct TileTextOptions {
  /// Marked as the start and a goal.
  std::optional<Endpoints> ends{};
  /// Further cells to mark as goals.
  std::span<const Cell> goals{};
  /// Cells to join with a line of tiles.
  std::span<const Cell> route{};
  TileOptions tiles{};
};

namespace detail {

// Calls `visit(tile)` along one step of a route: from the middle of a cell to a doorway.
template <class Visit>
void for_each_tile_to_doorway(const TileLayout& layout, Coord cell, Direction direction,
                              Visit&& visit) {
  const CoordRange door = layout.doorway(cell, direction);
  const CoordRange room = layout.room(cell);
  if (door.low == door.high) return;
  const Coord end{(door.low.x + door.high.x) / 2, (door.low.y + door.high.y) / 2};
  const bool sideways = end.x < room.low.x || end.x >= room.high.x;
  // It lines up with the doorway first, and then goes through.
  for (Coord at = layout.tile_of(cell); at != end; visit(at)) {
    if (sideways ? at.y != end.y : at.x == end.x)
      at.y += at.y < end.y ? 1 : -1;
    else
      at.x += at.x < end.x ? 1 : -1;
  }
}

// `marks` spells the five tiles, the start, a goal and the route. With a separator, each tile takes
// two characters.
template <class T>
Result<std::string> write_blocks(const Maze<T>& maze, const TileTextOptions& options,
                                 std::string_view marks, char separator) {
  const Result<TileMap> map = tile_map(maze, options.tiles);
  if (!map) return map.error();
  const T& grid = maze.topology();
  const std::int64_t step = separator != 0 ? 2 : 1;
  const std::int64_t line = separator != 0 ? 2 * map->width() : map->width() + 1;
  const std::int64_t sheet = line * map->height() + 1; // with the blank line between floors
  std::string text(static_cast<std::size_t>(sheet * map->floor_count() - 1), '\n');
  for (Cell floor = 0; floor < map->floor_count(); ++floor) {
    const Tile* tile = map->tiles(floor).data();
    for (std::int64_t y = 0, width = map->width(), height = map->height(); y < height; ++y) {
      char* const row = text.data() + floor * sheet + y * line;
      for (std::int64_t x = 0; x < width; ++x)
        row[x * step] = marks[static_cast<std::size_t>(*tile++)];
      if (separator != 0)
        for (std::int64_t x = 1; x < width; ++x) row[2 * x - 1] = separator;
    }
  }

  const auto place = [&](Cell cell, Coord tile) -> char& {
    return text.data()[floor_of(grid, cell) * sheet + tile.y * line + tile.x * step];
  };
  const auto middle = [&](Cell cell) {
    MAZELIB_ASSERT(is_cell(grid, cell), "the cell is outside the maze");
    return tile_of(*map, grid, cell);
  };
  const auto tread = [&](Cell cell, Coord tile) {
    if (char& there = place(cell, tile); there == marks[0]) there = marks[7];
  };
  const auto leave = [&](Cell cell, Direction direction) {
    for_each_tile_to_doorway(map->layout(), grid.coord(cell), direction,
                             [&](Coord tile) { tread(cell, tile); });
  };
  for (std::size_t index = 0; index < options.route.size(); ++index) {
    const Cell cell = options.route[index];
    tread(cell, middle(cell));
    for (const Direction direction : maze.passages(cell))
      if (index > 0 && maze.follow(cell, direction) == options.route[index - 1]) {
        leave(cell, direction);
        leave(options.route[index - 1], grid.back(cell, direction));
        break;
      }
  }
  for (const Cell goal : options.goals) place(goal, middle(goal)) = marks[6];
  if (options.ends) {
    place(options.ends->exit, middle(options.ends->exit)) = marks[6];
    place(options.ends->start, middle(options.ends->start)) = marks[5];
  }
  return text;
}

} // namespace detail

/// A block map with `#` for wall, `.` for floor, `U`, `D` and `X` for stairs up, down and both,
/// `S`, `G`, and `*` for the route. A blank line parts floors. The errors are `tile_map`'s.
template <Grid T>
  requires Planar<T>
Result<std::string> write_tiles(const Maze<T>& maze, const TileTextOptions& options = {}) {
  return detail::write_blocks(maze, options, ".#UDXSG*", 0);
}

/// The same map as CSV: 0 floor, 1 wall, 2 start, 3 goal, 4 route, and 5 to 7 stairs.
template <Grid T>
  requires Planar<T>
Result<std::string> write_csv(const Maze<T>& maze, const TileTextOptions& options = {}) {
  return detail::write_blocks(maze, options, "01567234", ',');
}

} // namespace mazelib
