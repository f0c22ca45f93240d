// Distances and next steps between any two cells of a perfect maze, in constant time.
// Linear time to build, and about 33 bytes a cell.
//
//       A          in depth-first order   A B C D E     From C to E, the least depth after C is
//       that
//      / \         depth                  0 1 2 2 1     of E, 1, so the route turns at depth 0 and
//     B   E                                             has (2 - 0) + (1 - 0) steps. From C to D it
//    / \                                                is 2: the route turns at B, and has 2.
//   C   D
#pragma once

#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazelib {

/// A snapshot of a maze without loops, which may have islands. It outlives the maze, and does not
/// follow changes to it.
class RouteIndex {
public:
  /// Indexes a maze. One with a loop goes through the failure point.
  template <Topology T>
  explicit RouteIndex(const Maze<T>& maze) {
    build(maze).or_fail();
  }

  /// The index, or an error if the maze has a loop.
  template <Topology T>
  static Result<RouteIndex> create(const Maze<T>& maze) {
    RouteIndex index;
    if (const Validity valid = index.build(maze); !valid) return valid.error();
    return index;
  }

  /// The steps between two cells, or `unreachable`.
  [[nodiscard]] std::uint32_t distance(Cell from, Cell to) const {
    if (from >= entries_.size() || to >= entries_.size()) return unreachable;
    if (from == to) return entries_[from].up == in_hole ? unreachable : 0;
    // Indexing, because a branch here would be a coin toss.
    const Cell pair[2] = {from, to};
    const bool swapped = entries_[to].rank < entries_[from].rank;
    const Entry& first = entries_[pair[swapped ? 1 : 0]];
    const Entry& last = entries_[pair[swapped ? 0 : 1]];
    // The shallowest cell ranked after one and up to the other is a child of their lowest common
    // ancestor, or else the root of another tree.
    const std::uint32_t depth = least_depth(first, last);
    return depth == 0 ? unreachable : first.depth + last.depth - 2 * (depth - 1);
  }

  /// The way to go from one cell toward another; empty on arrival, or if there is no route.
  [[nodiscard]] std::optional<Direction> next_direction(Cell from, Cell to) const {
    const Hop hop = next_hop(from, to);
    if (hop.cell == from) return std::nullopt;
    return hop.direction;
  }

  /// The cell one step toward `to`; `from` itself on arrival, or if there is no route.
  [[nodiscard]] Cell next_cell(Cell from, Cell to) const { return next_hop(from, to).cell; }

  /// The cells of the route, with both ends; empty if there is none. It costs their number.
  template <class = void>
  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const {
    const std::uint32_t steps = distance(from, to);
    std::vector<Cell> cells(steps == unreachable ? 0 : steps + 1);
    for (std::size_t front = 0, back = cells.size(); front < back;) {
      const bool deeper = entries_[from].depth >= entries_[to].depth;
      Cell& end = deeper ? from : to;
      cells[deeper ? front++ : --back] = end;
      end = nodes_[entries_[end].rank].parent;
    }
    return cells;
  }

private:
  // Cells are ranked in depth-first order, so a subtree is a run of ranks. The least depth in any
  // run comes from the blocks at its ends and a table over the blocks between (Bender and
  // Farach-Colton, 2000). There are fewer levels than ranks in a block, so the table is linear.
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
    Cell parent; // a root is its own
    Cell end;    // the rank after its subtree
  };
  struct Hop {
    Cell cell;
    Direction direction;
  };

  RouteIndex() = default;

  template <Topology T>
  Validity build(const Maze<T>& maze) {
    const Cell count = maze.topology().index_count();
    const std::uint8_t* const masks = mask_bytes(maze);
    entries_.assign(count, Entry{no_cell, 0, 0, 0, at_root, {}});
    nodes_.at_least(count);
    least_.at_least(count + blocks() * static_cast<Cell>(std::bit_width(blocks())));
    // Cells that wait for a rank are stacked down from the end of the nodes: both always fit.
    Cell rank = 0;
    for (Cell root = 0; root < count; ++root) {
      if (entries_[root].rank != no_cell) continue;
      entries_[root].rank = 0;
      if (!is_cell(maze.topology(), root)) entries_[root].up = in_hole;
      Cell top = count;
      nodes_[--top] = {root, root, 0};
      while (top < count) {
        Node node = nodes_[top++];
        Entry& entry = entries_[node.cell];
        entry.rank = rank;
        least_[rank] = entry.depth;
        node.end = rank + 1;
        nodes_[rank++] = node;
        for (const Direction direction : detail::ways_on(masks[node.cell], entry.up)) {
          const Cell child = step(maze.topology(), node.cell, direction);
          if (entries_[child].rank != no_cell)
            return Error{"a route index needs a maze without loops, but one runs through cell " +
                         std::to_string(child) + ": use a PathSearch or a FlowField"};
          const Direction up = maze.topology().back(node.cell, direction);
          entries_[child] = {0, entry.depth + 1, 0, 0, up, direction};
          nodes_[--top] = {child, node.cell, 0};
        }
      }
    }
    summarise();
    return {};
  }

  void summarise() {
    const auto count = static_cast<Cell>(nodes_.size());
    std::uint32_t* const table = least_.data() + count;
    std::uint32_t least = unreachable;
    for (Cell rank = count; rank-- > 0;) {
      const Node& node = nodes_[rank];
      Cell& parent_end = nodes_[entries_[node.parent].rank].end;
      parent_end = (std::max)(parent_end, node.end);
      entries_[node.cell].least_after = least;
      table[rank / block_size] = least = (std::min)(least, least_[rank]);
      if (rank % block_size == 0) least = unreachable;
    }
    for (Cell rank = 0; rank < count; ++rank) {
      least = rank % block_size == 0 ? least_[rank] : (std::min)(least, least_[rank]);
      entries_[nodes_[rank].cell].rise = static_cast<std::uint8_t>(least_[rank] - least);
    }
    std::uint32_t* level = table;
    for (Cell half = 1; 2 * half <= blocks(); half *= 2, level += blocks())
      for (Cell block = 0; block + 2 * half <= blocks(); ++block)
        level[blocks() + block] = (std::min)(level[block], level[block + half]);
  }

  [[nodiscard]] MAZELIB_INLINE Cell blocks() const {
    return (static_cast<Cell>(entries_.size()) + block_size - 1) / block_size;
  }

  // Over the ranks after `first`, up to and including `last`.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t least_depth(const Entry& first,
                                                         const Entry& last) const {
    const Cell begin = first.rank / block_size + 1;
    const Cell end = last.rank / block_size;
    if (begin > end)
      return *std::min_element(least_.data() + first.rank + 1, least_.data() + last.rank + 1);
    const std::uint32_t least = (std::min)(first.least_after, last.depth - last.rise);
    if (begin == end) return least;
    const auto level = static_cast<Cell>(std::bit_width(end - begin)) - 1;
    const std::uint32_t* const row = &least_[entries_.size() + std::size_t{level} * blocks()];
    return (std::min)(least, (std::min)(row[begin], row[end - (Cell{1} << level)]));
  }

  [[nodiscard]] Hop next_hop(Cell from, Cell to) const {
    if (from == to || distance(from, to) == unreachable) return {from, {}};
    const Cell rank = entries_[from].rank;
    const Cell target = entries_[to].rank;
    const Node& node = nodes_[rank];
    if (target - rank >= node.end - rank) return {node.parent, entries_[from].up};
    Cell child = rank + 1;
    while (nodes_[child].end <= target) child = nodes_[child].end;
    return {nodes_[child].cell, entries_[nodes_[child].cell].down};
  }

  detail::Buffer<Entry> entries_;       // by cell
  detail::Buffer<Node> nodes_;          // by rank
  detail::Buffer<std::uint32_t> least_; // depths by rank; then the least of 1, 2, 4... blocks
};

} // namespace mazelib
