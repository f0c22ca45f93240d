// Weaves to test with.
#pragma once

#include "support/grids.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/weave.hpp>

#include <vector>

namespace support {

// Squares with each choice of mask, wrap and floors.
inline std::vector<AnyGrid> every_square_grid(std::int64_t width, std::int64_t height) {
  std::vector<AnyGrid> grids = every_grid(width, height);
  std::erase_if(grids, [](const AnyGrid& grid) { return grid.shape() != GridShape::rect; });
  return grids;
}

inline std::vector<Maze<AnyGrid>> sample_weaves(std::int64_t width, std::int64_t height) {
  std::vector<Maze<AnyGrid>> weaves;
  for (const AnyGrid& grid : every_square_grid(width, height))
    weaves.push_back(weave(generate(grid, weaves.size()), weaves.size(), 1000));
  return weaves;
}

//     0---1   2      One corridor, which goes under cell 4 and later over it.
//         |
//     3---4---5
//     |   |
//     6---7   8
inline Maze<AnyGrid> one_crossing() {
  const Passage bridge[] = {{4, RectGrid::east}};
  Maze maze{AnyGrid{{GridShape::rect, 3, 3}, bridge}};
  for (const Cell cell : {0U, 3U, 4U, 6U}) maze.open(cell, RectGrid::east);
  for (const Cell cell : {1U, 3U}) maze.open(cell, RectGrid::south);
  return maze;
}

} // namespace support
