// A maze boiled down to the junctions of its loops and the corridors between them.
// Linear time; 49 bytes a cell, and 32 a corridor.
#pragma once

#include <mazelib/navigate/detail/forest.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// Junctions have numbers of their own, from 0.
using Junction = std::uint32_t;

// A junction, and the steps to it.
struct Arc {
  Junction to;
  std::uint32_t steps;
};

// The two junctions by which a route can leave a cell's corridor, its tree's root first. Both are
// the same at a junction and in the dead ends off it, and `no_cell` on an island without loops.
struct Outlets {
  Arc ends[2];
};

// Peeling the dead ends leaves only loops and what joins them. A cell that still has three passages
// is a junction, and so is one cell of a bare ring. Cutting the last passage of each corridor then
// leaves a forest with the junctions as its roots:
//
//             f
//        :    |       :        A's tree is A, c, d, e and f
//     .. A -- c - d x B ..     the outlets of f are A in 2 steps and B in 3
//        |            :        A's link to B crosses from d to B, and B's to A from B to d
//        e
//
// So every route is made of routes within trees, and of the cut passages between them.
template <class Deferred = void>
class JunctionGraph {
public:
  // A corridor as seen from one end, with its cut passage.
  struct Link {
    Arc arc;
    std::uint64_t inner : 30; // the cell before the cut, in this junction's tree
    std::uint64_t outer : 30; // the cell after it
    std::uint64_t direction : 3;
  };
  struct Links {
    const Link* first;
    const Link* last;
    [[nodiscard]] const Link* begin() const { return first; }
    [[nodiscard]] const Link* end() const { return last; }
  };

  template <Topology T>
  explicit JunctionGraph(const Maze<T>& maze) : forest_(maze.topology().index_count()) {
    outlets_.resize(forest_.size(), {{{no_cell, 0}, {no_cell, 0}}});
    Builder<T>{*this, maze.topology()}.build(mask_bytes(maze));
  }

  [[nodiscard]] const Forest& forest() const { return forest_; }
  [[nodiscard]] const Outlets& outlets(Cell cell) const { return outlets_[cell]; }
  [[nodiscard]] Junction size() const { return static_cast<Junction>(first_links_.size() - 1); }
  [[nodiscard]] std::size_t link_count() const { return links_.size(); }
  [[nodiscard]] Links links(Junction junction) const {
    return {links_.data() + first_links_[junction], links_.data() + first_links_[junction + 1]};
  }

private:
  template <Topology T>
  struct Builder {
    JunctionGraph& graph;
    const T& topology;
    Buffer<std::uint8_t> loops{}; // the passages that outlast the peeling
    Buffer<std::uint8_t> trees{}; // the passages that are not cut
    Buffer<Cell> roots{};         // by junction
    Buffer<Cell> corridor{};

    void build(const std::uint8_t* masks) {
      const Cell count = graph.forest_.size();
      trees.resize(count);
      for (Cell cell = 0; cell < count; ++cell) trees[cell] = masks[cell];
      loops = trees;
      for (Cell cell = 0; cell < count; ++cell)
        for (Cell tip = cell; onward(tip).is_single();)
          tip = close(loops, tip, onward(tip).front());

      graph.first_links_.push_back(0);
      for (Cell cell = 0; cell < count; ++cell)
        if (onward(cell).size() > 2) add_junction(cell);
      graph.links_.resize(graph.first_links_[roots.size()]);
      for (const Cell root : roots) add_corridors(root);
      for (Cell cell = 0; cell < count; ++cell)
        if (!onward(cell).empty() && tree_of(cell) == no_cell) add_ring(cell);

      for (const Cell root : roots) graph.forest_.grow(root, topology, trees.data());
      for (Cell cell = 0; cell < count; ++cell) graph.forest_.grow(cell, topology, trees.data());
      graph.forest_.finish();
      graph.forest_.for_each_downward([&](Cell cell, Cell parent) {
        if (!onward(cell).empty()) return;
        graph.outlets_[cell] = graph.outlets_[parent];
        for (Arc& end : graph.outlets_[cell].ends) ++end.steps;
      });
    }

    [[nodiscard]] DirectionSet onward(Cell cell) const { return {loops[cell]}; }
    [[nodiscard]] Junction tree_of(Cell cell) const { return graph.outlets_[cell].ends[0].to; }

    // Closes a passage from both sides, and gives the cell beyond it.
    Cell close(Buffer<std::uint8_t>& masks, Cell cell, Direction way) const {
      const auto [next, back] = far_side(topology, cell, way);
      masks[cell] ^= bit_of(way);
      masks[next] ^= bit_of(back);
      return next;
    }

    void add_junction(Cell cell) {
      const Arc itself{static_cast<Junction>(roots.size()), 0};
      graph.outlets_[cell] = {{itself, itself}};
      graph.first_links_.push_back(graph.first_links_[itself.to] + onward(cell).size());
      roots.push_back(cell);
    }

    void add_ring(Cell cell) {
      add_junction(cell);
      for (int end = 0; end < 2; ++end) graph.links_.push_back({});
      add_corridors(cell);
    }

    // A junction's links are in the order of the directions in which they leave it.
    [[nodiscard]] Link& link(Cell root, Direction way) const {
      const DirectionSet earlier{static_cast<std::uint8_t>(loops[root] & (bit_of(way) - 1))};
      return graph.links_[graph.first_links_[tree_of(root)] + earlier.size()];
    }

    void add_corridors(Cell root) {
      for (const Direction way : onward(root))
        if (link(root, way).arc.steps == 0) add_corridor(root, way);
    }

    void add_corridor(Cell root, Direction way) {
      corridor.clear();
      Passage last{root, way};
      for (Cell next = step(topology, root, way); tree_of(next) == no_cell;) {
        corridor.push_back(next);
        last = {next, onward(next).without(topology.back(last.cell, last.direction)).front()};
        next = step(topology, last.cell, last.direction);
      }
      const Cell end = close(trees, last.cell, last.direction);
      const Direction back = topology.back(last.cell, last.direction);
      const auto length = static_cast<std::uint32_t>(corridor.size() + 1);
      for (std::uint32_t steps = 1; steps < length; ++steps)
        graph.outlets_[corridor[steps - 1]] = {
            {{tree_of(root), steps}, {tree_of(end), length - steps}}};
      constexpr Cell bits = max_cells - 1;
      link(root, way) = {{tree_of(end), length}, last.cell & bits, end & bits, last.direction & 7U};
      link(end, back) = {{tree_of(root), length}, end & bits, last.cell & bits, back & 7U};
    }
  };

  Forest forest_;
  Buffer<Outlets> outlets_;         // by cell
  Buffer<std::size_t> first_links_; // by junction, and one more
  Buffer<Link> links_;
};

} // namespace mazelib::detail
