// Chooses the fastest way to measure a maze with loops whose cost stays in proportion to its cells.
#pragma once

#include <mazelib/navigate/detail/junction_labels.hpp>
#include <mazelib/navigate/detail/junction_search.hpp>
#include <mazelib/navigate/detail/loop_router.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

// What labels may cost. Labels and searches may choose differently among equal routes, so every
// cost is a count that is the same on every platform.
struct LabelBudget {
  std::uint64_t wanted_bytes; // for the whole index, which gives up some speed to stay within it
  std::uint64_t max_bytes;    // past this, or past the work, the junctions are searched
  std::uint64_t max_work;     // in arcs merged while ranking the junctions

  static constexpr LabelBudget for_cells(std::uint64_t cells) {
    // A small maze can afford more a cell.
    const auto at_least = [cells](std::uint64_t least) { return cells < least ? least : cells; };
    return {96 * at_least(4096), 256 * at_least(4096), 512 * at_least(65536)};
  }
};

// No distance is longer than twice the way from the furthest cell up to the root of its island.
template <class Deferred>
std::uint64_t distance_bound(const JunctionGraph<Deferred>& graph,
                             const Elimination<Deferred>& tree) {
  Buffer<std::uint32_t> to_root(graph.size());
  tree.for_each_downward([&](Junction junction, Junction parent) {
    std::uint32_t least = parent == no_cell ? 0 : unreachable;
    for (const Arc& arc : tree.upward(junction))
      least = (std::min)(least, arc.steps + to_root[arc.to]);
    to_root[junction] = least;
  });
  std::uint32_t furthest = 0;
  for (Cell cell = 0; cell < graph.forest().size(); ++cell)
    if (const auto& [one, other] = graph.outlets(cell).ends; one.to != no_cell)
      furthest = (std::max)(
          furthest, (std::min)(one.steps + to_root[one.to], other.steps + to_root[other.to]));
  return 2 * std::uint64_t{furthest};
}

// Takes the graph; or gives none, and leaves it, if labels would cost too much.
template <class Deferred>
OwnedRouter labelled_router(JunctionGraph<Deferred>& graph, LabelBudget budget) {
  using Narrow = JunctionLabels<std::uint16_t, Deferred>;
  using Wide = JunctionLabels<std::uint32_t, Deferred>;
  // The graph, and what the labels keep for each junction besides its steps.
  const std::uint64_t fixed_bytes = 50 * std::uint64_t{graph.forest().size()} +
                                    58 * std::uint64_t{graph.size()} +
                                    16 * std::uint64_t{graph.link_count()};
  if (fixed_bytes > budget.max_bytes) return OwnedRouter{};
  const Elimination<Deferred> tree{graph, budget.max_work};
  if (!tree.is_complete()) return OwnedRouter{};

  const bool is_narrow = distance_bound(graph, tree) < Narrow::too_far;
  const auto entries_in = [&](std::uint64_t bytes) {
    const std::uint64_t spare = bytes - (std::min)(bytes, fixed_bytes);
    return (std::min)(spare / (is_narrow ? 2 : 4), std::uint64_t{0xFFFF'FFFF});
  };
  const LabelLayout<Deferred> layout{tree, entries_in(budget.wanted_bytes)};
  if (layout.entries() > entries_in(budget.max_bytes) || layout.height() > Wide::max_height)
    return OwnedRouter{};
  if (is_narrow) return OwnedRouter{new LoopRouterWith<Narrow>{std::move(graph), tree, layout}};
  return OwnedRouter{new LoopRouterWith<Wide>{std::move(graph), tree, layout}};
}

template <class Deferred>
OwnedRouter choose_router(JunctionGraph<Deferred> graph, LabelBudget budget) {
  if (OwnedRouter router = labelled_router(graph, budget)) return router;
  return OwnedRouter{new LoopRouterWith<JunctionSearch<Deferred>>{std::move(graph), graph}};
}

} // namespace mazelib::detail
