#include "support/catch.hpp"
#include "support/crowds.hpp"

#include <mazelib/terrain/terrain_crowd.hpp>
#include <mazelib/terrain/terrain_search.hpp>

namespace terrain_crowd_test {

using namespace support;

// How far the circle reaches into the nearest solid tile.
double depth_in_rock(const Terrain& level, Vec2 point, double radius) {
  double depth = 0;
  for (std::int64_t y = -2; y <= 2; ++y)
    for (std::int64_t x = -2; x <= 2; ++x)
      if (const Coord tile = level.tile_at(point) + Coord{x, y}; level.is_solid(tile)) {
        const Vec2 gap = point - Terrain::centre(tile);
        depth = std::max(depth, radius - std::hypot(std::max(std::abs(gap.x) - 0.5, 0.0),
                                                    std::max(std::abs(gap.y) - 0.5, 0.0)));
      }
  return depth;
}

// Whether all come to rest, and on the way enter no solid tile. `visit` hears of their tiles.
template <class Visit>
bool settles(Crowd& crowd, const Terrain& level, const TerrainFlow& flow, Visit visit) {
  double depth = 0;
  const auto is_done = [&] {
    for (const AgentId id : crowd) {
      const Vec2 point = crowd.position(id).point;
      depth = std::max(depth, depth_in_rock(level, point, crowd.options(id).radius));
      visit(level.tile_at(point));
    }
    return is_at_rest(crowd);
  };
  return run_until([&](double seconds) { crowd.advance(level, flow, seconds); }, is_done) &&
         depth < 1e-6;
}

TEST_CASE("a crowd crosses a terrain by a flow, by routes and by itself") {
  Random random{18};
  TerrainSearch search;
  for (const TerrainOptions rules :
       {TerrainOptions{}, {.moves = Moves::four}, {.corners = CornerRule::one_open}})
    for (const int order : {0, 1, 2}) {
      const Coord goal{9, 7};
      const Terrain level{
          14, 12, [&](int x, int y) { return random.chance(220) && Coord{x, y} != goal; }, rules};
      const TerrainFlow flow{level, goal};
      Crowd crowd;
      for (std::size_t place = 0; place < flow.field().cells().size(); place += 6) {
        const Coord tile = level.tile(flow.field().cells()[place]);
        const AgentId id = crowd.add(position_of(level, tile), {.radius = 0.3});
        if (order == 1) crowd.follow(level, id, search.find(level, tile, goal));
        if (order == 2) REQUIRE(crowd.send(level, id, position_of(level, goal)));
      }
      REQUIRE(crowd.size() > 10);
      REQUIRE(settles(crowd, level, order == 0 ? flow : TerrainFlow{}, [](Coord) {}));
      for (const AgentId id : crowd) CHECK(flow.cost(level.tile(crowd.position(id).cell)) < 7);
    }
}

TEST_CASE("a large agent goes wherever a unit of its size can") {
  Random random{19};
  for (int round = 0; round < 12; ++round) {
    INFO(round);
    const int size = 2 + round % 2;
    const Terrain level{14, 12, [&](int x, int y) {
                          return x > 3 && x < 10 && random.chance(size == 2 ? 130 : 60) && y >= 0;
                        }};
    const TerrainFlow own{level, Coord{11, 8}, {.unit_size = size}};
    if (!own.cost({1, 1})) continue;
    const TerrainFlow small{level, Coord{12, 9}};
    for (const int order : {0, 1, 2}) {
      INFO(order);
      Crowd crowd;
      const AgentId id = crowd.add(position_of(level, {2, 2}), {.radius = size * 0.45});
      if (order == 2) REQUIRE(crowd.send(level, id, position_of(level, {12, 9})));
      CHECK(settles(crowd, level, order == 0 ? own : small, [](Coord) {}));
      CHECK(length(crowd.position(id).point - Vec2{12.5, 9.5}) < 1.5);
    }
  }
}

TEST_CASE("a crowd sees mud and rock at once, and steps out of a tile that turns solid") {
  Terrain level{9, 3, [](int, int) { return false; }};
  Crowd crowd;
  const AgentId id = crowd.add(position_at(level, {0.5, 0.4}));
  crowd.send(level, id, position_of(level, {8, 0}));
  crowd.advance(level, 0.1);
  level.set_solid({0, 0}, true);
  level.set_cost({4, 0}, 20);
  level.set_solid({4, 1}, true);
  CHECK(settles(crowd, level, {}, [](Coord tile) { CHECK(tile != Coord{4, 0}); }));

  CHECK(crowd.cast_shot(level, position_of(level, {1, 0}), {1e9, 0}).agent == id);
  const ShotEnd end = crowd.cast_shot(level, position_of(level, {1, 1}), {1e9, 0});
  CHECK((end.hit && !end.agent && end.distance == 2.5));
  CHECK(crowd.nearest_in_sight(level, position_of(level, {5, 1})) == id);
  CHECK_FALSE(crowd.nearest_in_sight(level, position_of(level, {3, 1})));
}

TEST_CASE("a tower on a solid tile sees and shoots, but not through another") {
  const Terrain level{9, 3, [](int x, int y) { return x == 1 || (x == 2 && y == 2); }};
  Crowd crowd;
  const AgentId id = crowd.add(position_of(level, {4, 0}));
  const Position tower = position_of(level, {1, 0});
  CHECK(crowd.nearest_in_sight(level, tower) == id);
  CHECK_FALSE(crowd.nearest_in_sight(level, position_of(level, {1, 2})));
  CHECK(crowd.cast_shot(level, tower, {9, 0}).distance == Approx(2.85));
  CHECK(crowd.cast_shot(level, position_of(level, {1, 2}), {9, 0}).hit);
  ShotEnd end = crowd.cast_shot(level, tower, {0.2, 0});
  for (int step = 0; step < 20 && !end.hit; ++step)
    end = crowd.cast_shot(level, end.position, {0.2, 0});
  CHECK(end.agent == id);
}

TEST_CASE("a crowd rests although its flow cuts corners that no circle can") {
  Random random{3};
  const Terrain level{20,
                      20,
                      [&](int x, int y) {
                        return random.chance(300) && (std::abs(x - 9) > 1 || std::abs(y - 9) > 1);
                      },
                      {.corners = CornerRule::one_open}};
  const TerrainFlow flow{level, Coord{9, 9}};
  Crowd crowd;
  for (std::size_t place = 0; place < 40; ++place)
    crowd.add(position_of(level.grid(), flow.field().cells()[2 * place]), {.radius = 0.4});
  CHECK(settles(crowd, level, flow, [](Coord) {}));
}

} // namespace terrain_crowd_test
