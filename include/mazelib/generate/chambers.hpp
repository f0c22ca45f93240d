// How recursive division turns its chambers into passages: on any rows, and quickly on squares.
#pragma once

#include <mazelib/generate/draws.hpp>
#include <mazelib/generate/rows.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// A block of columns and rows.
struct Chamber {
  Cell x = 0;
  Cell y = 0;
  Cell width = 0;
  Cell height = 0;

  [[nodiscard]] MAZELIB_INLINE bool is_corridor() const { return (std::min)(width, height) == 1; }
};

// Builds chambers on one floor of any topology. Columns are those of the longest row, and shorter
// rows are stretched to match, which makes the chambers of polar rings sectors.
template <Rows T, Observer O>
struct ChamberBuilder {
  Maze<T>& maze;
  O& observer;
  const Cell* row_starts; // one more than there are rows
  Cell columns;

  void finish(Chamber chamber) const {
    if (!chamber.is_corridor()) return;
    const T& topology = maze.topology();
    Cell previous = no_cell;
    for_each_cell_of(chamber, [&](Cell cell) {
      if (previous != no_cell)
        for (const Direction direction :
             way_between(topology, previous, cell, directions(topology)))
          open_and_report(maze, previous, direction, observer);
      previous = cell;
    });
  }

  void door(Chamber first, Chamber second, Cell stacked, TwoDice dice, Random& random) const {
    std::uint32_t count = 0;
    for_each_crossing(first, second, stacked, [&](Passage) { ++count; });
    if (count == 0) return;
    std::uint32_t rank = dice.second(count, random);
    for_each_crossing(first, second, stacked, [&](Passage passage) {
      if (rank-- == 0) open_and_report(maze, passage.cell, passage.direction, observer);
    });
  }

private:
  // The first index of row `y` that starts at column `x` or after.
  [[nodiscard]] Cell index_at(Cell x, Cell y) const {
    const std::uint64_t length = row_starts[y + 1] - row_starts[y];
    if (length == columns) return row_starts[y] + x;
    return row_starts[y] + static_cast<Cell>((x * length + columns - 1) / columns);
  }

  template <class Visit>
  void for_each_cell_of(Chamber chamber, Visit visit) const {
    for (Cell y = chamber.y; y < chamber.y + chamber.height; ++y)
      for (Cell cell = index_at(chamber.x, y); cell < index_at(chamber.x + chamber.width, y);
           ++cell)
        if (is_cell(maze.topology(), cell)) visit(cell);
  }

  [[nodiscard]] bool holds(Chamber chamber, Cell cell) const {
    if (cell < row_starts[chamber.y] || cell >= row_starts[chamber.y + chamber.height])
      return false;
    const Cell* const after =
        std::upper_bound(row_starts + chamber.y, row_starts + chamber.y + chamber.height, cell);
    const auto y = static_cast<Cell>(after - row_starts - 1);
    return cell >= index_at(chamber.x, y) && cell < index_at(chamber.x + chamber.width, y);
  }

  // The walls between two parts: along the cut and, where there is a wrap, along the seam.
  template <class Visit>
  void for_each_crossing(Chamber first, Chamber second, Cell stacked, Visit visit) const {
    const T& topology = maze.topology();
    const auto look_from = [&](Cell cell) {
      if (!is_cell(topology, cell)) return;
      for (const Direction direction : directions(topology))
        if (holds(second, topology.neighbour(cell, direction))) visit(Passage{cell, direction});
    };
    const bool at_seam = !BareGrid<T> && (stacked != 0 ? first.y : first.x) == 0;
    if (stacked != 0) {
      for_each_cell_of({first.x, second.y - 1, first.width, 1}, look_from);
      if (at_seam && first.height > 1) for_each_cell_of({first.x, 0, first.width, 1}, look_from);
      return;
    }
    for (Cell y = first.y; y < first.y + first.height; ++y) {
      const Cell begin = index_at(first.x, y);
      const Cell end = index_at(second.x, y);
      if (begin < end) look_from(end - 1);
      if (at_seam && begin + 1 < end) look_from(begin);
    }
  }
};

// Builds chambers on squares with no loop or branch. Every passage south starts open, and every one
// east closed, so each change is to a stretch of a row: only its two ends are marked, for `sweep`.
struct SquareChamberBuilder {
  std::uint8_t* marks; // the maze's own masks
  Cell width;
  Cell cells;

  MAZELIB_INLINE void finish(Chamber chamber) const {
    flip(chamber.y * width + chamber.x, chamber.width - 1, chamber.height == 1 ? east : 0);
  }

  MAZELIB_INLINE void door(Chamber first, Chamber second, Cell stacked, TwoDice dice,
                           Random& random) const {
    const Cell down = 0 - stacked;
    const Cell line = second.y * width + second.x - 1 - ((width - 1) & down);
    const Cell length = first.height ^ ((first.height ^ first.width) & down);
    flip(line, length & down, south);
    flip(line + dice.second(length, random) * (width - ((width - 1) & down)), 1,
         east ^ ((east ^ south) & down));
  }

  void sweep() const {
    unsigned open = south;
    const auto carry = [&](Cell cell) {
      const unsigned west = (open & east) << RectGrid::west;
      open ^= marks[cell];
      return open | west;
    };
    for (Cell cell = 0; cell < width; ++cell) marks[cell] = static_cast<std::uint8_t>(carry(cell));
    for (Cell cell = width; cell < cells; ++cell)
      marks[cell] = static_cast<std::uint8_t>(carry(cell) | (marks[cell - width] & south) >> 2);
    for (Cell cell = cells - width; cell < cells; ++cell) marks[cell] ^= south;
  }

private:
  static constexpr unsigned east = bit_of(RectGrid::east);
  static constexpr unsigned south = bit_of(RectGrid::south);

  MAZELIB_INLINE void flip(Cell first, Cell count, unsigned bit) const {
    marks[first] ^= static_cast<std::uint8_t>(bit);
    marks[first + count] ^= static_cast<std::uint8_t>(bit);
  }
};

} // namespace mazelib::detail
