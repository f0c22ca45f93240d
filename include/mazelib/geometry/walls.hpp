// The walls and corners of a maze in the plane, each exactly once. Nothing is stored or allocated,
// and with a box or a chunk the cost follows that.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/kept_span.hpp>
#include <mazelib/geometry/chunks.hpp>
#include <mazelib/geometry/detail/sides.hpp>
#include <mazelib/geometry/position.hpp>
#include <mazelib/geometry/side_geometry.hpp>
#include <mazelib/geometry/stairs.hpp>

#include <bit>
#include <concepts>
#include <optional>
#include <span>

namespace mazelib {

/// Which walls and corners are wanted.
struct WallQuery {
  /// Limits the answer to what touches this box, and a little more. Without it: the whole floor.
  std::optional<Box> box{};
  /// A floor that is not there has nothing.
  Cell floor = 0;
  /// Sides in the outer wall that are left open; see `outer_gap`.
  KeptSpan<Passage> gaps{};
  /// Limits the answer to exactly what one of the `Chunks` owns, in place of a box.
  std::optional<CoordRange> chunk{};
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
  template <class = void>
  [[nodiscard]] std::span<const Cell> cells() const {
    return detail::span_of(around, cell_count);
  }
};

namespace detail {

// The places of the cells that a query covers.
template <Planar T>
CoordRange places_in(const T& topology, const WallQuery& query) {
  const CoordRange all{{}, place_count(topology)};
  if (query.chunk) return overlap(all, *query.chunk);
  // A wall along the box's very edge may belong to the cell outside.
  if constexpr (Grid<T> && requires { topology.coords_in(*query.box); })
    if (query.box) return topology.coords_in(query.box->grown(1e-6));
  return all;
}

} // namespace detail

/// Calls `visit(cell)` for each cell that a query covers.
template <Planar T, std::invocable<Cell> Visit>
void for_each_cell_in(const T& topology, const WallQuery& query, Visit&& visit) {
  if (query.floor >= floor_count(topology)) return;
  if (query.box || query.chunk) {
    detail::for_each_place(detail::places_in(topology, query), [&](Coord place) {
      if (const Cell cell = detail::cell_in_place(topology, place, query.floor); cell != no_cell)
        visit(cell);
    });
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
  DirectionSet standing{static_cast<std::uint8_t>(~mask_bytes(maze)[cell])};
  for (const Passage *gap = query.gaps.data(), *end = gap + query.gaps.size(); gap != end; ++gap)
    if (gap->cell == cell) standing = standing.without(gap->direction);
  return standing;
}

// Each mouth of a tunnel that has been closed has a wall of its own.
template <Topology T>
MAZELIB_INLINE bool has_shut_tunnel(const Maze<T>& maze, Cell cell) {
  const Crossings* const crossings = crossings_of(maze.topology());
  return crossings != nullptr &&
         (crossings->tunnels_from(cell).bits & ~mask_bytes(maze)[cell]) != 0;
}

// Both walls of a seam open together, so both go to the chunk of the lower cell. Visits the far
// ones that this cell takes, and gives a bit for each side whose wall it hands over.
template <Planar T, class Visit>
unsigned trade_seam_walls(const Maze<T>& maze, const WallQuery& query, Cell cell, Visit& visit) {
  const T& topology = maze.topology();
  const Sides sides = topology.sides(cell);
  unsigned handed = 0;
  for (unsigned index = 0; index < sides.size(); ++index) {
    const Direction way = sides[index].direction;
    const Cell other = beside(topology, cell, way);
    if (other == no_cell || cell_behind(topology, cell, sides[index]) != no_cell) continue;
    if (other < cell) {
      handed |= 1U << index;
      continue;
    }
    const Side far_side = across(topology, cell, way).side();
    if (standing_walls(maze, query, other).contains(far_side.direction))
      visit(Wall{
          curve_of(topology, far_side), far_side.from, far_side.to, {other, far_side.direction}});
  }
  return handed;
}

// Gathers the cells round the corner where `sides[index]` starts. The lowest of them owns it, so
// the answer is false as soon as one is lower than `cell`.
//
//     0 | 1      Asked from 0, it steps round the corner through 1, 3 and 2, and is back at 0. If 1
//     --+--      and 2 are holes there is no way round, so it finds 3 by probing points near the
//     2 | 3      corner. Asked from any cell but 0, it meets 0 and gives up.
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
    for (unsigned known = 0; known < corner.cell_count; ++known)
      if (corner.around[known] == other) return false;
    return other != no_cell && corner.cell_count < std::size(corner.around);
  };

  join(cell, sides);
  Cell next = beside(topology, cell, onward);
  for (; is_new(next) && join(next, topology.sides(next)); next = beside(topology, next, onward))
    if (next < cell) return false;
  corner.position = topology.corner(corner.id);

  // A border or a seam may break the way round, and cells of a mask may touch at this point alone.
  const bool whole_way = next == cell && is_inland(topology, cell);
  for (int probe = 0; !whole_way && probe < 12; ++probe) {
    const double reach = length(topology.centre(cell) - corner.position) / 16;
    const Vec2 point = corner.position + unit_vector((probe + 0.5) * full_turn / 12) * reach;
    const Cell other = position_at(topology, point, query.floor).cell;
    if (is_new(other) && join(other, topology.sides(other)) && other < cell) return false;
  }
  corner.has_wall = walls != 0;
  return true;
}

} // namespace detail

/// Calls `visit(wall)` once for each standing wall. On a weave the two sides of a bridge are among
/// them, with no `other` cell, though its tunnel passes beneath.
template <Planar T, std::invocable<const Wall&> Visit>
void for_each_wall(const Maze<T>& maze, const WallQuery& query, Visit&& visit) {
  const T& topology = maze.topology();
  for_each_cell_in(topology, query, [&](Cell cell) {
    const bool inland = detail::is_inland(topology, cell) && !detail::has_shut_tunnel(maze, cell);
    const DirectionSet standing = detail::standing_walls(maze, query, cell);
    const Sides sides = topology.sides(cell);
    // Gathering the cell's own walls first takes one random branch, and not one for each side.
    Cell others[max_directions];
    unsigned own = 0;
    for (unsigned index = 0; index < sides.size(); ++index) {
      const Side& side = sides[index];
      others[index] = inland ? detail::beside(topology, cell, side.direction)
                             : cell_behind(topology, cell, side);
      own |= (unsigned{cell < others[index]} & standing.bits >> side.direction) << index;
    }
    if (query.chunk && !inland) own &= ~detail::trade_seam_walls(maze, query, cell, visit);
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
        if (detail::beside(topology, cell, sides[index].direction) < cell) lost |= 3U << index;
    lost |= lost >> sides.size();
    for (unsigned index = 0; index < sides.size(); ++index)
      if ((lost >> index & 1) == 0 &&
          detail::gather_corner(maze, query, cell, sides, index, corner))
        visit(corner);
  });
}

} // namespace mazelib
