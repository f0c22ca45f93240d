// What `build_mesh` takes and gives.
#pragma once

#include <mazelib/core/kept_span.hpp>
#include <mazelib/geometry/chunks.hpp>
#include <mazelib/geometry/world_space.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazelib {

/// Eight floats with no padding. A texture repeats once for each unit of the plane.
struct Vertex {
  std::array<float, 3> position{};
  std::array<float, 3> normal{};
  std::array<float, 2> uv{};
};

/// Triangles, as three indices each, with the floors and the walls apart for two materials.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> floor_indices;
  std::vector<std::uint32_t> wall_indices;
};

/// The order of a triangle's vertices, seen from its front.
enum class Winding : std::uint8_t { counter_clockwise, clockwise };

/// How a maze becomes a mesh. Lengths are in units of the plane, and `space` scales them.
struct MeshOptions {
  double wall_height = 0.9;
  double wall_thickness = 0.125;
  WorldSpace space{};
  Winding winding = Winding::counter_clockwise;
  /// Limits the mesh to the cells that touch this box, and a few more; `chunk` is exact.
  std::optional<Box> box{};
  /// Sides in the outer wall that are left open; see `outer_gap`.
  KeptSpan<Passage> gaps{};
  /// Limits the mesh to exactly one of the `Chunks`, in place of a box.
  std::optional<CoordRange> chunk{};

  /// An error for a length that is out of range.
  Validity validate() const {
    return detail::first_error(detail::validate_length("the wall height", wall_height),
                               detail::validate_length("the wall thickness", wall_thickness),
                               space.validate());
  }
};

} // namespace mazelib
