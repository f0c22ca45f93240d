#include <mazelib/io/obj.hpp>
#include <mazelib/io/tiled.hpp>

#include "careless/values.hpp"
#include "support/catch.hpp"

namespace careless::engines_tests {

TEST_CASE("a Tiled map marks the ends that are cells, and draws only steps that can be taken") {
  const auto check = [](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const auto cell = [&] { return any_cell(grid, random); };
    const Endpoints ends{cell(), cell()};
    const TiledOptions options{.ends = ends,
                               .goals = {no_cell, grid.index_count()},
                               .route = {no_cell, cell(), grid.index_count(), cell(), no_cell},
                               .tile_size = 4,
                               .tiles = {.open_seams = true}};
    const Result<TiledMap> map = write_tiled(maze, options);
    REQUIRE(static_cast<bool>(map) == (grid.shape() != GridShape::polar));
    if (!map) return;
    const auto has = [&](const char* name) { return map->json.find(name) != std::string::npos; };
    REQUIRE(has("\"start\"") == is_cell(grid, ends.start));
    REQUIRE(has("\"exit\"") == is_cell(grid, ends.exit));
    REQUIRE(!has("\"route\""));
  };
  on_every_maze(check, 1);
}

TEST_CASE("an OBJ file has no gap at a cell that is not there, and no triangle without vertices") {
  const Maze maze{AnyGrid{GridShape::rect, 2, 2}};
  const Passage gaps[] = {{no_cell, to_direction(0)}, {4, to_direction(1)}, {0, to_direction(200)}};
  CHECK(*write_obj(maze, {.gaps = gaps}) == *write_obj(maze));

  Mesh mesh = *build_mesh(maze);
  const std::string whole = to_obj(mesh);
  for (const std::uint32_t index : {0U, 1U, static_cast<std::uint32_t>(mesh.vertices.size()), 0U})
    mesh.wall_indices.push_back(index);
  CHECK(to_obj(mesh) == whole);
}

TEST_CASE("a tile set of an impossible size has no tiles") {
  for (const int size : {0, -4, 1 << 20, 0x7FFF'FFFF}) {
    CHECK(block_tile_set(size, {}).count == 0);
    CHECK(hexagon_tile_set(size, true, {}).count == 0);
  }
}

} // namespace careless::engines_tests
