// What clicks, stale indices and bad arithmetic hand to the library, mixed with good values.
#pragma once

#include "support/sample_mazes.hpp"

#include <limits>

namespace careless {

using namespace mazelib;

// A third are cells. The rest are no_cell, just past the end, far past it, or any index, which on
// a mask may be a hole.
template <class T>
Cell any_cell(const T& topology, Random& random) {
  const Cell count = topology.index_count();
  const Cell choices[] = {support::random_cell(topology, random),
                          support::random_cell(topology, random),
                          no_cell,
                          count,
                          count + random.below(no_cell - count),
                          random.below(count)};
  return choices[random.below(6)];
}

inline Direction any_direction(Random& random) {
  return to_direction(random.below(random.chance(800) ? max_directions : 256));
}

inline double any_number(Random& random) {
  using Limits = std::numeric_limits<double>;
  const double odd[] = {0, 1e-300, 1e300, -1e18, Limits::infinity(), Limits::quiet_NaN()};
  return random.chance(700) ? random.below(1200) / 100.0 - 2 : odd[random.below(6)];
}

inline Vec2 any_point(Random& random) { return {any_number(random), any_number(random)}; }

// Calls `check(maze, random)` many times for each kind of maze on every grid.
template <class Check>
void on_every_maze(Check check, int rounds = 8) {
  static const std::vector<Maze<AnyGrid>> mazes = support::sample_mazes(4, 4);
  Random random{12};
  for (const Maze<AnyGrid>& maze : mazes)
    for (int round = 0; round < rounds; ++round) check(maze, random);
}

} // namespace careless
