// A point in the world together with its cell, for things that move and look freely.
#pragma once

#include <mazelib/core/planar.hpp>

namespace mazelib {

/// A point and the cell that holds it. The cell tells the floor, and which side of a wall it is on.
struct Position {
  Cell cell = no_cell;
  Vec2 point;

  friend constexpr bool operator==(Position, Position) = default;
};

/// The position at a cell's centre.
template <Planar T>
[[nodiscard]] Position position_of(const T& topology, Cell cell) {
  return {cell, topology.centre(cell)};
}

/// The position of a point on a floor. Outside the maze its cell is `no_cell`.
template <Planar T>
[[nodiscard]] Position position_at(const T& topology, Vec2 point, Cell floor = 0) {
  MAZELIB_ASSERT(floor < floor_count(topology), "there is no such floor");
  return {on_floor(topology, Cell{topology.cell_at(point)}, floor), point};
}

} // namespace mazelib
