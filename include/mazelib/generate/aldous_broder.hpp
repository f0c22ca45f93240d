// The algorithm of Aldous (1990) and Broder (1989): every perfect maze is equally likely, as with
// Wilson's, but the walk must cover the maze, which takes about n log n log n steps on a compact
// shape.
#pragma once

#include <mazelib/generate/detail/islands.hpp>
#include <mazelib/generate/detail/random_walk.hpp>

#include <cstdint>

namespace mazelib {

/// Walks at random, and opens the way into each cell that it enters for the first time.
struct AldousBroder {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    const Cell count = topology.index_count();
    std::uint8_t* const seen = workspace.bytes(count + detail::Field<T>::bytes_for(topology));
    const detail::Field<T> field{topology, seen + count};
    field.reset();
    const std::uint8_t* const masks = mask_bytes(maze);
    const detail::RandomWalk walk{topology, field};
    detail::for_each_island(maze, field, random, workspace, seen, [&](Cell root, Cell unvisited) {
      walk.until(root, random, [&, masks](Cell from, Direction direction, Cell to) {
        if (masks[to] != 0 || to == root) [[likely]]
          return false;
        detail::open_and_report(maze, from, direction, observer);
        return --unvisited == 1;
      });
    });
  }
};

} // namespace mazelib
