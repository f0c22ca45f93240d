// Depth-first carving: long, winding corridors with about 10% dead ends.
#pragma once

#include <mazelib/generate/algorithm.hpp>

#include <vector>

namespace mazelib {

/// Walks to a random free neighbour, and backs up when there is none.
struct DepthFirst {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& /*workspace*/, O& observer) const {
    const T& topology = maze.topology();
    const Cell count = topology.index_count();
    const Cell first = random.below(count);
    std::vector<Cell> stack;
    for (Cell index = 0; index < count; ++index) {
      const Cell root = (first + index) % count;
      if (is_cell(topology, root) && maze.passages(root).empty()) stack.push_back(root);
      while (!stack.empty()) {
        const Cell cell = stack.back();
        DirectionSet choices;
        for (const Direction direction : directions(topology))
          if (const Cell next = topology.neighbour(cell, direction);
              next != no_cell && maze.passages(next).empty())
            choices = choices.with(direction);
        if (choices.empty()) {
          stack.pop_back();
          continue;
        }
        const Direction direction = choices[random.below(choices.size())];
        maze.open(cell, direction);
        observer(Passage{cell, direction});
        stack.push_back(maze.follow(cell, direction));
      }
    }
  }
};

} // namespace mazelib
