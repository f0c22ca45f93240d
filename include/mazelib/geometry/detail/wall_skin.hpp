// Gives a net of walls their thickness: upright faces round their outline, and a top that shares
// its corners. Nothing lies inside, and the faces and the top meet edge to edge.
#pragma once

#include <mazelib/geometry/detail/wall_net.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

struct MeshSize {
  std::size_t vertices = 0;
  std::size_t triangles = 0;

  // Adds exactly what a `WallSkin` makes of a net.
  void add(const WallNet& net) {
    // By joint: the points of the outline, and the upright edges on them.
    constexpr std::size_t points_at[] = {0, 1, 1, 2};
    constexpr std::size_t edges_at[] = {0, 1, 2, 4};
    std::size_t points = 0;
    std::size_t edges = 0;
    for (WallNet::Face face = 0; face < net.face_count(); ++face) {
      points += points_at[static_cast<int>(net.joint(face))] + net.pieces(face) - 1;
      edges += edges_at[static_cast<int>(net.joint(face))] + net.pieces(face) - 1;
    }
    vertices += points + 2 * edges;
    triangles += 3 * points + net.face_count() - 2 * net.corner_count(); // by Euler's formula
  }
};

template <class Writer>
class WallSkin {
public:
  // A free end reaches past its corner, where it may meet a wall of another chunk: an arc by half
  // the thickness, and a straight wall by `overrun` times that.
  WallSkin(const WallNet& net, double thickness, double overrun, Writer& out)
      : net_(net), half_(thickness / 2), overrun_(half_ * overrun), out_(out) {}

  void build() {
    tops_.at_least(net_.face_count());
    for (Face face = 0; face < net_.face_count(); ++face)
      if (net_.joint(face) >= Joint::mitre) add_run_after(face);
    for (Face face = 0; face < net_.face_count(); ++face) {
      if (face % 2 == 0) cover_wall(face);
      cover_corner(face);
    }
  }

private:
  using Face = WallNet::Face;
  using Joint = WallNet::Joint;
  static constexpr std::uint32_t no_edge = 0xFFFF'FFFF;

  [[nodiscard]] double overrun(Face face) const { return net_.bend(face) == 0 ? overrun_ : half_; }

  // Where a face ends, which but for a cap is where the next starts. One copy of this code gives
  // both the same rounding.
  [[nodiscard]] MAZELIB_NOINLINE Vec2 end_of(Face face) const {
    const Vec2 in = net_.way_in(face);
    const Vec2 out = net_.way_out(net_.next(face));
    const double mitre = half_ * cross(out, in) / (std::max)(1 + dot(in, out), 0.01);
    const double past_corner = net_.joint(face) == Joint::cap ? overrun(face) : mitre;
    return net_.corner(face ^ 1) + in * past_corner + front_of(in) * half_;
  }

  void add_flat(Vec2 from, Vec2 to, Vec2 along) {
    const std::uint32_t left = out_.add_edge(from, along);
    out_.add_face(left, out_.add_edge(to, along));
  }

  // The cap after a face if it has one, and then all up to the next crease.
  void add_run_after(Face before) {
    Face face = net_.next(before);
    const Vec2 way = net_.way_out(face);
    Vec2 start = end_of(before);
    if (net_.joint(before) == Joint::cap) {
      const Vec2 tip = start;
      start = net_.corner(face) - way * overrun(face) + front_of(way) * half_;
      add_flat(tip, start, (start - tip) / length(start - tip));
      out_.add_level(Surface::wall, tip);
    }
    if (net_.bend(face) != 0) return add_curved(face, start);
    const std::uint32_t top = tops_[face] = out_.add_level(Surface::wall, start);
    while (net_.joint(face) == Joint::straight) tops_[face = net_.next(face)] = top;
    add_flat(start, end_of(face), way);
  }

  // The faces of arcs, up to the next crease. They take u from their angle, with a whole number of
  // repeats to the circle, so that a ring has no seam and two chunks show the same texels.
  void add_curved(Face face, Vec2 start) {
    const double circle = (std::max)(full_turn * detail::abs(net_.radius(face) + half_), 1.0);
    const double repeats = detail::round(circle);
    const Vec2 way = net_.way_out(face);
    const double turns = detail::atan2(-way.y, way.x) / full_turn;
    double u = turns * detail::copysign(repeats, net_.bend(face)) +
               dot(start - net_.corner(face), way) * repeats / circle;
    std::uint32_t edge = no_edge;
    const auto add_piece = [&](Vec2 from, Vec2 way_out, Vec2 to, Vec2 way_in) {
      if (edge == no_edge) edge = out_.add_edge(from, way_out, u);
      const std::uint32_t left = edge;
      edge = out_.add_edge(to, way_in, u += length(to - from) * repeats / circle);
      out_.add_face(left, edge);
    };
    for (bool more = true; more; face = net_.next(face)) {
      const Vec2 end = end_of(face);
      tops_[face] = out_.add_level(Surface::wall, start);
      if (net_.pieces(face) == 1)
        add_piece(start, net_.way_out(face), end, net_.way_in(face));
      else
        cut_arc(face, start, end, add_piece);
      start = end;
      more = net_.joint(face) == Joint::smooth;
    }
  }

  // Its joints make a face shorter or longer than its wall, and so it turns less or more.
  template <class AddPiece>
  void cut_arc(Face face, Vec2 start, Vec2 end, AddPiece add_piece) {
    const Curve wall{net_.corner(face), net_.corner(face ^ 1), net_.bend(face)};
    const Vec2 pivot = wall.pivot();
    const auto turn = [&](Vec2 a, Vec2 b) {
      return detail::atan2(cross(b - pivot, a - pivot), dot(a - pivot, b - pivot));
    };
    const auto way = [&](Vec2 at) {
      return left_of(at - pivot) / detail::copysign(length(at - pivot) + 1e-12, wall.bend);
    };
    const Curve arc{start, end, wall.bend - turn(wall.from, start) - turn(end, wall.to)};
    const unsigned pieces = net_.pieces(face);
    for (unsigned piece = 1; piece < pieces; ++piece)
      out_.add_level(Surface::wall, arc.at(static_cast<double>(piece) / pieces));
    arc.for_each_piece(pieces,
                       [&](Vec2 from, Vec2 to) { add_piece(from, way(from), to, way(to)); });
  }

  // The top vertex after so many pieces of a face. A straight joint has none of its own, and
  // borrows the one where its run starts, which stretches some triangles and leaves one empty.
  [[nodiscard]] std::uint32_t top(Face face, unsigned piece) const {
    return piece < net_.pieces(face) ? tops_[face] + piece : last_top(face);
  }
  [[nodiscard]] std::uint32_t last_top(Face face) const {
    return tops_[net_.next(face)] - (net_.joint(face) == Joint::cap ? 1 : 0);
  }

  void cover_wall(Face face) {
    for (unsigned piece = 0, pieces = net_.pieces(face); piece < pieces; ++piece) {
      const std::uint32_t a = top(face, piece);
      const std::uint32_t b = top(face, piece + 1);
      const std::uint32_t c = top(face ^ 1, pieces - piece - 1);
      const std::uint32_t d = top(face ^ 1, pieces - piece);
      if (a != b) out_.add_triangle(Surface::wall, a, b, c);
      if (c != d) out_.add_triangle(Surface::wall, a, c, d);
    }
  }

  // A fan between the walls that meet where a face ends, if it is the lowest to end there. A
  // straight joint comes last, so that only one triangle stretches with it.
  void cover_corner(Face lowest) {
    const auto beside = [&](Face face) { return net_.next(face) ^ 1; };
    Face last = lowest;
    for (Face face = beside(lowest); face != lowest; face = beside(face)) {
      if (face < lowest) return;
      if (net_.joint(face) == Joint::straight) last = face;
    }
    const std::uint32_t hub = last_top(beside(last));
    std::uint32_t rim = hub;
    const auto reach = [&](std::uint32_t vertex) {
      if (rim != hub && vertex != rim) out_.add_triangle(Surface::wall, hub, rim, vertex);
      rim = vertex;
    };
    Face face = last;
    do {
      face = beside(face);
      reach(last_top(face));
      reach(tops_[net_.next(face)]);
    } while (face != last);
  }

  const WallNet& net_;
  double half_;
  double overrun_;
  Writer& out_;
  Buffer<std::uint32_t> tops_; // where each face starts; a cap's vertex is the one before
};

} // namespace mazelib::detail
