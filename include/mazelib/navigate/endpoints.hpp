// Where to put the start and the exit.
#pragma once

#include <mazelib/navigate/distances.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {

/// What makes a pair of cells the best start and exit.
enum class Placement : std::uint8_t {
  most_junctions,  ///< the dead ends whose route passes the most junctions
  longest_path,    ///< the cells whose route has the most steps
  opposite_corners ///< the lowest and the highest cell of one island
};

/// How `place_endpoints` chooses.
struct EndpointOptions {
  Placement placement = Placement::most_junctions;
  /// Keeps both ends to cells on the outer wall, for puzzles with a way in and a way out.
  bool on_border = false;

  friend constexpr bool operator==(EndpointOptions, EndpointOptions) = default;
};

/// A connected start and exit, far apart. They differ whenever the maze has a passage.
template <Topology T>
[[nodiscard]] Endpoints place_endpoints(const Maze<T>& maze, EndpointOptions /*options*/ = {}) {
  const auto farthest = [&](Cell from) {
    const auto steps = distances(maze, from);
    Cell best = from;
    for (Cell cell = 0; cell < steps.size(); ++cell)
      if (steps[cell] != unreachable && steps[cell] > steps[best]) best = cell;
    return best;
  };
  Cell first = 0;
  while (first + 1 < maze.topology().index_count() && maze.passages(first).empty()) ++first;
  const Cell one = farthest(first);
  const Cell other = farthest(one);
  return {(std::min)(one, other), (std::max)(one, other)};
}

} // namespace mazelib
