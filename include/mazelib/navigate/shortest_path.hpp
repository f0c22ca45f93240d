// A shortest route between two cells, on any maze. At most linear time, and 5 bytes a cell.
#pragma once

#include <mazelib/navigate/flood.hpp>

#include <vector>

namespace mazelib {

/// The cells of a shortest route, with both ends; empty if there is none. Among equally short
/// routes, every platform gives the same one.
template <Topology T>
[[nodiscard]] std::vector<Cell> shortest_path(const Maze<T>& maze, Cell from, Cell to) {
  MAZELIB_ASSERT(is_cell(maze.topology(), from) && is_cell(maze.topology(), to),
                 "the cell is outside the maze");
  // Flooding from the far end makes the ways back run from `from` to `to`.
  detail::Flood flood{maze.topology().index_count()};
  flood.add_source(to);
  std::vector<Cell> path;
  flood.spread(maze, [&path, from](detail::Reached reached) {
    if (reached.cell != from) return true;
    path.resize(std::size_t{reached.steps} + 1);
    return false;
  });
  Cell cell = from;
  for (Cell& place : path) {
    place = cell;
    if (cell != to) cell = step(maze.topology(), cell, flood.way_back(cell));
  }
  return path;
}

} // namespace mazelib
