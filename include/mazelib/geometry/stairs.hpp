// What showing one floor at a time needs to know about the others.
#pragma once

#include <mazelib/core/maze.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace mazelib {

/// The stairs that lead out of a cell.
struct Stairs {
  bool up = false;
  bool down = false;
};

/// Whether a cell has a passage to a floor with a higher number, and to one with a lower.
template <Topology T>
Stairs stairs_at(const Maze<T>& maze, Cell cell) {
  Stairs stairs;
  const Cell floor = floor_of(maze.topology(), cell);
  for (const Direction direction : maze.passages(cell)) {
    const Cell other = floor_of(maze.topology(), maze.follow(cell, direction));
    stairs = {stairs.up || other > floor, stairs.down || other < floor};
  }
  return stairs;
}

/// A route cut at its stairs: for each floor, the stretches that lie on it. They borrow the route.
template <Topology T>
std::vector<std::vector<std::span<const Cell>>> route_by_floor(const T& topology,
                                                               std::span<const Cell> route) {
  std::vector<std::vector<std::span<const Cell>>> legs(floor_count(topology));
  while (!route.empty()) {
    MAZELIB_ASSERT(is_cell(topology, route[0]), "the cell is outside the maze");
    const Cell floor = floor_of(topology, route[0]);
    std::size_t count = 1;
    while (count < route.size() && floor_of(topology, route[count]) == floor) ++count;
    legs[floor].push_back(route.first(count));
    route = route.subspan(count);
  }
  return legs;
}

} // namespace mazelib
