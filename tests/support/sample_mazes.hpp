// Mazes of every kind on every grid, for checking an answer against an oracle.
#pragma once

#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>

#include <vector>

namespace support {

// A perfect maze with this share of its remaining walls knocked out, in thousandths.
template <class T>
Maze<T> with_loops(const T& topology, Seed seed, int share) {
  Maze<T> maze = generate(topology, seed);
  for_each_passage(random_walls(topology, seed, share),
                   [&](Passage passage, Cell) { maze.open(passage.cell, passage.direction); });
  return maze;
}

// On each grid: a perfect maze, one with a few loops, one that is mostly open, and one in pieces.
inline std::vector<Maze<AnyGrid>> sample_mazes(std::int64_t width, std::int64_t height) {
  std::vector<Maze<AnyGrid>> mazes;
  for (const AnyGrid& grid : every_grid(width, height)) {
    for (const int share : {0, 150, 850}) mazes.push_back(with_loops(grid, mazes.size(), share));
    mazes.push_back(random_walls(grid, mazes.size(), 400));
  }
  return mazes;
}

template <class T>
Cell random_cell(const T& topology, Random& random) {
  for (;;)
    if (const Cell cell = random.below(topology.index_count()); is_cell(topology, cell))
      return cell;
}

// Whether a passage leads from each cell to the next.
template <class T, class Cells>
bool is_walk(const Maze<T>& maze, const Cells& cells) {
  for (std::size_t index = 1; index < cells.size(); ++index) {
    bool joined = false;
    for (const Direction direction : maze.passages(cells[index - 1]))
      joined = joined || maze.follow(cells[index - 1], direction) == cells[index];
    if (!joined) return false;
  }
  return true;
}

} // namespace support
