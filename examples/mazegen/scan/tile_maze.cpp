#include "tile_maze.hpp"

#include <mazelib/io/block_map.hpp>

#include <utility>

namespace mazegen {

using namespace mazelib;

Maze<AnyGrid> maze_of(const Bitmap& floor) {
  const Coord size = floor.box().high;
  Mask cells{size.x, size.y};
  const Bitmap walls = ~floor;
  for (std::int64_t y = 0; y < size.y; ++y)
    for (std::int64_t x = 0; Bitmap::Word bits : walls.row(y)) {
      for (; bits != 0; bits &= bits - 1) cells.set(x + std::countr_zero(bits), y, false);
      x += 64;
    }
  return (*read_tile_mask(std::move(cells))).maze;
}

Outline outline_of_map(const Bitmap& walls, const CoordRange& box) {
  if (walled_share(walls, box) == 1) return {~walls, {}};
  Outline outline{{walls.box(), {box, ~walls}}, {}};
  Mask rim{size_of(box).x, size_of(box).y, false}; // the gaps depend on nothing else
  for_each_on_border(box,
                     [&](Coord at) { rim.set(at.x - box.low.x, at.y - box.low.y, !walls[at]); });
  if (const Result<MazeFile> map = read_tile_mask(std::move(rim)); map && !map->goals.empty())
    for (const Cell gap : {map->start, map->goals.front()})
      outline.gaps.push_back(box.low + map->maze.topology().coord(gap));
  return outline;
}

} // namespace mazegen
