#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "terrain/oracle.hpp"

#include <mazelib/terrain/terrain_flow.hpp>

namespace terrain_flow_test {

using namespace terrain_support;

TEST_CASE("a flow field leads each tile the cheapest way to a goal in range") {
  Random random{7};
  TerrainFlow flow;
  for (int round = 0; round < 24; ++round) {
    const FlowOptions options{.unit_size = round % 3 == 2 ? 2 : 1, .range = round < 8 ? 6.5 : 1e9};
    Terrain level = random_level({9, 7}, 150 / (round % 3 + 1), every_rule[round % 4], random);
    for (int mud = 0; mud < 12; ++mud) level.set_cost(random_tile(level, random), 5);
    const std::vector<Coord> goals{random_tile(level, random), random_tile(level, random)};
    flow.update(level, goals, options, doors_and_traps);
    const Oracle oracle{level, options.unit_size, 0, doors_and_traps};
    for_each_cell(level.grid(), [&](Cell cell) {
      double best = 1e30;
      for (const auto& [reached, cost] : oracle.costs_from(level.tile(cell)))
        if (level.tile(reached) == goals[0] || level.tile(reached) == goals[1])
          best = std::min(best, cost);
      std::vector<Coord> walk{level.tile(cell)};
      while (flow.next_tile(level, walk.back()) != walk.back())
        walk.push_back(flow.next_tile(level, walk.back()));
      REQUIRE(flow.cost(walk[0]).has_value() == (best <= options.range));
      if (best > options.range) return;
      REQUIRE(*flow.cost(walk[0]) == Approx(best));
      REQUIRE(oracle.walk(walk).value_or(-1) == Approx(best));
      REQUIRE(flow.field().distance(cell) == walk.size() - 1);
    });
  }
}

TEST_CASE("a stale field leads into no new wall, and braces name a tile or a list of them") {
  Terrain level{6, 2, [](auto, auto) { return false; }};
  const TerrainFlow flow{level, {4, 0}, {.unit_size = 2}};
  CHECK(flow.next_tile(level, {0, 0}) == Coord{1, 0});
  level.set_solid({2, 1}, true);
  CHECK(flow.next_tile(level, {0, 0}) == Coord{0, 0});
  CHECK(flow.next_tile(level, {-7, 99}) == Coord{-7, 99});
  CHECK(TerrainFlow{level, {{5, 0}, {0, 1}}}.cost({0, 0}) == 1);
}

TEST_CASE("after one update, even toward no goal, a flow allocates nothing") {
  const Terrain level{9, 9, [](auto, auto) { return false; }};
  TerrainFlow flow{level, {-1, -1}};
  const std::vector<Coord> goals(40, Coord{0, 0});
  CHECK(support::allocations_in([&] { flow.update(level, goals); }).count == 0);
  CHECK(flow.cost({8, 0}) == 8);
}

} // namespace terrain_flow_test
