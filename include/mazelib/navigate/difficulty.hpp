// The model behind the difficulty score: an explorer who knows where the exit lies, but not the
// way. At each cell it takes a passage to a cell that it has not been in, or backs up if there is
// none.
#pragma once

#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazelib::detail {

// How strongly the step from `cell` to `next` draws the explorer, who sees a dead end from next
// door.
template <Topology T>
MAZELIB_INLINE unsigned appeal(const Maze<T>& maze, Cell cell, Cell next, Cell exit) {
  if (next != exit && maze.passages(next).size() == 1) return 0;
  return min_steps(maze.topology(), next, exit) < min_steps(maze.topology(), cell, exit) ? 3 : 1;
}

// The steps that one explorer takes between connected ends. `seen` starts as zeros.
template <Topology T>
std::uint64_t explore(const Maze<T>& maze, Endpoints ends, Random& random, std::uint8_t* seen,
                      std::vector<Cell>& trail) {
  std::uint64_t steps = 0;
  trail.assign(1, ends.start);
  for (; trail.back() != ends.exit; ++steps) {
    const Cell cell = trail.back();
    seen[cell] = 1;
    Cell tickets[3 * max_directions];
    unsigned count = 0;
    for (const Direction direction : maze.passages(cell))
      if (const Cell next = maze.follow(cell, direction); seen[next] == 0) {
        tickets[count] = tickets[count + 1] = tickets[count + 2] = next;
        count += appeal(maze, cell, next, ends.exit);
      }
    if (count == 0)
      trail.pop_back();
    else
      trail.push_back(tickets[random.below(count)]);
  }
  return steps;
}

// With loops no formula gives the explorer's mean, so a fixed team, smaller on a large maze, walks.
template <Topology T>
std::uint64_t sampled_difficulty(const Maze<T>& maze, Endpoints ends, Cell island_cells) {
  const Cell explorers = std::clamp<Cell>((Cell{1} << 20) / island_cells, 16, 64);
  Random random{derive_seed(0, "explorers")};
  std::vector<std::uint8_t> seen;
  std::vector<Cell> trail;
  std::uint64_t total = 0;
  for (Cell explorer = 0; explorer < explorers; ++explorer) {
    seen.assign(maze.masks().size(), 0);
    total += explore(maze, ends, random, seen.data(), trail);
  }
  return (total + explorers / 2) / explorers;
}

} // namespace mazelib::detail
