// What showing one floor at a time needs to know about the others.
#pragma once

#include <mazelib/core/kept_span.hpp>
#include <mazelib/core/maze.hpp>

#include <cstddef>
#include <span>
#include <type_traits>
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

/// A route cut at its stairs and at whatever is not a cell: for each floor, a vector of the
/// stretches that lie on it. They are spans of the route, or vectors if the route is a temporary.
template <Topology T, class Route = std::span<const Cell>>
  requires std::convertible_to<Route&, std::span<const Cell>>
auto route_by_floor(const T& topology, Route&& route) {
  using Leg = std::conditional_t<detail::Lasting<Route>, std::span<const Cell>, std::vector<Cell>>;
  std::vector<std::vector<Leg>> legs(floor_count(topology));
  const std::span<const Cell> cells = route;
  const auto floor_at = [&](std::size_t index) {
    return is_cell(topology, cells[index]) ? floor_of(topology, cells[index]) : no_cell;
  };
  for (std::size_t first = 0, end = 0; first < cells.size(); first = end) {
    const Cell floor = floor_at(first);
    while (end < cells.size() && floor_at(end) == floor) ++end;
    if (floor != no_cell) legs[floor].emplace_back(cells.data() + first, cells.data() + end);
  }
  return legs;
}

} // namespace mazelib
