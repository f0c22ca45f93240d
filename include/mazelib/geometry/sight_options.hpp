// How far an eye sees, and which way.
#pragma once

#include <mazelib/geometry/side_geometry.hpp>

#include <algorithm>
#include <string>

namespace mazelib {

/// How far an eye sees, and which way.
struct SightOptions {
  /// In world units, the rim included. On a terrain, sight from a tile reaches at most 16,384.
  double radius = unlimited;
  /// The middle of the cone, of any length. A cone with no direction holds only the eye's place.
  Vec2 facing{1, 0};
  /// The cone's whole width in radians. Both its edges are in it.
  double angle = full_turn;

  /// An error for a radius or an angle that is negative or not a number.
  Validity validate() const {
    if (radius >= 0 && angle >= 0) return {};
    return Error{(radius >= 0 ? "the angle of sight is " : "the radius of sight is ") +
                 std::to_string(radius >= 0 ? angle : radius) + ", but must be 0 or more"};
  }
};

namespace detail {

// Rounding must not hide what is on the very rim, or on the cone's edge.
inline constexpr double leeway = 1e-9;

// The facing at a length near 1, so that no product overflows or vanishes; zero if it has no
// direction.
inline Vec2 heading_of(const SightOptions& options) {
  const double x = abs(options.facing.x), y = abs(options.facing.y);
  return x < unlimited && y < unlimited && x + y > 0 ? options.facing / (std::max)(x, y) : Vec2{};
}

// Whether the point at `line` from the eye is within the radius and the cone.
inline bool is_in_scope(const SightOptions& options, Vec2 line) {
  if (!(dot(line, line) <= options.radius * options.radius * (1 + leeway))) return false;
  if (options.angle >= full_turn || line == Vec2{}) return true;
  const Vec2 heading = heading_of(options);
  return heading != Vec2{} &&
         abs(atan2(cross(line, heading), dot(line, heading))) <= options.angle / 2 + leeway;
}

} // namespace detail
} // namespace mazelib
