// Pruning: a sparse maze, whose dead ends are filled back with rock. Linear time, 4 bytes a cell.
#pragma once

#include <mazelib/generate/detail/pass.hpp>

#include <optional>

namespace mazelib {

/// Walls up `share` thousandths of the open cells, rounded up, each a dead end when its turn comes.
/// Loops, the cells in `keep` and the last two cells of an island stay, and so stay connected.
template <Topology T>
void prune(Maze<T>& maze, Seed seed, Share share, std::optional<Endpoints> keep,
           Workspace& workspace) {
  constexpr Seed tag = seed_from_word("prune");
  Random random{derive_seed(seed, tag)};
  const Cell open_cells = detail::count_open_cells(maze);
  const Endpoints kept = keep ? *keep : Endpoints{no_cell, no_cell};
  detail::DeadEnds dead_ends{maze, workspace};

  for (Cell wanted = detail::share_of("prune", share, open_cells);
       wanted > 0 && dead_ends.count > 0;) {
    Cell& drawn = dead_ends.draw(random);
    const Cell cell = drawn;
    const Direction way_out = maze.passages(cell).front();
    const Cell next = step(maze.topology(), cell, way_out);
    if (cell != kept.start && cell != kept.exit && !maze.passages(next).is_single()) {
      maze.close(cell, way_out);
      --wanted;
      drawn = next;
      if (maze.passages(next).is_single()) continue;
    }
    dead_ends.drop(drawn);
  }
}

/// The same, with memory of its own.
template <Topology T>
void prune(Maze<T>& maze, Seed seed, Share share, std::optional<Endpoints> keep = {}) {
  Workspace workspace;
  prune(maze, seed, share, keep, workspace);
}

} // namespace mazelib
