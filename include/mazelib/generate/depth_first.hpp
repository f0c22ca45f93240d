// Depth-first carving: long, winding corridors with about 10% dead ends. Linear time; one byte a
// cell of workspace, and a stack of at most 4 MB or, on larger mazes, a fraction of a byte a cell.
#pragma once

#include <mazelib/generate/algorithm.hpp>
#include <mazelib/generate/detail/depth_first_walk.hpp>

namespace mazelib {

/// Walks to a random unvisited neighbour, and backs up when there is none.
struct DepthFirst {
  /// The share of steps, in thousandths, that keep the last step's direction if they can.
  Share straightness = 0;
  /// The share of steps, in thousandths, that go along `bias_direction` or against it if they can.
  Share bias = 0;
  /// The axis that `bias` favours.
  Direction bias_direction{};

  /// An error unless both shares are from 0 to 1000 and the direction is below 8.
  Validity validate() const {
    return detail::first_error(
        validate_range("straightness", straightness, 0, whole_share),
        validate_range("bias", bias, 0, whole_share),
        validate_range("bias direction", bias_direction, 0, max_directions - 1));
  }

  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    detail::DepthFirstWalk{random, *this}.advance(maze, workspace, no_cell, observer);
  }

  friend constexpr bool operator==(DepthFirst, DepthFirst) = default;
};

} // namespace mazelib
