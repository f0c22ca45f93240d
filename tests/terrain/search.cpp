#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "terrain/oracle.hpp"

#include <mazelib/terrain/terrain_search.hpp>

namespace terrain_search_test {

using namespace terrain_support;

using Callback = decltype(Oracle::callback);

Approx about(double value) { return Approx(value).margin(1e-3); }

std::int64_t gap(Coord a, Coord b) { return (a - b).x * (a - b).x + (a - b).y * (a - b).y; }

// Whether the unit's body is clear of walls all along a line, looked at in small steps.
bool body_is_clear(const Oracle& oracle, Coord from, Coord to) {
  const std::int64_t parts = 4 * std::max<std::int64_t>(std::abs((to - from).x), 1) *
                             std::max<std::int64_t>(std::abs((to - from).y), 1);
  for (std::int64_t part = 0; part <= parts; ++part) {
    const Coord at{from.x * parts + (to - from).x * part, from.y * parts + (to - from).y * part};
    for (const std::int64_t x : {at.x / parts, (at.x + parts - 1) / parts})
      for (const std::int64_t y : {at.y / parts, (at.y + parts - 1) / parts})
        if (!oracle.fits({x, y})) return false;
  }
  return true;
}

// Compares a route with the best that the oracle knows of.
void check(const Route& route, const Oracle& oracle, const std::map<Cell, double>& costs,
           Coord from, Coord to, const RouteOptions& options) {
  std::optional<std::pair<std::int64_t, double>> best;
  for (const auto& [cell, cost] : costs)
    if (const std::pair offer{gap(oracle.level.tile(cell), to), cost};
        (options.nearest || offer.first == 0) && (!best || offer < *best))
      best = offer;
  REQUIRE(route.empty() == !best);
  if (!best) return;
  const std::span<const Coord> points = route.points();
  REQUIRE(points.front() == from);
  REQUIRE(gap(points.back(), to) == best->first);
  const std::vector<Coord> tiles = route.tiles();
  REQUIRE(tiles.front() == from);
  REQUIRE(tiles.back() == points.back());

  if (!options.smooth) {
    REQUIRE(route.cost() == about(best->second));
    REQUIRE(oracle.walk(tiles).value_or(-1) == about(best->second));
    for (std::size_t place = 2; place < points.size(); ++place) {
      const Coord before = points[place - 1] - points[place - 2];
      const Coord after = points[place] - points[place - 1];
      REQUIRE(before.x * after.y != before.y * after.x);
    }
    return;
  }
  REQUIRE(route.cost() <= best->second + 1e-3);
  REQUIRE(route.length() <= route.cost() + 1e-3);
  REQUIRE(oracle.walk(tiles));
  if (oracle.level.options().corners == CornerRule::both_open)
    for (std::size_t place = 1; place < points.size(); ++place)
      REQUIRE(body_is_clear(oracle, points[place - 1], points[place]));
}

TEST_CASE("routes are as cheap as Dijkstra's, with every option and edits between queries") {
  Random random{3};
  TerrainSearch search;
  for (int round = 0; round < 240; ++round) {
    const std::int64_t unit_size = round % 5 < 3 ? 1 : round % 5 - 1;
    const auto rocks = static_cast<int>(random.below(unit_size == 1 ? 400 : 50));
    const Coord size{3 + random.below(18), 3 + random.below(12)};
    Terrain level = random_level(size, rocks, every_rule[round % 4], random);
    const int ground = random.chance(700) ? 1 : 10;
    for_each_cell(level.grid(), [&](Cell cell) { level.set_cost(level.tile(cell), ground); });
    const bool has_mud = random.chance(500);
    const bool has_doors = random.chance(300);
    const Oracle oracle{level, unit_size, random.chance(200) ? 0.6 : 0,
                        has_doors ? Callback{doors_and_traps} : Callback{UnitCost{}}};
    for (int edits = 0; edits < 3; ++edits) {
      for (int edit = 0; edit < 4; ++edit) {
        level.set_solid(random_tile(level, random), random.chance(300));
        if (has_mud) level.set_cost(random_tile(level, random), 1 + random.below(14));
      }
      const Coord from = random_tile(level, random);
      const auto costs = oracle.costs_from(from);
      for (int query = 0; query < 8; ++query) {
        const Coord to = random_tile(level, random) + (query == 7 ? Coord{9, -5} : Coord{});
        const RouteOptions options{unit_size, query % 2 == 1, oracle.turn_cost, query % 3 == 2};
        CAPTURE(round, edits, query);
        check(has_doors ? search.find(level, from, to, options, doors_and_traps)
                        : search.find(level, from, to, options),
              oracle, costs, from, to, options);
      }
    }
  }
}

TEST_CASE("runs longer than a jump, and goals far from any open tile") {
  Random random{4};
  TerrainSearch search;
  for (int round = 0; round < 16; ++round) {
    const Coord size = round % 2 == 0 ? Coord{420, 6} : Coord{6, 420};
    Terrain level = random_level(size, 2, every_rule[round / 2 % 2], random);
    for_each_cell(level.grid(), [&](Cell cell) {
      if (level.tile(cell).x + level.tile(cell).y > 360) level.set_solid(level.tile(cell), true);
    });
    const Oracle oracle{level, 1 + round / 4 % 2};
    const Coord from{round / 8 * (size.x / 2) + 1, round / 8 * (size.y / 2) + 1};
    const auto costs = oracle.costs_from(from);
    for (int query = 0; query < 20; ++query) {
      const Coord to = random_tile(level, random);
      const RouteOptions options{.unit_size = oracle.size, .nearest = true};
      check(search.find(level, from, to, options), oracle, costs, from, to, options);
    }
  }
}

TEST_CASE("a unit too large to jump still finds its route") {
  const Terrain level{40, 30, [](auto x, auto y) { return x == 20 && y != 3 && y < 21; }};
  TerrainSearch search;
  const Oracle oracle{level, 9};
  check(search.find(level, {0, 0}, {30, 0}, {.unit_size = 9}), oracle, oracle.costs_from({0, 0}),
        {0, 0}, {30, 0}, {});
  CHECK(search.route());
  CHECK_FALSE(search.find(level, {0, 0}, {30, 0}, {.unit_size = 10}));
}

TEST_CASE("an open field is smoothed to one line, which goes round mud") {
  Terrain level{30, 12, [](auto, auto) { return false; }};
  TerrainSearch search;
  CHECK(search.find(level, {1, 1}, {28, 9}, {.smooth = true}).points().size() == 2);
  CHECK(search.route().length() == about(std::hypot(27, 8)));
  for (std::int64_t y = 0; y < 9; ++y) level.set_cost({14, y}, 50);
  for (const Coord tile : search.find(level, {1, 1}, {28, 2}, {.smooth = true}).tiles())
    CHECK(level.cost(tile) == 1);
  CHECK(search.route().points().size() <= 5);
}

TEST_CASE("the estimate follows the costs") {
  Terrain level{200, 200, [](auto, auto) { return false; }, {.corners = CornerRule::any}};
  for_each_cell(level.grid(), [&](Cell cell) { level.set_cost(level.tile(cell), 10); });
  TerrainSearch search;
  CHECK(search.find(level, {5, 5}, {195, 105}).cost() == about(900 + 1000 * std::sqrt(2)));
  CHECK(search.expanded() < 1000); // of the 9,000 tiles on routes that are as short
}

TEST_CASE("ground whose costs differ only a little has no tile expanded twice") {
  Random random{7};
  Terrain level{60, 60, [](auto, auto) { return false; }, {.moves = Moves::four}};
  for_each_cell(level.grid(),
                [&](Cell cell) { level.set_cost(level.tile(cell), 1000 + random.below(3)); });
  TerrainSearch search;
  CHECK(search.find(level, {0, 0}, {59, 59}));
  CHECK(search.expanded() <= level.grid().index_count());
}

TEST_CASE("a long street takes many nodes, so that a slice is short") {
  for (const Moves moves : {Moves::four, Moves::eight}) {
    const Terrain level{400, 400, [](auto, auto) { return false; }, {.moves = moves}};
    TerrainSearch search;
    const double length = moves == Moves::four ? 399 + 390 : 9 + 390 * std::sqrt(2);
    CHECK(search.find(level, {399, 0}, {0, 390}).cost() == about(length));
    CHECK(search.route().points().size() == 3);
    CHECK(search.expanded() >= 390 / 128);
  }
}

TEST_CASE("a callback that throws leaves no route, whenever it does") {
  const Terrain level{6, 5, [](auto x, auto y) { return x == 3 && y > 0; }};
  const RouteOptions options{.smooth = true};
  TerrainSearch search;
  int calls = 0;
  int fatal_call = 0;
  const auto cost = [&](Passage, Cell) {
    if (++calls == fatal_call) throw Error{"no door"};
    return 2;
  };
  const Route route = search.find(level, {0, 4}, {5, 4}, options, cost);
  for (fatal_call = calls; fatal_call > 0; --fatal_call) {
    calls = 0;
    REQUIRE_THROWS_AS(search.find(level, {0, 4}, {5, 4}, options, cost), Error);
    REQUIRE(search.state() == SearchState::failed);
    REQUIRE_FALSE(search.route());
  }
  CHECK(search.find(level, {0, 4}, {5, 4}, options, cost) == route);
}

TEST_CASE("no diagonal slips between two tiles that a callback refuses") {
  const Terrain level{4, 4, [](auto, auto) { return false; }};
  const auto guards = [&](Passage, Cell into) -> Cost {
    if (level.tile(into).x + level.tile(into).y == 3) return std::nullopt;
    return 1;
  };
  TerrainSearch search;
  CHECK_FALSE(search.find(level, {0, 0}, {3, 3}, {}, guards));
}

TEST_CASE("a cost over 5,000 diagonals is within 0.01 of the exact one") {
  const double diagonal = double{detail::diagonal_length} / detail::straight_length;
  CHECK(5000 * std::abs(diagonal - std::sqrt(2)) < 0.01);
}

TEST_CASE("a search in slices finds the same route, and sees edits made between them") {
  Random random{5};
  TerrainSearch whole;
  TerrainSearch sliced;
  for (int round = 0; round < 120; ++round) {
    Terrain level = random_level({30, 20}, 200, every_rule[round % 4], random);
    const Coord from = random_tile(level, random);
    const Coord to = random_tile(level, random);
    const RouteOptions options{.nearest = round % 3 == 0, .smooth = round % 5 == 0};
    const bool edits = round % 7 < 3;
    sliced.start(level, from, to, options);
    std::int64_t slices = 1;
    for (; sliced.advance(level, 3, doors_and_traps) == SearchState::searching; ++slices) {
      if (edits) level.set_solid(random_tile(level, random), random.chance(500));
      if (!edits) REQUIRE(sliced.expanded() == 3 * slices);
    }
    REQUIRE(sliced.route() == whole.find(level, from, to, options, doors_and_traps));
  }
}

TEST_CASE("a warm search and an edit allocate nothing") {
  Random random{6};
  Terrain level = random_level({40, 30}, 100, {}, random);
  level.set_cost({20, 15}, 5);
  TerrainSearch search;
  const auto frame = [&] {
    for (const bool solid : {true, false}) {
      level.set_solid({9, 9}, solid);
      level.set_solid({1, 1}, false);
      search.find(level, {1, 1}, {38, 28}, {.nearest = true, .smooth = true}, doors_and_traps);
    }
  };
  frame();
  CHECK(support::allocations_in(frame).count == 0);
}

TEST_CASE("tiles that are not there give no route, and bad options fail") {
  const Terrain level{5, 5, [](auto, auto) { return false; }};
  TerrainSearch search;
  const Coord far_away{INT64_MAX, INT64_MIN};
  CHECK(search.advance(level, 5) == SearchState::failed);
  CHECK_FALSE(search.find(level, far_away, {1, 1}, {.nearest = true}));
  CHECK_FALSE(search.find(level, {1, 1}, far_away));
  CHECK(search.find(level, {1, 1}, far_away, {.nearest = true}).points().back() == Coord{4, 0});
  CHECK_THROWS_AS(search.find(level, {1, 1}, {2, 2}, {.unit_size = 0}), Error);
  CHECK_THROWS_AS(search.find(level, {1, 1}, {2, 2}, {.turn_cost = -1}), Error);
}

} // namespace terrain_search_test
