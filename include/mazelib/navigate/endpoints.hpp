// Where to put the start and the exit. Linear time on any maze.
#pragma once

#include <mazelib/generate/mirror.hpp>
#include <mazelib/navigate/border.hpp>
#include <mazelib/navigate/detail/flooded_endpoints.hpp>
#include <mazelib/navigate/detail/paired_ends.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>

#include <cstdint>

namespace mazelib {

/// What makes a pair of cells the best start and exit.
enum class Placement : std::uint8_t {
  most_junctions,   ///< the dead ends whose route passes the most junctions
  longest_path,     ///< the cells whose route has the most steps
  opposite_corners, ///< the lowest and the highest cell of the largest island
  opposite_sides,   ///< on the outer wall, left and right or top and bottom, by most junctions
  centre            ///< from the outer wall to the middle, by most junctions
};

/// How `place_endpoints` chooses.
struct EndpointOptions {
  Placement placement = Placement::most_junctions;
  /// Chooses among the `border_cells`, dead ends or not, for puzzles with a way in and a way
  /// out. It has no effect where no two of them are connected, as on a torus.
  bool on_border = false;
  /// The start, if it is not to be chosen. A cell with no passage counts as none.
  Cell start = no_cell;
  /// The same for the exit, which is chosen after all if the start does not lead to it.
  Cell exit = no_cell;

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

constexpr bool is_zoned(Placement placement) {
  return placement == Placement::opposite_sides || placement == Placement::centre;
}

// The end that is given, with the other one if that is too, or else the best that the options
// allow.
template <Topology T>
Endpoints given_ends(const Maze<T>& maze, EndpointOptions options, const Mirror& mirror,
                     const Buffer<Cell>& border) {
  const bool from_start = !maze.passages(options.start).empty();
  const Cell given = from_start ? options.start : options.exit;
  if (maze.passages(given).empty()) return no_ends;
  RouteScores scores{maze, options.placement != Placement::longest_path};
  scores.spread_only_from(given);
  const auto suits = [&](Cell cell) {
    return cell != given && !maze.passages(cell).empty() && scores.flood.reached(cell);
  };
  if (from_start && suits(options.exit)) return {given, options.exit};
  Buffer<Cell> candidates = border;
  if (is_zoned(options.placement)) {
    const bool to_middle = options.placement == Placement::centre;
    const Buffer<Zoned> zoned = list_zones(maze, to_middle);
    unsigned own = from_start ? 0 : Zoned::facing;
    for (const auto [cell, zone] : zoned) own = cell == given && !to_middle ? zone : own;
    candidates.clear();
    for (const auto [cell, zone] : zoned)
      if (zone == (own ^ Zoned::facing)) candidates.push_back(cell);
  } else if (suits(mirror.twin(given))) {
    candidates.assign(1, mirror.twin(given));
  }
  const Cell other = best_end(scores, candidates, maze.topology().index_count(), suits);
  return from_start ? Endpoints{given, other} : Endpoints{other, given};
}

} // namespace detail

/// A connected start and exit, which differ whenever the maze has a passage. Without loops the pair
/// is the best of all islands, with ties going to the longer route and then to the lowest pair.
/// With loops it is on the largest island, and at least half as many steps apart as any two cells
/// there. The start is the lower, unless the options say where it is.
///
/// With the mirror of a symmetric maze, `most_junctions` and `longest_path` give twins, so neither
/// end is the better one. Where the maze has no pair of the kind asked for, it gets the next best.
template <Topology T>
[[nodiscard]] Endpoints place_endpoints(const Maze<T>& maze, EndpointOptions options = {},
                                        const Mirror& mirror = {}) {
  const T& topology = maze.topology();
  const detail::Flips flips = flips_on(mirror, topology);
  const bool zoned = detail::is_zoned(options.placement);
  const Placement placement = zoned ? Placement::most_junctions : options.placement;
  detail::Buffer<Cell> border;
  if (options.on_border) border = detail::list_border(topology);

  Endpoints ends = detail::given_ends(maze, options, mirror, border);
  if (ends == detail::no_ends && zoned) {
    ends =
        detail::facing_ends(maze, detail::list_zones(maze, options.placement == Placement::centre));
    if (ends == detail::no_ends) border = detail::list_border(topology);
  }
  if (ends == detail::no_ends && flips.count > 0 && placement != Placement::opposite_corners)
    ends = detail::twin_ends(maze, *flips.first, placement == Placement::most_junctions, border);
  if (ends == detail::no_ends && !border.empty())
    ends = detail::endpoints_among(maze, placement, border);
  if (ends == detail::no_ends) ends = detail::endpoints_among(maze, placement, {});
  if (ends != detail::no_ends) return ends;
  const Cell first = detail::sample_cell(topology);
  return {first, first};
}

} // namespace mazelib
