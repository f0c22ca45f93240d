// A start and an exit where loops, or the wish for corners, rule out peeling. Two floods.
#pragma once

#include <mazelib/navigate/detail/flood.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// Placement by flooding, among the `candidates` (in rising order; all cells if there are none) of
// the largest island that has two: the cell farthest from the lowest, and the one farthest from it.
template <Topology T>
Endpoints flooded_endpoints(const Maze<T>& maze, bool corners, const Buffer<Cell>& candidates) {
  struct Sweep {
    Cell size = 0, first = 0, highest = 0, farthest = 0;
  };
  const Cell count = maze.topology().index_count();
  Buffer<std::uint8_t> eligible(count, candidates.empty());
  for (const Cell cell : candidates) eligible[cell] = 1;

  Flood flood{count};
  const auto sweep = [&](Cell from) {
    const Cell before = flood.count();
    flood.add_source(from);
    flood.spread(maze, [](Reached) { return true; });
    Sweep found{flood.count() - before, from, from, from};
    for (Cell place = before; place < flood.count(); ++place)
      if (const Cell cell = flood.order()[place]; eligible[cell] != 0) {
        found.highest = (std::max)(found.highest, cell);
        found.farthest = cell;
      }
    return found;
  };

  Sweep best;
  for (Cell cell = 0; cell < count; ++cell)
    if (!flood.reached(cell) && eligible[cell] != 0 && !maze.passages(cell).empty())
      if (const Sweep found = sweep(cell); found.size > best.size && found.farthest != cell)
        best = found;
  if (best.size == 0) return no_ends;
  if (corners) return Endpoints{best.first, best.highest};
  flood.reset(count);
  const Cell other = sweep(best.farthest).farthest;
  return Endpoints{(std::min)(best.farthest, other), (std::max)(best.farthest, other)};
}

} // namespace mazelib::detail
