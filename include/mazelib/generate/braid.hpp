// Braiding: fewer dead ends, and a loop for each wall that it opens. Linear time, 4 bytes a cell.
#pragma once

#include <mazelib/generate/detail/pass.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {

/// Removes `share` thousandths of the dead ends, rounded up, by opening a wall of each, to another
/// dead end where it can. One that has only the border and solid rock round it stays.
template <Topology T>
void braid(Maze<T>& maze, Seed seed, Share share, Workspace& workspace, const Mirror& mirror = {}) {
  constexpr Seed tag = seed_from_word("braid");
  Random random{derive_seed(seed, tag)};
  const detail::LocalCopy<T> topology = maze.topology();
  const std::uint8_t* const masks = mask_bytes(maze);
  const detail::Flips flips = flips_on(mirror, maze.topology());
  detail::DeadEnds untried{maze, workspace};
  for (Cell wanted = detail::share_of("braid", share, untried.count);
       wanted > 0 && untried.count > 0;) {
    Cell& drawn = untried.draw(random);
    const Cell cell = drawn;
    untried.drop(drawn);
    if (!DirectionSet{masks[cell]}.is_single()) continue;

    DirectionSet walls[2]; // to other cells, and to dead ends
    for (const Direction direction : detail::closed_ways(maze, cell))
      if (const Cell other = detail::beside(topology, cell, direction);
          other != no_cell && masks[other] != 0)
        walls[DirectionSet{masks[other]}.is_single() ? 1 : 0].bits |= bit_of(direction);
    const bool pair = !walls[1].empty() && (wanted > 1 || walls[0].empty());
    const DirectionSet choices = walls[pair ? 1 : 0];
    if (choices.empty()) continue;
    const Direction way = choices[random.below(choices.size())];
    detail::open_unchecked(maze, cell, way);
    Cell removed = pair ? 2 : 1;
    if (flips.count > 0)
      detail::open_twins(maze, flips, {cell, way}, [&](Cell one, Cell other) {
        for (const Cell end : {one, other}) removed += maze.passages(end).is_single() ? 1U : 0U;
      });
    wanted -= (std::min)(wanted, removed);
  }
}

/// The same, with memory of its own.
template <Topology T>
void braid(Maze<T>& maze, Seed seed, Share share, const Mirror& mirror = {}) {
  Workspace workspace;
  braid(maze, seed, share, workspace, mirror);
}

} // namespace mazelib
