// The cells along the outer wall. Linear time.
#pragma once

#include <mazelib/core/planar.hpp>
#include <mazelib/generate/pattern.hpp>
#include <mazelib/topology/heading.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazelib {
namespace detail {

// Whether a cell has a side with nothing behind it, other than round the hole of a ring.
template <Topology T>
bool faces_nothing(const T& topology, Cell cell, DirectionSet missing) {
  if constexpr (Planar<T>) {
    if (missing.empty()) return false;
    const Sides sides = topology.sides(cell);
    return std::any_of(sides.begin(), sides.end(), [&](const Side& side) {
      return missing.contains(side.direction) && side.bend >= 0;
    });
  } else {
    return !missing.empty();
  }
}

} // namespace detail

/// The cells with a side on the outer wall, in rising order. Walls round the middle of a ring, or
/// round a hole that a mask encloses, do not count. On a topology of your own, every side without a
/// neighbour does, or every such direction if it has no place in the plane.
template <Topology T>
[[nodiscard]] std::vector<Cell> border_cells(const T& topology) {
  const auto whole = [&] {
    if constexpr (detail::Patterned<T>)
      return detail::Pattern<T>::of(topology);
    else
      return topology;
  }();

  // The outside comes in from the edge of one floor, through holes, until it meets cells.
  const Cell per_floor = topology.index_count() / floor_count(topology);
  std::vector<std::uint8_t> touched(per_floor);
  std::vector<Cell> outside;
  const auto touch = [&](Cell index) {
    if (touched[index] == 0 && !is_cell(topology, index)) outside.push_back(index);
    touched[index] = 1;
  };
  for (Cell index = 0; index < per_floor; ++index) {
    if (!is_cell(whole, index)) continue;
    DirectionSet missing;
    for (const Direction way : directions(whole))
      if (!is_stairs(whole, way) && whole.neighbour(index, way) == no_cell)
        missing = missing.with(way);
    if (detail::faces_nothing(whole, index, missing)) touch(index);
  }
  while (!outside.empty()) {
    const Cell hole = outside.back();
    outside.pop_back();
    for (const Direction way : directions(whole))
      if (const Cell next = whole.neighbour(hole, way); next < per_floor) touch(next);
  }

  std::vector<Cell> border;
  for (Cell first = 0; first < topology.index_count(); first += per_floor)
    for (Cell index = 0; index < per_floor; ++index)
      if (touched[index] != 0 && is_cell(topology, index)) border.push_back(first + index);
  return border;
}

} // namespace mazelib
