// Measures of a mesh whose y is up, worked out from its triangles alone.
#pragma once

#include <mazelib/geometry/mesh_types.hpp>

#include <cmath>
#include <map>

namespace support {

using Indices = std::vector<std::uint32_t>;

inline bool same_mesh(const mazelib::Mesh& a, const mazelib::Mesh& b) {
  return a.floor_indices == b.floor_indices && a.wall_indices == b.wall_indices &&
         std::equal(a.vertices.begin(), a.vertices.end(), b.vertices.begin(), b.vertices.end(),
                    [](const mazelib::Vertex& one, const mazelib::Vertex& other) {
                      return one.position == other.position && one.normal == other.normal &&
                             one.uv == other.uv;
                    });
}

// How many level triangles at a height lie over a point.
inline int layers_over(const mazelib::Mesh& mesh, const Indices& indices, mazelib::Vec2 point,
                       double height) {
  int layers = 0;
  for (const std::uint32_t *at = indices.data(), *end = at + indices.size(); at != end; at += 3) {
    bool inside = true;
    for (int side = 0; side < 3 && inside; ++side) {
      const float* const a = mesh.vertices[at[side]].position.data();
      const float* const b = mesh.vertices[at[(side + 1) % 3]].position.data();
      inside = std::abs(a[1] - height) < 1e-4 &&
               (b[0] - a[0]) * (point.y - a[2]) < (b[2] - a[2]) * (point.x - a[0]);
    }
    layers += inside ? 1 : 0;
  }
  return layers;
}

// The edges of triangles, less those that another runs back along exactly. A crack leaves two.
class LooseEdges {
public:
  void add(const mazelib::Mesh& mesh, const Indices& indices) {
    for (std::size_t at = 0; at < indices.size(); ++at) {
      const Point from = mesh.vertices.at(indices[at]).position;
      const Point to = mesh.vertices.at(indices[at % 3 == 2 ? at - 2 : at + 1]).position;
      edges_[std::minmax(from, to)] += from < to ? 1 : -1;
    }
  }

  // Of them all, or only of those that are not level at a whole height, as floors are.
  [[nodiscard]] double length(bool with_ground = true) const {
    double total = 0;
    for (const auto& [edge, count] : edges_)
      if (const auto& [a, b] = edge; with_ground || a[1] != b[1] || a[1] != std::floor(a[1]))
        total += std::abs(count) * double{std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])};
    return total;
  }

private:
  using Point = std::array<float, 3>;

  std::map<std::pair<Point, Point>, int> edges_;
};

} // namespace support
