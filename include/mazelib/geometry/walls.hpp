// The walls and corners of a maze in the plane, each exactly once. Nothing is stored or allocated,
// and with a box the cost follows the box.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/geometry/curve.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <vector>

namespace mazelib {

/// Which walls and corners are wanted.
struct WallQuery {
  /// Limits the answer to what touches this box, and a little more. Without it: the whole floor.
  std::optional<Box> box{};
  Cell floor = 0;
  /// Sides in the outer wall that are left open; see `outer_gap`.
  std::span<const Passage> gaps{};
};

/// A standing wall, running counter-clockwise round the cell `passage.cell`.
struct Wall {
  Curve curve;
  CornerId from = 0;
  CornerId to = 0;
  /// The cell on one side, and the way out of it that the wall blocks.
  Passage passage;
  /// The cell behind it; `no_cell` for the outer wall, and at a wrap's seam, where each border has
  /// a wall of its own.
  Cell other = no_cell;
};

/// A point where sides meet.
struct Corner {
  Vec2 position;
  CornerId id = 0;
  /// Whether a wall ends here. In the middle of a room none does.
  bool has_wall = false;
  /// The cells round it: the first `cell_count` of `around`.
  unsigned cell_count = 0;
  Cell around[12]{};

  /// The cells round it.
  [[nodiscard]] std::span<const Cell> cells() const { return {around, cell_count}; }
};

/// Where a side lies in the world.
template <Planar T>
Curve curve_of(const T& topology, const Side& side) {
  return {topology.corner(side.from), topology.corner(side.to), side.bend};
}

/// The cell that shares a side in the plane; `no_cell` at the border and at a wrap's seam.
template <Planar T>
Cell cell_behind(const T& topology, Cell cell, const Side& side) {
  const Cell other = topology.neighbour(cell, side.direction);
  if (other != no_cell)
    for (const Side& facing : topology.sides(other))
      if (facing.from == side.to && facing.to == side.from) return other;
  return no_cell;
}

/// The passages of a cell that cross a wrap's seam.
template <Planar T>
DirectionSet seam_passages(const Maze<T>& maze, Cell cell) {
  const T& topology = maze.topology();
  if constexpr (Grid<T>) {
    const Coord at = topology.coord(cell);
    if (at.x > 0 && at.y > 0 && at.x + 1 < topology.width() && at.y + 1 < topology.height())
      return {};
  }
  DirectionSet found;
  for (const Side& side : topology.sides(cell))
    if (maze.is_open(cell, side.direction) && cell_behind(topology, cell, side) == no_cell)
      found = found.with(side.direction);
  return found;
}

/// The best side of a cell to leave open as a way in or out; none if it is not on the outer wall.
template <Planar T>
std::optional<Passage> outer_gap(const T& topology, Cell cell) {
  std::optional<Passage> best;
  double best_score = 0;
  const Vec2 centre = topology.centre(cell);
  for (const Side& side : topology.sides(cell)) {
    if (topology.neighbour(cell, side.direction) != no_cell) continue;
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
      if (const std::optional<Passage> gap = outer_gap(topology, cell)) gaps.push_back(*gap);
  return gaps;
}

/// The stairs that lead out of a cell.
struct Stairs {
  bool up = false;
  bool down = false;
};

/// Whether a cell has a passage to a floor with a higher number, and to one with a lower.
template <Topology T>
Stairs stairs_at(const Maze<T>& maze, Cell cell) {
  Stairs stairs;
  const Cell floor = floor_of(maze.topology(), cell);
  for (const Direction direction : maze.passages(cell)) {
    const Cell other = floor_of(maze.topology(), maze.follow(cell, direction));
    stairs = {stairs.up || other > floor, stairs.down || other < floor};
  }
  return stairs;
}

/// Calls `visit(cell)` for each cell that a query covers.
template <Planar T, std::invocable<Cell> Visit>
void for_each_cell_in(const T& topology, const WallQuery& query, Visit&& visit) {
  MAZELIB_ASSERT(query.floor < floor_count(topology), "there is no such floor");
  if (query.box) {
    // A wall along the box's very edge may belong to the cell outside.
    for_each_cell_in(topology, query.box->grown(1e-6), query.floor, visit);
    return;
  }
  const Cell per_floor = topology.index_count() / floor_count(topology);
  for (Cell cell = query.floor * per_floor, end = cell + per_floor; cell < end; ++cell)
    if (is_cell(topology, cell)) visit(cell);
}

namespace detail {

// A cell to measure the others by.
template <Topology T>
Cell sample_cell(const T& topology) {
  Cell cell = 0;
  while (cell + 1 < topology.index_count() && !is_cell(topology, cell)) ++cell;
  return cell;
}

template <Planar T>
bool wall_stands(const Maze<T>& maze, const WallQuery& query, Cell cell, Direction direction) {
  if (maze.is_open(cell, direction)) return false;
  for (const Passage& gap : query.gaps)
    if (gap.cell == cell && gap.direction == direction) return false;
  return true;
}

// Gathers the cells round the corner where `sides[index]` starts. The lowest of them owns it, so
// the answer is false as soon as one is lower than `cell`.
template <Planar T>
bool gather_corner(const Maze<T>& maze, const WallQuery& query, Cell cell, const Sides& sides,
                   unsigned index, Corner& corner) {
  const T& topology = maze.topology();
  corner.id = sides[index].from;
  corner.has_wall = false;
  corner.cell_count = 0;
  Direction onward{};
  const auto join = [&](Cell member, const Sides& outline) {
    bool touches = false;
    for (const Side& side : outline) {
      if (side.from != corner.id && side.to != corner.id) continue;
      touches = true;
      if (side.from == corner.id) onward = side.direction;
      corner.has_wall = corner.has_wall || wall_stands(maze, query, member, side.direction);
    }
    if (touches) corner.around[corner.cell_count++] = member;
    return touches;
  };
  const auto is_new = [&](Cell other) {
    const std::span<const Cell> known = corner.cells();
    return other != no_cell && known.size() < std::size(corner.around) &&
           std::find(known.begin(), known.end(), other) == known.end();
  };

  join(cell, sides);
  Cell next = topology.neighbour(cell, onward);
  for (; is_new(next) && join(next, topology.sides(next)); next = topology.neighbour(next, onward))
    if (next < cell) return false;
  corner.position = topology.corner(corner.id);
  if (next == cell) return true;

  // The way round is broken by the border, and cells of a mask may touch at this point alone.
  const double reach = length(topology.centre(cell) - corner.position) / 16;
  for (int probe = 0; probe < 12; ++probe) {
    const Vec2 point = corner.position + unit_vector((probe + 0.5) * full_turn / 12) * reach;
    const Cell other = on_floor(topology, topology.cell_at(point), query.floor);
    if (is_new(other) && join(other, topology.sides(other)) && other < cell) return false;
  }
  return true;
}

} // namespace detail

/// Calls `visit(wall)` once for each standing wall.
template <Planar T, std::invocable<const Wall&> Visit>
void for_each_wall(const Maze<T>& maze, const WallQuery& query, Visit&& visit) {
  const T& topology = maze.topology();
  for_each_cell_in(topology, query, [&](Cell cell) {
    for (const Side& side : topology.sides(cell)) {
      if (!detail::wall_stands(maze, query, cell, side.direction)) continue;
      if (const Cell other = cell_behind(topology, cell, side); cell < other)
        visit(Wall{curve_of(topology, side), side.from, side.to, {cell, side.direction}, other});
    }
  });
}

/// Calls `visit(corner)` once for each corner, with or without a wall.
template <Planar T, std::invocable<const Corner&> Visit>
void for_each_corner(const Maze<T>& maze, const WallQuery& query, Visit&& visit) {
  Corner corner;
  for_each_cell_in(maze.topology(), query, [&](Cell cell) {
    const Sides sides = maze.topology().sides(cell);
    for (unsigned index = 0; index < sides.size(); ++index)
      if (detail::gather_corner(maze, query, cell, sides, index, corner)) visit(corner);
  });
}

} // namespace mazelib
