// Which cells and passages there is no way round, from one depth-first search.
//
//          A - B - C - D - E
//              |       |
//              +-------+
//   depth  1   2   3   4   5
//   low    1   2   2   2   5
//
// D has a second passage, back up to B, so C and D can do without their ways up. B and E cannot, as
// their `low` is their own depth: A-B and D-E are bridges. B and D are cuts, as each has a child
// that gets no higher than it.
#pragma once

#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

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

  explicit LowPoints(const Maze<T>& maze) : maze_(&maze), nodes_(maze.topology().index_count()) {}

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
      const auto [next, up] = far_side(maze_->topology(), cell, direction);
      if (reached(next)) {
        node.low = (std::min)(node.low, nodes_[next].depth);
        continue;
      }
      const Cell depth = node.depth + 1;
      nodes_[next] = {depth, depth, ways_on(mask_bytes(*maze_)[next], up), up, {}, false};
      if (cell == root) ++branches;
      cell = next;
    }
    nodes_[root].is_cut = branches > 1;
  }

  [[nodiscard]] bool reached(Cell cell) const { return nodes_[cell].depth > 0; }
  [[nodiscard]] const Buffer<Node>& nodes() const { return nodes_; }

private:
  // Leaves a cell whose subtree is done, and returns its parent.
  MAZELIB_INLINE Cell back_up(Cell cell) {
    Node& node = nodes_[cell];
    const auto [parent, down] = far_side(maze_->topology(), cell, node.up);
    Node& above = nodes_[parent];
    above.low = (std::min)(above.low, node.low);
    above.is_cut |= node.needs_parent();
    const unsigned bridge = node.needs_way_up() ? 1 : 0;
    node.bridges.bits |= static_cast<std::uint8_t>((bridge & unsigned{cell < parent}) << node.up);
    above.bridges.bits |= static_cast<std::uint8_t>((bridge & unsigned{parent < cell}) << down);
    return parent;
  }

  const Maze<T>* maze_;
  Buffer<Node> nodes_;
};

} // namespace mazelib::detail
