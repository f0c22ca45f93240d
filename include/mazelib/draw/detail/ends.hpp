// The start and the goals, as every writer of a whole maze marks them.
#pragma once

#include <mazelib/geometry/side_geometry.hpp>

namespace mazelib::detail {

// Calls `mark(cell, is_start)` for those of the options' `goals` and `ends` that are cells. The
// start comes last, so that it lies on top.
template <Topology T, class Options, std::invocable<Cell, bool> Mark>
void for_each_end(const T& topology, const Options& options, Mark mark) {
  for (const Cell goal : options.goals)
    if (is_cell(topology, goal)) mark(goal, false);
  if (!options.ends) return;
  if (is_cell(topology, options.ends->exit)) mark(options.ends->exit, false);
  if (is_cell(topology, options.ends->start)) mark(options.ends->start, true);
}

template <Topology T, class Options>
Cell start_or_first(const T& topology, const Options& options) {
  const bool has_start = options.ends && is_cell(topology, options.ends->start);
  return has_start ? options.ends->start : sample_cell(topology);
}

} // namespace mazelib::detail
