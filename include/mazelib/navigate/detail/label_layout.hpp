// Which steps each junction's label holds, chosen so that the labels fit in the memory allowed.
#pragma once

#include <mazelib/navigate/detail/elimination.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// A junction with a large subtree is a *hub*, and its label has the steps up to every ancestor.
// Each small subtree off a hub is a *region*. Routes leave one only by its *gates*, the hubs that
// its top has upward arcs to, so a label there has only the gates and the ancestors within the
// region:
//
//     A            A: A              hubs
//     B            B: A B
//     C            C: A B C
//     |- d         d: A C d          a region whose gates are A and C
//     |  e         e: A C d e
//
// Most junctions are near the leaves, so a few hubs fewer save much memory, for a slower query.
template <class Deferred = void>
class LabelLayout {
public:
  // With as many hubs as fit in `wanted_entries`, or else with the fewest entries.
  LabelLayout(const Elimination<Deferred>& tree, std::uint64_t wanted_entries)
      : tree_(tree), depths_(tree.order().size()), sizes_(depths_.size(), 1),
        tops_(depths_.size()) {
    for (const Junction junction : tree.order())
      if (tree.parent(junction) != no_cell) sizes_[tree.parent(junction)] += sizes_[junction];
    tree.for_each_downward([&](Junction junction, Junction parent) {
      depths_[junction] = parent == no_cell ? 0 : depths_[parent] + 1;
      height_ = (std::max)(height_, depths_[junction] + 1);
    });
    std::uint32_t best_size = 1;
    std::uint64_t fewest = lay_out(1);
    for (std::uint32_t size = 2; fewest > wanted_entries && size < sizes_.size(); size *= 2)
      if (lay_out(size) < fewest) {
        fewest = entries_;
        best_size = size;
      }
    lay_out(best_size);
  }

  // In all labels, with each region's list of gates counted as entries too.
  [[nodiscard]] std::uint64_t entries() const { return entries_; }
  // The most junctions on a way down the tree.
  [[nodiscard]] std::uint32_t height() const { return height_; }
  [[nodiscard]] std::uint32_t depth(Junction junction) const { return depths_[junction]; }
  // The top of a junction's region. For a hub it is the root, which has no gates.
  [[nodiscard]] Junction top(Junction junction) const { return tops_[junction]; }
  [[nodiscard]] const Buffer<Arc>& gates(Junction junction) const {
    return tree_.upward(top(junction));
  }
  [[nodiscard]] std::uint32_t length(Junction junction) const {
    return static_cast<std::uint32_t>(gates(junction).size()) + depth(junction) + 1 -
           depth(top(junction));
  }

private:
  static constexpr std::uint64_t entries_a_gate = 4;

  std::uint64_t lay_out(std::uint32_t hub_size) {
    entries_ = 0;
    tree_.for_each_downward([&](Junction junction, Junction parent) {
      const bool is_top =
          parent == no_cell || (sizes_[junction] < hub_size && sizes_[parent] >= hub_size);
      tops_[junction] = is_top ? junction : tops_[parent];
      entries_ += length(junction) + (is_top ? entries_a_gate * gates(junction).size() : 0);
    });
    return entries_;
  }

  const Elimination<Deferred>& tree_;
  Buffer<std::uint32_t> depths_;
  Buffer<std::uint32_t> sizes_; // of subtrees
  Buffer<Junction> tops_;
  std::uint32_t height_ = 0;
  std::uint64_t entries_ = 0;
};

} // namespace mazelib::detail
