// A maze as triangles, ready for a vertex buffer. Linear time; about 0.5 KB a square cell and
// 1.6 KB a hexagon, so a large maze is best meshed a box at a time.
#pragma once

#include <mazelib/geometry/detail/mesh_builder.hpp>
#include <mazelib/geometry/mesh_types.hpp>

#include <cstdint>

namespace mazelib {

/// The most cells in one mesh: 2^20.
inline constexpr std::int64_t max_mesh_cells = std::int64_t{1} << 20;

/// The floors and walls of a maze. A cell with stairs down has no floor, which leaves a stairwell.
/// It is an error if the options are bad, on a weave, or with more than `max_mesh_cells`.
template <Planar T>
Result<Mesh> build_mesh(const Maze<T>& maze, const MeshOptions& options = {}) {
  const T& topology = maze.topology();
  std::int64_t cells = 0;
  for_each_cell_in(topology, WallQuery{options.box}, [&](Cell) { cells += floor_count(topology); });
  const Validity valid =
      detail::first_error(options.validate(), detail::validate_unwoven(topology, "a mesh"),
                          validate_range("the cell count for a mesh", cells, 0, max_mesh_cells));
  if (!valid) return valid.error();
  return detail::MeshBuilder<T>{maze, options}.build();
}

} // namespace mazelib
