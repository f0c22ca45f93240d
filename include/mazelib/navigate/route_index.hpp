// Distances and next steps between any two cells, from a snapshot that is made once.
// Without loops: constant time, and about 33 bytes a cell. With loops: under 100 bytes a cell for a
// braided maze. One too open to tabulate is searched, and takes at most about 256.
#pragma once

#include <mazelib/navigate/detail/choose_router.hpp>
#include <mazelib/navigate/detail/forest.hpp>
#include <mazelib/navigate/distances.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace mazelib {

/// A snapshot of any maze's shortest routes. It outlives the maze, and does not follow changes to
/// it. Threads may share one, and only `path` allocates.
class RouteIndex {
public:
  /// Indexes a maze.
  template <Topology T>
  explicit RouteIndex(const Maze<T>& maze) : forest_(forest_of(maze)) {
    if (forest_.size() == 0)
      loops_ = detail::choose_router(detail::JunctionGraph{maze},
                                     detail::LabelBudget::for_cells(maze.masks().size()));
  }

  /// The same as a `Result`, which always has a value.
  template <Topology T>
  static Result<RouteIndex> create(const Maze<T>& maze) {
    return RouteIndex{maze};
  }

  /// The steps between two cells, or `unreachable`.
  [[nodiscard]] std::uint32_t distance(Cell from, Cell to) const {
    return loops_ ? loops_->distance(from, to) : forest_.distance(from, to);
  }

  /// The way to go from one cell toward another; empty on arrival, or if there is no route.
  [[nodiscard]] std::optional<Direction> next_direction(Cell from, Cell to) const {
    const detail::Hop hop = next_hop(from, to);
    if (hop.cell == from) return std::nullopt;
    return hop.direction;
  }

  /// The cell one step toward `to`; `from` itself on arrival, or if there is no route.
  [[nodiscard]] Cell next_cell(Cell from, Cell to) const { return next_hop(from, to).cell; }

  /// The cells of a shortest route, with both ends; empty if there is none.
  template <class = void>
  [[nodiscard]] std::vector<Cell> path(Cell from, Cell to) const {
    return loops_ ? loops_->path(from, to) : forest_.path(from, to);
  }

private:
  // Empty if the maze has a loop.
  template <Topology T>
  static detail::Forest forest_of(const Maze<T>& maze) {
    detail::Forest forest{maze.topology().index_count()};
    for (Cell cell = 0; cell < forest.size(); ++cell)
      if (!forest.grow(cell, maze.topology(), mask_bytes(maze))) return {};
    forest.finish();
    return forest;
  }

  [[nodiscard]] detail::Hop next_hop(Cell from, Cell to) const {
    return loops_ ? loops_->next_hop(from, to) : forest_.next_hop(from, to);
  }

  detail::Forest forest_;     // for a maze without loops
  detail::OwnedRouter loops_; // for any other
};

} // namespace mazelib
