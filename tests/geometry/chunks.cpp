#include <mazelib/geometry/colliders.hpp>
#include <mazelib/geometry/mesh.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/meshes.hpp"
#include "support/oracles.hpp"

#include <set>

namespace chunks_test {

using namespace mazelib;

// All that a chunk gives an engine.
struct Built {
  Mesh mesh;
  std::vector<Collider> colliders;

  template <class T>
  Built(const Maze<T>& maze, std::optional<CoordRange> chunk)
      : mesh(*build_mesh(maze, {.wall_thickness = 0.25, .chunk = chunk})) {
    for (Cell floor = 0; floor < floor_count(maze.topology()); ++floor)
      for (const Collider& wall : mazelib::colliders(maze, {.floor = floor, .chunk = chunk}))
        colliders.push_back(wall);
  }

  bool operator==(const Built& other) const {
    return support::same_mesh(mesh, other.mesh) && colliders == other.colliders;
  }
  [[nodiscard]] double wall_length() const {
    double total = 0;
    for (const Collider& wall : colliders) total += length(wall.to - wall.from);
    return total;
  }
};

template <class T>
std::vector<Built> build_all(const Maze<T>& maze, const Chunks& chunks) {
  std::vector<Built> all;
  all.reserve(chunks.count());
  for (std::size_t index = 0; index < chunks.count(); ++index)
    all.emplace_back(maze, chunks[index]);
  return all;
}

template <class T>
void check_tiling(const Maze<T>& maze, std::int64_t size) {
  const T& grid = maze.topology();
  const Chunks chunks{grid, size};
  const Cell top = floor_count(grid) - 1;
  std::multiset<std::pair<Cell, int>> walls, chunk_walls;
  for_each_wall(maze, {.floor = top}, [&](const Wall& wall) {
    walls.emplace(wall.passage.cell, wall.passage.direction);
  });
  bool owned = true;
  for (std::size_t index = 0; index < chunks.count(); ++index)
    for_each_wall(maze, {.floor = top, .chunk = chunks[index]}, [&](const Wall& wall) {
      chunk_walls.emplace(wall.passage.cell, wall.passage.direction);
      owned &= chunks.index_of(grid, wall.passage) == index;
    });
  CHECK((walls == chunk_walls && owned));

  const Built whole{maze, std::nullopt};
  const std::vector<Built> parts = build_all(maze, chunks);
  support::LooseEdges floor, chunk_floors;
  floor.add(whole.mesh, whole.mesh.floor_indices);
  double wall_length = 0;
  for (const Built& part : parts) {
    chunk_floors.add(part.mesh, part.mesh.floor_indices);
    wall_length += part.wall_length();
  }
  CHECK(wall_length == Approx(whole.wall_length()));
  CHECK(chunk_floors.length() == Approx(floor.length()));

  // Points round the corners, where the walls of two chunks must fill a joint between them.
  Random random{1};
  bool floors_agree = true, joints_filled = true;
  for_each_corner(maze, {.floor = top}, [&](const Corner& corner) {
    const Vec2 point = corner.position + unit_vector(random.below(1000) + 0.5) * 0.07;
    int floors = 0, tops = 0;
    for (const Built& part : parts) {
      floors += support::layers_over(part.mesh, part.mesh.floor_indices, point, top);
      tops += support::layers_over(part.mesh, part.mesh.wall_indices, point, top + 0.9);
    }
    floors_agree &=
        floors == support::layers_over(whole.mesh, whole.mesh.floor_indices, point, top);
    joints_filled &= (tops > 0) == corner.has_wall;
  });
  CHECK((floors_agree && joints_filled));
}

template <class T>
void check_edits(Maze<T> maze, std::int64_t size, int edits) {
  const T& grid = maze.topology();
  const Chunks chunks{grid, size};
  std::vector<Built> before = build_all(maze, chunks);
  Random random{2};
  for (int tries = 0; edits > 0 && tries < 200; ++tries) {
    const Passage wall{random.below(grid.index_count()),
                       to_direction(random.below(grid.direction_count()))};
    const Cell other = neighbour(grid, wall.cell, wall.direction);
    if (other == no_cell || chunks.index_of(grid, wall.cell) == chunks.index_of(grid, other))
      continue;
    --edits;
    if (maze.is_open(wall.cell, wall.direction))
      maze.close(wall.cell, wall.direction);
    else
      maze.open(wall.cell, wall.direction);
    std::vector<Built> after = build_all(maze, chunks);
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < after.size(); ++index)
      if (after[index] != before[index]) changed.push_back(index);
    CHECK(changed == std::vector{chunks.index_of(grid, wall)});
    before = std::move(after);
  }
}

TEST_CASE("Chunks tile the whole, and a wall between two changes only the one that owns it") {
  for (const AnyGrid& grid : support::every_grid(4, 4)) {
    INFO(support::describe(grid));
    const auto maze = support::random_walls(grid, 3, 500);
    check_tiling(maze, 3);
    check_edits(maze, 3, 2);
  }
}

TEST_CASE("Stairs change only the chunk that they are in") {
  Maze maze{AnyGrid{GridShape::hex, 6, 6, {.floors = 2}}};
  const Chunks chunks{maze.topology(), 3};
  const Passage stairs{maze.topology().cell(3, 2), maze.topology().up()};
  const std::vector<Built> before = build_all(maze, chunks);
  maze.open(stairs.cell, stairs.direction);
  const std::vector<Built> after = build_all(maze, chunks);
  CHECK(chunks.index_of(maze.topology(), stairs) == 1);
  for (std::size_t index = 0; index < 4; ++index)
    CHECK((before[index] == after[index]) == (index != 1));
}

TEST_CASE("The faces of rings show the texel of their angle, whichever chunk has them") {
  const AnyGrid grid{GridShape::polar, 6, 6};
  const auto maze = support::random_walls(grid, 3, 400);
  const Vec2 middle = grid.bounds().centre();
  const double rim = grid.bounds().size().x / 2;
  double worst = 0;
  int on_rim = 0;
  for (const Built& part : build_all(maze, Chunks{grid, 2}))
    for (const Vertex& vertex : part.mesh.vertices) {
      const Vec2 arm = Vec2{vertex.position[0], vertex.position[2]} - middle;
      const bool faces_out = dot({vertex.normal[0], vertex.normal[2]}, arm) > 0.99 * length(arm);
      if (!faces_out || length(arm) < rim + 0.11) continue;
      const double repeats = std::round(full_turn * (rim + 0.125));
      const double u = (std::atan2(-arm.y, arm.x) / full_turn + 0.25) * repeats;
      worst = std::max(worst, std::abs(std::remainder(vertex.uv[0] - u, 1)));
      ++on_rim;
    }
  CHECK(on_rim > 100);
  CHECK(worst < 0.01);
}

TEST_CASE("A cell of a larger grid than the chunks were cut from is in none of them") {
  const Chunks chunks{RectGrid{8, 8}, 4};
  const RectGrid larger{20, 20};
  CHECK(chunks.index_of(larger, larger.cell(7, 7)) == 3);
  CHECK(chunks.index_of(larger, larger.cell(9, 0)) == chunks.count());
  CHECK(chunks.index_of(larger, larger.cell(0, 9)) == chunks.count());
}

// Hexagons that do not tell their coordinates.
struct NoGrid : HexGrid {
  using HexGrid::HexGrid;
  void coord() const = delete;
};

TEST_CASE("A topology that is no grid is cut by its indices") {
  static_assert(Planar<NoGrid> && !Grid<NoGrid>);
  Maze maze{NoGrid{5, 3}};
  maze.open(6, HexGrid::south);
  CHECK(Chunks{maze.topology(), 2}.count() == 4);
  check_tiling(maze, 2);
}

TEST_CASE("A chunk of large rings has no more cells than its size") {
  const Maze rings{AnyGrid{GridShape::polar, 6, 700}};
  const Chunks chunks{rings.topology(), 4};
  const std::size_t east = chunks.index_of(rings.topology(), rings.topology().cell(0, 690));
  int cells = 0;
  for_each_cell_in(rings.topology(), WallQuery{.chunk = chunks[east]}, [&](Cell) { ++cells; });
  CHECK(cells == 16);
  CHECK(build_mesh(rings, {.chunk = chunks[east]})->floor_indices.size() == std::size_t{16} * 6);
}

} // namespace chunks_test
