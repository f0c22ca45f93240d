// Puts the vertices and triangles of one floor into a mesh, in an engine's axes and winding.
#pragma once

#include <mazelib/geometry/mesh_types.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace mazelib::detail {

// How far the pieces of an arc may stray from it.
inline constexpr double mesh_tolerance = 0.01;

// The side that a face is seen from, when it runs this way from the viewer's left to the right.
constexpr Vec2 front_of(Vec2 along) { return {-along.y, along.x}; }

// The two materials. What is level lies on the ground for one, and at the walls' top for the other.
enum class Surface : bool { floor, wall };

// Triangles are given counter-clockwise, seen from their front. `Output` is a `Mesh`, or has
// `add_vertex` and `add_triangle` to take the walls as they come.
template <class Output = Mesh>
class MeshWriter {
public:
  MeshWriter(Output& mesh, const MeshOptions& options, Cell floor)
      : mesh_(mesh), space_(options.space), ground_(floor * options.space.floor_height),
        wall_height_(options.wall_height), clockwise_(options.winding == Winding::clockwise) {}

  // A vertex that faces up.
  std::uint32_t add_level(Surface surface, Vec2 point) {
    return add_vertex(point, surface == Surface::wall ? wall_height_ : 0, space_.turned({}, 1),
                      {point.x, -point.y});
  }

  // An upright edge of a face that runs `along`: a vertex on the ground, and the next above it.
  std::uint32_t add_edge(Vec2 point, Vec2 along, double u) {
    const Vec3 normal = space_.turned(front_of(along), 0);
    const std::uint32_t foot = add_vertex(point, 0, normal, {u, 0});
    add_vertex(point, wall_height_, normal, {u, wall_height_});
    return foot;
  }
  // A flat face takes u from the world, so that those of two chunks show the same texels.
  std::uint32_t add_edge(Vec2 point, Vec2 along) {
    return add_edge(point, along, dot(point, along));
  }

  void add_face(std::uint32_t left_edge, std::uint32_t right_edge) {
    add_triangle(Surface::wall, left_edge, right_edge, right_edge + 1);
    add_triangle(Surface::wall, left_edge, right_edge + 1, left_edge + 1);
  }

  void add_triangle(Surface surface, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    if (clockwise_) std::swap(b, c);
    if constexpr (std::same_as<Output, Mesh>) {
      auto& indices = surface == Surface::wall ? mesh_.wall_indices : mesh_.floor_indices;
      indices.push_back(a);
      indices.push_back(b);
      indices.push_back(c);
    } else {
      mesh_.add_triangle({a, b, c});
    }
  }

private:
  MAZELIB_INLINE std::uint32_t add_vertex(Vec2 point, double height, Vec3 normal, Vec2 uv) {
    if constexpr (std::same_as<Output, Mesh>) {
      // In place, since a copy from the stack would wait for each of the eight stores.
      fill(mesh_.vertices.emplace_back(), point, height, normal, uv);
      return static_cast<std::uint32_t>(mesh_.vertices.size() - 1);
    } else {
      Vertex vertex;
      fill(vertex, point, height, normal, uv);
      return mesh_.add_vertex(vertex);
    }
  }

  MAZELIB_INLINE void fill(Vertex& vertex, Vec2 point, double height, Vec3 normal, Vec2 uv) const {
    const auto set = [](std::array<float, 3>& floats, Vec3 v) {
      floats[0] = static_cast<float>(v.x);
      floats[1] = static_cast<float>(v.y);
      floats[2] = static_cast<float>(v.z);
    };
    set(vertex.position, space_.position(point, ground_ + height));
    set(vertex.normal, normal);
    vertex.uv[0] = static_cast<float>(uv.x);
    vertex.uv[1] = static_cast<float>(uv.y);
  }

  Output& mesh_;
  WorldSpace space_;
  double ground_;
  double wall_height_;
  bool clockwise_;
};

} // namespace mazelib::detail
