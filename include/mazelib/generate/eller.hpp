// Eller's algorithm (1982): a row at a time, with a texture close to Kruskal's.
// Linear time; 8 bytes a cell, or 8 a column on bare squares.
#pragma once

#include <mazelib/generate/detail/eller_rows.hpp>
#include <mazelib/generate/detail/join_trees.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib {

/// Joins cells along each row at random, then leads each connected set down at least once.
struct Eller {
  template <Rows T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const Cell cells = maze.topology().index_count();
    if constexpr (detail::in_bulk<T, O>) {
      const auto width = static_cast<Cell>(maze.topology().width());
      Cell* const words = workspace.words(2 * std::size_t{width});
      const detail::ColumnRings rings{words, words + width};
      rings.separate(width);
      for (Cell row = 0; row < cells; row += width)
        detail::join_squares(maze, row, row + width == cells, rings, random);
    } else {
      std::uint32_t* const words = workspace.words(2 * std::size_t{cells});
      detail::DisjointSets sets{words};
      sets.separate(0, cells);
      detail::for_each_row(maze.topology(), [&](const detail::Row<T>& row) {
        detail::join_along(maze, row, row.end == cells, sets, random, observer);
        detail::join_down(maze, row, sets, words + cells, random, observer);
      });
      detail::join_leftovers(maze, random, workspace, observer);
    }
  }
};

} // namespace mazelib
