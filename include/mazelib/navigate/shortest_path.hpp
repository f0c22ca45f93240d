// A shortest route between two cells, on any maze. At most linear time, and 2 bytes a cell.
#pragma once

#include <mazelib/navigate/detail/flood.hpp>

#include <algorithm>
#include <vector>

namespace mazelib {

/// The cells of a shortest route, with both ends; empty if there is none. Among equally short
/// routes, every platform gives the same one.
template <Topology T>
[[nodiscard]] std::vector<Cell> shortest_path(const Maze<T>& maze, Cell from, Cell to) {
  const T& topology = maze.topology();
  if (!is_cell(topology, from) || !is_cell(topology, to)) return {};
  if (from == to) return {from};
  detail::Flood flood{topology.index_count()};
  flood.add_source(from);
  flood.add_source(to, true);
  const detail::Reached meeting =
      flood.spread</*KeepsOrder=*/false>(maze, [](detail::Reached) { return true; });
  if (meeting.cell == no_cell) return {};

  // The cell that the second arrival came from is `steps - 1` from its end, and the meeting cell is
  // as far from the other end, or one more. Tracing both at once hides the wait for each step.
  const auto back_from = [&](Cell cell) { return step(topology, cell, flood.way_back(cell)); };
  const std::size_t half = meeting.steps;
  std::vector<Cell> path(2 * half);
  path[half - 1] = step(topology, meeting.cell, meeting.way_back);
  path[half] = meeting.cell;
  for (std::size_t place = 1; place < half; ++place) {
    path[half - 1 - place] = back_from(path[half - place]);
    path[half + place] = back_from(path[half + place - 1]);
  }
  if (path.back() != from && path.back() != to) path.push_back(back_from(path.back()));
  if (path.front() != from) std::reverse(path.begin(), path.end());
  return path;
}

/// The same, from the start to the exit.
template <Topology T>
[[nodiscard]] std::vector<Cell> shortest_path(const Maze<T>& maze, Endpoints ends) {
  return shortest_path(maze, ends.start, ends.exit);
}

} // namespace mazelib
