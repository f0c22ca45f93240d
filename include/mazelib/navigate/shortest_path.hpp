// A shortest route between two cells, on any maze.
#pragma once

#include <mazelib/navigate/distances.hpp>

#include <vector>

namespace mazelib {

/// The cells of a shortest route, with both ends; empty if there is none.
template <Topology T>
[[nodiscard]] std::vector<Cell> shortest_path(const Maze<T>& maze, Cell from, Cell to) {
  const auto steps = distances(maze, to);
  if (steps[from] == unreachable) return {};
  std::vector<Cell> path{from};
  while (path.back() != to)
    for (const Direction direction : maze.passages(path.back()))
      if (const Cell next = maze.follow(path.back(), direction); steps[next] < steps[path.back()]) {
        path.push_back(next);
        break;
      }
  return path;
}

} // namespace mazelib
