// The sidewinder algorithm (Buck, Mazes for Programmers, 2015): one corridor along the first row,
// and no way that leads up ever ends. Linear time, and no scratch memory on bare squares and
// hexagons.
#pragma once

#include <mazelib/generate/detail/draws.hpp>
#include <mazelib/generate/detail/join_trees.hpp>
#include <mazelib/generate/detail/square_rows.hpp>

#include <bit>
#include <cstdint>

namespace mazelib {

/// Cuts each row into runs of random length, and joins each run to the rows above at one place.
struct Sidewinder {
  template <Rows T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    if constexpr (detail::in_bulk<T, O>) {
      carve_squares(maze, random);
    } else {
      detail::for_each_row(maze.topology(), [&](const detail::Row<T>& row) {
        carve_row(maze, row, random, observer);
      });
      detail::join_leftovers(maze, random, workspace, observer);
    }
  }

private:
  // The ways from a cell of the run that starts at `run` to what was carved before it, other than
  // straight back along the row. A wrap's seam is among them.
  template <Rows T>
  MAZELIB_INLINE static DirectionSet ways_up(const T& topology, detail::Links links, Cell run,
                                             Cell cell) {
    DirectionSet ways = links.above();
    for (const Direction direction : links.behind())
      if (step(topology, cell, direction) < run) ways = ways.with(direction);
    return ways;
  }

  template <Rows T, Observer O>
  static void carve_row(Maze<T>& maze, const detail::Row<T>& row, Random& random, O& observer) {
    const T& topology = maze.topology();
    detail::Coins coins;
    Cell run = row.first;
    std::uint32_t exits = 0;
    for (Cell cell = row.first; cell < row.end; ++cell) {
      const detail::Links links = row.links(cell);
      const DirectionSet on = links.next();
      exits += ways_up(topology, links, run, cell).size();
      if ((!coins.flip(random) || exits == 0) && !on.empty()) {
        detail::open_and_report(maze, cell, on.front(), observer);
        continue;
      }
      for (Cell from = run, rank = exits > 0 ? random.below(exits) : 0; exits > 0; ++from) {
        const DirectionSet ways = ways_up(topology, row.links(from), run, from);
        if (rank < ways.size()) {
          detail::open_and_report(maze, from, detail::ranked<T>(ways, rank), observer);
          exits = 0;
        }
        rank -= ways.size();
      }
      run = cell + 1;
    }
  }

  template <std::same_as<RectGrid> T>
  static void carve_squares(Maze<T>& maze, Random random) {
    const T& grid = maze.topology();
    for (Cell row = 0; row < grid.index_count(); row = detail::row_end(grid, row)) {
      Cell run = row;
      detail::for_each_strip(maze, row, [&](detail::Strip strip) {
        const std::uint64_t coins = random.next();
        const std::uint64_t east = strip.not_last() & (row == 0 ? ~std::uint64_t{0} : ~coins);
        strip.open(east, T::east);
        if (row == 0) return;
        for (std::uint64_t ends = strip.cells() & ~east; ends != 0; ends &= ends - 1) {
          const Cell end = row + strip.x + static_cast<Cell>(std::countr_zero(ends)) + 1;
          const Cell cell = run + random.below(end - run);
          strip.masks[cell] |= bit_of(T::north);
          strip.masks[cell - strip.width] |= bit_of(T::south);
          run = end;
        }
      });
    }
  }
};

} // namespace mazelib
