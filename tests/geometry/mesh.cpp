#include <mazelib/geometry/mesh.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/meshes.hpp"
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

// Each shape with enough cells for every kind of joint, and for floors that are merged.
std::vector<Maze<AnyGrid>> large_mazes() {
  std::vector<Maze<AnyGrid>> mazes;
  for (const GridShape shape : support::all_shapes)
    for (const int open : {0, 300, 700}) {
      AnyGrid grid{shape, shape == GridShape::polar ? 1 + open / 300 : 9, 6};
      if (open == 300) grid = {shape, grid.size().x, 6, {.mask = support::speckled_mask(grid)}};
      mazes.push_back(support::random_walls(grid, 5, open));
    }
  return mazes;
}

TEST_CASE("Walls are one skin with no crack, which lies once over each wall and nowhere else") {
  Random random{3};
  for (const Maze<AnyGrid>& maze : large_mazes()) {
    INFO(support::describe(maze.topology()));
    const Mesh mesh = *build_mesh(maze, {.wall_thickness = 0.3});
    support::LooseEdges edges;
    edges.add(mesh, mesh.wall_indices);
    CHECK(edges.length(/*with_ground=*/false) == 0);
    const std::vector<double> all = areas(mesh, mesh.wall_indices);
    CHECK(*std::min_element(all.begin(), all.end()) > 0);

    std::vector<Curve> walls;
    for_each_wall(maze, {}, [&](const Wall& wall) { walls.push_back(wall.curve); });
    bool covered = true;
    for (int sample = 0; sample < 100; ++sample) {
      const Curve& some = walls[random.below(static_cast<Cell>(walls.size()))];
      const Vec2 point = some.at(random.below(5) / 4.0) +
                         unit_vector(random.below(1000) + 0.5) * (random.below(400) + 1) / 1000;
      double nearest = 1;
      for (const Curve& wall : walls)
        nearest = std::min(nearest, length(detail::closest_point(wall, point) - point));
      const int layers = support::layers_over(mesh, mesh.wall_indices, point, 0.9);
      const double sure = maze.topology().shape() == GridShape::rect ? 0.149 : 0.085;
      covered &= layers <= 1 && (nearest > sure || layers == 1) && (nearest < 0.23 || layers == 0);
    }
    CHECK(covered);
  }
}

TEST_CASE("Flat faces have true normals, and a texture is not stretched") {
  for (const Maze<AnyGrid>& maze : large_mazes()) {
    INFO(support::describe(maze.topology()));
    const Mesh mesh = *build_mesh(maze);
    double stretch = 0, lean = 0;
    for (std::size_t at = 0; at < mesh.wall_indices.size(); ++at) {
      const Vertex& a = mesh.vertices[mesh.wall_indices[at]];
      const Vertex& b = mesh.vertices[mesh.wall_indices[at % 3 == 2 ? at - 2 : at + 1]];
      double square = 0, along_normal = 0;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        square += std::pow(b.position[axis] - a.position[axis], 2);
        along_normal += (b.position[axis] - a.position[axis]) * a.normal[axis];
      }
      const double texels = std::hypot(b.uv[0] - a.uv[0], b.uv[1] - a.uv[1]);
      stretch = std::max(stretch, std::abs(texels / std::sqrt(square) - 1));
      lean = std::max(lean, std::abs(along_normal) / std::sqrt(square));
    }
    const bool rings = maze.topology().shape() == GridShape::polar;
    CHECK(stretch < (rings ? 0.15 : 1e-4)); // the least ring has a whole number of repeats too
    CHECK(lean < (rings ? 0.3 : 1e-4));
  }
}

TEST_CASE("Merged floors of any size have no crack, and few triangles") {
  for (const GridShape shape : support::all_shapes)
    for (const Coord size : {Coord{3, 3}, {4, 7}, {9, 5}, {35, 4}, {3, 34}, {16, 16}}) {
      if (shape == GridShape::polar) continue;
      const AnyGrid grid{shape, size.x, size.y};
      INFO(support::describe(grid));
      const Maze maze = support::random_walls(grid, 1, 1000);
      const Mesh mesh = *build_mesh(maze);
      double outline = 0, area = 0;
      for_each_wall(maze, {},
                    [&](const Wall& wall) { outline += length(wall.curve.to - wall.curve.from); });
      support::LooseEdges edges;
      edges.add(mesh, mesh.floor_indices);
      CHECK(edges.length() == Approx(outline));
      for (const double part : areas(mesh, mesh.floor_indices)) area += std::abs(part);
      CHECK(area == Approx(area_of(grid, 0) * grid.index_count()));
      if (size.x == 16) CHECK(mesh.floor_indices.size() / 3 <= 128);
    }
}

// Two cells that touch others, but are nobody's neighbours.
struct Fenced : AnyGrid {
  using AnyGrid::AnyGrid;
  [[nodiscard]] Cell neighbour(Cell from, Direction way) const {
    const Cell to = AnyGrid::neighbour(from, way);
    return from == 0 || to == 0 || from == 10 || to == 10 ? no_cell : to;
  }
};

TEST_CASE("Cells that a topology keeps apart have their floors, and one wall between them") {
  for (const GridShape shape : support::all_shapes) {
    const Mesh plain = *build_mesh(Maze{AnyGrid{shape, 6, 5}});
    const Mesh fenced = *build_mesh(Maze{Fenced{shape, 6, 5}});
    CHECK(fenced.floor_indices == plain.floor_indices);
    CHECK(fenced.wall_indices.size() == plain.wall_indices.size());
    const std::vector<double> all = areas(fenced, fenced.wall_indices);
    CHECK(*std::min_element(all.begin(), all.end()) > 0);
  }
}

TEST_CASE("A closed cell is a frame of the chosen height and thickness") {
  const Mesh mesh =
      *build_mesh(Maze{AnyGrid{GridShape::rect, 1, 1}}, {.wall_height = 2, .wall_thickness = 0.5});
  double total = 0;
  for (const double area : areas(mesh, mesh.wall_indices)) total += area;
  CHECK(mesh.vertices.size() == 4 + 8 + 8 * 4);
  CHECK(total == Approx(1.5 * 1.5 - 0.5 * 0.5 + 4 * (1.5 + 0.5) * 2));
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
