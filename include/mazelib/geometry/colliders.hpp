// Walls merged into as few straight pieces as there can be, for a physics engine. Linear time.
#pragma once

#include <mazelib/geometry/detail/wall_merge.hpp>

#include <cstddef>
#include <vector>

namespace mazelib {

/// The walls, with those that continue each other in a straight line joined. Arcs stay as they are.
/// A weave goes through the failure point.
template <Planar T>
[[nodiscard]] detail::Later<std::vector<Curve>, T> merged_walls(const Maze<T>& maze,
                                                                const WallQuery& query = {}) {
  detail::Later<std::vector<Curve>, T> merged;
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
[[nodiscard]] detail::Later<std::vector<Collider>, T>
colliders(const Maze<T>& maze, const WallQuery& query = {}, double tolerance = 0.02) {
  detail::Later<std::vector<Collider>, T> straight;
  detail::for_each_merged_wall(
      maze, query, [&](std::size_t count) { straight.reserve(count); },
      [&](const Curve& wall) {
        wall.for_each_piece(wall.pieces(tolerance, 1024),
                            [&](Vec2 from, Vec2 to) { straight.push_back({from, to}); });
      });
  return straight;
}

} // namespace mazelib
