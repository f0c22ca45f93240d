// Kruskal's algorithm (1956) on walls in random order: many short dead ends, evenly spread.
// Near-linear time; 4 bytes a cell and 5 a wall.
#pragma once

#include <mazelib/generate/disjoint_sets.hpp>
#include <mazelib/generate/rows.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace mazelib {
namespace detail {

// Calls `visit(cell, direction)` once for each pair of sides that meet, from the lower cell.
template <Topology T, class Visit>
MAZELIB_INLINE void for_each_inner_wall(const T& topology, Visit&& visit) {
  for (Cell first = 0, end = topology.index_count(); first < topology.index_count(); first = end) {
    if constexpr (BareGrid<T>) end = row_end(topology, first);
    const Row row{topology, first, end};
    for (Cell cell = first; cell < end; ++cell) {
      const Links links = row.links(cell);
      const DirectionSet later{static_cast<std::uint8_t>(links.beside.bits | links.below.bits)};
      for (const Direction direction : later) visit(cell, direction);
    }
  }
}

// Opens walls in random order until each island is one tree. With `Started`, the maze may have
// passages already, though no loop.
template <bool Started, Topology T, Observer O>
void join_trees(Maze<T>& maze, Random random, Workspace& workspace, O& observer) {
  const T& topology = maze.topology();
  const Cell cells = topology.index_count();
  const std::size_t most_walls = std::size_t{cells} * ((topology.direction_count() + 1) / 2);
  Cell* const words = workspace.words(cells + most_walls);
  Cell* const wall_cells = words + cells;
  std::uint8_t* const wall_directions = workspace.bytes(most_walls);

  DisjointSets sets{words};
  sets.separate(0, cells);
  if constexpr (Started)
    for_each_passage(maze, [&](Passage passage, Cell other) { sets.join(passage.cell, other); });

  // Fisher and Yates's shuffle, inside out.
  std::uint32_t walls = 0;
  for_each_inner_wall(topology, [&](Cell cell, Direction direction) {
    if (Started && sets.find(cell) == sets.find(step(topology, cell, direction))) return;
    const std::uint32_t place = random.below(walls + 1);
    wall_cells[walls] = cell;
    wall_directions[walls] = direction;
    std::swap(wall_cells[walls], wall_cells[place]);
    std::swap(wall_directions[walls], wall_directions[place]);
    ++walls;
  });

  std::uint8_t* const masks = maze.mutable_masks().data();
  for (std::uint32_t wall = 0; wall < walls; ++wall) {
    const Cell cell = wall_cells[wall];
    const Direction direction = to_direction(wall_directions[wall]);
    const Cell other = step(topology, cell, direction);
    const unsigned opens = sets.join(cell, other) ? 1 : 0;
    masks[cell] |= static_cast<std::uint8_t>(opens << direction);
    masks[other] |= static_cast<std::uint8_t>(opens << topology.back(cell, direction));
    if (opens != 0) observer(Passage{cell, direction});
  }
}

// A row algorithm leaves several trees where a mask or a cell's shape cuts a row off from the next.
template <Topology T, Observer O>
void join_leftovers(Maze<T>& maze, Random random, Workspace& workspace, O& observer) {
  if constexpr (!BareGrid<T>) join_trees<true>(maze, random, workspace, observer);
}

} // namespace detail

/// Takes the walls in random order, and opens each one whose cells are not yet connected.
struct Kruskal {
  template <Topology T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    detail::join_trees<false>(maze, random, workspace, observer);
  }
};

} // namespace mazelib
