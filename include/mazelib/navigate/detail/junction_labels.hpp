// Distances between junctions with no search, from a label of steps on each.
#pragma once

#include <mazelib/navigate/detail/label_layout.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace mazelib::detail {

// A label has the steps from a junction up to its ancestors, root first. Some shortest route climbs
// from both ends to an ancestor of both, and those are the front of both labels. So a distance is
// one pass of sums, which compilers do many at a time:
//
//     ancestor   A   B   C |  D   E
//     from      40  31  35 |  9   0
//     to        22  18  20 |  0          the distance is 31 + 18
template <std::unsigned_integral Steps, class Deferred = void>
class JunctionLabels {
public:
  using Graph = JunctionGraph<Deferred>;

  // Stands for this many steps or more, so it must be above every distance. Two add up safely.
  static constexpr Steps too_far = static_cast<Steps>(~Steps{0}) / 2;
  // A query has two rows of this length on the stack.
  static constexpr std::uint32_t max_height = 4096;

  JunctionLabels(const Elimination<Deferred>& tree, const LabelLayout<Deferred>& layout)
      : labels_(tree.order().size()) {
    std::uint32_t entries = 0;
    tree.for_each_downward([&](Junction junction, Junction) {
      labels_[junction] = place(layout, junction, entries);
      entries += layout.length(junction);
    });
    gates_ = Buffer<Gate>{gates_}; // without the spare room
    steps_.resize(entries, too_far);
    tree.for_each_downward([&](Junction junction, Junction) { fill(tree, layout, junction); });
    grow_ancestry(tree);
  }

  // Gives the steps from any cell to one, over routes that touch a junction.
  struct Gauge {
    const JunctionLabels& labels;
    const Outlets& to;
    std::uint32_t operator()(const Outlets& from) const { return labels.distance(from, to); }
  };
  [[nodiscard]] Gauge gauge(const Graph&, const Outlets&, const Outlets& to) const {
    return {*this, to};
  }

private:
  static constexpr std::uint32_t lanes = 16 / sizeof(Steps);

  // Its entries are the gates, and then the ancestors from `top_depth` down to the junction itself.
  struct Label {
    std::uint32_t start; // in `steps_`
    std::uint32_t first_gate;
    std::uint16_t gate_count;
    std::uint16_t top_depth;
    std::uint32_t depth;
  };
  // Where a gate's own label is.
  struct Gate {
    std::uint32_t start;
    std::uint32_t length;
  };

  Label place(const LabelLayout<Deferred>& layout, Junction junction, std::uint32_t start) {
    const Junction top = layout.top(junction);
    const auto first_gate =
        top == junction ? static_cast<std::uint32_t>(gates_.size()) : labels_[top].first_gate;
    if (top == junction)
      for (const Arc& gate : layout.gates(top))
        gates_.push_back({labels_[gate.to].start, layout.length(gate.to)});
    return {start, first_gate, static_cast<std::uint16_t>(layout.gates(top).size()),
            static_cast<std::uint16_t>(layout.depth(top)), layout.depth(junction)};
  }

  // A way up starts with an upward arc, and ends there at a gate or goes on as that label says.
  void fill(const Elimination<Deferred>& tree, const LabelLayout<Deferred>& layout,
            Junction junction) {
    Steps* const own = &steps_[labels_[junction].start];
    own[layout.length(junction) - 1] = 0;
    std::uint32_t gate = 0;
    for (const Arc& arc : tree.upward(junction)) {
      if (layout.top(arc.to) == layout.top(junction)) {
        lower(own, &steps_[labels_[arc.to].start], layout.length(arc.to), arc.steps);
        continue;
      }
      while (layout.gates(junction)[gate].to != arc.to) ++gate;
      own[gate] = (std::min)(own[gate], clamped(arc.steps));
    }
  }

  void grow_ancestry(const Elimination<Deferred>& tree) {
    const auto count = static_cast<Junction>(labels_.size());
    Buffer<Junction> first_child(count, no_cell);
    Buffer<Junction> next_sibling(count, no_cell);
    ancestry_ = Forest{count};
    for (const Junction junction : tree.order()) {
      if (tree.parent(junction) != no_cell)
        next_sibling[junction] = std::exchange(first_child[tree.parent(junction)], junction);
      else
        ancestry_.grow(junction, [&](Junction parent, Direction, const auto& add) {
          for (Junction child = first_child[parent]; child != no_cell; child = next_sibling[child])
            add(child, Direction{}, Direction{});
        });
    }
    ancestry_.finish();
  }

  static Steps clamped(std::uint32_t steps) {
    return steps < too_far ? static_cast<Steps>(steps) : too_far;
  }

  // Lowers each of `count` steps to the matching one of `via` plus `detour`, where that is less.
  static void lower(Steps* steps, const Steps* via, std::uint32_t count, std::uint32_t detour) {
    const Steps extra = clamped(detour);
    const auto lesser = [extra](Steps known, Steps other) {
      const auto sum = static_cast<Steps>(other + extra);
      return sum < known ? sum : known;
    };
    if (count < lanes) {
      for (std::uint32_t index = 0; index < count; ++index)
        steps[index] = lesser(steps[index], via[index]);
      return;
    }
    // A whole block in a local array is what -O2 makes vectors of. The last one overlaps.
    const auto lower_block = [&](std::size_t start) {
      Steps block[lanes];
      for (std::size_t lane = 0; lane < lanes; ++lane)
        block[lane] = lesser(steps[start + lane], via[start + lane]);
      std::memcpy(steps + start, block, sizeof block);
    };
    for (std::size_t start = 0; start + lanes < count; start += lanes) lower_block(start);
    lower_block(count - lanes);
  }

  // The ends of a corridor are neighbours, so this one has the other among its ancestors.
  [[nodiscard]] Junction deeper(const Outlets& outlets) const {
    const auto& [one, other] = outlets.ends;
    return labels_[one.to].depth > labels_[other.to].depth ? one.to : other.to;
  }

  // Writes the steps from a cell up to its first `count` ancestors, and `too_far` to a block's end.
  void climb(const Outlets& outlets, std::uint32_t count, Steps* steps) const {
    for (std::size_t start = 0; start < count; start += lanes)
      for (std::size_t lane = 0; lane < lanes; ++lane) steps[start + lane] = too_far;
    for (const Arc& end : outlets.ends) {
      const Label& label = labels_[end.to];
      const Steps* const own = &steps_[label.start];
      for (std::uint32_t index = 0; index < label.gate_count; ++index) {
        const Gate& gate = gates_[label.first_gate + index];
        lower(steps, &steps_[gate.start], (std::min)(count, gate.length), end.steps + own[index]);
      }
      if (label.top_depth < count)
        lower(steps + label.top_depth, own + label.gate_count,
              (std::min)(count, label.depth + 1) - label.top_depth, end.steps);
    }
  }

  [[nodiscard]] std::uint32_t distance(const Outlets& from, const Outlets& to) const {
    const std::uint32_t count = ancestry_.shared_ancestors(deeper(from), deeper(to));
    if (count == 0) return unreachable;
    Steps up[max_height];
    Steps down[max_height];
    climb(from, count, up);
    climb(to, count, down);
    Steps least[lanes];
    for (Steps& lane : least) lane = too_far;
    for (std::size_t start = 0; start < count; start += lanes)
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const auto sum = static_cast<Steps>(up[start + lane] + down[start + lane]);
        least[lane] = sum < least[lane] ? sum : least[lane];
      }
    Steps steps = too_far;
    for (const Steps lane : least) steps = lane < steps ? lane : steps;
    return steps;
  }

  Buffer<Label> labels_; // by junction
  Buffer<Gate> gates_;
  Buffer<Steps> steps_;
  Forest ancestry_;
};

} // namespace mazelib::detail
