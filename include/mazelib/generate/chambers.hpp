// How recursive division turns its chambers into passages: on any rows, and quickly on squares.
#pragma once

#include <mazelib/generate/draws.hpp>
#include <mazelib/generate/rows.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// A block of columns and rows, told in a way that lets one piece of code cut along either axis.
struct Chamber {
  std::uint64_t corner; // x and y of the top left cell, each times its builder's stride
  Cell length;          // along `axis`
  Cell axis;            // 0 for x, 1 for y
  Cell breadth;
};

// Builds chambers on one floor of any topology. Columns are those of the longest row, and shorter
// rows are stretched to match, which makes the chambers of polar rings sectors.
template <Rows T, Observer O>
struct ChamberBuilder {
  static constexpr std::uint64_t strides[2] = {1, std::uint64_t{1} << 32};

  Maze<T>& maze;
  O& observer;
  const Cell* row_starts; // one more than there are rows
  Cell columns;

  void finish(Chamber chamber) const {
    if (chamber.length > 1) return;
    const T& topology = maze.topology();
    Cell previous = no_cell;
    for_each_cell_of(slice(chamber, 0, 1), [&](Cell cell) {
      if (previous != no_cell)
        for (const Direction direction :
             way_between(topology, previous, cell, directions(topology)))
          open_and_report(maze, previous, direction, observer);
      previous = cell;
    });
  }

  void wall(Chamber chamber, Cell cut, TwoDice dice, Random& random) const {
    // A wrap's seam takes the door if it can, or a wrapped maze might never cross it.
    if (BareGrid<T> || !open_door(chamber, cut, true, dice, random))
      open_door(chamber, cut, false, dice, random);
  }

private:
  struct Block {
    Cell left, top, right, bottom;
  };

  // The part of a chamber between two places along its axis.
  static Block slice(Chamber chamber, Cell from, Cell to) {
    const auto x = static_cast<Cell>(chamber.corner);
    const auto y = static_cast<Cell>(chamber.corner >> 32);
    return chamber.axis == 0 ? Block{x + from, y, x + to, y + chamber.breadth}
                             : Block{x, y + from, x + chamber.breadth, y + to};
  }

  // The first index of row `y` that starts at column `x` or after.
  [[nodiscard]] Cell index_at(Cell x, Cell y) const {
    const std::uint64_t length = row_starts[y + 1] - row_starts[y];
    if (length == columns) return row_starts[y] + x;
    return row_starts[y] + static_cast<Cell>((x * length + columns - 1) / columns);
  }

  template <class Visit>
  void for_each_cell_of(Block block, Visit visit) const {
    for (Cell y = block.top; y < block.bottom; ++y)
      for (Cell cell = index_at(block.left, y); cell < index_at(block.right, y); ++cell)
        if (is_cell(maze.topology(), cell)) visit(cell);
  }

  [[nodiscard]] bool holds(Block block, Cell cell) const {
    if (cell < row_starts[block.top] || cell >= row_starts[block.bottom]) return false;
    const Cell* const after =
        std::upper_bound(row_starts + block.top, row_starts + block.bottom, cell);
    const auto y = static_cast<Cell>(after - row_starts - 1);
    return cell >= index_at(block.left, y) && cell < index_at(block.right, y);
  }

  [[nodiscard]] DirectionSet ways_into(Block block, Cell cell) const {
    const T& topology = maze.topology();
    unsigned ways = 0;
    if constexpr (BareGrid<T>) {
      constexpr unsigned count = T::direction_count();
      const Coord from = topology.coord(cell);
      MAZELIB_UNROLL
      for (unsigned d = 0; d < count; ++d) {
        const Coord to = T::adjacent(from, to_direction(d));
        const unsigned in_columns = static_cast<Cell>(to.x) - block.left < block.right - block.left;
        const unsigned in_rows = static_cast<Cell>(to.y) - block.top < block.bottom - block.top;
        ways |= (in_columns & in_rows) << d;
      }
    } else {
      for (const Direction direction : directions(topology))
        if (holds(block, topology.neighbour(cell, direction))) ways |= bit_of(direction);
    }
    return {static_cast<std::uint8_t>(ways)};
  }

  // The walls between the two parts: those on a wrap's seam, or those on the cut. It calls
  // `visit(cell, directions)` for cells of the first part.
  template <class Visit>
  void for_each_crossing(Chamber chamber, Cell cut, bool on_seam, Visit visit) const {
    const T& topology = maze.topology();
    const Block first = slice(chamber, 0, cut);
    const Block second = slice(chamber, cut, chamber.length);
    const auto look_from = [&](Cell cell) {
      if (is_cell(topology, cell)) visit(cell, ways_into(second, cell));
    };
    if (on_seam && (chamber.axis == 0 ? first.left : first.top) != 0) return;
    if (chamber.axis == 1)
      return for_each_cell_of(on_seam ? slice(chamber, 0, 1) : slice(chamber, cut - 1, cut),
                              look_from);
    for (Cell y = first.top; y < first.bottom; ++y) {
      const Cell begin = index_at(first.left, y);
      const Cell end = index_at(first.right, y);
      if (begin < end) look_from(on_seam ? begin : end - 1);
    }
  }

  // Opens one of those walls, if there are any.
  bool open_door(Chamber chamber, Cell cut, bool on_seam, TwoDice dice, Random& random) const {
    std::uint32_t count = 0;
    for_each_crossing(chamber, cut, on_seam,
                      [&](Cell, DirectionSet ways) { count += ways.size(); });
    if (count == 0) return false;
    std::uint32_t rank = dice.second(count, random);
    for_each_crossing(chamber, cut, on_seam, [&](Cell cell, DirectionSet ways) {
      if (rank < ways.size()) open_and_report(maze, cell, ways[rank], observer);
      rank -= ways.size();
    });
    return true;
  }
};

// Builds walls on squares with no loop or branch: it flips a bit in the maze's own masks wherever a
// wall starts or stops, and `sweep` then carries those flips along the rows and down the columns.
class SquareChamberBuilder {
public:
  template <std::same_as<RectGrid> T>
  explicit SquareChamberBuilder(Maze<T>& maze)
      : strides{1, static_cast<std::uint64_t>(maze.topology().width())},
        marks_(maze.mutable_masks().data()), last_(maze.topology().index_count() - 1) {}

  std::uint64_t strides[2];

  static void finish(Chamber /*chamber*/) {}

  MAZELIB_INLINE void wall(Chamber chamber, Cell cut, TwoDice dice, Random& random) const {
    const auto bit = static_cast<std::uint8_t>(east + chamber.axis * (south - east));
    const std::uint64_t along = strides[chamber.axis ^ 1];
    const std::uint64_t start = chamber.corner + (cut - 1) * strides[chamber.axis];
    const std::uint64_t door = start + dice.second(chamber.breadth, random) * along;
    // Flips past the bottom go to the last cell's east side, which `sweep` closes anyway.
    marks_[start] ^= bit;
    marks_[door] ^= bit;
    marks_[(std::min)(door + along, last_)] ^= bit;
    marks_[(std::min)(start + chamber.breadth * along, last_)] ^= bit;
  }

  void sweep() const {
    const std::uint64_t width = strides[1];
    std::uint8_t* const marks = marks_;
    std::uint8_t* const end = marks + last_ + 1;
    marks[width - 1] ^= east;
    *(end - width) ^= south;
    unsigned flips = south;
    unsigned from_west = 0;
    const auto settle = [&](std::uint8_t& mark, unsigned above) {
      flips ^= mark;
      const unsigned to_east = (above ^ mark) & east;
      mark = static_cast<std::uint8_t>(to_east | (above & south) >> 2 | from_west << 2 |
                                       (flips & south));
      from_west = to_east;
    };
    std::uint8_t* mark = marks;
    for (; mark != marks + width; ++mark) settle(*mark, east);
    for (; mark != end; ++mark) settle(*mark, *(mark - width));
    *(end - 1) &= static_cast<std::uint8_t>(~east);
  }

private:
  static constexpr unsigned east = bit_of(RectGrid::east);
  static constexpr unsigned south = bit_of(RectGrid::south);

  std::uint8_t* marks_;
  std::uint64_t last_;
};

} // namespace mazelib::detail
