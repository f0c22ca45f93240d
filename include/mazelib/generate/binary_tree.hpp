// The binary tree algorithm (Buck, Mazes for Programmers, 2015): the fastest, with a strong drift
// toward the first cell. Linear time, and no scratch memory on bare squares and hexagons.
#pragma once

#include <mazelib/generate/detail/draws.hpp>
#include <mazelib/generate/detail/join_trees.hpp>
#include <mazelib/generate/detail/square_rows.hpp>

#include <cstdint>

namespace mazelib {

/// Joins each cell to a random earlier neighbour: on squares, the one to the north or the west.
struct BinaryTree {
  template <Rows T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    if constexpr (detail::in_bulk<T, O>) {
      carve_squares(maze, random);
    } else {
      detail::for_each_row(maze.topology(), [&](const detail::Row<T>& row) {
        detail::Coins coins;
        for (Cell cell = row.first; cell < row.end; ++cell) {
          const DirectionSet ways = row.links(cell).earlier();
          const unsigned coin = coins.flip(random) ? 1 : 0;
          const unsigned count = ways.size();
          if (count == 0) continue;
          const unsigned rank = count > 2 ? random.below(count) : coin & (count - 1);
          detail::open_and_report(maze, cell, detail::ranked<T>(ways, rank), observer);
        }
      });
      detail::join_leftovers(maze, random, workspace, observer);
    }
  }

private:
  template <std::same_as<RectGrid> T>
  static void carve_squares(Maze<T>& maze, Random random) {
    const T& grid = maze.topology();
    for (Cell row = 0; row < grid.index_count(); row = detail::row_end(grid, row))
      detail::for_each_strip(maze, row, [&](detail::Strip strip) {
        const std::uint64_t coins = random.next();
        const std::uint64_t west = (row == 0 ? ~std::uint64_t{0} : coins) &
                                   ~std::uint64_t{strip.x == 0 ? 1U : 0U} & strip.cells();
        if (row > 0) strip.open(~west, T::north);
        strip.open(west >> 1, T::east);
        if ((west & 1) != 0) maze.open(row + strip.x, T::west);
      });
  }
};

} // namespace mazelib
