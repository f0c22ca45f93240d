// A maze as triangles, ready for a vertex buffer. Linear time; about 0.3 KB a square cell and
// 0.9 KB a hexagon, so a large maze is best meshed a chunk at a time.
#pragma once

#include <mazelib/geometry/detail/mesh_plan.hpp>
#include <mazelib/geometry/mesh_types.hpp>

#include <cstdint>

namespace mazelib {

/// The most cells in one mesh: 2^20.
inline constexpr std::int64_t max_mesh_cells = std::int64_t{1} << 20;

namespace detail {

template <Planar T>
Validity validate_mesh(const T& topology, const MeshOptions& options) {
  std::int64_t cells = 0;
  for_each_cell_in(topology, query_of(options), [&](Cell) { cells += floor_count(topology); });
  return first_error(options.validate(), validate_unwoven(topology, "a mesh"),
                     validate_range("the cell count for a mesh", cells, 0, max_mesh_cells));
}

} // namespace detail

/// The floors and walls of a maze. A cell with stairs down has no floor, which leaves a stairwell.
/// It is an error if the options are bad, on a weave, or with more than `max_mesh_cells`.
template <Planar T>
Result<Mesh> build_mesh(const Maze<T>& maze, const MeshOptions& options = {}) {
  if (const Validity valid = detail::validate_mesh(maze.topology(), options); !valid)
    return valid.error();
  Mesh mesh = detail::build_floors(maze, options);
  const detail::WallPlan walls{maze, options};
  mesh.vertices.reserve(mesh.vertices.size() + walls.size().vertices);
  mesh.wall_indices.reserve(3 * walls.size().triangles);
  walls.build(mesh);
  return mesh;
}

} // namespace mazelib
