// Distances and next steps within rooted trees, in constant time. About 33 bytes a cell.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazelib::detail {

// One step: where it ends, and its direction.
struct Hop {
  Cell cell;
  Direction direction;
};

// Cells are ranked in depth-first order, so a subtree is a run of ranks. The least depth in any
// run comes from the blocks at its ends and a table over the blocks between (Bender and
// Farach-Colton, 2000). There are fewer levels than ranks in a block, so the table is linear.
//
//       A      in depth-first order   A B C D E
//      / \     depth                  0 1 2 2 1
//     B   E
//    / \       After C and up to E the least depth is 1, so their route turns at depth 0 and has
//   C   D      2 + 1 steps. Up to D it is 2, so that route turns at B and has 1 + 1.
//
// To make one, `grow` trees until every cell is in one, and then `finish`.
class Forest {
public:
  Forest() = default;
  explicit Forest(Cell count) : entries_(count, Entry{no_cell, 0, 0, 0, at_root, {}}) {
    nodes_.at_least(count);
    least_.at_least(count + blocks() * static_cast<Cell>(std::bit_width(blocks())));
  }

  // Adds the tree of a cell that is in none. `children(cell, up, add)` calls
  // `add(child, down, up)` for each child. False, and the forest is of no use, if there is a loop.
  template <class Children>
  bool grow(Cell root, const Children& children) {
    Entry* const entries = entries_.data();
    Node* const nodes = nodes_.data();
    std::uint32_t* const depths = least_.data();
    // Cells that wait for a rank are stacked down from the end of the nodes: both always fit.
    const Cell count = size();
    Cell top = count;
    Cell rank = ranked_;
    bool is_tree = true;
    nodes[--top] = {root, root, 0};
    while (top < count && is_tree) {
      const Node node{nodes[top].cell, nodes[top].parent, rank + 1};
      ++top;
      Entry& entry = entries[node.cell];
      entry.rank = rank;
      depths[rank] = entry.depth;
      nodes[rank++] = node;
      children(node.cell, entry.up, [&](Cell child, Direction down, Direction up) {
        is_tree = is_tree && entries[child].rank == no_cell;
        if (!is_tree) return;
        entries[child] = {0, entry.depth + 1, 0, 0, up, down};
        nodes[--top] = {child, node.cell, 0};
      });
    }
    ranked_ = rank;
    return is_tree;
  }

  // The same along passages, which `masks` has as a maze does. It skips a cell that is in a tree.
  template <Topology T>
  MAZELIB_INLINE bool grow(Cell root, const T& topology, const std::uint8_t* masks) {
    if (entries_[root].rank != no_cell) [[likely]]
      return true;
    if (!is_cell(topology, root)) entries_[root].up = in_hole;
    return grow(root, [&](Cell cell, Direction up, const auto& add) {
      for (const Direction way : ways_on(masks[cell], up)) {
        const auto [child, back] = far_side(topology, cell, way);
        add(child, way, back);
      }
    });
  }

  void finish() {
    const Cell count = size();
    Node* const nodes = nodes_.data();
    const std::uint32_t* const depths = least_.data();
    std::uint32_t* const table = least_.data() + count;
    std::uint32_t least = unreachable;
    for (Cell rank = count; rank-- > 0;) {
      const Node& node = nodes[rank];
      Cell& parent_end = nodes[entries_[node.parent].rank].end;
      parent_end = (std::max)(parent_end, node.end);
      entries_[node.cell].least_after = least;
      table[rank / block_size] = least = (std::min)(least, depths[rank]);
      if (rank % block_size == 0) least = unreachable;
    }
    for (Cell rank = 0; rank < count; ++rank) {
      least = rank % block_size == 0 ? depths[rank] : (std::min)(least, depths[rank]);
      entries_[nodes[rank].cell].rise = static_cast<std::uint8_t>(depths[rank] - least);
    }
    std::uint32_t* level = table;
    for (Cell half = 1; 2 * half <= blocks(); half *= 2, level += blocks())
      for (Cell block = 0; block + 2 * half <= blocks(); ++block)
        level[blocks() + block] = (std::min)(level[block], level[block + half]);
  }

  [[nodiscard]] MAZELIB_INLINE Cell size() const { return static_cast<Cell>(entries_.size()); }
  // The steps from the root.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t depth(Cell cell) const { return entries_[cell].depth; }

  // Calls `visit(cell, parent)` for each cell after its parent. A root is its own.
  template <class Visit>
  void for_each_downward(const Visit& visit) const {
    for (Cell rank = 0; rank < size(); ++rank) visit(node_at(rank).cell, node_at(rank).parent);
  }

  // How many cells are on the ways from the root to both: 0 in different trees.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t shared_ancestors(Cell one, Cell other) const {
    if (one == other) return entries_[one].up == in_hole ? 0 : depth(one) + 1;
    // Indexing, because a branch here would be a coin toss.
    const Cell pair[2] = {one, other};
    const bool swapped = entries_[other].rank < entries_[one].rank;
    // The shallowest cell ranked after one and up to the other is a child of their lowest common
    // ancestor, or else the root of another tree.
    return least_depth(entries_[pair[swapped ? 1 : 0]], entries_[pair[swapped ? 0 : 1]]);
  }

  // `unreachable` in different trees, and for what is not a cell.
  [[nodiscard]] std::uint32_t distance(Cell from, Cell to) const {
    if (from >= size() || to >= size()) return unreachable;
    const std::uint32_t shared = shared_ancestors(from, to);
    return shared == 0 ? unreachable : depth(from) + depth(to) - 2 * (shared - 1);
  }

  // It stays at `from` on arrival, or if there is no route.
  [[nodiscard]] Hop next_hop(Cell from, Cell to) const {
    if (from == to || distance(from, to) == unreachable) return {from, {}};
    const Cell rank = entries_[from].rank;
    const Cell target = entries_[to].rank;
    const Node& node = node_at(rank);
    if (target - rank >= node.end - rank) return {node.parent, entries_[from].up};
    Cell child = rank + 1;
    while (node_at(child).end <= target) child = node_at(child).end;
    return {node_at(child).cell, entries_[node_at(child).cell].down};
  }

  // The cells of the route, with both ends; none in different trees.
  template <class = void>
  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const {
    const std::uint32_t steps = distance(from, to);
    std::vector<Cell> cells(steps == unreachable ? 0 : steps + 1);
    if (!cells.empty()) write_path(from, to, cells.data());
    return cells;
  }

  // Writes the route between two cells of one tree, with both ends, and returns where it stops.
  Cell* write_path(Cell from, Cell to, Cell* front) const {
    Cell* const stop = front + distance(from, to) + 1;
    for (Cell* back = stop; front < back;) {
      const bool deeper = depth(from) >= depth(to);
      Cell& end = deeper ? from : to;
      *(deeper ? front++ : --back) = end;
      end = node_at(entries_[end].rank).parent;
    }
    return stop;
  }

private:
  static constexpr Cell block_size = 32;
  // The way up from a root. A hole is the root of a tree by itself.
  static constexpr Direction at_root{max_directions}, in_hole{max_directions + 1};

  struct Entry {
    Cell rank;
    std::uint32_t depth;
    std::uint32_t least_after; // in its block
    std::uint8_t rise;         // over the least up to it in its block, at most 1 a rank
    Direction up;
    Direction down; // from the parent
  };
  struct Node {
    Cell cell;
    Cell parent;
    Cell end; // the rank after its subtree
  };

  [[nodiscard]] MAZELIB_INLINE const Node& node_at(Cell rank) const { return nodes_[rank]; }
  [[nodiscard]] MAZELIB_INLINE Cell blocks() const {
    return (size() + block_size - 1) / block_size;
  }

  // Over the ranks after `first`, up to and including `last`.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t least_depth(const Entry& first,
                                                         const Entry& last) const {
    const std::uint32_t* const depths = least_.data();
    const Cell begin = first.rank / block_size + 1;
    const Cell end = last.rank / block_size;
    if (begin > end) {
      std::uint32_t least = last.depth;
      for (Cell rank = first.rank + 1; rank < last.rank; ++rank)
        least = (std::min)(least, depths[rank]);
      return least;
    }
    const std::uint32_t least = (std::min)(first.least_after, last.depth - last.rise);
    if (begin == end) return least;
    const auto level = static_cast<Cell>(std::bit_width(end - begin)) - 1;
    const std::uint32_t* const row = depths + size() + std::size_t{level} * blocks();
    return (std::min)(least, (std::min)(row[begin], row[end - (Cell{1} << level)]));
  }

  Buffer<Entry> entries_;       // by cell
  Buffer<Node> nodes_;          // by rank
  Buffer<std::uint32_t> least_; // depths by rank; then the least of 1, 2, 4... blocks
  Cell ranked_ = 0;
};

} // namespace mazelib::detail
