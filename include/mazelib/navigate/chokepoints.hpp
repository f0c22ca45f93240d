// The cells and passages that routes cannot avoid, for doors, guards and checkpoints.
// Linear time, by the low points of a depth-first search (Hopcroft and Tarjan, 1973); 12 bytes a
// cell beside the result.
#pragma once

#include <mazelib/navigate/detail/low_points.hpp>

#include <cstddef>
#include <vector>

namespace mazelib {

/// Cells and passages that there is no way round.
struct Chokepoints {
  std::vector<Cell> cells;
  std::vector<Passage> passages;
};

/// What every route between two cells must cross, in the order and direction of travel, without
/// the two cells themselves. It is empty if there is no route.
template <Topology T>
[[nodiscard]] Chokepoints chokepoints(const Maze<T>& maze, Cell from, Cell to) {
  if (!is_cell(maze.topology(), from) || !is_cell(maze.topology(), to)) return {};
  detail::LowPoints<T> tree{maze};
  tree.grow(to);
  Chokepoints found;
  if (!tree.reached(from)) return found;
  for (Cell cell = from; cell != to;) {
    const auto& node = tree.nodes()[cell];
    if (node.needs_way_up()) found.passages.push_back({cell, node.up});
    cell = maze.follow(cell, node.up);
    if (node.needs_parent()) found.cells.push_back(cell);
  }
  return found;
}

/// The same, from the start to the exit.
template <Topology T>
[[nodiscard]] Chokepoints chokepoints(const Maze<T>& maze, Endpoints ends) {
  return chokepoints(maze, ends.start, ends.exit);
}

/// Every cell and passage whose loss would part two other cells: the cut vertices and the bridges.
/// Both are in rising order, and a passage is given from its lower cell.
template <Topology T>
[[nodiscard]] Chokepoints chokepoints(const Maze<T>& maze) {
  detail::LowPoints<T> forest{maze};
  const auto& nodes = forest.nodes();
  std::size_t cuts = 0;
  std::size_t bridges = 0;
  for (Cell cell = 0; cell < nodes.size(); ++cell) {
    if (!forest.reached(cell)) forest.grow(cell);
    cuts += nodes[cell].is_cut ? 1U : 0U;
    bridges += nodes[cell].bridges.size();
  }
  Chokepoints found;
  found.cells.reserve(cuts);
  found.passages.reserve(bridges);
  for (Cell cell = 0; cell < nodes.size(); ++cell) {
    if (nodes[cell].is_cut) found.cells.push_back(cell);
    for (const Direction direction : nodes[cell].bridges)
      found.passages.push_back({cell, direction});
  }
  return found;
}

} // namespace mazelib
