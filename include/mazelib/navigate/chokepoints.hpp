// The cells and passages that routes cannot avoid, for doors, guards and checkpoints.
// Linear time, by the low points of a depth-first search (Hopcroft and Tarjan, 1973); 12 bytes a
// cell beside the result.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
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
  struct Node {
    Cell depth = 0; // from 1
    Cell low = 0;   // the least depth that a passage from its subtree leads to
    DirectionSet untried;
    Direction up{};
    DirectionSet bridges; // those to higher cells
    bool is_cut = false;

    // Whether every route from the cell to the root takes its way up.
    [[nodiscard]] bool needs_way_up() const { return low == depth; }
    // Whether every such route passes its parent, and the parent is not the root itself.
    [[nodiscard]] bool needs_parent() const { return (low + 1 >= depth) & (depth > 2); }
  };

  explicit LowPoints(const Maze<T>& maze) : maze_(&maze), nodes_(maze.topology()) {}

  // Adds the tree of a cell that has not been reached.
  void grow(Cell root) {
    unsigned branches = 0;
    nodes_[root] = {1, 1, maze_->passages(root), {}, {}, false};
    for (Cell cell = root; cell != root || !nodes_[root].untried.empty();) {
      Node& node = nodes_[cell];
      if (node.untried.empty()) {
        cell = back_up(cell);
        continue;
      }
      const Direction direction = node.untried.front();
      ++node.untried;
      const Cell next = step(maze_->topology(), cell, direction);
      if (reached(next)) {
        node.low = (std::min)(node.low, nodes_[next].depth);
        continue;
      }
      const Direction up = maze_->topology().back(cell, direction);
      const Cell depth = node.depth + 1;
      nodes_[next] = {depth, depth, maze_->passages(next).without(up), up, {}, false};
      if (cell == root) ++branches;
      cell = next;
    }
    nodes_[root].is_cut = branches > 1;
  }

  [[nodiscard]] bool reached(Cell cell) const { return nodes_[cell].depth > 0; }
  [[nodiscard]] const CellMap<Node>& nodes() const { return nodes_; }

private:
  // Leaves a cell whose subtree is done, and returns its parent.
  MAZELIB_INLINE Cell back_up(Cell cell) {
    Node& node = nodes_[cell];
    const Cell parent = step(maze_->topology(), cell, node.up);
    const Direction down = maze_->topology().back(cell, node.up);
    Node& above = nodes_[parent];
    above.low = (std::min)(above.low, node.low);
    above.is_cut |= node.needs_parent();
    const unsigned bridge = node.needs_way_up() ? 1 : 0;
    node.bridges.bits |= static_cast<std::uint8_t>((bridge & unsigned{cell < parent}) << node.up);
    above.bridges.bits |= static_cast<std::uint8_t>((bridge & unsigned{parent < cell}) << down);
    return parent;
  }

  const Maze<T>* maze_;
  CellMap<Node> nodes_;
};

} // namespace detail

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
