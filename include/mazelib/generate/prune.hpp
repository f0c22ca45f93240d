// Pruning: a sparse maze, whose dead ends are filled back with rock. Linear time, 4 bytes a cell.
#pragma once

#include <mazelib/generate/detail/pass.hpp>

#include <algorithm>
#include <optional>

namespace mazelib {
namespace detail {

// Walls up a dead end with its twins, and tells how many they were. They stay if one is kept, or if
// they are all that is left round the cell that they lead to.
template <Topology T>
MAZELIB_NOINLINE Cell close_twins(Maze<T>& maze, Flips flips, Passage way_out, Endpoints kept) {
  const T& topology = maze.topology();
  const Cell next = step(topology, way_out.cell, way_out.direction);
  DirectionSet rest = maze.passages(next).without(topology.back(way_out.cell, way_out.direction));
  for (const Flip& flip : flips) {
    const auto [cell, way] = flip(way_out);
    if (cell == kept.start || cell == kept.exit) return 0;
    if (flip(next) == next) rest = rest.without(topology.back(cell, way));
  }
  if (rest.empty()) return 0;
  Cell closed = 1;
  maze.close(way_out.cell, way_out.direction);
  for (const Flip& flip : flips)
    if (const auto [cell, way] = flip(way_out); maze.is_open(cell, way))
      closed += maze.close(cell, way) ? 1U : 0U;
  return closed;
}

} // namespace detail

/// Walls up `share` thousandths of the open cells, rounded up, each a dead end when its turn comes.
/// Loops, the cells in `keep` and the last two cells of an island stay, and so stay connected.
template <Topology T>
void prune(Maze<T>& maze, Seed seed, Share share, std::optional<Endpoints> keep,
           Workspace& workspace, const Mirror& mirror = {}) {
  constexpr Seed tag = seed_from_word("prune");
  Random random{derive_seed(seed, tag)};
  const Cell open_cells = detail::count_open_cells(maze);
  const Endpoints kept = keep ? *keep : Endpoints{no_cell, no_cell};
  const detail::Flips flips = flips_on(mirror, maze.topology());
  detail::DeadEnds dead_ends{maze, workspace};

  for (Cell wanted = detail::share_of("prune", share, open_cells);
       wanted > 0 && dead_ends.count > 0;) {
    Cell& drawn = dead_ends.draw(random);
    const Cell cell = drawn;
    const Direction way_out = maze.passages(cell).front();
    const Cell next = maze.follow(cell, way_out); // none if the cell has gone with a twin
    if (next != no_cell && cell != kept.start && cell != kept.exit &&
        !maze.passages(next).is_single()) {
      if (flips.count > 0) {
        wanted -= (std::min)(wanted, detail::close_twins(maze, flips, {cell, way_out}, kept));
      } else {
        maze.close(cell, way_out);
        --wanted;
      }
      drawn = next;
      if (maze.passages(next).is_single()) continue;
    }
    dead_ends.drop(drawn);
  }
}

/// The same, with memory of its own.
template <Topology T>
void prune(Maze<T>& maze, Seed seed, Share share, std::optional<Endpoints> keep = {},
           const Mirror& mirror = {}) {
  Workspace workspace;
  prune(maze, seed, share, keep, workspace, mirror);
}

} // namespace mazelib
