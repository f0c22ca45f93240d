// Extra loops, from walls opened anywhere in the maze. Linear time, and no memory.
#pragma once

#include <mazelib/generate/pass.hpp>

#include <cstdint>

namespace mazelib {

/// Opens `share` thousandths of the walls between cells, rounded up; every such set of walls is as
/// likely as any other. Walls of solid rock do not count.
template <Topology T>
void add_loops(Maze<T>& maze, Seed seed, std::int32_t share) {
  const auto for_each_wall = [&](auto&& visit) {
    for (Cell cell = 0, end = maze.topology().index_count(); cell < end; ++cell)
      if (!maze.passages(cell).empty())
        for (const Direction direction : directions(maze.topology()))
          if (const Cell other = maze.topology().neighbour(cell, direction);
              other > cell && other != no_cell)
            visit(cell, direction, !maze.is_open(cell, direction) & !maze.passages(other).empty());
  };
  Cell left = 0;
  for_each_wall([&](Cell, Direction, bool stands) { left += stands ? 1U : 0U; });

  // Selection sampling (Knuth's algorithm S). A draw is taken for open walls too, which spares
  // a branch that no processor could predict.
  constexpr Seed tag = seed_from_word("loops");
  Random random{derive_seed(seed, tag)};
  Cell wanted = detail::share_of("loops", share, left);
  for_each_wall([&](Cell cell, Direction direction, bool stands) {
    if (wanted == 0) return;
    if (stands & (random.below(left) < wanted)) {
      maze.open(cell, direction);
      --wanted;
    }
    left -= stands ? 1U : 0U;
  });
}

} // namespace mazelib
