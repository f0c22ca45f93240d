#include <mazelib/geometry/mesh.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cmath>

namespace mesh_test {

using namespace mazelib;

constexpr WorldSpace spaces[] = {{},
                                 {.scale = 3, .floor_height = 2, .up = UpAxis::z},
                                 {.left_handed = true},
                                 {.scale = 0.5, .up = UpAxis::z, .left_handed = true}};

// Each triangle's area, which is negative where it turns against its normal by the right hand.
std::vector<double> areas(const Mesh& mesh, const std::vector<std::uint32_t>& indices) {
  std::vector<double> all;
  for (std::size_t at = 0; at < indices.size(); at += 3) {
    const Vertex& a = mesh.vertices.at(indices[at]);
    const auto edge = [&](std::size_t end, std::size_t axis) {
      return mesh.vertices.at(indices[at + end]).position[axis % 3] - a.position[axis % 3];
    };
    double area = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
      area += a.normal[axis] *
              (edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1));
    all.push_back(area / 2);
  }
  return all;
}

// By Green's theorem: a triangle for each side, and a segment of a circle for each arc.
double area_of(const AnyGrid& grid, Cell cell) {
  double area = 0;
  for (const Side& side : grid.sides(cell)) {
    const Curve curve = curve_of(grid, side);
    area -= cross(curve.from, curve.to) / 2;
    if (side.bend != 0) area += std::pow(curve.radius(), 2) * (side.bend - std::sin(side.bend)) / 2;
  }
  return area;
}

TEST_CASE("Triangles face as their normals do, and the floor covers the cells once") {
  unsigned turn = 0;
  for (const AnyGrid& grid : support::every_grid(2, 3)) {
    INFO(support::describe(grid));
    const auto maze = support::random_walls(grid, 2, 400);
    const MeshOptions options{.space = spaces[turn % 4],
                              .winding =
                                  turn % 3 == 0 ? Winding::clockwise : Winding::counter_clockwise};
    ++turn;
    const Mesh mesh = *build_mesh(maze, options);
    CHECK((mesh.vertices.capacity() == mesh.vertices.size() &&
           mesh.floor_indices.capacity() == mesh.floor_indices.size() &&
           mesh.wall_indices.capacity() == mesh.wall_indices.size()));
    const double sign =
        options.space.left_handed == (options.winding == Winding::clockwise) ? 1 : -1;
    double floor = 0, expected = 0, least = 1;
    for (const double area : areas(mesh, mesh.floor_indices)) {
      floor += std::abs(area);
      least = std::min(least, sign * area);
    }
    for (const double area : areas(mesh, mesh.wall_indices)) least = std::min(least, sign * area);
    for_each_cell(
        grid, [&](Cell cell) { expected += stairs_at(maze, cell).down ? 0 : area_of(grid, cell); });
    CHECK(least > 0);
    const double slack = grid.shape() == GridShape::polar ? 0.02 : 1e-5;
    CHECK(floor == Approx(expected * std::pow(options.space.scale, 2)).epsilon(slack));
  }
}

TEST_CASE("A closed cell is four blocks of the chosen height and thickness") {
  const Mesh mesh =
      *build_mesh(Maze{AnyGrid{GridShape::rect, 1, 1}}, {.wall_height = 2, .wall_thickness = 0.5});
  double total = 0;
  for (const double area : areas(mesh, mesh.wall_indices)) total += area;
  CHECK(total == Approx(4 * (1.5 * 0.5 + 2 * (1.5 + 0.5) * 2)));
  for (const Vertex& vertex : mesh.vertices)
    CHECK(vertex.uv[1] == (vertex.normal[1] == 1 ? -vertex.position[2] : vertex.position[1]));
}

TEST_CASE("A cell's position in an engine leads back to the cell") {
  for (const AnyGrid& grid : support::every_grid(3, 2)) {
    bool returns = true;
    for (const WorldSpace& space : spaces)
      for_each_cell(grid, [&](Cell cell) {
        returns &= cell_at(grid, cell_position(grid, cell, space), space) == cell;
      });
    CHECK(returns);
  }
  const AnyGrid grid{GridShape::rect, 3, 2, {.floors = 2}};
  CHECK((cell_position(grid, 11) == Vec3{2.5, 1, 1.5}));
  CHECK((cell_position(grid, 11, spaces[1]) == Vec3{7.5, -4.5, 6}));
  CHECK(cell_at(grid, Vec3{2.5, 0.999, 1.5}) == 11);
  CHECK(cell_at(grid, Vec3{-1, 0, 0}) == no_cell);
}

TEST_CASE("Bad lengths and oversized meshes are errors, and a box makes a mesh small") {
  const Maze large{AnyGrid{GridShape::rect, 1025, 1024}};
  CHECK(!build_mesh(large));
  CHECK(build_mesh(large, {.box = Box{{5.5, 5.5}, {7.5, 6.5}}})->floor_indices.size() == 36);
  const Maze tiny{AnyGrid{GridShape::rect, 1, 1}};
  CHECK(!build_mesh(tiny, {.wall_height = std::nan("")}));
  CHECK(!build_mesh(tiny, {.space = {.scale = -1}}));
}

} // namespace mesh_test
