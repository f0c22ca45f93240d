// Where a direction leads on screen, on any topology: for swipes, keys and turning sprites.
#pragma once

#include <mazelib/core/planar.hpp>

namespace mazelib {

/// Whether a direction leads to another floor: the topology's `is_stairs`, or false.
template <Topology T>
constexpr bool is_stairs([[maybe_unused]] const T& topology, [[maybe_unused]] Direction direction) {
  if constexpr (requires { topology.is_stairs(direction); })
    return topology.is_stairs(direction);
  else
    return false;
}

/// The unit vector that a direction has on screen at a cell; zero for stairs, and outside
/// the topology. It is the topology's `heading` or `unit_vector`, or else the way out through that
/// side, or else zero.
template <Topology T>
Vec2 heading(const T& topology, Cell cell, Direction direction) {
  if (cell >= topology.index_count() || direction >= topology.direction_count()) return {};
  if constexpr (requires { topology.heading(cell, direction); }) {
    return topology.heading(cell, direction);
  } else if constexpr (requires { topology.unit_vector(direction); }) {
    return topology.unit_vector(direction);
  } else {
    if constexpr (Planar<T>)
      for (const Side& side : topology.sides(cell))
        if (side.direction == direction) {
          const Vec2 along = topology.corner(side.to) - topology.corner(side.from);
          return Vec2{-along.y, along.x} / length(along);
        }
    return {};
  }
}
template <Topology T>
Vec2 heading(const T&, Cell, ForeignDirection<T> auto) = delete;

} // namespace mazelib
