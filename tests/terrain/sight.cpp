#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "terrain/oracle.hpp"

#include <mazelib/play/fog.hpp>
#include <mazelib/terrain/terrain_sight.hpp>

namespace terrain_sight_test {

using namespace terrain_support;

// Whether the ray with the slope `rise / run` gets to a depth. It is turned by a hair to one side,
// so at each depth it is in exactly one tile.
bool ray_arrives(const Terrain& level, Coord eye, Coord out, std::int64_t depth, std::int64_t rise,
                 std::int64_t run, int hair) {
  if (std::abs(2 * rise + hair) > 2 * run) return false;
  for (std::int64_t step = 1; step < depth; ++step) {
    std::int64_t aside = -step;
    while (2 * (2 * step * rise - (2 * aside + 1) * run) + hair > 0) ++aside;
    if (level.is_solid(eye + Coord{out.x * step + out.y * aside, out.y * step + out.x * aside}))
      return false;
  }
  return true;
}

// An open tile is seen if a ray gets to its centre, and a solid one if any gets to its middle line.
// What a ray meets changes only at the edges of tiles, so it is enough to try those.
bool is_seen(const Terrain& level, Coord eye, Coord tile) {
  const Coord line = tile - eye;
  for (const Coord out : {Coord{1, 0}, Coord{-1, 0}, Coord{0, 1}, Coord{0, -1}}) {
    const std::int64_t depth = line.x * out.x + line.y * out.y;
    const std::int64_t aside = line.x * out.y + line.y * out.x;
    if (depth == 0 || std::abs(aside) > depth) continue;
    for (const int hair : {-1, 1}) {
      if (ray_arrives(level, eye, out, depth, aside, depth, hair)) return true;
      for (std::int64_t step = 1; step <= depth && level.is_solid(tile); ++step)
        for (std::int64_t edge = 1 - 2 * step; edge < 2 * step; edge += 2)
          if (std::abs(2 * (edge * depth - 2 * aside * step) + hair) < 2 * step &&
              ray_arrives(level, eye, out, depth, edge, 2 * step, hair))
            return true;
    }
  }
  return tile == eye;
}

// The list, the cells, `sees` and `line_of_sight` must all tell the same.
void require_agreement(const Terrain& level, Coord eye, const SightOptions& options,
                       TerrainSight& sight) {
  sight.look(level, eye, options);
  std::vector<Cell> listed;
  for (const Coord tile : sight.tiles()) listed.push_back(level.cell(tile));
  const std::span<const Cell> cells = sight.cells();
  REQUIRE(listed == std::vector<Cell>(cells.begin(), cells.end()));
  std::vector<Cell> seen;
  std::vector<Cell> by_line;
  for_each_cell(level.grid(), [&](Cell cell) {
    if (sight.sees(level.tile(cell))) seen.push_back(cell);
    if (line_of_sight(level, eye, level.tile(cell), options)) by_line.push_back(cell);
  });
  std::sort(listed.begin(), listed.end());
  REQUIRE(listed == seen);
  REQUIRE(by_line == seen);
}

TEST_CASE("sight on a terrain is what rays in exact fractions reach, and is symmetric") {
  Random random{3};
  TerrainSight sight;
  for (int round = 0; round < 300; ++round) {
    const Coord size = round % 50 == 0 ? Coord{300, 3} : Coord{1 + round % 23, 1 + round % 17};
    Terrain level = random_level(size, round % 5 * round % 7 * 50, every_rule[round % 4], random);
    level.set_solid(random_tile(level, random), false);
    const Coord eye = random_tile(level, random);
    const std::int64_t reach = round % 2 == 0 ? 1'000'000 : random.below(220);
    const SightOptions options{.radius = std::sqrt(static_cast<double>(reach))};
    require_agreement(level, eye, options, sight);
    for_each_cell(level.grid(), [&](Cell cell) {
      const Coord tile = level.tile(cell);
      const Coord line = tile - eye;
      if (size.x > 100 && level.is_solid(tile) && std::abs(line.x) > 30) return; // too slow
      REQUIRE(sight.sees(tile) ==
              (line.x * line.x + line.y * line.y <= reach && is_seen(level, eye, tile)));
      if (!level.is_solid(eye) && !level.is_solid(tile))
        REQUIRE(sight.sees(tile) == line_of_sight(level, tile, eye, options));
    });
  }
}

TEST_CASE("a small radius, which has a method of its own, sees a part of what a large one does") {
  Random random{8};
  TerrainSight part;
  for (int round = 0; round < 400; ++round) {
    const Terrain level = random_level({33, 31}, round % 5 * 25, {}, random);
    const Coord eye = random_tile(level, random);
    const std::int64_t reach = 175 - round % 176;
    part.look(level, eye, {.radius = std::sqrt(static_cast<double>(reach))});
    const TerrainSight all{level, eye};
    std::size_t within = 0;
    for (const Coord tile : all.tiles())
      within += detail::whole_dot(tile - eye, tile - eye) <= reach && part.sees(tile);
    REQUIRE(within == part.cells().size());
    for (const Coord tile : all.tiles())
      if (!part.sees(tile)) REQUIRE(detail::whole_dot(tile - eye, tile - eye) > reach);
  }
}

TEST_CASE("a cone sees the open tiles whose centres it holds, and the walls that it falls on") {
  Random random{4};
  TerrainSight cone;
  for (int round = 0; round < 300; ++round) {
    const Terrain level = random_level({15, 13}, round % 4 * 60, {}, random);
    const Coord eye = random_tile(level, random);
    const double turn = full_turn / (round % 2 == 0 ? 8 : 101); // eighths put tiles on the edges
    const SightOptions options{.facing = unit_vector(turn * random.below(101)) * 3,
                               .angle = std::fmod(turn * random.below(101), full_turn)};
    require_agreement(level, eye, options, cone);
    const TerrainSight all{level, eye};
    for (const Coord tile : cone.tiles()) REQUIRE(all.sees(tile));
    for (const Coord tile : all.tiles()) {
      if (tile == eye) continue;
      const Vec2 line =
          level.grid().centre(level.cell(tile)) - level.grid().centre(level.cell(eye));
      const double outside =
          std::abs(std::atan2(cross(options.facing, line), dot(options.facing, line))) -
          options.angle / 2;
      if (!level.is_solid(tile)) REQUIRE(cone.sees(tile) == (outside < 1e-12));
      if (outside > std::asin(0.51 / length(line))) REQUIRE(!cone.sees(tile));
    }
  }
}

TEST_CASE("sight stays exact as far as it reaches") {
  constexpr std::int64_t farthest = 16'384;
  Random random{6};
  Terrain level{farthest + 2, 5, [](auto, auto) { return false; }};
  const Coord eye{0, 0};
  for (int round = 0; round < 12; ++round) {
    // The ray past the wall's edge meets the centre of the tile that is twice as far.
    const Coord wall{farthest / 2 - 2 - random.below(3000), 1 + round % 2};
    level.set_solid(wall, true);
    const TerrainSight sight{level, eye};
    for (const std::int64_t more : {-1, 0, 1}) {
      const Coord tile{2 * wall.x + more, 2 * wall.y - 1};
      REQUIRE(sight.sees(tile) == (more >= 0));
      REQUIRE(line_of_sight(level, eye, tile) == (more >= 0));
      REQUIRE(line_of_sight(level, tile, eye) == (more >= 0));
    }
    REQUIRE((sight.sees({farthest, 0}) && !sight.sees({farthest + 1, 0})));
    level.set_solid(wall, false);
  }
}

TEST_CASE("all the walls of a room are seen from anywhere in it, and fog remembers them") {
  Terrain level{12, 7, [](auto x, auto y) { return x % 8 == 0 || y % 6 == 0; }};
  Fog fog{level.grid()};
  TerrainSight sight;
  for (std::int64_t place = 0; place < 35; ++place) {
    sight.look(level, {1 + place % 7, 1 + place / 7});
    REQUIRE(sight.cells().size() == 63);
  }
  fog.look(sight.cells());
  sight.look(level, {10, 3});
  fog.look(sight.cells());
  CHECK((fog.is_revealed(level.cell({0, 0})) && !fog.in_view(level.cell({0, 0}))));
  CHECK(fog.in_view(level.cell({8, 3})));

  level.set_solid({8, 3}, false);
  CHECK(TerrainSight{level, {10, 3}}.sees({0, 3}));
}

TEST_CASE("a look allocates nothing once warm, and nothing by the size of the map") {
  Random random{5};
  const Terrain level = random_level({400, 400}, 100, {}, random);
  TerrainSight sight;
  std::size_t seen = 0;
  const auto look_round = [&] {
    for (std::int64_t x = 100; x < 140; ++x) {
      sight.look(level, {x, x}, {.radius = x % 2 == 0 ? 9.0 : 15.0});
      seen += sight.cells().size() + line_of_sight(level, {x, x}, {120, 125});
    }
  };
  CHECK(support::allocations_in(look_round).bytes < 40'000);
  CHECK(support::allocations_in(look_round).count == 0);
  CHECK(seen > 4000);
}

} // namespace terrain_sight_test
