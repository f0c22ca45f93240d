// Finding the cells along the outer wall, which on a mask follows the holes that reach the edge.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/generate/detail/row.hpp>
#include <mazelib/topology/heading.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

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
    for (const Side& side : topology.sides(cell))
      if (missing.contains(side.direction) && side.bend >= 0) return true;
    return false;
  } else {
    return !missing.empty();
  }
}

template <Topology T>
Buffer<Cell> list_border(const T& topology) {
  validate_topology(topology).or_fail();
  if constexpr (Weavable<T> && !Patterned<T>) // a bridge's sides face nothing
    if (is_woven(topology)) return list_border(topology.base());
  const auto whole = [&] {
    if constexpr (Patterned<T>)
      return Pattern<T>::of(topology);
    else
      return topology;
  }();

  // The outside comes in from the edge of one floor, through holes, until it meets cells.
  const Cell per_floor = topology.index_count() / floor_count(topology);
  Buffer<std::uint8_t> touched(per_floor);
  Buffer<Cell> outside;
  const auto touch = [&](Cell index) {
    if (touched[index] == 0 && !is_cell(topology, index)) outside.push_back(index);
    touched[index] = 1;
  };
  for (Cell first = 0, end = per_floor; first < per_floor; first = end) {
    if constexpr (Patterned<T>) end = row_end(topology, first);
    for (Cell index = first; index < end; ++index) {
      const bool repeats = Patterned<T> && index > first + 2 && index + 1 < end;
      if (repeats ? touched[index - 2] != 0 : faces_nothing(whole, index)) touch(index);
    }
  }
  for (std::size_t done = 0; done < outside.size();) {
    const Cell hole = outside[done++];
    for (const Direction way : directions(whole))
      if (const Cell next = whole.neighbour(hole, way); next < per_floor) touch(next);
  }

  Buffer<Cell> border;
  for (Cell first = 0; first < topology.index_count(); first += per_floor)
    for (Cell index = 0; index < per_floor; ++index)
      if (touched[index] != 0 && is_cell(topology, index)) border.push_back(first + index);
  return border;
}

} // namespace mazelib::detail
