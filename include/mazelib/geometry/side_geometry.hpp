// Where a cell's sides lie, and what is behind them: a cell, a wrap's seam or the outside.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/geometry/curve.hpp>
#include <mazelib/topology/crossings.hpp>

#include <optional>
#include <vector>

namespace mazelib {

/// A reach or a radius without a limit.
inline constexpr double unlimited = detail::infinity;

namespace detail {

// True for a cell inside a grid's outermost rows and columns, which spares looking for a seam.
template <Topology T>
MAZELIB_INLINE bool is_inland([[maybe_unused]] const T& topology, [[maybe_unused]] Cell cell) {
  if constexpr (Grid<T>) {
    const Coord at = topology.coord(cell);
    return at.x > 0 && at.y > 0 && at.x + 1 < topology.width() && at.y + 1 < topology.height();
  } else {
    return false;
  }
}

} // namespace detail

/// Where a side lies in the world.
template <Planar T>
inline Curve curve_of(const T& topology, const Side& side) {
  return {topology.corner(side.from), topology.corner(side.to), side.bend};
}

/// The cell that shares a side in the plane; `no_cell` at the border, at a wrap's seam, and between
/// a bridge and its tunnel's mouth.
template <Planar T>
Cell cell_behind(const T& topology, Cell cell, const Side& side) {
  const Cell other = mazelib::neighbour(topology, cell, side.direction);
  if (other != no_cell)
    for (const Side& facing : topology.sides(other))
      if (facing.from == side.to && facing.to == side.from) return other;
  return no_cell;
}

/// The passages of a cell that cross a wrap's seam.
template <Planar T>
DirectionSet seam_passages(const Maze<T>& maze, Cell cell) {
  const T& topology = maze.topology();
  if (!is_cell(topology, cell) || detail::is_inland(topology, cell)) return {};
  DirectionSet found;
  for (const Side& side : topology.sides(cell))
    if (maze.is_open(cell, side.direction) && cell_behind(topology, cell, side) == no_cell &&
        crossing_over(topology, {cell, side.direction}) == no_cell)
      found = found.with(side.direction);
  return found;
}

/// The best side of a cell to leave open as a way in or out; none if it is not on the outer wall.
template <Planar T>
detail::Later<std::optional<Passage>, T> outer_gap(const T& topology, Cell cell) {
  detail::Later<std::optional<Passage>, T> best;
  if (!is_cell(topology, cell) || is_crossing(topology, cell)) return best;
  double best_score = 0;
  const Vec2 centre = topology.centre(cell);
  for (const Side& side : topology.sides(cell)) {
    if (mazelib::neighbour(topology, cell, side.direction) != no_cell) continue;
    const double score =
        dot(curve_of(topology, side).at(0.5) - centre, centre - Box{topology.bounds()}.centre());
    // The margin leaves a tie to the first side, however a platform rounds.
    if (best && score < best_score + 1e-6) continue;
    best = Passage{cell, side.direction};
    best_score = score;
  }
  return best;
}

/// The `outer_gap` of the start and of the exit, for those that have one.
template <Planar T>
std::vector<Passage> outer_gaps(const T& topology, const std::optional<Endpoints>& ends) {
  std::vector<Passage> gaps;
  if (ends)
    for (const Cell cell : {ends->start, ends->exit})
      if (const auto gap = outer_gap(topology, cell)) gaps.push_back(*gap);
  return gaps;
}

} // namespace mazelib
