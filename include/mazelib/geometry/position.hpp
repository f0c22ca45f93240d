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

/// The position at a cell's centre. For what is not a cell, its cell is `no_cell`.
template <Planar T>
[[nodiscard]] Position position_of(const T& topology, Cell cell) {
  return is_cell(topology, cell) ? Position{cell, topology.centre(cell)} : Position{};
}

/// The position of a point on a floor. Outside the maze its cell is `no_cell`.
template <Planar T>
[[nodiscard]] Position position_at(const T& topology, Vec2 point, Cell floor = 0) {
  const Cell cell = on_floor(topology, Cell{topology.cell_at(point)}, floor);
  return {is_cell(topology, cell) ? cell : no_cell, point};
}

} // namespace mazelib
