// The cells along the outer wall. Linear time.
#pragma once

#include <mazelib/core/planar.hpp>
#include <mazelib/generate/rows.hpp>
#include <mazelib/topology/heading.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mazelib {
namespace detail {

// Whether a cell has a side with nothing behind it, other than round the hole of a ring.
template <Topology T>
bool faces_nothing(const T& topology, Cell cell) {
  if (!is_cell(topology, cell)) return false;
  DirectionSet missing;
  for (const Direction way : directions(topology))
    if (!is_stairs(topology, way) && beside(topology, cell, way) == no_cell)
      missing = missing.with(way);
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
  for (Cell first = 0, end = per_floor; first < per_floor; first = end) {
    if constexpr (detail::Patterned<T>) end = detail::row_end(topology, first);
    for (Cell index = first; index < end; ++index) {
      const bool repeats = detail::Patterned<T> && index > first + 2 && index + 1 < end;
      if (repeats ? touched[index - 2] != 0 : detail::faces_nothing(whole, index)) touch(index);
    }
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
