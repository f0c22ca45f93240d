// Ends that must suit each other: in facing zones, twins, or one of them given. Each function takes
// one or two floods, and gives `no_ends` where there is no such pair.
#pragma once

#include <mazelib/generate/detail/flip.hpp>
#include <mazelib/generate/detail/inner_walls.hpp>
#include <mazelib/generate/detail/pass.hpp>
#include <mazelib/navigate/detail/route_scores.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>
#include <mazelib/navigate/detail/zones.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// Going back through a flood, each zoned cell sends a bundle toward the source, which holds the
// best end of each zone. Two bundles that meet offer their pairs, and go on as one. With loops that
// route may not be the shortest, so the start is then chosen again from the exit.
template <Topology T>
Endpoints facing_ends(const Maze<T>& maze, const Buffer<Zoned>& zoned) {
  struct Bundle {
    Cell ends[Zoned::zones];
  };
  RouteScores scores{maze, true};
  Buffer<Bundle> bundles(zoned.size());
  Buffer<Cell> bundle_at(maze.topology().index_count(), no_cell);
  for (Cell index = 0; index < zoned.size(); ++index) {
    const auto [cell, zone] = zoned[index];
    for (Cell& end : bundles[index].ends) end = no_cell;
    bundles[index].ends[zone] = cell;
    bundle_at[cell] = index;
    if (scores.flood.reached(cell)) continue;
    scores.flood.add_source(cell);
    scores.spread();
  }

  Endpoints best = no_ends;
  std::uint64_t best_score = 0;
  unsigned start_zone = 0;
  const auto meet = [&](Bundle& held, const Bundle& arriving, Cell fork) {
    for (unsigned zone = 0; zone < Zoned::zones; ++zone) {
      const Cell one = held.ends[zone], other = arriving.ends[zone ^ Zoned::facing];
      if (one == no_cell || other == no_cell || scores.between(one, other, fork) <= best_score)
        continue;
      best_score = scores.between(one, other, fork);
      best = zone < Zoned::facing ? Endpoints{one, other} : Endpoints{other, one};
      start_zone = zone % Zoned::facing;
    }
    for (unsigned zone = 0; zone < Zoned::zones; ++zone)
      scores.improve(held.ends[zone], arriving.ends[zone]);
  };
  for (Cell place = scores.flood.count(); place-- > 0;) {
    const Cell cell = scores.flood.order()[place], own = bundle_at[cell];
    const Direction way = scores.flood.way_back(cell);
    if (way == Flood::at_source) continue;
    const Cell next = step(maze.topology(), cell, way), held = bundle_at[next];
    bundle_at[next] = (std::min)(own, held);
    if (const Cell other = (std::max)(own, held); other != no_cell)
      meet(bundles[bundle_at[next]], bundles[other], next);
  }
  if (best == no_ends || !scores.met_loop()) return best;
  scores.spread_only_from(best.exit);
  for (const auto [cell, zone] : zoned)
    if (zone == start_zone && cell != best.exit) scores.improve(best.start, cell);
  return best;
}

// The cell that scores best, of the `candidates` or, if none of them will do, of all `count`.
template <Topology T, class Suits>
Cell best_end(const RouteScores<T>& scores, const Buffer<Cell>& candidates, Cell count,
              Suits suits) {
  Cell best = no_cell;
  std::uint64_t best_score = 0;
  const auto offer = [&](Cell cell) {
    if (!scores.flood.reached(cell) || scores[cell] <= best_score || !suits(cell)) return;
    best = cell;
    best_score = scores[cell];
  };
  for (const Cell cell : candidates) offer(cell);
  if (best != no_cell) return best;
  for (Cell cell = 0; cell < count; ++cell) offer(cell);
  return best;
}

// A route between twins crosses an axis half way, so the best is from the cell that lies deepest
// behind one. A half turn may have no centre; then it is the cell farthest from the first. Twins
// are passed over if most of the maze lies on other islands.
template <Topology T>
Endpoints twin_ends(const Maze<T>& maze, const Flip& twin, bool count_junctions,
                    const Buffer<Cell>& candidates) {
  RouteScores scores{maze, count_junctions};
  Cell first = no_cell;
  bool has_axis = false;
  const LocalCopy<T> topology = maze.topology();
  const Flip::Table twins = twin.table();
  const std::uint8_t* const masks = mask_bytes(maze);
  for_each_linked(maze.topology(), [&](Cell cell, Links links) MAZELIB_INLINE_FOR_SPEED {
    const Cell other = twins(cell);
    if (other < cell || masks[cell] == 0) return;
    first = (std::min)(first, cell);
    bool on_axis = other == cell;
    for_each_usual(topology, links.later(), [&](Direction way) MAZELIB_INLINE_FOR_SPEED {
      if (step(topology, cell, way) == other) on_axis = on_axis || maze.is_open(cell, way);
    });
    if (!on_axis) return;
    scores.flood.add_source(cell);
    scores.flood.add_source(other);
    has_axis = true;
  });
  if (first == no_cell) return no_ends;
  if (!has_axis) scores.flood.add_source(first);
  scores.spread();
  const Cell reached = scores.flood.count();
  if (reached <= twin.index_count() / 2 && reached <= count_open_cells(maze) / 2) return no_ends;
  const Cell end = best_end(scores, candidates, twin.index_count(),
                            [&](Cell cell) { return twin(cell) != cell; });
  if (end == no_cell) return no_ends;
  return {(std::min)(end, twin(end)), (std::max)(end, twin(end))};
}

} // namespace mazelib::detail
