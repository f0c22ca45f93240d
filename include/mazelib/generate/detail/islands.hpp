// How walking carvers find a first cell on each island.
#pragma once

#include <mazelib/generate/detail/field.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <cstdint>
#include <cstring>

namespace mazelib::detail {

// Calls `visit(cell)` for each cell that has a free direction and, by then, no passage. It goes
// round from a random index, so a visit that carves the cell's island is called once an island.
template <Topology T, class Visit>
MAZELIB_INLINE void for_each_root(const Maze<T>& maze, const Field<T>& field, Random& random,
                                  Visit&& visit) {
  const Cell count = maze.topology().index_count();
  Cell cell = random.below(count);
  for (Cell left = BareGrid<T> ? 1 : count; left > 0; --left) {
    if (maze.passages(cell).empty() && !field.free(cell).empty()) visit(cell);
    cell = cell + 1 == count ? 0 : cell + 1;
  }
}

// Calls `visit(root, cells)` once for each island of two cells or more. No cell of the field may be
// claimed. It uses the workspace's words, and `seen`, a byte an index.
template <Topology T, class Visit>
MAZELIB_INLINE void for_each_island(const Maze<T>& maze, const Field<T>& field, Random& random,
                                    Workspace& workspace, std::uint8_t* seen, Visit&& visit) {
  const Cell count = maze.topology().index_count();
  if constexpr (BareGrid<T>) {
    for_each_root(maze, field, random, [&](Cell root) { visit(root, count); });
  } else {
    Cell* const queue = workspace.words(count);
    std::memset(seen, 0, count);
    for_each_root(maze, field, random, [&](Cell root) {
      Cell cells = 0;
      const auto reach = [&](Cell cell) {
        if (seen[cell] == 0) queue[cells++] = cell;
        seen[cell] = 1;
      };
      reach(root);
      for (Cell head = 0; head < cells; ++head)
        for (const Direction direction : field.free(queue[head]))
          reach(field.step(queue[head], direction));
      if (cells > 0) visit(root, cells);
    });
  }
}

} // namespace mazelib::detail
