// Where the ends of a puzzle may lie. The start is in one of the zones 0 to 3, and the exit in the
// one that faces it, which is 4 higher.
//
//   . 1 1 1 .      0 0 0 0 0      The sides of a rectangle, and its rim and middle. A corner is on
//   0 . . . 4      0 . 4 . 0      no side, since its gap could face either way. The rim of rings is
//   . 5 5 5 .      0 0 0 0 0      cut into eight arcs.
#pragma once

#include <mazelib/generate/detail/layout.hpp>
#include <mazelib/navigate/detail/outer_wall.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

struct Zoned {
  static constexpr unsigned zones = 8, facing = 4;

  Cell cell;
  unsigned zone;
};

// The outer wall's cells, or on a torus those at the edge of its picture.
template <Grid T>
Buffer<Cell> list_rim(const T& grid) {
  Buffer<Cell> rim = list_border(grid);
  if (rim.empty())
    for_each_cell(grid, [&](Cell cell) {
      const Coord at = grid.coord(cell);
      if (at.x == 0 || at.y == 0 || at.x + 1 == grid.width() || at.y + 1 == grid.height())
        rim.push_back(cell);
    });
  return rim;
}

// The zone of a cell of the rim, or `Zoned::zones` for none. A mask's side is what lies within an
// eighth of the way in from the box round it.
template <Grid T>
unsigned side_of(const T& grid, const Extent& box, Cell cell) {
  const Coord at = grid.coord(cell);
  if constexpr (Patterned<T>)
    if (const Cell first = cell - static_cast<Cell>(at.x); is_round(grid))
      return static_cast<unsigned>((8 * at.x + 4) / (row_end(grid, first) - first));
  const Coord before = at - box.low, beyond = box.high - at, size = box.high - box.low;
  const Coord depth{(std::min)(before.x, beyond.x), (std::min)(before.y, beyond.y)};
  if (depth.x < depth.y && 8 * depth.x <= size.x) return before.x < beyond.x ? 0 : 4;
  if (depth.y < depth.x && 8 * depth.y <= size.y) return before.y < beyond.y ? 1 : 5;
  return Zoned::zones;
}

// Adds the open cells that are nearest to the middle of the box, or in the innermost ring.
template <Grid T>
void list_middle(const Maze<T>& maze, const Extent& box, Buffer<Zoned>& zoned) {
  const T& grid = maze.topology();
  const std::size_t before = zoned.size();
  std::int64_t least = -1;
  for (Cell cell = 0; cell < grid.index_count(); ++cell) {
    const Coord at = grid.coord(cell), off = at + at - box.low - box.high;
    std::int64_t distance = off.x * off.x + off.y * off.y;
    if constexpr (Patterned<T>) distance = is_round(grid) ? at.y : distance;
    if ((least >= 0 && distance > least) || maze.passages(cell).empty()) continue;
    if (distance != least) zoned.resize(before);
    least = distance;
    zoned.push_back({cell, Zoned::facing});
  }
}

// The cells of the rim and the middle, or else of the sides. There are none without coordinates.
template <Topology T>
Buffer<Zoned> list_zones([[maybe_unused]] const Maze<T>& maze, [[maybe_unused]] bool to_middle) {
  Buffer<Zoned> zoned;
  if constexpr (Grid<T>) {
    const T& grid = maze.topology();
    const Buffer<Cell> rim = list_rim(grid);
    Extent box;
    for (const Cell cell : rim) box.take(grid.coord(cell));
    for (const Cell cell : rim)
      if (const unsigned zone = to_middle ? 0 : side_of(grid, box, cell); zone < Zoned::zones)
        zoned.push_back({cell, zone});
    if (to_middle && !rim.empty()) list_middle(maze, box, zoned);
  }
  return zoned;
}

} // namespace mazelib::detail
