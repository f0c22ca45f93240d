// The parts of a maze that no route joins. Linear time; 4 bytes a cell kept, and 10 at peak.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/navigate/detail/flood.hpp>

#include <cstdint>
#include <vector>

namespace mazelib {

/// The label of what is not a cell, such as a hole in a mask.
inline constexpr std::uint32_t no_component = 0xFFFF'FFFF;

/// The connected parts of a maze, numbered from 0 in the order of their lowest cells.
struct Components {
  /// Each cell's part, or `no_component` for a hole.
  CellMap<std::uint32_t> labels;
  /// How many cells each part has.
  std::vector<Cell> sizes;

  /// How many parts there are.
  [[nodiscard]] Cell count() const { return static_cast<Cell>(sizes.size()); }
  /// Whether a route joins two cells.
  [[nodiscard]] bool connected(Cell a, Cell b) const {
    return labels[a] == labels[b] && labels[a] != no_component;
  }
};

/// Finds the connected parts. A cell without passages is a part by itself.
template <Topology T>
[[nodiscard]] Components components(const Maze<T>& maze) {
  Components parts{CellMap<std::uint32_t>{maze.topology(), no_component}, {}};
  detail::Flood flood{parts.labels.size()};
  for (Cell cell = 0, end = parts.labels.size(); cell < end && flood.count() < end; ++cell) {
    if (flood.reached(cell) || !is_cell(maze.topology(), cell)) continue;
    const Cell before = flood.count();
    flood.add_source(cell);
    flood.spread(maze, [labels = parts.labels.values().data(),
                        label = parts.count()](detail::Reached reached) {
      labels[reached.cell] = label;
      return true;
    });
    parts.sizes.push_back(flood.count() - before);
  }
  return parts;
}

} // namespace mazelib
