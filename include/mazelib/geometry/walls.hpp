// The walls and corners of a maze in the plane, each exactly once. Nothing is stored or allocated,
// and with a box the cost follows the box.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/core/planar.hpp>
#include <mazelib/geometry/curve.hpp>
#include <mazelib/geometry/stairs.hpp>

#include <algorithm>
#include <bit>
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

namespace detail {

// A cell to measure the others by.
template <Topology T>
Cell sample_cell(const T& topology) {
  Cell cell = 0;
  while (cell + 1 < topology.index_count() && !is_cell(topology, cell)) ++cell;
  return cell;
}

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
  if (detail::is_inland(topology, cell)) return {};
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

// The directions that are neither open nor a gap; not all of them need be sides.
template <Planar T>
MAZELIB_INLINE DirectionSet standing_walls(const Maze<T>& maze, const WallQuery& query, Cell cell) {
  DirectionSet standing{static_cast<std::uint8_t>(~maze.passages(cell).bits)};
  for (const Passage& gap : query.gaps)
    if (gap.cell == cell) standing = standing.without(gap.direction);
  return standing;
}

// Gathers the cells round the corner where `sides[index]` starts. The lowest of them owns it, so
// the answer is false as soon as one is lower than `cell`.
template <Planar T>
bool gather_corner(const Maze<T>& maze, const WallQuery& query, Cell cell, const Sides& sides,
                   unsigned index, Corner& corner) {
  const T& topology = maze.topology();
  corner.id = sides[index].from;
  corner.cell_count = 0;
  Direction onward{};
  int walls = 0;
  const auto join = [&](Cell member, const Sides& outline) {
    const Side* before = outline.end() - 1;
    for (const Side& side : outline) {
      if (side.from == corner.id) {
        onward = side.direction;
        walls |=
            standing_walls(maze, query, member).bits & (bit_of(onward) | bit_of(before->direction));
        corner.around[corner.cell_count++] = member;
        return true;
      }
      before = &side;
    }
    return false;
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

  // A border or a seam may break the way round, and cells of a mask may touch at this point alone.
  const bool whole_way = next == cell && is_inland(topology, cell);
  for (int probe = 0; !whole_way && probe < 12; ++probe) {
    const double reach = length(topology.centre(cell) - corner.position) / 16;
    const Vec2 point = corner.position + unit_vector((probe + 0.5) * full_turn / 12) * reach;
    const Cell other = on_floor(topology, topology.cell_at(point), query.floor);
    if (is_new(other) && join(other, topology.sides(other)) && other < cell) return false;
  }
  corner.has_wall = walls != 0;
  return true;
}

} // namespace detail

/// Calls `visit(wall)` once for each standing wall.
template <Planar T, std::invocable<const Wall&> Visit>
void for_each_wall(const Maze<T>& maze, const WallQuery& query, Visit&& visit) {
  const T& topology = maze.topology();
  for_each_cell_in(topology, query, [&](Cell cell) {
    const bool inland = detail::is_inland(topology, cell);
    const DirectionSet standing = detail::standing_walls(maze, query, cell);
    const Sides sides = topology.sides(cell);
    // Gathering the cell's own walls first takes one random branch, and not one for each side.
    Cell others[max_directions];
    unsigned own = 0;
    for (unsigned index = 0; index < sides.size(); ++index) {
      const Side& side = sides[index];
      others[index] = inland ? Cell{topology.neighbour(cell, side.direction)}
                             : cell_behind(topology, cell, side);
      own |= (unsigned{cell < others[index]} & standing.bits >> side.direction) << index;
    }
    for (; own != 0; own &= own - 1) {
      const auto index = static_cast<unsigned>(std::countr_zero(own));
      const Side& side = sides[index];
      visit(Wall{
          curve_of(topology, side), side.from, side.to, {cell, side.direction}, others[index]});
    }
  });
}

/// Calls `visit(corner)` once for each corner, with or without a wall.
template <Planar T, std::invocable<const Corner&> Visit>
void for_each_corner(const Maze<T>& maze, const WallQuery& query, Visit&& visit) {
  const T& topology = maze.topology();
  Corner corner;
  for_each_cell_in(topology, query, [&](Cell cell) {
    const Sides sides = topology.sides(cell);
    // A side that faces a lower cell gives away both its corners.
    unsigned lost = 0;
    if (detail::is_inland(topology, cell))
      for (unsigned index = 0; index < sides.size(); ++index)
        if (topology.neighbour(cell, sides[index].direction) < cell) lost |= 3U << index;
    lost |= lost >> sides.size();
    for (unsigned index = 0; index < sides.size(); ++index)
      if ((lost >> index & 1) == 0 &&
          detail::gather_corner(maze, query, cell, sides, index, corner))
        visit(corner);
  });
}

} // namespace mazelib
