// Kruskal's algorithm (1956) on walls in random order: many short dead ends, evenly spread.
// Near-linear time; 4 bytes a cell and 5 a wall.
#pragma once

#include <mazelib/generate/disjoint_sets.hpp>
#include <mazelib/generate/draws.hpp>
#include <mazelib/generate/rows.hpp>

#include <algorithm>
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

// Walls in borrowed memory, a cell and a direction each.
struct WallList {
  Cell* cells;
  std::uint8_t* directions;
  std::uint32_t count = 0;

  MAZELIB_INLINE void add(Cell cell, Direction direction) {
    cells[count] = cell;
    directions[count++] = direction;
  }

  // Fisher and Yates's shuffle, with one draw for two swaps.
  void shuffle(Random random) const {
    const auto swap = [list = *this](std::uint32_t one, std::uint32_t other) {
      std::swap(list.cells[one], list.cells[other]);
      std::swap(list.directions[one], list.directions[other]);
    };
    for (std::uint32_t left = count; left > 1; left -= 2) {
      const TwoDice dice{random};
      swap(left - 1, dice.first(left, random));
      swap(left - 2, dice.second(left - 1, random));
    }
  }
};

// Opens each wall in turn unless its cells are connected.
template <Topology T, Observer O>
void open_bridges(Maze<T>& maze, const WallList walls, DisjointSets sets, O& observer) {
  constexpr std::uint32_t batch = 32;
  const T& topology = maze.topology();
  std::uint8_t* const masks = maze.mutable_masks().data();
  DisjointSets::Ascent sides[batch][2];
  for (std::uint32_t done = 0, size = 0; done < walls.count; done += size) {
    size = (std::min)(batch, walls.count - done);
    for (std::uint32_t index = 0; index < size; ++index) {
      const Cell cell = walls.cells[done + index];
      sides[index][0] = sets.ascend(cell);
      sides[index][1] =
          sets.ascend(step(topology, cell, to_direction(walls.directions[done + index])));
    }
    for (std::uint32_t index = 0; index < size; ++index) {
      const auto [own, other] = sides[index];
      const Direction direction = to_direction(walls.directions[done + index]);
      const unsigned opens = sets.join(own, other) ? 1 : 0;
      masks[own.cell] |= static_cast<std::uint8_t>(opens << direction);
      masks[other.cell] |= static_cast<std::uint8_t>(opens << topology.back(own.cell, direction));
      if (opens != 0) observer(Passage{own.cell, direction});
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
  DisjointSets sets{words};
  sets.separate(0, cells);
  if constexpr (Started)
    for_each_passage(maze, [&](Passage passage, Cell other) { sets.join(passage.cell, other); });

  WallList walls{words + cells, workspace.bytes(most_walls)};
  for_each_inner_wall(topology, [&](Cell cell, Direction direction) {
    if (!Started || sets.find(cell) != sets.find(step(topology, cell, direction)))
      walls.add(cell, direction);
  });
  walls.shuffle(random);
  open_bridges(maze, walls, sets, observer);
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
