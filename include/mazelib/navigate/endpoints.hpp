// Where to put the start and the exit. Linear time on any maze.
#pragma once

#include <mazelib/navigate/border.hpp>
#include <mazelib/navigate/detail/flood.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mazelib {

/// What makes a pair of cells the best start and exit.
enum class Placement : std::uint8_t {
  most_junctions,  ///< the dead ends whose route passes the most junctions
  longest_path,    ///< the cells whose route has the most steps
  opposite_corners ///< the lowest and the highest cell of the largest island
};

/// How `place_endpoints` chooses.
struct EndpointOptions {
  Placement placement = Placement::most_junctions;
  /// Chooses among the `border_cells`, dead ends or not, for puzzles with a way in and a way
  /// out. It has no effect where no two of them are connected, as on a torus.
  bool on_border = false;

  friend constexpr bool operator==(EndpointOptions, EndpointOptions) = default;
};

namespace detail {

// Placement by flooding, among the `candidates` (in rising order; all cells if there are none) of
// the largest island that has two: the cell farthest from the lowest, and the one farthest from it.
template <Topology T>
std::optional<Endpoints> flooded_endpoints(const Maze<T>& maze, bool corners,
                                           std::span<const Cell> candidates) {
  struct Sweep {
    Cell size = 0, first = 0, highest = 0, farthest = 0;
  };
  const Cell count = maze.topology().index_count();
  std::vector<std::uint8_t> eligible(count, candidates.empty());
  for (const Cell cell : candidates) eligible[cell] = 1;

  Flood flood{count};
  const auto sweep = [&](Cell from) {
    const std::size_t before = flood.order().size();
    flood.add_source(from);
    flood.spread(maze, [](Reached) { return true; });
    Sweep found{static_cast<Cell>(flood.order().size() - before), from, from, from};
    for (const Cell cell : flood.order().subspan(before))
      if (eligible[cell] != 0) {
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
  if (best.size == 0) return std::nullopt;
  if (corners) return Endpoints{best.first, best.highest};
  flood.reset(count);
  const Cell other = sweep(best.farthest).farthest;
  return Endpoints{(std::min)(best.farthest, other), (std::max)(best.farthest, other)};
}

template <Topology T>
std::optional<Endpoints> endpoints_among(const Maze<T>& maze, Placement placement,
                                         std::span<const Cell> candidates) {
  const bool corners = placement == Placement::opposite_corners;
  const bool junctions = placement == Placement::most_junctions;
  std::optional<Endpoints> ends;
  if (!corners)
    ends = maze.topology().index_count() <= SmallArm::cell_limit
               ? tree_diameter<SmallArm>(maze, junctions, candidates)
               : tree_diameter<LargeArm>(maze, junctions, candidates);
  return ends ? ends : flooded_endpoints(maze, corners, candidates);
}

} // namespace detail

/// A connected start and exit, which differ whenever the maze has a passage; the start is the
/// lower. Without loops the pair is the best of all islands, with ties going to the longer route
/// and then to the lowest pair. With loops it is on the largest island, and at least half as many
/// steps apart as any two cells there.
template <Topology T>
[[nodiscard]] Endpoints place_endpoints(const Maze<T>& maze, EndpointOptions options = {}) {
  const T& topology = maze.topology();
  if (options.on_border) {
    const std::vector<Cell> border = border_cells(topology);
    if (const auto ends = detail::endpoints_among(maze, options.placement, border)) return *ends;
  }
  if (const auto ends = detail::endpoints_among(maze, options.placement, {})) return *ends;
  Cell first = 0;
  while (first + 1 < topology.index_count() && !is_cell(topology, first)) ++first;
  return {first, first};
}

} // namespace mazelib
