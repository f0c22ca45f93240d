// Steps from one cell to all others. Linear time; 4 bytes a cell kept, and 6 at peak.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/navigate/detail/flood.hpp>

#include <cstdint>

namespace mazelib {

/// The distance to a cell that no route leads to.
inline constexpr std::uint32_t unreachable = 0xFFFF'FFFF;

/// The fewest steps from `from` to each cell, or `unreachable`.
template <Topology T>
[[nodiscard]] CellMap<std::uint32_t> distances(const Maze<T>& maze, Cell from) {
  CellMap<std::uint32_t> steps{maze.topology(), unreachable};
  if (!is_cell(maze.topology(), from)) return steps;
  detail::Flood flood{steps.size()};
  flood.add_source(from);
  flood.spread</*KeepsOrder=*/false>(maze,
                                     [values = steps.values().data()](detail::Reached reached) {
                                       values[reached.cell] = reached.steps;
                                       return true;
                                     });
  return steps;
}

} // namespace mazelib
