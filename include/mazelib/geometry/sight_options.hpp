// How far an eye sees, and which way.
#pragma once

#include <mazelib/geometry/side_geometry.hpp>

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

inline bool has_direction(const SightOptions& options) {
  const double size = hypot(options.facing.x, options.facing.y);
  return options.angle >= full_turn || (size > 0 && size < unlimited);
}

// Whether the point at `line` from the eye is within the radius and the cone.
inline bool is_in_scope(const SightOptions& options, Vec2 line) {
  if (!(dot(line, line) <= options.radius * options.radius * (1 + leeway))) return false;
  if (options.angle >= full_turn || line == Vec2{}) return true;
  return has_direction(options) &&
         abs(atan2(cross(line, options.facing), dot(line, options.facing))) <=
             options.angle / 2 + leeway;
}

} // namespace detail
} // namespace mazelib
