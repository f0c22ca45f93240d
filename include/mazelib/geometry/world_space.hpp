// Between a maze's plane and an engine's three dimensions, in constant time. In two dimensions,
// a topology's own `centre` and `cell_at` do this job.
#pragma once

#include <mazelib/geometry/position.hpp>

#include <cstdint>
#include <string>

namespace mazelib {

/// A point or a vector in an engine's space.
struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
};

/// The axis that points up.
enum class UpAxis : std::uint8_t { y, z };

namespace detail {

inline Validity validate_length(const char* name, double value) {
  if (value >= 0.001 && value <= 1e6) return {};
  return Error{std::string{name} + " is " + std::to_string(value) +
               ", but must be from 0.001 to 1000000"};
}

} // namespace detail

/// An engine's axes and units. Seen from above, a maze looks as it does in a picture, with its top
/// left at the origin and x to the right.
struct WorldSpace {
  /// Engine units for each unit of the plane.
  double scale = 1;
  /// From one floor to the next, in units of the plane.
  double floor_height = 1;
  UpAxis up = UpAxis::y;
  /// True for Unity (y up) and Unreal (z up); false for Godot, glTF (y up) and Blender (z up).
  bool left_handed = false;

  /// An error for a scale or a floor height that is out of range.
  Validity validate() const {
    return detail::first_error(detail::validate_length("the scale", scale),
                               detail::validate_length("the floor height", floor_height));
  }

  /// A vector of the plane, with a part that points up, on the engine's axes and not scaled.
  [[nodiscard]] constexpr Vec3 turned(Vec2 flat, double rise) const {
    const double depth = mirrors_y() ? -flat.y : flat.y;
    return up == UpAxis::y ? Vec3{flat.x, rise, depth} : Vec3{flat.x, depth, rise};
  }
  /// The engine's position for a point that is `height` above floor 0.
  [[nodiscard]] constexpr Vec3 position(Vec2 point, double height = 0) const {
    return turned(point * scale, height * scale);
  }
  /// The point of the plane under an engine's position.
  [[nodiscard]] constexpr Vec2 point(Vec3 at) const {
    const double depth = up == UpAxis::y ? at.z : at.y;
    return Vec2{at.x, mirrors_y() ? -depth : depth} / scale;
  }
  /// How far an engine's position is above floor 0, in units of the plane.
  [[nodiscard]] constexpr double height(Vec3 at) const {
    return (up == UpAxis::y ? at.y : at.z) / scale;
  }

private:
  [[nodiscard]] constexpr bool mirrors_y() const { return (up == UpAxis::y) == left_handed; }
};

/// The middle of a cell's floor, in an engine's space. For `no_cell` it is the origin.
template <Planar T>
Vec3 cell_position(const T& topology, Cell cell, const WorldSpace& space = {}) {
  if (cell >= topology.index_count()) return {};
  return space.position(topology.centre(cell), floor_of(topology, cell) * space.floor_height);
}

/// The cell that an engine's position is in, or `no_cell`. A floor reaches from just below its
/// ground to the next; below the lowest and above the highest, those are taken.
template <Planar T>
Cell cell_at(const T& topology, Vec3 position, const WorldSpace& space = {}) {
  // Feet that rest on a floor are often a rounding error below it.
  const double level = space.height(position) / space.floor_height + 0.01;
  const Cell top = floor_count(topology) - 1;
  const Cell floor = level >= top ? top
                     : level > 0  ? static_cast<Cell>(level)
                     : level <= 0 ? 0
                                  : no_cell;
  return position_at(topology, space.point(position), floor).cell;
}

} // namespace mazelib
