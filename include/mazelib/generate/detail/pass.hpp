// What the passes that rework a maze share. They treat a cell with no passage as solid rock, which
// stays shut.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/generate/mirror.hpp>
#include <mazelib/generate/workspace.hpp>

#include <cstdint>

namespace mazelib::detail {

// Rounded up, so that any share above 0 has an effect.
inline Cell share_of(const char* name, Share share, Cell total) {
  validate_range(name, share, 0, whole_share).or_fail();
  return static_cast<Cell>((std::int64_t{total} * share + whole_share - 1) / whole_share);
}

// The directions in which a cell of the maze has no passage.
template <Topology T>
MAZELIB_INLINE DirectionSet closed_ways(const Maze<T>& maze, Cell cell) {
  return {static_cast<std::uint8_t>(directions(maze.topology()).bits & ~mask_bytes(maze)[cell])};
}

template <Topology T>
Cell count_open_cells(const Maze<T>& maze) {
  Cell count = 0;
  for (const std::uint8_t mask : maze.masks()) count += mask != 0 ? 1U : 0U;
  return count;
}

// Opens the twins of a passage that are still shut, and calls `before(cell, other)` for each.
template <Topology T, class Before>
MAZELIB_NOINLINE void open_twins(Maze<T>& maze, Flips flips, Passage passage, Before before) {
  for (const Flip& flip : flips)
    if (const auto [cell, way] = flip(passage); !maze.is_open(cell, way)) {
      before(cell, step(maze.topology(), cell, way));
      open_unchecked(maze, cell, way);
    }
}

// The dead ends, to be drawn at random until none is left. It lives in the workspace's words.
struct DeadEnds {
  Cell* cells;
  Cell count = 0;

  template <Topology T>
  DeadEnds(const Maze<T>& maze, Workspace& workspace)
      : cells(workspace.words(maze.topology().index_count())) {
    Cell found = 0;
    Cell cell = 0;
    for (const std::uint8_t mask : maze.masks()) {
      cells[found] = cell++;
      found += DirectionSet{mask}.is_single() ? 1U : 0U;
    }
    count = found;
  }

  MAZELIB_INLINE Cell& draw(Random& random) const { return cells[random.below(count)]; }
  MAZELIB_INLINE void drop(Cell& drawn) { drawn = cells[--count]; }
};

} // namespace mazelib::detail
