// How recursive division turns its chambers into passages, on any rows. 8 bytes a cell of one
// floor, or 4 a row on bare hexagons.
//
//   ring 2   a b c d e f g h      A chamber is a block of columns and rows. Shorter rows are
//   ring 1   i   j   k   l        stretched over the columns of the longest, so the chamber of
//   ring 0   m       n            columns 0 to 3 has a to d, i, j and m: a sector.
#pragma once

#include <mazelib/generate/detail/draws.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

// A block of columns and rows, told in a way that lets one piece of code cut along either axis.
struct Chamber {
  std::uint64_t corner; // x and y of the top left cell, each times its builder's stride
  Cell length;          // along `axis`
  Cell axis;            // 0 for x, 1 for y
  Cell breadth;
};

// One floor's rows, laid over the columns of the longest. It lasts as long as the workspace's
// words.
struct FloorPlan {
  Cell columns = 1;
  Cell rows = 0;
  Cell size;
  Cell* row_starts; // one more than there are rows
  Cell* places;     // each index's column and row; then a place in no chamber
  // Room for the cells along one cut, and each one's ways across it
  Cell* cut_cells;
  std::uint8_t* cut_ways;

  template <Rows T>
  FloorPlan(const T& topology, Workspace& workspace)
      : size(topology.index_count() / floor_count(topology)) {
    for (Cell first = 0, end = 0; first < size; first = end, ++rows) {
      end = row_end(topology, first);
      columns = (std::max)(columns, end - first);
    }
    const Cell longest_cut = (std::min)(columns, rows);
    const std::size_t placed = BareGrid<T> ? 0 : size;
    row_starts = workspace.words(2 * (placed + 1) + rows + 1 + longest_cut);
    cut_cells = row_starts + rows + 1;
    places = cut_cells + longest_cut;
    cut_ways = workspace.bytes(longest_cut);
    row_starts[0] = 0;
    for (Cell y = 0; y < rows; ++y) row_starts[y + 1] = row_end(topology, row_starts[y]);
    if (placed > 0) fill_places();
  }

  // The first index of row `y` that starts at column `x` or after.
  [[nodiscard]] MAZELIB_INLINE Cell index_at(Cell x, Cell y) const {
    const std::uint64_t length = row_starts[y + 1] - row_starts[y];
    if (length == columns) return row_starts[y] + x;
    return row_starts[y] + static_cast<Cell>((x * length + columns - 1) / columns);
  }

private:
  void fill_places() const {
    Cell* place = places;
    for (Cell y = 0; y < rows; ++y)
      for (std::uint64_t x = 0, length = row_starts[y + 1] - row_starts[y]; x < length; ++x) {
        *place++ = static_cast<Cell>(length == columns ? x : x * columns / length);
        *place++ = y;
      }
    place[0] = place[1] = no_cell;
  }
};

// Builds chambers on one floor of any topology.
template <Rows T, Observer O>
struct ChamberBuilder {
  static constexpr std::uint64_t strides[2] = {1, std::uint64_t{1} << 32};

  Maze<T>& maze;
  O& observer;
  const FloorPlan& plan;
  Cell floor_start;

  void finish(Chamber chamber) const {
    if (chamber.length > 1) return;
    const T& topology = maze.topology();
    Cell previous = no_cell;
    for_each_cell_of(slice(chamber, 0, 1), [&](Cell cell) {
      if (!is_cell(topology, cell)) return;
      if (previous != no_cell)
        for (const Direction direction : neighbours(topology, previous))
          if (step(topology, previous, direction) == cell) {
            open_and_report(maze, previous, direction, observer);
            break;
          }
      previous = cell;
    });
  }

  void wall(Chamber chamber, Cell cut, TwoDice dice, Random& random) const {
    // A wrap's seam takes the door if it can, or a wrapped maze might never cross it.
    const auto start = static_cast<Cell>(chamber.corner >> 32 * chamber.axis);
    std::uint32_t count = !BareGrid<T> && start == 0 ? list_crossings(chamber, cut, true) : 0;
    if (count == 0) count = list_crossings(chamber, cut, false);
    if (count == 0) return;
    std::uint32_t rank = dice.second(count, random);
    Cell index = 0;
    for (; rank >= DirectionSet{plan.cut_ways[index]}.size(); ++index)
      rank -= DirectionSet{plan.cut_ways[index]}.size();
    open_and_report(maze, plan.cut_cells[index], ranked<T>({plan.cut_ways[index]}, rank), observer);
  }

private:
  struct Block {
    Cell left, top, right, bottom;

    // 1 or 0, with no branch.
    [[nodiscard]] MAZELIB_INLINE unsigned holds(Cell x, Cell y) const {
      return unsigned{x - left < right - left} & unsigned{y - top < bottom - top};
    }
  };

  // The part of a chamber between two places along its axis.
  static Block slice(Chamber chamber, Cell from, Cell to) {
    const auto x = static_cast<Cell>(chamber.corner);
    const auto y = static_cast<Cell>(chamber.corner >> 32);
    return chamber.axis == 0 ? Block{x + from, y, x + to, y + chamber.breadth}
                             : Block{x, y + from, x + chamber.breadth, y + to};
  }

  // Holes are among them.
  template <class Visit>
  MAZELIB_INLINE void for_each_cell_of(Block block, Visit visit) const {
    for (Cell y = block.top; y < block.bottom; ++y)
      for (Cell index = plan.index_at(block.left, y), end = plan.index_at(block.right, y);
           index < end; ++index)
        visit(floor_start + index);
  }

  // The directions from a cell to neighbours in a block.
  [[nodiscard]] MAZELIB_INLINE DirectionSet ways_into(Block block, Cell cell) const {
    const T& topology = maze.topology();
    unsigned ways = 0;
    if constexpr (BareGrid<T>) {
      constexpr unsigned count = T::direction_count();
      const Coord from = topology.coord(cell);
      MAZELIB_UNROLL
      for (unsigned d = 0; d < count; ++d) {
        const Coord to = T::adjacent(from, to_direction(d));
        ways |= block.holds(static_cast<Cell>(to.x), static_cast<Cell>(to.y)) << d;
      }
    } else {
      for (const Direction direction : neighbours(topology, cell)) {
        const Cell index = (std::min)(step(topology, cell, direction) - floor_start, plan.size);
        const Cell* const place = plan.places + 2 * std::size_t{index};
        ways |= block.holds(place[0], place[1]) << direction;
      }
    }
    return {static_cast<std::uint8_t>(ways)};
  }

  // Lists in the plan the walls from the first part to the second, and returns their number: those
  // on a wrap's seam, or those on the cut.
  [[nodiscard]] std::uint32_t list_crossings(Chamber chamber, Cell cut, bool on_seam) const {
    const Block first = slice(chamber, 0, cut);
    const Block second = slice(chamber, cut, chamber.length);
    Cell cells = 0;
    if (chamber.axis == 1)
      for_each_cell_of(on_seam ? slice(chamber, 0, 1) : slice(chamber, cut - 1, cut),
                       [&](Cell cell) { plan.cut_cells[cells++] = cell; });
    else
      for (Cell y = first.top; y < first.bottom; ++y) {
        const Cell begin = plan.index_at(first.left, y);
        const Cell end = plan.index_at(first.right, y);
        if (begin < end) plan.cut_cells[cells++] = floor_start + (on_seam ? begin : end - 1);
      }
    std::uint32_t count = 0;
    for (Cell index = 0; index < cells; ++index) {
      const DirectionSet ways = ways_into(second, plan.cut_cells[index]);
      plan.cut_ways[index] = ways.bits;
      count += ways.size();
    }
    return count;
  }
};

} // namespace mazelib::detail
