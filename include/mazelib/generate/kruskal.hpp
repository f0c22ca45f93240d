// Kruskal's algorithm (1956) on walls in random order: many short dead ends, evenly spread.
// Near-linear time; 4 bytes a cell and 5 a wall.
#pragma once

#include <mazelib/generate/detail/join_trees.hpp>

namespace mazelib {

/// Takes the walls in random order, and opens each one whose cells are not yet connected.
struct Kruskal {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    detail::join_trees<false>(maze, random, workspace, observer);
  }
};

} // namespace mazelib
