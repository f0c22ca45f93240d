// A maze as a block map, in characters or as CSV. Linear time.
#pragma once

#include <mazelib/draw/detail/ends.hpp>
#include <mazelib/geometry/tile_map.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazelib {

/// What a block map shows. Whatever is not a cell is left out.
struct TileTextOptions {
  /// Marked as the start and a goal.
  std::optional<Endpoints> ends{};
  /// Further cells to mark as goals.
  KeptSpan<Cell> goals{};
  /// Cells to join with a line of tiles.
  KeptSpan<Cell> route{};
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

// The marks for the five tiles, the start, a goal and the route.
inline constexpr char block_letters[] = ".#UDXSG*", block_numbers[] = "01567234";
inline constexpr std::size_t start_mark = 5, goal_mark = 6, route_mark = 7;

// With a separator, each tile takes two characters.
template <Grid T>
Result<std::string> write_blocks(const Maze<T>& maze, const TileTextOptions& options,
                                 std::string_view marks, char separator) {
  const T& grid = maze.topology();
  const auto layout = TileLayout::create(grid, options.tiles);
  if (!layout) return layout.error();
  const std::int64_t step = separator != 0 ? 2 : 1;
  const std::int64_t line = separator != 0 ? 2 * layout->size().x : layout->size().x + 1;
  const std::int64_t sheet = line * layout->size().y + 1; // with the blank line between floors
  const std::int64_t size = sheet * floor_count(grid) - 1;
  if (const Validity fits = validate_range("the map's length in characters", size, 0, max_tiles);
      !fits)
    return fits.error();
  const auto map = tile_map(maze, options.tiles);
  if (!map) return map.error();
  std::string text(static_cast<std::size_t>(size), '\n');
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
  const auto tread = [&](Cell cell, Coord tile) {
    if (char& there = place(cell, tile); there == marks[0]) there = marks[route_mark];
  };
  const auto leave = [&](Cell cell, Direction direction) {
    for_each_tile_to_doorway(map->layout(), grid.coord(cell), direction,
                             [&](Coord tile) { tread(cell, tile); });
  };
  for (std::size_t index = 0; index < options.route.size(); ++index) {
    const Cell cell = options.route[index];
    if (!is_cell(grid, cell)) continue;
    tread(cell, tile_of(*map, grid, cell));
    for (const Direction direction : maze.passages(cell))
      if (index > 0 && maze.follow(cell, direction) == options.route[index - 1]) {
        leave(cell, direction);
        leave(options.route[index - 1], grid.back(cell, direction));
        break;
      }
  }
  for_each_end(grid, options, [&](Cell cell, bool is_start) {
    place(cell, tile_of(*map, grid, cell)) = marks[is_start ? start_mark : goal_mark];
  });
  return text;
}

} // namespace detail

/// A block map with `#` for wall, `.` for floor, `U`, `D` and `X` for stairs up, down and both,
/// `S`, `G`, and `*` for the route. A blank line parts floors. The errors are `tile_map`'s, and a
/// text of more than 2^30 characters; they come before anything is rendered.
template <Grid T>
  requires Planar<T>
Result<std::string> write_tiles(const Maze<T>& maze, const TileTextOptions& options = {}) {
  return detail::write_blocks(maze, options, detail::block_letters, 0);
}

/// The same map as CSV: 0 floor, 1 wall, 2 start, 3 goal, 4 route, and 5 to 7 stairs.
template <Grid T>
  requires Planar<T>
Result<std::string> write_csv(const Maze<T>& maze, const TileTextOptions& options = {}) {
  return detail::write_blocks(maze, options, detail::block_numbers, ',');
}

} // namespace mazelib
