// How the algorithms that work row by row see a topology.
#pragma once

#include <mazelib/generate/algorithm.hpp>
#include <mazelib/generate/detail/choice.hpp>
#include <mazelib/generate/detail/links.hpp>
#include <mazelib/generate/detail/pattern.hpp>
#include <mazelib/generate/rows.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// Squares or hexagons in a full rectangle: any block of them is connected, and rows repeat.
template <class T>
concept BareGrid = OneOf<T, RectGrid, HexGrid, PointyHexGrid>;

// A grid that keeps its links and neighbours in a table.
template <class T>
concept Tabulated = Patterned<T> && requires(const T& grid, Cell index) {
  grid.links(index);
  grid.neighbours(index);
};

// The indices from `first` up to `end`. It borrows the topology.
template <Topology T>
class Row {
public:
  Row(const T& topology, Cell first_index, Cell end_index)
      : first(first_index), end(end_index), topology_(topology) {
    if constexpr (repeats)
      for (Cell cell = first + 1; cell < first + 3 && cell + 1 < end; ++cell)
        inner_[cell & 1] = {topology, cell, first, end};
  }

  [[nodiscard]] MAZELIB_INLINE Links links(Cell cell) const {
    if constexpr (Tabulated<T>)
      return topology_.links(cell);
    else
      return repeats && cell != first && cell + 1 != end ? inner_[cell & 1]
                                                         : Links{topology_, cell, first, end};
  }

  Cell first;
  Cell end;

private:
  static constexpr bool repeats = Patterned<T> && !Holed<T>;

  const T& topology_;
  Links inner_[2];
};

// One past the last index of the row that starts at `first`.
template <Rows T>
Cell row_end(const T& topology, Cell first) {
  Cell end = first + 1;
  if constexpr (Patterned<T>) {
    // Only rings are shorter than the width; then this has overshot, and backs up a row at a time.
    end = (std::min)(first + static_cast<Cell>(topology.width()), topology.index_count());
    if constexpr (!BareGrid<T>)
      while (topology.coord(end - 1).x != end - 1 - first)
        end -= static_cast<Cell>(topology.coord(end - 1).x) + 1;
  } else {
    while (end < topology.index_count() && topology.coord(end).x != 0) ++end;
  }
  return end;
}

template <Rows T, class Visit>
void for_each_row(const T& topology, Visit&& visit) {
  for (Cell first = 0, end = 0; first < topology.index_count(); first = end) {
    end = row_end(topology, first);
    visit(Row{topology, first, end});
  }
}

// The directions in which an index has a neighbour; a hole has none.
template <Topology T>
MAZELIB_INLINE DirectionSet neighbours(const T& topology, Cell index) {
  if constexpr (Tabulated<T>) return topology.neighbours(index);
  unsigned found = 0;
  if (is_cell(topology, index))
    for (const Direction direction : directions(topology))
      found |= unsigned{beside(topology, index, direction) != no_cell} << direction;
  return {static_cast<std::uint8_t>(found)};
}

// Each set's directions, by rank.
template <unsigned Count>
struct RankTable {
  Direction ranked[1U << Count][max_directions]{};

  constexpr RankTable() {
    for (unsigned bits = 1; bits < 1U << Count; ++bits)
      for (unsigned d = 0, rank = 0; d < Count; ++d)
        if ((bits >> d & 1) != 0) ranked[bits][rank++] = static_cast<Direction>(d);
  }
};

template <unsigned Count>
inline constexpr RankTable<Count> rank_table{};

// `set[rank]`, with no loop, for a set of directions on a topology of type `T`.
template <class T>
MAZELIB_INLINE Direction ranked(DirectionSet set, unsigned rank) {
  return rank_table<direction_limit<T>()>.ranked[set.bits][rank];
}

// Visits a set of directions in half the instructions of a range-for, but with a branch for each,
// so it suits a set that is alike from cell to cell.
template <Topology T, class Visit>
MAZELIB_INLINE void for_each_usual(const T& topology, DirectionSet ways, Visit visit) {
  constexpr unsigned limit = direction_limit<T>();
  // An adaptor's limit is 8. Without its count, g++ warns of steps that the grid does not have.
  const unsigned bits = ways.bits & ((1U << topology.direction_count()) - 1);
  MAZELIB_UNROLL
  for (unsigned d = 0; d < limit; ++d)
    if ((bits >> d & 1) != 0) visit(to_direction(d));
}

// The neighbour must exist.
template <Topology T, Observer O>
MAZELIB_INLINE void open_and_report(Maze<T>& maze, Cell cell, Direction direction, O& observer) {
  open_unchecked(maze, cell, direction);
  observer(Passage{cell, direction});
}

} // namespace mazelib::detail
