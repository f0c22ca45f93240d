// Wilson's algorithm (1996): every perfect maze is equally likely. About n log n steps on a compact
// shape, but the square of the length on a thin one; 3 bytes a cell, and 4 more to find islands.
#pragma once

#include <mazelib/generate/detail/islands.hpp>
#include <mazelib/generate/detail/random_walk.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mazelib {

/// Walks at random from each cell until it meets the maze, and adds that walk without its loops.
struct Wilson {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    constexpr std::uint8_t in_maze = max_directions;
    const T& topology = maze.topology();
    const Cell count = topology.index_count();
    std::uint8_t* const last_exit =
        workspace.bytes(2 * std::size_t{count} + detail::Field<T>::bytes_for(topology));
    std::uint8_t* const seen = last_exit + count;
    const detail::Field<T> field{topology, seen + count};
    field.reset();
    std::memset(last_exit, 0, count);
    detail::for_each_island(maze, field, random, workspace, seen,
                            [last_exit](Cell root, Cell /*cells*/) { last_exit[root] = in_maze; });

    std::uint8_t* const masks = mask_bytes(maze);
    const detail::RandomWalk walk{topology, field};
    for (Cell start = 0; start < count; ++start) {
      if (last_exit[start] == in_maze || field.free(start).empty()) continue;
      // Keeping only the last exit from each cell is what erases the loops.
      walk.until(start, random, [last_exit](Cell from, Direction direction, Cell to) {
        last_exit[from] = direction;
        return last_exit[to] == in_maze;
      });
      Cell cell = start;
      std::uint8_t entrance = 0;
      for (std::uint8_t way = last_exit[cell]; way != in_maze; way = last_exit[cell]) {
        const Direction direction = to_direction(way);
        observer(Passage{cell, direction});
        last_exit[cell] = in_maze;
        masks[cell] = entrance | bit_of(direction);
        entrance = bit_of(field.back(cell, direction));
        cell = field.step(cell, direction);
      }
      masks[cell] |= entrance;
    }
  }
};

} // namespace mazelib
