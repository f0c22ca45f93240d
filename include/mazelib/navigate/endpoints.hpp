// Where to put the start and the exit. Linear time on any maze.
#pragma once

#include <mazelib/navigate/border.hpp>
#include <mazelib/navigate/detail/flooded_endpoints.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>

#include <cstdint>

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

template <Topology T>
Endpoints endpoints_among(const Maze<T>& maze, Placement placement,
                          const Buffer<Cell>& candidates) {
  const bool corners = placement == Placement::opposite_corners;
  const bool junctions = placement == Placement::most_junctions;
  Endpoints ends = no_ends;
  if (!corners)
    ends = maze.topology().index_count() <= SmallArm::cell_limit
               ? tree_diameter<SmallArm>(maze, junctions, candidates)
               : tree_diameter<LargeArm>(maze, junctions, candidates);
  return ends != no_ends ? ends : flooded_endpoints(maze, corners, candidates);
}

} // namespace detail

/// A connected start and exit, which differ whenever the maze has a passage; the start is the
/// lower. Without loops the pair is the best of all islands, with ties going to the longer route
/// and then to the lowest pair. With loops it is on the largest island, and at least half as many
/// steps apart as any two cells there.
template <Topology T>
[[nodiscard]] Endpoints place_endpoints(const Maze<T>& maze, EndpointOptions options = {}) {
  const T& topology = maze.topology();
  Endpoints ends = detail::no_ends;
  if (options.on_border)
    ends = detail::endpoints_among(maze, options.placement, detail::list_border(topology));
  if (ends == detail::no_ends) ends = detail::endpoints_among(maze, options.placement, {});
  if (ends != detail::no_ends) return ends;
  const Cell first = detail::sample_cell(topology);
  return {first, first};
}

} // namespace mazelib
