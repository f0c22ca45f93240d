#include "support/catch.hpp"
#include "terrain/oracle.hpp"

#include <mazelib/terrain/terrain_motion.hpp>
#include <mazelib/terrain/terrain_sight.hpp>

#include <set>

namespace terrain_motion_test {

using namespace terrain_support;

Vec2 random_point(const Terrain& level, Random& random) {
  const Vec2 middle = level.grid().centre(level.cell(random_tile(level, random)));
  return middle + unit_vector(random.below(6283) / 1000.0) * 0.49;
}

Coord tile_under(Vec2 point) {
  return {static_cast<std::int64_t>(std::floor(point.x)),
          static_cast<std::int64_t>(std::floor(point.y))};
}

double distance_to(Coord tile, Vec2 point) {
  return std::hypot(std::max(std::abs(point.x - static_cast<double>(tile.x) - 0.5) - 0.5, 0.0),
                    std::max(std::abs(point.y - static_cast<double>(tile.y) - 0.5) - 0.5, 0.0));
}

TEST_CASE("from a point, sight has the tiles that rays cross or hit, and no others") {
  Random random{2};
  TerrainSight sight;
  for (int round = 0; round < 12; ++round) {
    const Terrain level = random_level({7, 6}, 250, every_rule[round % 4], random);
    const Vec2 eye = random_point(level, random);
    if (level.is_solid(tile_under(eye))) continue;
    std::set<Cell> expected;
    for (int ray = 0; ray < 6283; ++ray) {
      const Vec2 way = unit_vector(ray / 1000.0);
      const TileHit hit = cast_ray(level, eye, way).value();
      expected.insert({level.cell(hit.tile), hit.position.cell});
      for (int step = 0; step < hit.distance * 20; ++step)
        expected.insert(level.cell(tile_under(eye + way * (step / 20.0))));
    }
    expected.erase(no_cell);
    sight.look(level, {3, 3});
    sight.look(level, eye);
    REQUIRE(std::set<Cell>(sight.cells().begin(), sight.cells().end()) == expected);
    REQUIRE(sight.tiles().size() == expected.size());
    const Vec2 target = random_point(level, random);
    REQUIRE(sight.sees(tile_under(target)) == expected.contains(level.cell(tile_under(target))));
    REQUIRE(line_of_sight(level, eye, target) ==
            !cast_ray(level, eye, target - eye, length(target - eye)));
  }
  CHECK(TerrainSight{random_level({7, 6}, 0, every_rule[0], random), Vec2{-1, 2}}.tiles().empty());
}

TEST_CASE("every face of a wall is in sight and sees, but its inside sees only itself") {
  const Terrain level{5, 5, [](auto x, auto y) { return x == 2 && y == 2; }};
  for (const Vec2 eye : {Vec2{0.5, 2.5}, {4.5, 2.5}, {2.5, 0.5}, {2.5, 4.5}})
    for (const double sense : {1, -1}) {
      const Vec2 face = cast_ray(level, eye, (Vec2{2.4, 2.4} - eye) * sense).value().position.point;
      CHECK(line_of_sight(level, eye, face));
      CHECK(TerrainSight{level, face}.sees(tile_under(eye)));
      CHECK_FALSE(line_of_sight(level, Vec2{5, 5} - eye, face));
    }
  CHECK(TerrainSight{level, Vec2{2.5, 2.5}}.tiles() == std::vector<Coord>{{2, 2}});
}

TEST_CASE("a ray names the first solid tile that it touches, and can rebound from it") {
  Random random{1};
  for (int round = 0; round < 600; ++round) {
    const Terrain level = random_level({10, 8}, 150, every_rule[round % 4], random);
    const bool by_corners = round % 3 == 0;
    const Vec2 from =
        by_corners ? level.grid().centre(random.below(80)) : random_point(level, random);
    const Vec2 way = unit_vector(by_corners ? random.below(8) * full_turn / 8 : random.below(999));
    const auto hit = cast_ray(level, from, way * 7);
    REQUIRE((hit && level.is_solid(hit->tile)));
    REQUIRE(hit->outer == (level.cell(hit->tile) == no_cell));
    REQUIRE(distance_to(hit->tile, from + way * hit->distance) < 1e-6);
    REQUIRE((hit->distance == 0) == level.is_solid(tile_under(from)));
    if (hit->distance == 0) continue;
    bool clear = true;
    for (int part = 0; part < 200; ++part)
      clear = clear && !level.is_solid(tile_under(from + way * (hit->distance * part / 200)));
    REQUIRE(clear);
    REQUIRE(!cast_ray(level, from, way, hit->distance * 0.99));
    if (!by_corners)
      REQUIRE(cast_ray(level, hit->position.point, -way).value().distance > hit->distance);
  }
}

TEST_CASE("a circle slides clear of solid tiles, even of one that is built on it") {
  Random random{2};
  for (int round = 0; round < 200; ++round) {
    Terrain level = random_level({10, 8}, 100, every_rule[round % 4], random);
    Vec2 at = random_point(level, random);
    for (int move = 0; move < 6; ++move) {
      if (move % 3 == 0) level.set_solid(tile_under(at), true);
      const Vec2 before = at;
      at = slide(level, at, unit_vector(random.below(999)) * (move % 2 * 3), {.radius = 0.3});
      const bool buried = level.is_solid(tile_under(at));
      REQUIRE((!buried || at == before));
      for (const Direction way : directions(level.grid())) {
        const Coord next = EightWayGrid::adjacent(tile_under(at), way);
        REQUIRE((buried ? level.is_solid(next)
                        : !level.is_solid(next) || distance_to(next, at) > 0.3 - 1e-6));
      }
    }
  }
  const Terrain hall{9, 3, [](auto x, auto) { return x == 4; }};
  CHECK(length(slide(hall, {1.5, 0.5}, {5, 1}) - Vec2{3.75, 1.5}) < 1e-6);
  CHECK(slide(hall, {4.6, 1.5}, {}) == Vec2{5.25, 1.5});
}

} // namespace terrain_motion_test
