// The steps from a maze to a mesh: the floors, and then the walls.
#pragma once

#include <mazelib/geometry/detail/paving.hpp>
#include <mazelib/geometry/detail/wall_skin.hpp>

#include <cstdint>
#include <vector>

namespace mazelib::detail {

inline WallQuery query_of(const MeshOptions& options, Cell floor = 0) {
  return {options.box, floor, options.gaps, options.chunk};
}

template <Planar T>
Mesh build_floors(const Maze<T>& maze, const MeshOptions& options) {
  const CoordRange places = places_in(maze.topology(), query_of(options));
  const CellForm form = form_within(maze.topology(), places);
  Mesh mesh;
  for (Cell floor = 0; floor < floor_count(maze.topology()); ++floor) {
    const auto has_floor = [&](Cell cell) { return floor == 0 || !stairs_at(maze, cell).down; };
    MeshWriter out{mesh, options, floor};
    Paving{maze.topology(), floor, has_floor, out, Surface::floor}.cover(places, form);
  }
  mesh.floor_indices.shrink_to_fit();
  return mesh;
}

// How far a straight wall's free end reaches past its corner, in half thicknesses: enough to mitre
// with another chunk's wall at a right angle, or at the wider angles of other grids. Among arcs it
// stops short too, since they fill the joint, and its end would flicker in their face.
template <Planar T>
double overrun_within(const T& topology, const CoordRange& places) {
  const Cell cell = first_cell_within(topology, places);
  if (cell == no_cell) return 1;
  const CellForm form = form_of(topology, cell);
  bool square_joints = form == CellForm::rectangle || form == CellForm::other;
  for (const Side& side : topology.sides(cell)) square_joints &= side.bend == 0;
  return square_joints ? 1 : detail::sqrt(1.0 / 3);
}

// Counts first, so that the walls can take exactly their memory and take it once.
template <class Net = WallNet>
class WallPlan {
public:
  template <Planar T>
  WallPlan(const Maze<T>& maze, const MeshOptions& options)
      : options_(options),
        overrun_(overrun_within(maze.topology(), places_in(maze.topology(), query_of(options)))) {
    for (Cell floor = 0; floor < floor_count(maze.topology()); ++floor)
      size_.add(nets_.emplace_back(maze, query_of(options, floor)));
  }

  [[nodiscard]] MeshSize size() const { return size_; }

  template <class Output>
  void build(Output& output) const {
    for (Cell floor = 0; floor < nets_.size(); ++floor) {
      MeshWriter out{output, options_, floor};
      WallSkin{nets_[floor], options_.wall_thickness, overrun_, out}.build();
    }
  }

private:
  const MeshOptions& options_;
  double overrun_;
  std::vector<Net> nets_;
  MeshSize size_;
};

} // namespace mazelib::detail
