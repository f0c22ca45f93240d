// Ranks the junctions of a maze by taking them out one at a time, those with few neighbours first.
#pragma once

#include <mazelib/navigate/detail/junction_graph.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mazelib::detail {

// When a junction is taken out, its neighbours are joined by shortcuts that keep their distances.
// Those neighbours are its *upward* arcs, and the first of them to go is its parent:
//
//       B                 B                    C        A: B in 2, C in 3
//     2/ \9    A goes      \5     the tree     |        B: C in 5
//     A - C                 C                  B
//       3                                      |
//                                              A
//
// Upward arcs lead only to ancestors, and between any two junctions some shortest route climbs them
// from both ends to an ancestor of both (Dibbelt, Strasser and Wagner, 2016). The last junctions to
// go are the few that cut the maze in two, so a maze's tree is shallow.
template <class Deferred = void>
class Elimination {
public:
  // Gives up as soon as it expects to merge more than `max_work` arcs.
  Elimination(const JunctionGraph<Deferred>& graph, std::uint64_t max_work) : nodes_(graph.size()) {
    Buffer<std::uint64_t> left(graph.size());
    for (Junction junction = 0; junction < graph.size(); ++junction) {
      for (const auto& link : graph.links(junction))
        merge(junction, no_cell, &link.arc, &link.arc + 1, 0);
      left[junction] = junction;
    }
    for (std::uint32_t round = 1; !left.empty(); ++round) {
      const std::uint64_t work_before = work_;
      const std::size_t count = left.size();
      take_round(left, round);
      // Junctions only get dearer until the last few, so the rest will cost at least this.
      const std::uint64_t each = (work_ - work_before) / (count - left.size());
      if (work_ + each * left.size() > max_work) return;
    }
    find_parents();
    is_complete_ = true;
  }

  [[nodiscard]] bool is_complete() const { return is_complete_; }
  // The junctions in the order in which they went, so each is before its ancestors.
  [[nodiscard]] const Buffer<Junction>& order() const { return order_; }
  [[nodiscard]] const Buffer<Arc>& upward(Junction junction) const { return nodes_[junction].arcs; }
  // `no_cell` for the last junction of an island.
  [[nodiscard]] Junction parent(Junction junction) const { return nodes_[junction].parent; }

  // Calls `visit(junction, parent)` for each junction after its ancestors.
  template <class Visit>
  void for_each_downward(const Visit& visit) const {
    for (std::size_t rank = order_.size(); rank-- > 0;) visit(order_[rank], parent(order_[rank]));
  }

private:
  struct Node {
    Buffer<Arc> arcs;          // by rising junction
    std::uint32_t changed = 0; // the last round in which a neighbour went
    std::uint32_t joined = 0;  // how many of its neighbours that one joined to each other
    std::uint32_t height = 0;  // of its subtree so far
    std::uint32_t rank = no_cell;
    Junction parent = no_cell;
  };

  // About twice the shortcuts that taking it would add. The height, and taking no two neighbours in
  // one round, keep the tree of a long, thin maze shallow too.
  static std::uint32_t price(const Node& node) {
    const auto degree = static_cast<std::uint32_t>(node.arcs.size());
    return degree * degree - node.joined * node.joined + node.height;
  }

  // Takes the cheapest thirty-second of those left. Each is a price over a junction's number, so
  // there are no ties for a standard library to break in its own way.
  void take_round(Buffer<std::uint64_t>& left, std::uint32_t round) {
    for (std::uint64_t& key : left) {
      const auto junction = static_cast<Junction>(key);
      key = std::uint64_t{price(nodes_[junction])} << 32 | junction;
    }
    Buffer<std::uint64_t> ranked = left;
    std::uint64_t* const dearest = ranked.begin() + ranked.size() / 32;
    std::nth_element(ranked.begin(), dearest, ranked.end());
    std::size_t kept = 0;
    for (const std::uint64_t key : left) {
      const auto junction = static_cast<Junction>(key);
      if (key <= *dearest && nodes_[junction].changed != round)
        take(junction, round);
      else
        left[kept++] = key;
    }
    left.resize(kept);
  }

  void take(Junction junction, std::uint32_t round) {
    Node& node = nodes_[junction];
    node.rank = static_cast<std::uint32_t>(order_.size());
    order_.push_back(junction);
    node.arcs = Buffer<Arc>{node.arcs}; // without the spare room
    for (const Arc& arc : node.arcs) {
      merge(arc.to, junction, node.arcs.begin(), node.arcs.end(), arc.steps);
      Node& neighbour = nodes_[arc.to];
      neighbour.changed = round;
      neighbour.joined = static_cast<std::uint32_t>(node.arcs.size() - 1);
      neighbour.height = (std::max)(neighbour.height, node.height + 1);
    }
  }

  // Merges more arcs, each longer by `detour`, into those of a junction, and drops that to `gone`.
  void merge(Junction junction, Junction gone, const Arc* more, const Arc* more_end,
             std::uint32_t detour) {
    Buffer<Arc>& arcs = nodes_[junction].arcs;
    const std::size_t most = arcs.size() + static_cast<std::size_t>(more_end - more);
    Arc* const merged = merged_.at_least(most);
    std::size_t count = 0;
    for (const Arc* own = arcs.begin(); own != arcs.end() || more != more_end;) {
      const Arc kept = own != arcs.end() ? *own : Arc{no_cell, 0};
      const Arc added = more != more_end ? Arc{more->to, more->steps + detour} : Arc{no_cell, 0};
      const Junction to = (std::min)(kept.to, added.to);
      merged[count] = {to, (std::min)(kept.to == to ? kept.steps : unreachable,
                                      added.to == to ? added.steps : unreachable)};
      count += to != junction && to != gone;
      own += kept.to == to;
      more += added.to == to;
    }
    arcs.reserve(std::bit_ceil(count | 2)); // so that it seldom grows
    arcs.resize(count);
    for (std::size_t index = 0; index < count; ++index) arcs[index] = merged[index];
    work_ += most;
  }

  void find_parents() {
    for (Node& node : nodes_)
      for (const Arc& arc : node.arcs)
        if (node.parent == no_cell || nodes_[arc.to].rank < nodes_[node.parent].rank)
          node.parent = arc.to;
  }

  std::vector<Node> nodes_; // by junction
  Buffer<Junction> order_;
  Buffer<Arc> merged_;
  std::uint64_t work_ = 0;
  bool is_complete_ = false;
};

} // namespace mazelib::detail
