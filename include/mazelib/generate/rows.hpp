// Topologies whose cells come in rows, and how the algorithms that work row by row see them.
#pragma once

#include <mazelib/generate/algorithm.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <concepts>

namespace mazelib {

/// A topology whose indices run row after row. `coord` answers for holes too: `x` is 0 where a row
/// starts, and `y` counts the rows of a floor. Rows may differ in length, as polar rings do.
template <class T>
concept Rows = Topology<T> && requires(const T& topology, Cell index) {
  { topology.coord(index) } -> std::convertible_to<Coord>;
};

namespace detail {

// Squares or hexagons in a full rectangle: any block of them is connected, and rows repeat.
template <class T>
concept BareGrid =
    std::same_as<T, RectGrid> || std::same_as<T, HexGrid> || std::same_as<T, PointyHexGrid>;

// The directions from a cell to its neighbours, by where those come in the order of indices.
struct Links {
  DirectionSet earlier; // lower indices
  DirectionSet beside;  // higher indices in the same row
  DirectionSet below;   // later rows
};

// The indices from `first` up to `end`. It borrows the topology.
template <Topology T>
class Row {
public:
  Row(const T& topology, Cell first_index, Cell end_index)
      : first(first_index), end(end_index), topology_(topology) {
    if constexpr (BareGrid<T>)
      for (Cell cell = first + 1; cell < first + 3 && cell + 1 < end; ++cell)
        inner_[cell & 1] = look_round(cell);
  }

  // A hole has none.
  [[nodiscard]] MAZELIB_INLINE Links links(Cell cell) const {
    return BareGrid<T> && cell != first && cell + 1 != end ? inner_[cell & 1] : look_round(cell);
  }

  Cell first;
  Cell end;

private:
  [[nodiscard]] Links look_round(Cell cell) const {
    Links found;
    if (!is_cell(topology_, cell)) return found;
    for (const Direction direction : directions(topology_))
      if (const Cell next = topology_.neighbour(cell, direction); next != no_cell) {
        DirectionSet& group = next < cell ? found.earlier : next < end ? found.beside : found.below;
        group = group.with(direction);
      }
    return found;
  }

  const T& topology_;
  Links inner_[2];
};

// One past the last index of the row that starts at `first`.
template <Rows T>
Cell row_end(const T& topology, Cell first) {
  if constexpr (BareGrid<T>) return first + static_cast<Cell>(topology.width());
  Cell end = first + 1;
  while (end < topology.index_count() && topology.coord(end).x != 0) ++end;
  return end;
}

template <Rows T, class Visit>
void for_each_row(const T& topology, Visit&& visit) {
  for (Cell first = 0, end = 0; first < topology.index_count(); first = end) {
    end = row_end(topology, first);
    visit(Row{topology, first, end});
  }
}

// The lowest direction from one cell to another, in a set that is empty if they do not touch.
template <Topology T>
DirectionSet way_between(const T& topology, Cell from, Cell to, DirectionSet among) {
  for (const Direction direction : among)
    if (topology.neighbour(from, direction) == to) return {bit_of(direction)};
  return {};
}

template <Topology T, Observer O>
MAZELIB_INLINE void open_and_report(Maze<T>& maze, Cell cell, Direction direction, O& observer) {
  maze.open(cell, direction);
  observer(Passage{cell, direction});
}

} // namespace detail
} // namespace mazelib
