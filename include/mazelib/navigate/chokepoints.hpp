// The cells and passages that routes cannot avoid, for doors, guards and checkpoints.
// Linear time, by the low points of a depth-first search (Hopcroft and Tarjan, 1973).
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <vector>

namespace mazelib {

/// Cells and passages that there is no way round.
struct Chokepoints {
  std::vector<Cell> cells;
  std::vector<Passage> passages;
};

namespace detail {

// A depth-first forest that knows how far up each subtree has another way out.
template <Topology T>
class LowPoints {
public:
  explicit LowPoints(const Maze<T>& maze) : maze_(&maze), nodes_(maze.topology()) {}

  // Adds the tree of a cell that has not been reached, and tells how many children its root has.
  unsigned grow(Cell root) {
    unsigned branches = 0;
    nodes_[root] = {1, 1, maze_->passages(root), {}};
    for (Cell cell = root; cell != root || !nodes_[root].untried.empty();) {
      Node& node = nodes_[cell];
      if (node.untried.empty()) {
        cell = parent(cell);
        nodes_[cell].low = (std::min)(nodes_[cell].low, node.low);
        continue;
      }
      const Direction direction = node.untried.front();
      ++node.untried;
      const Cell next = maze_->follow(cell, direction);
      if (reached(next)) {
        node.low = (std::min)(node.low, nodes_[next].depth);
        continue;
      }
      const Direction up = maze_->topology().back(cell, direction);
      nodes_[next] = {node.depth + 1, node.depth + 1, maze_->passages(next).without(up), up};
      if (cell == root) ++branches;
      cell = next;
    }
    return branches;
  }

  [[nodiscard]] bool reached(Cell cell) const { return nodes_[cell].depth > 0; }
  [[nodiscard]] bool is_root(Cell cell) const { return nodes_[cell].depth == 1; }
  [[nodiscard]] Passage way_up(Cell cell) const { return {cell, nodes_[cell].up}; }
  [[nodiscard]] Cell parent(Cell cell) const { return maze_->follow(cell, nodes_[cell].up); }
  // Whether every route from the cell to the root takes its way up.
  [[nodiscard]] bool needs_way_up(Cell cell) const {
    return nodes_[cell].low == nodes_[cell].depth;
  }
  // Whether every such route passes its parent, and the parent is not the root itself.
  [[nodiscard]] bool needs_parent(Cell cell) const {
    return nodes_[cell].depth > 2 && nodes_[cell].low + 1 >= nodes_[cell].depth;
  }

private:
  struct Node {
    Cell depth = 0; // from 1
    Cell low = 0;   // the least depth that a passage from its subtree leads to
    DirectionSet untried;
    Direction up{};
  };

  const Maze<T>* maze_;
  CellMap<Node> nodes_;
};

} // namespace detail

/// What every route between two cells must cross, in the order and direction of travel, without
/// the two cells themselves. It is empty if there is no route.
template <Topology T>
[[nodiscard]] Chokepoints chokepoints(const Maze<T>& maze, Cell from, Cell to) {
  detail::LowPoints<T> tree{maze};
  tree.grow(to);
  Chokepoints found;
  if (!tree.reached(from)) return found;
  for (Cell cell = from; cell != to; cell = tree.parent(cell)) {
    if (tree.needs_way_up(cell)) found.passages.push_back(tree.way_up(cell));
    if (tree.needs_parent(cell)) found.cells.push_back(tree.parent(cell));
  }
  return found;
}

/// Every cell and passage whose loss would part two other cells: the cut vertices and the bridges.
/// Both are in rising order, and a passage is given from its lower cell.
template <Topology T>
[[nodiscard]] Chokepoints chokepoints(const Maze<T>& maze) {
  detail::LowPoints<T> forest{maze};
  CellMap<std::uint8_t> cuts{maze.topology()};
  for (Cell cell = 0; cell < cuts.size(); ++cell) {
    if (!forest.reached(cell) && forest.grow(cell) > 1) cuts[cell] = 1;
    if (forest.needs_parent(cell)) cuts[forest.parent(cell)] = 1;
  }
  Chokepoints found;
  for (Cell cell = 0; cell < cuts.size(); ++cell)
    if (cuts[cell] != 0) found.cells.push_back(cell);
  const auto hangs_from = [&](Cell child, Cell parent) {
    return !forest.is_root(child) && forest.needs_way_up(child) && forest.parent(child) == parent;
  };
  for_each_passage(maze, [&](Passage passage, Cell other) {
    if (hangs_from(passage.cell, other) || hangs_from(other, passage.cell))
      found.passages.push_back(passage);
  });
  return found;
}

} // namespace mazelib
