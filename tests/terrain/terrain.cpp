#include "support/catch.hpp"
#include "terrain/oracle.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/components.hpp>

namespace terrain_test {

using namespace terrain_support;

TEST_CASE("after any edits, a terrain's maze has the moves that its rules allow") {
  Random random{1};
  for (const TerrainOptions options : every_rule) {
    Terrain level = random_level({9, 7}, 300, options, random);
    for (int edit = 0; edit < 40; ++edit) {
      REQUIRE(level.set_solid(random_tile(level, random), random.chance(400)));
      Maze expected{level.grid()};
      for_each_cell(level.grid(), [&](Cell cell) {
        for (const Direction way : directions(level.grid()))
          if (Oracle{level}.step_cost(level.tile(cell),
                                      EightWayGrid::adjacent(level.tile(cell), way)))
            expected.open(cell, way);
      });
      REQUIRE(level.maze() == expected);
    }
  }
}

TEST_CASE("edits leave the jumps as a fresh terrain has them, along runs of any length") {
  Random random{2};
  for (const Coord size : {Coord{400, 5}, Coord{4, 400}, Coord{12, 12}}) {
    Terrain level = random_level(size, 2, {}, random);
    for (int edit = 0; edit < 30; ++edit) {
      const Coord at = random_tile(level, random);
      level.set_solid(at, true);
      if (edit % 2 == 1) level.set_solid(at, false);
      const Terrain fresh{size.x, size.y, [&](auto x, auto y) { return level.is_solid({x, y}); }};
      REQUIRE(fresh == level);
      const auto jumps = [&](const Terrain& each) {
        return detail::TerrainParts::jumps(each).table;
      };
      REQUIRE(std::equal(jumps(level), jumps(level) + 4 * size.x * size.y, jumps(fresh),
                         [](auto a, auto b) { return a.bits == b.bits; }));
    }
  }
}

TEST_CASE("an edit that cannot be made changes nothing") {
  Terrain level{4, 3, [](auto x, auto) { return x == 2; }};
  const Terrain before = level;
  for (const Coord outside :
       {Coord{-1, 0}, Coord{4, 0}, Coord{0, 3}, Coord{INT64_MIN, INT64_MAX}}) {
    CHECK_FALSE(level.set_solid(outside, false));
    CHECK_FALSE(level.set_cost(outside, 2));
    CHECK(level.is_solid(outside));
    CHECK_FALSE(level.fits(outside));
  }
  for (const int cost : {0, -3, 65'536}) CHECK_FALSE(level.set_cost({0, 0}, cost));
  CHECK(level == before);

  CHECK(level.set_cost({2, 1}, 65'535));
  CHECK(level.set_solid({2, 1}, false));
  CHECK(level.cost({2, 1}) == 65'535);
  CHECK(components(level.maze()).connected(level.cell({0, 0}), level.cell({3, 2})));
}

TEST_CASE("a bad size is refused before a tile is asked about") {
  const auto never = [](auto, auto) -> bool { throw 0; };
  CHECK(Terrain::create(0, 5, never).error().message().find("too small") != std::string::npos);
  CHECK(Terrain::create(20'000, 20'000, never).error().message().find("268435456") !=
        std::string::npos);
  CHECK_THROWS_AS(Terrain(-1, INT64_MAX, never), Error);
}

TEST_CASE("points and tiles convert") {
  const Terrain level{4, 3, [](int x, std::size_t) { return x == 2; }};
  CHECK(level.centre({2, 1}) == Vec2{2.5, 1.5});
  CHECK(level.tile_at({2.9, 1}) == Coord{2, 1});
  CHECK(level.tile_at({-0.1, 1}) == Coord{-1, -1});
}

TEST_CASE("a terrain is made from a maze's tile map") {
  const TileMap map = *tile_map(generate(RectGrid{5, 4}, 3));
  const Terrain level{map};
  REQUIRE(level.width() == 11);
  REQUIRE(level.height() == 9);
  for_each_cell(level.grid(), [&](Cell cell) {
    REQUIRE(level.is_solid(level.tile(cell)) == (map.at(level.tile(cell)) == Tile::wall));
  });
}

} // namespace terrain_test
