// Joining trees through random walls: all of Kruskal's algorithm, and the last step of those that
// work row by row.
#pragma once

#include <mazelib/generate/detail/inner_walls.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// Opens each wall in turn unless its cells are connected.
template <Topology T, Observer O>
void open_bridges(Maze<T>& maze, const WallList walls, DisjointSets sets, O& observer) {
  constexpr std::uint32_t batch = 32;
  const T& topology = maze.topology();
  std::uint8_t* const masks = mask_bytes(maze);
  DisjointSets::Ascent sides[batch][2];
  for (std::uint32_t done = 0, size = 0; done < walls.count; done += size) {
    size = (std::min)(batch, walls.count - done);
    for (std::uint32_t index = 0; index < size; ++index) {
      const Passage wall = walls[done + index];
      sides[index][0] = sets.ascend(wall.cell);
      sides[index][1] = sets.ascend(step(topology, wall.cell, wall.direction));
    }
    for (std::uint32_t index = 0; index < size; ++index) {
      const auto [own, other] = sides[index];
      const Direction direction = walls[done + index].direction;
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
  if constexpr (Started)
    connect_passages(maze, sets);
  else
    sets.separate(0, cells);

  WallList walls{words + cells, workspace.bytes(most_walls)};
  for_each_linked(topology, [&](Cell cell, Links links) {
    for (const Direction direction : links.later())
      if (!Started || sets.flat_root(cell) != sets.flat_root(step(topology, cell, direction)))
        walls.add(cell, direction);
  });
  walls.shuffle(random);
  open_bridges(maze, walls, sets, observer);
}

// A row algorithm leaves several trees where a mask or a cell's shape cuts a row off from the next.
template <Topology T, Observer O>
void join_leftovers(Maze<T>& maze, Random random, Workspace& workspace, O& observer) {
  if constexpr (!BareGrid<T>) {
    Cell sides = 0;
    for (const std::uint8_t mask : maze.masks()) sides += DirectionSet{mask}.size();
    if (sides / 2 + 1 < cell_count(maze.topology()))
      join_trees<true>(maze, random, workspace, observer);
  }
}

} // namespace mazelib::detail
