// A mesh as a Wavefront OBJ file, which every modelling tool and engine imports. Linear time.
#pragma once

#include <mazelib/geometry/mesh.hpp>
#include <mazelib/io/detail/obj_writer.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace mazelib {
namespace detail {

// Each vertex comes just before the first triangle that needs it or a later one.
inline void add_object(ObjWriter& writer, const char* title, const Mesh& mesh,
                       std::span<const std::uint32_t> indices) {
  if (!indices.empty()) writer.add_words(title);
  for (; indices.size() >= 3; indices = indices.subspan(3)) {
    const std::uint32_t last = (std::max)({indices[0], indices[1], indices[2]});
    if (last >= mesh.vertices.size()) continue;
    while (writer.vertex_count() <= last) writer.add_vertex(mesh.vertices[writer.vertex_count()]);
    writer.add_triangle({indices[0], indices[1], indices[2]});
  }
}

} // namespace detail

/// The OBJ text of a mesh, with the objects `floor` and `walls`, to five decimal places. A
/// triangle with an index that is no vertex is left out.
inline std::string to_obj(const Mesh& mesh) {
  detail::ObjWriter writer{mesh.vertices.size(),
                           (mesh.floor_indices.size() + mesh.wall_indices.size()) / 3};
  detail::add_object(writer, "o floor", mesh, mesh.floor_indices);
  detail::add_object(writer, "o walls", mesh, mesh.wall_indices);
  return std::move(writer).finish();
}

/// The OBJ text of a maze's mesh. The errors are `build_mesh`'s.
template <Planar T>
Result<std::string> write_obj(const Maze<T>& maze, const MeshOptions& options = {}) {
  if (const Validity valid = detail::validate_mesh(maze.topology(), options); !valid)
    return valid.error();
  // The walls go straight into the text, since fresh memory for their mesh would cost more time.
  const Mesh floors = detail::build_floors(maze, options);
  const detail::WallPlan walls{maze, options};
  detail::ObjWriter writer{floors.vertices.size() + walls.size().vertices,
                           floors.floor_indices.size() / 3 + walls.size().triangles};
  detail::add_object(writer, "o floor", floors, floors.floor_indices);
  if (walls.size().triangles > 0) writer.add_words("o walls");
  walls.build(writer);
  return std::move(writer).finish();
}

} // namespace mazelib
