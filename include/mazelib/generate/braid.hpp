// Braiding: fewer dead ends, and a loop for each wall that it opens. Linear time, 4 bytes a cell.
#pragma once

#include <mazelib/generate/detail/pass.hpp>

#include <cstdint>
#include <span>

namespace mazelib {

/// Removes `share` thousandths of the dead ends, rounded up, by opening a wall of each, to another
/// dead end where it can. One that has only the border and solid rock round it stays.
template <Topology T>
void braid(Maze<T>& maze, Seed seed, Share share, Workspace& workspace) {
  constexpr Seed tag = seed_from_word("braid");
  Random random{derive_seed(seed, tag)};
  const std::span<Cell> dead_ends = detail::list_dead_ends(maze.masks(), workspace);
  auto untried = static_cast<Cell>(dead_ends.size());
  for (Cell wanted = detail::share_of("braid", share, untried); wanted > 0 && untried > 0;) {
    Cell& drawn = dead_ends[random.below(untried)];
    const Cell cell = drawn;
    drawn = dead_ends[--untried];
    if (!maze.passages(cell).is_single()) continue;

    DirectionSet walls[2]; // to other cells, and to dead ends
    for (const Direction direction : detail::closed_ways(maze, cell))
      if (const Cell other = detail::beside(maze.topology(), cell, direction);
          other != no_cell && !maze.passages(other).empty())
        walls[maze.passages(other).is_single() ? 1 : 0].bits |= bit_of(direction);
    const bool pair = !walls[1].empty() && (wanted > 1 || walls[0].empty());
    const DirectionSet choices = walls[pair ? 1 : 0];
    if (choices.empty()) continue;
    detail::open_unchecked(maze, cell, choices[random.below(choices.size())]);
    wanted -= pair && wanted > 1 ? 2 : 1;
  }
}

/// The same, with memory of its own.
template <Topology T>
void braid(Maze<T>& maze, Seed seed, Share share) {
  Workspace workspace;
  braid(maze, seed, share, workspace);
}

} // namespace mazelib
