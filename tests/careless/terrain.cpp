#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/terrain.hpp>

#include <cmath>

namespace careless::terrain_tests {

std::int64_t any_whole(Random& random) {
  const std::int64_t odd[] = {-1, INT64_MIN, INT64_MAX, std::int64_t{1} << 32, -(1LL << 31)};
  return random.chance(750) ? random.below(8) : odd[random.below(5)];
}

Coord any_tile(Random& random) { return {any_whole(random), any_whole(random)}; }

bool is_inside(const Terrain& level, Coord tile) {
  return tile.x >= 0 && tile.y >= 0 && tile.x < level.width() && tile.y < level.height();
}

// Calls `check(level, random)` on many small levels, down to one tile, of every rule.
template <class Check>
void on_every_level(Check check) {
  Random random{14};
  for (int round = 0; round < 1500; ++round) {
    Terrain level{1 + round % 7,
                  1 + round % 5,
                  [&](auto, auto) { return random.chance(250); },
                  {static_cast<Moves>(round % 2), static_cast<CornerRule>(round % 3)}};
    check(level, random);
  }
}

TEST_CASE("any chunk of a terrain gives a mesh just if it has tiles, and no collider outside") {
  on_every_level([](const Terrain& level, Random& random) {
    const CoordRange chunk{any_tile(random), any_tile(random)};
    const bool has_tiles =
        std::max<std::int64_t>(chunk.low.x, 0) < std::min(chunk.high.x, level.width()) &&
        std::max<std::int64_t>(chunk.low.y, 0) < std::min(chunk.high.y, level.height());
    REQUIRE(build_mesh(level, {.chunk = chunk})->vertices.empty() != has_tiles);
    for (const Collider& wall : colliders(level, {.chunk = chunk}))
      REQUIRE((has_tiles && level.grid().bounds().contains(wall.to)));
  });
}

TEST_CASE("a terrain refuses bad sizes, and edits outside it or with bad costs change nothing") {
  on_every_level([](Terrain& level, Random& random) {
    const Coord size = any_tile(random);
    REQUIRE(static_cast<bool>(Terrain::create(size.x, size.y, [](auto, auto) { return false; })) ==
            (size.x > 0 && size.y > 0 && size.x < 8 && size.y < 8));

    const Terrain before = level;
    const Coord tile = any_tile(random);
    const std::int64_t number = any_whole(random);
    const bool inside = is_inside(level, tile);
    REQUIRE(level.set_cost(tile, number) == (inside && number > 0 && number < 8));
    REQUIRE(level.set_solid(tile, false) == inside);
    REQUIRE(level.is_solid(tile) != inside);
    REQUIRE((level.cost(tile) > 0) == inside);
    REQUIRE(level.tile(level.cell(tile)) == (inside ? tile : Coord{-1, -1}));
    REQUIRE((!level.fits(tile, number) || (inside && number > 0 && number < 8)));
    REQUIRE((inside || level == before));
  });
  const TileMap map = *tile_map(generate(RectGrid{2, 2}, 1));
  CHECK(Terrain{map, {}, no_cell}.is_solid({1, 1}));
}

TEST_CASE("an eight-way grid has nothing at what is not a cell or a direction") {
  on_every_level([](const Terrain& level, Random& random) {
    const EightWayGrid& grid = level.grid();
    const Cell cell = any_cell(grid, random);
    const Direction way = any_direction(random);
    const bool there = is_cell(grid, cell);
    REQUIRE((grid.neighbour(cell, way) == no_cell || (there && way < 8)));
    REQUIRE((EightWayGrid::adjacent({}, way) == Coord{}) == (way >= 8));
    REQUIRE(grid.sides(cell).size() == (there ? 4 : 0));
    REQUIRE(grid.cell_at(grid.centre(cell)) == (there ? cell : no_cell));
    REQUIRE(grid.min_steps(cell, cell) == 0);
    const Vec2 point = any_point(random);
    REQUIRE((grid.cell_at(point) == no_cell || grid.bounds().contains(point)));
  });
}

TEST_CASE("routes and flows start only where the unit fits, whatever the goal or the budget") {
  TerrainSearch search;
  TerrainFlow flow;
  const Terrain other{3, 9, [](auto x, auto y) { return x == y; }};
  CHECK(search.advance(other, 10) == SearchState::failed);
  CHECK((!search.route() && search.route().tiles().empty() && search.route().length() == 0));
  CHECK((!flow.cost({}) && flow.next_tile(other, {1, 0}) == Coord{1, 0}));
  on_every_level([&](const Terrain& level, Random& random) {
    const Coord from = any_tile(random);
    const Coord to = any_tile(random);
    const RouteOptions options{random.chance(700) ? 1 : any_whole(random), random.chance(500),
                               any_number(random), random.chance(500)};
    if (!options.validate()) return;
    const bool fits = level.fits(from, options.unit_size);
    const Route route = search.find(level, from, to, options);
    REQUIRE((route ? fits : !fits || !options.nearest));
    for (const Coord tile : route.tiles()) REQUIRE(is_inside(level, tile));

    // A search that is carried on with another level starts again on that.
    search.start(level, from, to, options);
    if (search.advance(level, any_whole(random)) == SearchState::searching) {
      search.advance(other, INT64_MAX);
      for (const Coord tile : search.route().tiles()) REQUIRE(is_inside(other, tile));
    }

    const double range = any_number(random);
    flow.update(level, {to, to}, {options.unit_size, range});
    REQUIRE(flow.cost(to).has_value() == (level.fits(to, options.unit_size) && range >= 0));
    REQUIRE((fits || (!flow.cost(from) && flow.next_tile(level, from) == from)));
    const Coord next = flow.next_tile(other, from);
    REQUIRE((next == from || !other.is_solid(next)));
  });
}

TEST_CASE("nothing outside a terrain sees or is seen, and any cone is a part of the whole view") {
  TerrainSight sight;
  CHECK((sight.tiles().empty() && sight.cells().empty() && !sight.sees({-1, -1})));
  on_every_level([&](const Terrain& level, Random& random) {
    const Coord eye = any_tile(random);
    const Coord tile = any_tile(random);
    const SightOptions options{any_number(random), any_point(random), any_number(random)};
    REQUIRE(static_cast<bool>(options.validate()) == (options.radius >= 0 && options.angle >= 0));
    if (!options.validate()) return;
    sight.look(level, eye, options);
    REQUIRE(sight.sees(eye) == is_inside(level, eye));
    REQUIRE(sight.cells().empty() != is_inside(level, eye));
    REQUIRE(sight.sees(tile) == line_of_sight(level, eye, tile, options));
    for (const Coord seen : sight.tiles()) REQUIRE(line_of_sight(level, eye, seen));
  });
}

TEST_CASE("rays and sliding on a terrain take any point and any motion") {
  on_every_level([](const Terrain& level, Random& random) {
    const Vec2 from = any_point(random) / 2;
    const Vec2 motion = any_point(random);
    const double reach = any_number(random);
    const bool on_map = level.grid().bounds().contains(from);
    if (const auto hit = cast_ray(level, from, motion, reach))
      REQUIRE((on_map && level.is_solid(hit->tile) && hit->distance <= reach));
    const Vec2 end = slide(level, from, motion, {.radius = 0.1 + random.below(19) / 10.0});
    REQUIRE((on_map ? level.grid().bounds().contains(end) : end == from || from != from));
  });
}

TEST_CASE("marks outside a terrain are left out, and so is a route or a fog of another") {
  TerrainSearch search;
  const Terrain other{9, 9, [](auto, auto) { return false; }};
  const Route route = search.find(other, {8, 8}, {0, 0});
  const Fog fog{RectGrid{2, 1}};
  on_every_level([&](const Terrain& level, Random& random) {
    const Coord tile = any_tile(random);
    const TerrainMarks marks{route, tile, {any_tile(random)}, tile, &fog};
    const std::string text = to_text(level, marks);
    REQUIRE(text.size() == to_text(level).size());
    REQUIRE((text.find('@') != std::string::npos) == is_inside(level, tile));
    REQUIRE(to_csv(level, marks).size() == std::size_t{2} * level.grid().index_count());
    if (random.chance(950)) return;
    const std::int64_t size = any_whole(random);
    const bool good = size >= 2 && size < 8;
    REQUIRE(static_cast<bool>(render_picture(level, marks, {.cell_size = size})) == good);
    REQUIRE(static_cast<bool>(write_svg(level, marks, {.cell_size = size})) == good);
  });
}

} // namespace careless::terrain_tests
