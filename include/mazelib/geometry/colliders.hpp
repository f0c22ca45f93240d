// Walls merged into as few straight pieces as there can be, for a physics engine. Linear time.
#pragma once

#include <mazelib/geometry/walls.hpp>

#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazelib {

/// The walls, with those that continue each other in a straight line joined. Arcs stay as they are.
template <Planar T>
[[nodiscard]] std::vector<Curve> merged_walls(const Maze<T>& maze, const WallQuery& query = {}) {
  struct Piece {
    CornerId from, to;
    Vec2 heading;
    std::size_t next = 0; // counted from 1, so that 0 is none
    bool follows = false;
  };
  std::vector<Curve> merged;
  std::vector<Piece> pieces;
  for_each_wall(maze, query, [&](const Wall& wall) {
    if (wall.curve.bend != 0) return merged.push_back(wall.curve);
    // Every piece points down or to the right, so that those of one line run head to tail.
    const Vec2 along = wall.curve.to - wall.curve.from;
    const Vec2 heading = along / length(along);
    const bool forward = std::abs(heading.y) < 1e-6 ? heading.x > 0 : heading.y > 0;
    pieces.push_back(forward ? Piece{wall.from, wall.to, heading}
                             : Piece{wall.to, wall.from, -heading});
  });

  // An open-addressed table finds the pieces that start at a corner.
  std::vector<std::size_t> table(std::bit_ceil(2 * pieces.size() + 1));
  const std::size_t mask = table.size() - 1;
  const auto home = [&](CornerId id) { return static_cast<std::size_t>(Random{id}.next() & mask); };
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    std::size_t slot = home(pieces[index].from);
    while (table[slot] != 0) slot = (slot + 1) & mask;
    table[slot] = index + 1;
  }
  for (Piece& piece : pieces)
    for (std::size_t slot = home(piece.to); table[slot] != 0; slot = (slot + 1) & mask)
      if (Piece& other = pieces[table[slot] - 1];
          other.from == piece.to && dot(other.heading, piece.heading) > 1 - 1e-9) {
        piece.next = table[slot];
        other.follows = true;
      }

  for (const Piece& first : pieces) {
    if (first.follows) continue;
    const Piece* last = &first;
    while (last->next != 0) last = &pieces[last->next - 1];
    merged.push_back({maze.topology().corner(first.from), maze.topology().corner(last->to)});
  }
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
  for (const Curve& wall : merged_walls(maze, query))
    wall.for_each_piece(wall.pieces(tolerance, 1024),
                        [&](Vec2 from, Vec2 to) { straight.push_back({from, to}); });
  return straight;
}

} // namespace mazelib
