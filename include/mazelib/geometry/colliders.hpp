// Walls merged into as few straight pieces as there can be, for a physics engine. Linear time.
#pragma once

#include <mazelib/geometry/cell_form.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <vector>

namespace mazelib {

namespace detail {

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
  bool follows = false;
  const WallPiece* next = nullptr;
};

// Tells each piece which continues it, through an open-addressed table of where they start.
template <class Piece>
void link_pieces(std::vector<Piece>& pieces) {
  std::vector<Piece*> table(std::bit_ceil(pieces.size() + pieces.size() / 2 + 1));
  const std::size_t mask = table.size() - 1;
  const auto home = [&](CornerId id) { return static_cast<std::size_t>(Random{id}.next() & mask); };
  for (Piece& piece : pieces) {
    std::size_t slot = home(piece.from);
    while (table[slot] != nullptr) slot = (slot + 1) & mask;
    table[slot] = &piece;
  }
  for (Piece& piece : pieces)
    for (std::size_t slot = home(piece.to); table[slot] != nullptr; slot = (slot + 1) & mask)
      if (Piece& other = *table[slot];
          other.from == piece.to && detail::abs(other.heading - piece.heading) < 3e-5F) {
        piece.next = &other;
        other.follows = true;
        break;
      }
}

// Calls `visit(curve)` for each of the `merged_walls`, after `expect(count)` with about how many.
template <Planar T, class Expect, class Visit>
void for_each_merged_wall(const Maze<T>& maze, const WallQuery& query, Expect expect, Visit visit) {
  // No two sides of hexagons are in line. A box goes without asking, which may search a large mask.
  const bool can_merge = query.box || !is_hexagon(cell_form(maze.topology()));
  const std::size_t expected = expected_walls(maze, query);
  std::vector<WallPiece> pieces;
  expect(expected);
  if (can_merge) pieces.reserve(expected);
  for_each_wall(maze, query, [&](const Wall& wall) {
    if (!can_merge || wall.curve.bend != 0) return visit(wall.curve);
    const Vec2 along = wall.curve.to - wall.curve.from;
    const double east = along.x / (detail::abs(along.x) + detail::abs(along.y));
    const bool forward = detail::abs(east) > 1 - 1e-6 ? east > 0 : along.y > 0;
    WallPiece& piece = pieces.emplace_back();
    piece.from = forward ? wall.from : wall.to;
    piece.to = forward ? wall.to : wall.from;
    piece.heading = static_cast<float>(forward ? -east : east);
  });
  link_pieces(pieces);
  for (const WallPiece& first : pieces) {
    if (first.follows) continue;
    const WallPiece* last = &first;
    while (last->next != nullptr) last = last->next;
    visit(Curve{maze.topology().corner(first.from), maze.topology().corner(last->to)});
  }
}

} // namespace detail

/// The walls, with those that continue each other in a straight line joined. Arcs stay as they are.
template <Planar T>
[[nodiscard]] std::vector<Curve> merged_walls(const Maze<T>& maze, const WallQuery& query = {}) {
  std::vector<Curve> merged;
  detail::for_each_merged_wall(
      maze, query, [&](std::size_t count) { merged.reserve(count); },
      [&](const Curve& wall) { merged.push_back(wall); });
  return merged;
}

/// A straight stretch of wall, for an edge, a capsule or a box.
struct Collider {
  Vec2 from;
  Vec2 to;

  /// The upright box round it, for a wall of this thickness; exact on square cells.
  [[nodiscard]] constexpr Box box(double thickness) const {
    const Vec2 ends[] = {from, to};
    return extent_of(ends).grown(thickness / 2);
  }

  friend constexpr bool operator==(Collider, Collider) = default;
};

/// The `merged_walls`, with each arc cut into pieces that stay within `tolerance` of it.
template <Planar T>
[[nodiscard]] std::vector<Collider> colliders(const Maze<T>& maze, const WallQuery& query = {},
                                              double tolerance = 0.02) {
  std::vector<Collider> straight;
  detail::for_each_merged_wall(
      maze, query, [&](std::size_t count) { straight.reserve(count); },
      [&](const Curve& wall) {
        wall.for_each_piece(wall.pieces(tolerance, 1024),
                            [&](Vec2 from, Vec2 to) { straight.push_back({from, to}); });
      });
  return straight;
}

} // namespace mazelib
