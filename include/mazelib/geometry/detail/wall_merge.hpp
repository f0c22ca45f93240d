// Joins walls that continue each other in a straight line. Each is turned to point right or down,
// and linked to the one that starts where it ends with the same heading:
//
//     a-->b-->c-->d       gives a to d, and b to e
//         |
//         e
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/geometry/cell_form.hpp>
#include <mazelib/geometry/detail/corner_table.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

// About how many walls a query covers, to reserve by: enough on a grid without holes.
template <Planar T>
std::size_t expected_walls(const Maze<T>& maze, const WallQuery& query) {
  const T& topology = maze.topology();
  unsigned sides = 0;
  std::size_t closed = 0;
  for_each_cell_in(topology, query, [&](Cell cell) {
    if (sides == 0) sides = topology.sides(cell).size();
    closed += sides - (std::min)(maze.passages(cell).size(), sides);
  });
  std::size_t border = 0;
  if constexpr (Grid<T>)
    border = static_cast<std::size_t>(topology.width() + topology.height()) * sides;
  return (std::min)(closed, (closed + border) / 2);
}

// A straight wall that points down or to the right, so that those of one line run head to tail.
struct WallPiece {
  CornerId from, to;
  float heading; // it rises with the angle: -1 to the right, 0 down, and toward 1 to the left
  std::uint32_t sibling = CornerTable::none; // another that starts where this does
  std::uint32_t next = CornerTable::none;
  bool follows = false;
};

// Tells each piece which continues it.
inline void link_pieces(Buffer<WallPiece>& pieces) {
  CornerTable starts;
  starts.reset(pieces.size());
  for (std::uint32_t index = 0; index < pieces.size(); ++index)
    pieces[index].sibling = std::exchange(starts[pieces[index].from], index);
  for (WallPiece& piece : pieces) {
    std::uint32_t other = starts.at(piece.to);
    while (other != CornerTable::none && detail::abs(pieces[other].heading - piece.heading) > 3e-5F)
      other = pieces[other].sibling;
    piece.next = other;
    if (other != CornerTable::none) pieces[other].follows = true;
  }
}

// Calls `visit(curve)` for each of the `merged_walls`, after `expect(count)` with about how many.
template <Planar T, class Expect, class Visit>
void for_each_merged_wall(const Maze<T>& maze, const WallQuery& query, Expect expect, Visit visit) {
  const T& topology = maze.topology();
  require_unwoven(topology, "merging walls into colliders");
  // No two sides of hexagons are in line.
  const bool can_merge = !is_hexagon(form_within(topology, places_in(topology, query)));
  const std::size_t expected = expected_walls(maze, query);
  Buffer<WallPiece> pieces;
  expect(expected);
  if (can_merge) pieces.reserve(expected);
  for_each_wall(maze, query, [&](const Wall& wall) {
    if (!can_merge || wall.curve.bend != 0) return visit(wall.curve);
    const Vec2 along = wall.curve.to - wall.curve.from;
    const double east = along.x / (detail::abs(along.x) + detail::abs(along.y));
    const bool forward = detail::abs(east) > 1 - 1e-6 ? east > 0 : along.y > 0;
    pieces.push_back({forward ? wall.from : wall.to, forward ? wall.to : wall.from,
                      static_cast<float>(forward ? -east : east)});
  });
  link_pieces(pieces);
  for (const WallPiece& first : pieces) {
    if (first.follows) continue;
    const WallPiece* last = &first;
    while (last->next != CornerTable::none) last = &pieces[last->next];
    visit(Curve{topology.corner(first.from), topology.corner(last->to)});
  }
}

} // namespace mazelib::detail
