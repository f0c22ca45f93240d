// How some walls meet. Each has two faces, which run opposite ways, and each face leads on to the
// next round the walls' outline:
//
//      <--1--  <--3--       0 leads to 4, 4 round the free end to 5, and 5 to 2;
//     ========+========     3 runs straight on into 1.
//      --0--> | --2-->
//           4 | 5
#pragma once

#include <mazelib/geometry/detail/corner_table.hpp>
#include <mazelib/geometry/detail/mesh_writer.hpp>
#include <mazelib/geometry/detail/wall_merge.hpp>

#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

class WallNet {
public:
  using Face = std::uint32_t; // the other face of its wall differs in the lowest bit

  // How a face leads on to the next.
  enum class Joint : std::uint8_t {
    straight, // as one flat face
    smooth,   // as one curved face
    mitre,
    cap // by a short face between them, at a free end or where a mitre would be a spike
  };

  template <Planar T>
  WallNet(const Maze<T>& maze, const WallQuery& query) {
    const std::size_t expected = expected_walls(maze, query);
    CornerTable corners;
    corners.reset(expected);
    starts_.reserve(2 * expected);
    for_each_wall(maze, query, [&](const Wall& wall) { add(wall, corners); });
    joints_.at_least(face_count());
    for (Face face = 0; face < face_count(); ++face) joints_[face] = find_joint(face);
  }

  [[nodiscard]] Face face_count() const { return static_cast<Face>(starts_.size()); }
  [[nodiscard]] std::size_t corner_count() const { return corner_count_; }
  [[nodiscard]] Face next(Face face) const { return starts_[face ^ 1].turn; }
  [[nodiscard]] Joint joint(Face face) const { return joints_[face]; }
  // The corner where a face starts, and the unit vectors of its way out of that and into its last.
  [[nodiscard]] Vec2 corner(Face face) const { return {starts_[face].x, starts_[face].y}; }
  [[nodiscard]] Vec2 way_out(Face face) const { return {starts_[face].dx, starts_[face].dy}; }
  [[nodiscard]] Vec2 way_in(Face face) const { return -way_out(face ^ 1); }
  [[nodiscard]] double bend(Face face) const {
    return face / 2 >= arcs_.size() ? 0 : arcs_[face / 2].bend * (face % 2 == 0 ? 1.0 : -1.0);
  }
  // Of an arc, with the sign of its bend.
  [[nodiscard]] double radius(Face face) const {
    return detail::copysign(arcs_[face / 2].radius, bend(face));
  }
  [[nodiscard]] unsigned pieces(Face face) const {
    return face / 2 >= arcs_.size() ? 1 : arcs_[face / 2].pieces;
  }

private:
  // Floats, as a mesh has, since this is held beside the whole of it.
  struct Start {
    float x, y, dx, dy;
    Face turn; // the next face to start at this corner, counter-clockwise
  };
  struct Arc {
    float bend, radius;
    unsigned pieces;
  };

  void add(const Wall& wall, CornerTable& corners) {
    const Curve& curve = wall.curve;
    const double span = length(curve.to - curve.from);
    const Vec2 chord = (curve.to - curve.from) * (1 / span);
    const Vec2 lean = curve.bend == 0 ? Vec2{1, 0} : unit_vector(-curve.bend / 2);
    const Vec2 along = chord * lean.x;
    const Vec2 aside = front_of(chord) * lean.y;
    // Cells that touch but are not neighbours each have a wall on the side that they share.
    if (wall.other == no_cell && has_face(corners.at(wall.from), aside + along)) return;
    if (curve.bend != 0) {
      arcs_.resize(face_count() / 2, {0, 0, 1});
      arcs_.push_back({static_cast<float>(curve.bend), static_cast<float>(span / 2 / lean.y),
                       curve.pieces(mesh_tolerance)});
    }
    add_face(curve.from, aside + along, corners[wall.from]);
    add_face(curve.to, aside - along, corners[wall.to]);
  }

  // Whether a face runs this way from the corner where `known` starts.
  [[nodiscard]] bool has_face(Face known, Vec2 way) const {
    if (known == CornerTable::none) return false;
    Face face = known;
    do {
      if (dot(way, way_out(face)) > 1 - 1e-6) return true;
      face = starts_[face].turn;
    } while (face != known);
    return false;
  }

  // Links it among the faces that start at its corner, of which `known` is one.
  MAZELIB_INLINE void add_face(Vec2 at, Vec2 way, Face& known) {
    const Face face = face_count();
    starts_.push_back({static_cast<float>(at.x), static_cast<float>(at.y),
                       static_cast<float>(way.x), static_cast<float>(way.y), face});
    if (known == CornerTable::none) {
      known = face;
      ++corner_count_;
      return;
    }
    Face before = known;
    for (Face other = starts_[known].turn; other != known; other = starts_[other].turn)
      if (clockwise_turn(way, way_out(other)) < clockwise_turn(way, way_out(before)))
        before = other;
    starts_[face].turn = starts_[before].turn;
    starts_[before].turn = face;
  }

  // It rises with the angle, from -2 to 2 in a full turn.
  static double clockwise_turn(Vec2 from, Vec2 to) {
    return detail::copysign(1 + dot(from, to), -cross(from, to));
  }

  [[nodiscard]] Joint find_joint(Face face) const {
    const Face onward = next(face);
    const double ahead = dot(way_in(face), way_out(onward));
    const double inward = cross(way_in(face), way_out(onward));
    if (onward == (face ^ 1) || (ahead < -0.1 && inward < 0)) return Joint::cap;
    if (ahead < 0 || detail::abs(inward) > 1e-5) return Joint::mitre;
    if (bend(face) == 0 && bend(onward) == 0) return Joint::straight;
    // A closed ring must start somewhere, and does at its lowest face.
    const bool lowest = onward < face && onward < next(onward);
    return bend(face) == 0 || bend(onward) == 0 || lowest ? Joint::mitre : Joint::smooth;
  }

  Buffer<Start> starts_;
  Buffer<Joint> joints_;
  Buffer<Arc> arcs_; // for each wall up to the last that is bent
  std::size_t corner_count_ = 0;
};

} // namespace mazelib::detail
