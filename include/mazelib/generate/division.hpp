// Recursive division (Buck, Mazes for Programmers, 2015): nested chambers with long, straight
// walls. Linear time, and no scratch memory on bare squares.
#pragma once

#include <mazelib/generate/detail/divide.hpp>
#include <mazelib/generate/detail/join_trees.hpp>
#include <mazelib/generate/detail/square_chambers.hpp>
#include <mazelib/generate/detail/square_rows.hpp>

namespace mazelib {

/// Splits the maze by a wall with one door, then does the same to both parts.
struct Division {
  template <Rows T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    if constexpr (detail::in_bulk<T, O>) {
      const detail::SquareChamberBuilder builder{maze};
      detail::divide(static_cast<Cell>(topology.width()), static_cast<Cell>(topology.height()),
                     random, builder);
      builder.sweep();
    } else {
      const detail::FloorPlan plan{topology, workspace};
      for (Cell start = 0; start < topology.index_count(); start += plan.size)
        detail::divide(plan.columns, plan.rows, random,
                       detail::ChamberBuilder<T, O>{maze, observer, plan, start});
      detail::join_leftovers(maze, random, workspace, observer);
    }
  }
};

} // namespace mazelib
