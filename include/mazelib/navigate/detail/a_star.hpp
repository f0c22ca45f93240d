// The one best-first loop behind routes and flow fields with costs. 17 bytes a node. Most cells lie
// in corridors, where there is nothing to decide, so a step runs along a whole corridor, and only
// junctions wait in the queue.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/navigate/cost.hpp>
#include <mazelib/navigate/detail/radix_queue.hpp>

#include <bit>
#include <concepts>
#include <cstdint>

namespace mazelib::detail {

// Where a step of a search ends.
struct Landing {
  Cell node;
  Direction back;  // whatever the graph needs to retrace the step
  unsigned onward; // the bits of the ways on
  unsigned forks;  // the same without the lowest
};

// Nodes with up to eight ways out. `price` is 0 for a step that is blocked. It may narrow a node's
// ways to those `worth_trying`.
template <class G>
concept SearchGraph = requires(const G& graph, Cell node, Direction way) {
  { graph.ways_on(node, way) } -> std::same_as<DirectionSet>;
  { graph.arrive(node, way) } -> std::same_as<Landing>;
  { graph.price(node, way, node) } -> std::same_as<std::uint32_t>;
};

enum class Verdict : std::uint8_t { expand, pass_over, stop };

// What a search is for. Nodes leave the queue by their `key`, and each gets a `verdict` as it does.
// A key is at least the node's cost without its `grain` lowest bits. `labelled` hears of every
// cheaper way to a node, and says whether the node must wait its turn in the queue even if it lies
// in a corridor.
template <class P>
concept Purpose = requires(P& purpose, Cell node, std::uint64_t cost) {
  { purpose.grain } -> std::convertible_to<unsigned>;
  { purpose.key(node, cost) } -> std::same_as<std::uint64_t>;
  { purpose.labelled(node, cost) } -> std::same_as<bool>;
  { purpose.verdict(node, cost) } -> std::same_as<Verdict>;
};

// A maze's cells and passages.
template <Topology T, CostFunction F>
struct MazeGraph {
  MazeGraph(const Maze<T>& maze, F& function)
      : topology(maze.topology()), masks(mask_bytes(maze)), cost(function) {}

  [[nodiscard]] MAZELIB_INLINE DirectionSet ways_on(Cell cell, Direction way_back) const {
    return detail::ways_on(masks[cell], way_back);
  }
  [[nodiscard]] MAZELIB_INLINE Landing arrive(Cell cell, Direction way) const {
    const auto [next, back] = far_side(topology, cell, way);
    const unsigned mask = masks[next];
    const unsigned behind = 1U << back;
    // The search stalls on `forks`. Written from `onward`, clang makes it a long count of bits.
    return {next, back, mask ^ behind, (mask ^ behind) & (mask - behind - 1)};
  }
  [[nodiscard]] MAZELIB_INLINE std::uint32_t price(Cell cell, Direction way, Cell next) const {
    return price_of(cost, {cell, way}, next);
  }

  LocalCopy<T> topology;
  const std::uint8_t* masks;
  F& cost;
};

class AStar {
public:
  static constexpr Direction at_source{max_directions};

  // Forgets every node, in constant time unless there are more than ever before.
  void restart(Cell node_count) {
    base_ = highest_label_ + 1;
    if (labels_.size() < node_count || base_ > label_limit) {
      backs_.at_least(node_count);
      links_.at_least(node_count + RadixQueue::bucket_count);
      labels_.assign(node_count, 0);
      base_ = 1;
    }
    highest_label_ = base_;
    last_key_ = 0;
    RadixQueue{links_.data(), last_key_}.clear();
  }

  void add_source(Cell node) {
    if (labels_[node] == base_) return;
    labels_[node] = base_;
    backs_[node] = at_source | queued;
    RadixQueue{links_.data(), last_key_}.push(node, 0);
  }

  // Expands nodes, taking each from the budget. True once the search is over, or has run out of
  // nodes.
  template <SearchGraph G, Purpose P>
  bool advance(const G& graph, P purpose, std::int64_t& budget) {
    Explorer<G, P> explorer{graph,         purpose, labels_.data(),
                            backs_.data(), base_,   {links_.data(), last_key_}};
    // Should a callback throw, the next search clears the labels.
    highest_label_ = label_limit;
    std::int64_t left = budget;
    while (left > 0 && explorer.expand_best()) --left;
    // No run adds more than this to the label of the node that it starts from.
    constexpr std::uint64_t dearest_run = std::uint64_t{longest_run} << 32;
    last_key_ = explorer.queue.last_key();
    highest_label_ = base_ + ((last_key_ + 1) << purpose.grain) + dearest_run;
    budget = left;
    return left > 0;
  }

  // Of the best way so far. For a node that has not been reached, it wraps round to above any.
  [[nodiscard]] MAZELIB_INLINE std::uint64_t cost(Cell node) const { return labels_[node] - base_; }
  [[nodiscard]] MAZELIB_INLINE Direction way_back(Cell node) const {
    return to_direction(backs_[node] & (queued - 1));
  }

private:
  static constexpr std::uint8_t queued = 0x10;
  static constexpr std::uint64_t label_limit = std::uint64_t{1} << 62;
  // A longer corridor waits its turn in the queue, so a slice of the search has a bounded cost.
  static constexpr int longest_run = 32;

  // The working set, as a local value so that it can stay in registers.
  template <SearchGraph G, Purpose P>
  struct Explorer {
    const G graph;
    P purpose;
    std::uint64_t* labels;
    std::uint8_t* backs;
    std::uint64_t base;
    RadixQueue queue;

    MAZELIB_INLINE bool expand_best() {
      const Cell node =
          queue.pop([this](Cell waiting) { return purpose.key(waiting, labels[waiting] - base); });
      if (node == no_cell) return false;
      backs[node] ^= queued;
      const Verdict verdict = purpose.verdict(node, labels[node] - base);
      if (verdict != Verdict::expand) return verdict == Verdict::pass_over;
      DirectionSet ways = graph.ways_on(node, to_direction(backs[node]));
      if constexpr (requires { graph.worth_trying(node); })
        ways.bits &= graph.worth_trying(node).bits;
      for (const Direction way : ways) run(node, way);
      return true;
    }

    // Labels a corridor for as long as that is an improvement. Only its far junction is queued.
    MAZELIB_INLINE void run(Cell node, Direction way) {
      std::uint64_t label = labels[node];
      for (int left = longest_run;;) {
        const auto [next, back, onward, forks] = graph.arrive(node, way);
        const std::uint32_t price = graph.price(node, way, next);
        if (price == 0) return;
        label += price;
        if (labels[next] >= base) {
          if (labels[next] <= label) return;
          if ((backs[next] & queued) != 0) queue.remove(next);
        }
        labels[next] = label;
        const bool waits = purpose.labelled(next, label - base);
        if (forks != 0 || waits || --left == 0) {
          queue.push(next, purpose.key(next, label - base));
          backs[next] = back | queued;
          return;
        }
        backs[next] = back;
        if (onward == 0) return;
        way = to_direction(static_cast<unsigned>(std::countr_zero(onward)));
        node = next;
      }
    }
  };

  Buffer<std::uint64_t> labels_; // the base plus the cost so far; lower if not yet reached
  Buffer<std::uint8_t> backs_;   // the way back from each node, and `queued`
  Buffer<RadixQueue::Link> links_;
  std::uint64_t base_ = 0;
  std::uint64_t highest_label_ = 0;
  std::uint64_t last_key_ = 0;
};

} // namespace mazelib::detail
