// Solid tiles as blocks, for an engine's renderer and physics. The time follows the tiles that are
// asked for. A chunk is closed where it is cut, so building or digging a tile changes no other.
#pragma once

#include <mazelib/geometry/colliders.hpp>
#include <mazelib/geometry/mesh.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <cstdint>
#include <vector>

namespace mazelib {
namespace detail {

// Calls `visit(from, along, count)` for each longest line of the sides that `is_face(tile, next)`
// chooses among those of some tiles. They run counter-clockwise round their tiles.
template <class IsFace, class Visit>
void for_each_line_of_faces(const CoordRange& tiles, IsFace is_face, Visit visit) {
  for (unsigned way = 0; way < 8; way += 2) {
    const Coord out = EightWayGrid::adjacent({}, to_direction(way));
    const Coord step{out.y, -out.x};
    const Vec2 along{static_cast<double>(step.x), static_cast<double>(step.y)};
    const auto has_face = [&](Coord at) { return is_within(tiles, at) && is_face(at, at + out); };
    for_each_place(tiles, [&](Coord first) {
      if (!has_face(first) || has_face(first - step)) return;
      unsigned count = 1;
      for (Coord at = first + step; has_face(at); at = at + step) ++count;
      visit(Terrain::centre(first) + (front_of(along) - along) / 2, along, count);
    });
  }
}

inline bool is_block_face(const Terrain& level, const CoordRange& tiles, Coord at, Coord next) {
  return level.is_solid(at) && !(is_within(tiles, next) && level.is_solid(next));
}

} // namespace detail

/// The outline of the solid tiles, and the map's edge beside open ones, in as few segments as there
/// can be. A query's `gaps` do not count.
template <class = void>
[[nodiscard]] std::vector<Collider> colliders(const Terrain& level, const WallQuery& query = {}) {
  std::vector<Collider> outline;
  if (query.floor > 0) return outline;
  const CoordRange tiles = detail::places_in(level.grid(), query);
  detail::for_each_line_of_faces(
      tiles,
      [&](Coord at, Coord next) {
        return level.cell(next) == no_cell ? !level.is_solid(at)
                                           : detail::is_block_face(level, tiles, at, next);
      },
      [&](Vec2 from, Vec2 along, unsigned count) {
        outline.push_back({from, from + along * count});
      });
  return outline;
}

/// A floor on the open tiles, and blocks as high as a wall on the solid ones. The thickness and the
/// `gaps` do not count. It is an error if the options are bad, or with over `max_mesh_cells` tiles.
template <class = void>
Result<Mesh> build_mesh(const Terrain& level, const MeshOptions& options = {}) {
  const EightWayGrid& grid = level.grid();
  if (const Validity valid = detail::validate_mesh(grid, options); !valid) return valid.error();
  const CoordRange tiles = detail::places_in(grid, detail::query_of(options));
  Mesh mesh;
  detail::MeshWriter out{mesh, options, 0};
  for (const detail::Surface surface : {detail::Surface::floor, detail::Surface::wall}) {
    const auto is_paved = [&](Cell cell) {
      return level.is_solid(grid.coord(cell)) == (surface == detail::Surface::wall);
    };
    detail::Paving{grid, 0, is_paved, out, surface}.cover(tiles, CellForm::rectangle);
  }
  detail::for_each_line_of_faces(
      tiles, [&](Coord at, Coord next) { return detail::is_block_face(level, tiles, at, next); },
      [&](Vec2 from, Vec2 along, unsigned count) {
        // A quad for each tile meets the floor and the top at their own corners, with no crack.
        std::uint32_t edge = out.add_edge(from, along);
        for (unsigned tile = 1; tile <= count; ++tile) {
          const std::uint32_t left = edge;
          edge = out.add_edge(from + along * tile, along);
          out.add_face(left, edge);
        }
      });
  mesh.vertices.shrink_to_fit();
  mesh.floor_indices.shrink_to_fit();
  mesh.wall_indices.shrink_to_fit();
  return mesh;
}

} // namespace mazelib
