// Joins the parts of a mask, such as the letters of a word. Linear time, 13 bytes a place.
#pragma once

#include <mazelib/generate/detail/disjoint_sets.hpp>
#include <mazelib/generate/mirror.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {

/// The mask of a built-in grid, with lines of cells added that make one island of it. They are the
/// shortest that join part to part. With a mirror, their twins are added too.
template <detail::Patterned T>
[[nodiscard]] Mask bridged_mask(const T& grid, const Mirror& mirror = {}) {
  const Cell count = detail::checked_index_count(grid) / floor_count(grid);
  const detail::Flips flips = flips_on(mirror, grid);
  const auto whole = detail::Pattern<T>::of(grid);
  Mask mask{grid.width(), grid.height(), false};
  const auto fill = [&](Cell index) { mask.set(whole.coord(index).x, whole.coord(index).y, true); };

  // All parts spread over the holes at once, so the nearest two are the first to meet.
  detail::Buffer<Cell> queue, steps(count, no_cell), parents(count);
  detail::Buffer<Direction> way_back(count);
  detail::DisjointSets sets{parents.data()};
  sets.separate(0, count);
  for (Cell cell = 0; cell < count; ++cell)
    if (is_cell(grid, cell)) {
      fill(cell);
      steps[cell] = 0;
      queue.push_back(cell);
    }
  std::size_t parts = queue.size();
  const auto meet = [&](Cell one, Cell other) {
    if (!sets.join(one, other)) return;
    --parts;
    for (Cell index : {one, other})
      for (; steps[index] > 0; index = step(whole, index, way_back[index])) {
        fill(index);
        for (const detail::Flip& flip : flips) fill(flip(index));
      }
  };
  detail::Buffer<Endpoints> longer; // meetings that are one step longer than the rest of a round's
  for (std::size_t head = 0; head < queue.size() && parts > 1; longer.clear()) {
    for (const std::size_t end = queue.size(); head < end; ++head)
      for (const Direction way : directions(whole)) {
        const Cell from = queue[head], to = whole.neighbour(from, way);
        if (to >= count) continue;
        if (steps[to] == no_cell) {
          steps[to] = steps[from] + 1;
          way_back[to] = whole.back(from, way);
          sets.attach(to, from);
          queue.push_back(to);
        } else if (parents[to] != parents[from]) {
          if (steps[to] > steps[from]) longer.push_back({from, to});
          if (steps[to] == steps[from]) meet(from, to);
        }
      }
    for (const Endpoints pair : longer) meet(pair.start, pair.exit);
  }
  return mask;
}

} // namespace mazelib
