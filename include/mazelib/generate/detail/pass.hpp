// What the passes that rework a maze share. They treat a cell with no passage as solid rock, which
// stays shut.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/generate/workspace.hpp>

#include <cstdint>
#include <span>

namespace mazelib::detail {

// Rounded up, so that any share above 0 has an effect.
inline Cell share_of(const char* name, Share share, Cell total) {
  validate_range(name, share, 0, whole_share).or_fail();
  return static_cast<Cell>((std::int64_t{total} * share + whole_share - 1) / whole_share);
}

// The directions in which a cell has no passage.
template <Topology T>
MAZELIB_INLINE DirectionSet closed_ways(const Maze<T>& maze, Cell cell) {
  return {static_cast<std::uint8_t>(directions(maze.topology()).bits & ~maze.passages(cell).bits)};
}

inline Cell count_open_cells(std::span<const std::uint8_t> masks) {
  Cell count = 0;
  for (const std::uint8_t mask : masks) count += mask != 0 ? 1U : 0U;
  return count;
}

// The dead ends in rising order, in the workspace's words.
inline std::span<Cell> list_dead_ends(std::span<const std::uint8_t> masks, Workspace& workspace) {
  Cell* const list = workspace.words(masks.size());
  Cell count = 0;
  Cell cell = 0;
  for (const std::uint8_t mask : masks) {
    list[count] = cell++;
    count += DirectionSet{mask}.is_single() ? 1U : 0U;
  }
  return {list, count};
}

} // namespace mazelib::detail
