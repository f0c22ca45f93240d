// Steps from one cell to all others, by breadth-first search. Linear time, 8 bytes a cell.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/maze.hpp>

#include <cstdint>
#include <vector>

namespace mazelib {

/// The distance to a cell that no route leads to.
inline constexpr std::uint32_t unreachable = 0xFFFF'FFFF;

/// The fewest steps from `from` to each cell, or `unreachable`.
template <Topology T>
[[nodiscard]] CellMap<std::uint32_t> distances(const Maze<T>& maze, Cell from) {
  CellMap<std::uint32_t> steps{maze.topology(), unreachable};
  std::vector<Cell> queue{from};
  steps[from] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell cell = queue[head];
    for (const Direction direction : maze.passages(cell))
      if (const Cell next = maze.follow(cell, direction); steps[next] == unreachable) {
        steps[next] = steps[cell] + 1;
        queue.push_back(next);
      }
  }
  return steps;
}

} // namespace mazelib
