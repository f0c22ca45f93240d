#include <mazelib/terrain/terrain_mesh.hpp>

#include "support/catch.hpp"
#include "support/meshes.hpp"

namespace terrain_mesh_test {

using namespace mazelib;

// Rock on the left, an open field on the right, and scattered tiles between.
Terrain make_level() {
  Random random{4};
  return {17, 10, [&](int x, int) { return x < 5 || (x < 12 && random.chance(400)); }};
}

TEST_CASE("A terrain's mesh has a block on each solid tile, a floor on the rest, and no crack") {
  const Terrain level = make_level();
  const Chunks chunks{level.grid(), 6};
  for (const bool chunked : {false, true}) {
    std::vector<Mesh> meshes;
    if (!chunked) meshes.push_back(*build_mesh(level));
    for (std::size_t index = 0; chunked && index < chunks.count(); ++index)
      meshes.push_back(*build_mesh(level, {.chunk = chunks[index]}));
    support::LooseEdges edges;
    for (const Mesh& mesh : meshes) {
      edges.add(mesh, mesh.floor_indices);
      edges.add(mesh, mesh.wall_indices);
    }
    CHECK(edges.length() == 2 * (17 + 10));
    bool covered = true;
    for_each_cell(level.grid(), [&](Cell cell) {
      const Vec2 point = level.grid().centre(cell) + Vec2{0.1234, 0.3719};
      int floors = 0, tops = 0;
      for (const Mesh& mesh : meshes) {
        floors += support::layers_over(mesh, mesh.floor_indices, point, 0);
        tops += support::layers_over(mesh, mesh.wall_indices, point, 0.9);
      }
      covered &= floors + tops == 1 && (tops == 1) == level.is_solid(level.tile(cell));
    });
    CHECK(covered);
  }
}

TEST_CASE("An open field and the top of solid rock are merged") {
  const Mesh mesh = *build_mesh(Terrain{32, 16, [](int x, int) { return x < 16; }});
  CHECK(mesh.floor_indices.size() / 3 == 64);
  CHECK(mesh.wall_indices.size() / 3 == 64 + 2 * 64);
}

TEST_CASE("A terrain's colliders lie once on each side of an open tile that is blocked") {
  const Terrain level = make_level();
  const Chunks chunks{level.grid(), 6};
  const std::vector<Collider> whole = colliders(level);
  std::vector<Collider> parts;
  for (std::size_t index = 0; index < chunks.count(); ++index)
    for (const Collider& part : colliders(level, {.chunk = chunks[index]})) parts.push_back(part);
  const auto count_at = [](const std::vector<Collider>& all, Vec2 point) {
    return std::count_if(all.begin(), all.end(),
                         [&](const Collider& one) { return one.box(0.1).contains(point); });
  };
  bool agree = true;
  for_each_cell(level.grid(), [&](Cell cell) {
    const Coord at = level.tile(cell);
    for (const Coord next :
         {at + Coord{1, 0}, at - Coord{1, 0}, at + Coord{0, 1}, at - Coord{0, 1}}) {
      const Vec2 side = between(Terrain::centre(at), Terrain::centre(next), 0.5);
      const int expected = level.is_solid(at) != level.is_solid(next) ? 1 : 0;
      agree &= count_at(whole, side) == expected &&
               (level.is_solid(at) || count_at(parts, side) == expected);
    }
  });
  CHECK(agree);
  CHECK(colliders(Terrain{9, 9, [](int x, int y) { return x / 3 == 1 && y / 3 == 1; }}).size() ==
        8);
  CHECK(colliders(level, {.floor = 1}).empty());
  CHECK(!build_mesh(level, {.wall_height = -1}));
}

TEST_CASE("Digging or building a tile changes only its chunk") {
  Terrain level = make_level();
  const Chunks chunks{level.grid(), 6};
  for (const Coord tile : {Coord{5, 5}, {6, 6}, {0, 5}, {11, 0}, {12, 6}, {16, 9}}) {
    const Terrain before = level;
    level.set_solid(tile, !level.is_solid(tile));
    for (std::size_t index = 0; index < chunks.count(); ++index) {
      const bool untouched = index != chunks.index_of(level.grid(), level.cell(tile));
      const CoordRange chunk = chunks[index];
      CHECK(untouched == support::same_mesh(*build_mesh(before, {.chunk = chunk}),
                                            *build_mesh(level, {.chunk = chunk})));
      CHECK(untouched ==
            (colliders(before, {.chunk = chunk}) == colliders(level, {.chunk = chunk})));
    }
  }
}

} // namespace terrain_mesh_test
