// Builds a mesh, after counting, so that it takes exactly its memory and takes it once.
#pragma once

#include <mazelib/geometry/detail/wall_merge.hpp>
#include <mazelib/geometry/mesh_types.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

// Outlines run counter-clockwise, seen from their front.
template <Planar T>
class MeshBuilder {
public:
  MeshBuilder(const Maze<T>& maze, const MeshOptions& options)
      : maze_(maze), options_(options), form_(cell_form(maze.topology())) {}

  Mesh build() && {
    const Cell floors = floor_count(maze_.topology());
    Buffer<Curve> walls;
    Buffer<std::size_t> first_wall(1, 0); // of each floor, and then their count
    std::size_t floor_points = 0;
    std::size_t floor_triangles = 0;
    std::size_t quads = 0;
    for (floor_ = 0; floor_ < floors; ++floor_) {
      for_each_outline([&] {
        floor_points += outline_.size();
        floor_triangles += outline_.size() - 2;
      });
      for_each_merged_wall(
          maze_, query(), [&](std::size_t count) { walls.reserve(count * floors); },
          [&](const Curve& wall) {
            walls.push_back(wall);
            quads += 2 + 3 * wall.pieces(tolerance);
          });
      first_wall.push_back(walls.size());
    }
    mesh_.vertices.reserve(floor_points + 4 * quads);
    mesh_.floor_indices.reserve(3 * floor_triangles);
    mesh_.wall_indices.reserve(6 * quads);

    // Enough to mitre walls that meet at a right angle, or at the wider angles of other grids.
    const bool square_joints = form_ == CellForm::rectangle || form_ == CellForm::other;
    const double overrun =
        options_.wall_thickness / 2 * (square_joints ? 1 : detail::sqrt(1.0 / 3));
    for (floor_ = 0; floor_ < floors; ++floor_) {
      for_each_outline([&] { add_floor(); });
      for (std::size_t index = first_wall[floor_]; index < first_wall[floor_ + 1]; ++index)
        add_wall(walls[index], overrun);
    }
    return std::move(mesh_);
  }

private:
  static constexpr double tolerance = 0.01;

  [[nodiscard]] WallQuery query() const { return {options_.box, floor_, options_.gaps}; }

  // Calls `visit()` with each floor of a cell in `outline_`.
  template <class Visit>
  void for_each_outline(Visit visit) {
    const T& topology = maze_.topology();
    for_each_cell_in(topology, query(), [&](Cell cell) {
      if (floor_ > 0 && stairs_at(maze_, cell).down) return;
      outline_.clear();
      for (const Side& side : topology.sides(cell)) {
        if (side.bend == 0) {
          outline_.push_back(topology.corner(side.from));
          continue;
        }
        const Curve arc = curve_of(topology, side);
        arc.for_each_piece(arc.pieces(tolerance),
                           [&](Vec2 from, Vec2 /*to*/) { outline_.push_back(from); });
      }
      visit();
    });
  }

  // An upright edge of a face.
  struct Edge {
    Vec2 at;
    Vec2 normal;
    double u;
  };
  // Where a wall is cut across.
  struct Section {
    Edge right, left;
  };

  // Cuts off one convex corner after another, since cells on rings are not convex.
  void add_floor() {
    const std::uint32_t first = next_index();
    left_.clear();
    for (const Vec2& point : outline_) {
      left_.push_back(next_index() - first);
      add_level(point, 0);
    }
    for (std::size_t at = 0, misses = 0, count = left_.size(); count >= 3; at %= count) {
      const std::size_t tip = (at + 1) % count;
      const std::uint32_t ear[] = {left_[at], left_[tip], left_[(at + 2) % count]};
      if (form_ == CellForm::other && !is_ear(ear, count) && ++misses <= count) {
        ++at;
        continue;
      }
      add_triangle(mesh_.floor_indices, first + ear[0], first + ear[1], first + ear[2]);
      --count;
      for (std::size_t next = tip; next < count; ++next) left_[next] = left_[next + 1];
      misses = 0;
    }
  }

  // A block with two faces, two ends and a top. It overruns its corners, which fills the joints.
  void add_wall(const Curve& wall, double overrun) {
    const Vec2 chord = (wall.to - wall.from) / length(wall.to - wall.from);
    const Vec2 pivot = wall.bend == 0 ? Vec2{} : wall.pivot();
    const double radius = detail::copysign(length(wall.from - pivot), wall.bend);
    const double span = wall.bend == 0 ? length(wall.to - wall.from) : wall.bend * radius;
    const unsigned pieces = wall.pieces(tolerance);
    const auto section = [&](unsigned piece) {
      const double along = (span + 2 * overrun) * piece / pieces - overrun;
      const Vec2 at = wall.at(along / span);
      const Vec2 normal = wall.bend == 0 ? Vec2{-chord.y, chord.x} : (at - pivot) / radius;
      // Straight walls take u from the world, so that faces which overlap show the same texels.
      const double u = wall.bend == 0 ? dot(at, chord) : along;
      const Vec2 half = normal * (options_.wall_thickness / 2);
      return Section{{at + half, normal, u}, {at - half, -normal, -u}};
    };
    auto [right, left] = section(0);
    add_end(left.at, right.at);
    for (unsigned piece = 1; piece <= pieces; ++piece) {
      const auto [next_right, next_left] = section(piece);
      add_face(right, next_right);
      add_face(next_left, left);
      for (const Vec2 point : {right.at, next_right.at, next_left.at, left.at})
        add_level(point, options_.wall_height);
      close_quad();
      right = next_right;
      left = next_left;
    }
    add_end(right.at, left.at);
  }

  [[nodiscard]] bool is_ear(const std::uint32_t (&ear)[3], std::size_t count) const {
    const auto is_left_of = [&](int side, std::uint32_t point) {
      const Vec2 from = outline_[ear[side]];
      return cross(outline_[ear[(side + 1) % 3]] - from, outline_[point] - from) < 0;
    };
    for (std::size_t index = 0; index < count; ++index)
      if (const std::uint32_t other = left_[index]; other != ear[0] && other != ear[1] &&
                                                    other != ear[2] && is_left_of(0, other) &&
                                                    is_left_of(1, other) && is_left_of(2, other))
        return false;
    return is_left_of(0, ear[2]);
  }

  [[nodiscard]] std::uint32_t next_index() const {
    return static_cast<std::uint32_t>(mesh_.vertices.size());
  }
  // In place, since a copy from the stack would wait for each of the eight stores.
  MAZELIB_INLINE void add_vertex(Vec2 point, double height, Vec3 normal, Vec2 uv) {
    const auto set = [](std::array<float, 3>& floats, Vec3 v) {
      floats[0] = static_cast<float>(v.x);
      floats[1] = static_cast<float>(v.y);
      floats[2] = static_cast<float>(v.z);
    };
    Vertex& vertex = mesh_.vertices.emplace_back();
    set(vertex.position,
        options_.space.position(point, floor_ * options_.space.floor_height + height));
    set(vertex.normal, normal);
    vertex.uv[0] = static_cast<float>(uv.x);
    vertex.uv[1] = static_cast<float>(uv.y);
  }
  void add_level(Vec2 point, double height) {
    add_vertex(point, height, options_.space.turned({}, 1), {point.x, -point.y});
  }
  // Seen from the front, `a` is on the left.
  void add_face(const Edge& a, const Edge& b) {
    const auto add = [&](const Edge& edge, double height) {
      add_vertex(edge.at, height, options_.space.turned(edge.normal, 0), {edge.u, height});
    };
    add(a, 0);
    add(b, 0);
    add(b, options_.wall_height);
    add(a, options_.wall_height);
    close_quad();
  }
  void add_end(Vec2 a, Vec2 b) {
    const Vec2 along = (b - a) / length(b - a);
    const Vec2 normal{-along.y, along.x};
    add_face({a, normal, dot(a, along)}, {b, normal, dot(b, along)});
  }
  void close_quad() {
    const std::uint32_t first = next_index() - 4;
    add_triangle(mesh_.wall_indices, first, first + 1, first + 2);
    add_triangle(mesh_.wall_indices, first, first + 2, first + 3);
  }
  void add_triangle(std::vector<std::uint32_t>& indices, std::uint32_t a, std::uint32_t b,
                    std::uint32_t c) const {
    if (options_.winding == Winding::clockwise) std::swap(b, c);
    indices.push_back(a);
    indices.push_back(b);
    indices.push_back(c);
  }

  const Maze<T>& maze_;
  const MeshOptions& options_;
  CellForm form_;
  Mesh mesh_;
  Cell floor_ = 0;
  Buffer<Vec2> outline_;
  Buffer<std::uint32_t> left_; // at its front, the corners of a floor that are not cut off yet
};

} // namespace mazelib::detail
