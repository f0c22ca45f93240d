// Points and boxes in the plane. They place and draw things, and never decide what a seed gives.
#pragma once

#include <mazelib/core/detail/maths.hpp>

namespace mazelib {

/// A full turn, in radians.
inline constexpr double full_turn = 6.283185307179586;

/// A point or a vector in world units: x to the right, y downward. Neighbours are about 1 apart.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
  friend constexpr Vec2 operator/(Vec2 a, double scale) { return {a.x / scale, a.y / scale}; }
};

/// The dot product.
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// The cross product: positive when `b` points clockwise of `a` on screen.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// A vector's length.
inline double length(Vec2 vector) { return detail::sqrt(dot(vector, vector)); }
/// The point that is `part` of the way from `from` to `to`.
constexpr Vec2 between(Vec2 from, Vec2 to, double part) { return from + (to - from) * part; }
/// The unit vector at an angle in radians, counter-clockwise on screen from east.
inline Vec2 unit_vector(double angle) { return {detail::cos(angle), -detail::sin(angle)}; }

/// An upright rectangle, from its top left to its bottom right.
struct Box {
  Vec2 low;
  Vec2 high;

  /// Its width and height.
  [[nodiscard]] constexpr Vec2 size() const { return high - low; }
  /// Its middle.
  [[nodiscard]] constexpr Vec2 centre() const { return between(low, high, 0.5); }
  /// Whether the point is inside or on the edge.
  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }
  /// A copy with `margin` added on every side.
  [[nodiscard]] constexpr Box grown(double margin) const {
    return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
  }

  friend constexpr bool operator==(Box, Box) = default;
};

} // namespace mazelib
