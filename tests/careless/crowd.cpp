#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/terrain/terrain_crowd.hpp>

#include <cmath>

namespace careless::crowd_tests {

template <class T>
Position any_position(const T& topology, Random& random) {
  const Cell cell = any_cell(topology, random);
  return random.chance(600) ? position_of(topology, cell) : Position{cell, any_point(random)};
}

// Gives any orders to any ids, and asks any questions.
template <class Level, class T, class Field>
void misuse(Crowd& crowd, const Level& level, const T& grid, const Field& field, Random& random) {
  const auto any_id = [&] { return AgentId{random.below(8), random.below(4)}; };
  crowd.add(any_position(grid, random), {.radius = random.chance(800) ? 0.2 : 1e-300,
                                         .speed = random.chance(900) ? random.below(4) : 1e300});
  crowd.remove(any_id());
  crowd.place(any_id(), any_position(grid, random));
  crowd.steer(any_id(), any_point(random));
  crowd.release(any_id());
  crowd.set_options(any_id(), {.speed = 1});
  const Position goal = any_position(grid, random);
  if (crowd.send(level, any_id(), goal)) REQUIRE(is_cell(grid, goal.cell));

  const Crowd before = crowd;
  const double seconds = any_number(random) / 100;
  crowd.advance(level, field, seconds);
  for (const AgentId id : crowd) {
    REQUIRE(std::isfinite(length(crowd.velocity(id))));
    const Position was = before.position(id);
    if (!(seconds > 0 && seconds < unlimited) || !is_cell(grid, was.cell))
      REQUIRE(crowd.position(id).cell == was.cell);
    if (crowd.position(id).cell != was.cell) REQUIRE(is_cell(grid, crowd.position(id).cell));
  }
  if (const AgentId id = any_id(); !crowd.contains(id))
    REQUIRE((crowd.position(id) == Position{} && crowd.velocity(id) == Vec2{} &&
             crowd.options(id).radius == 0 && !crowd.arrived(id) && !crowd.remove(id)));

  const Position from = any_position(grid, random);
  const double reach = any_number(random);
  const auto close = crowd.within(level, from, reach);
  for (const AgentId id : close) REQUIRE(crowd.contains(id));
  const AgentId seen = crowd.nearest_in_sight(level, from, reach);
  const ShotEnd end = crowd.cast_shot(level, from, any_point(random));
  REQUIRE((crowd.contains(seen) == bool{seen} && crowd.contains(end.agent) == bool{end.agent}));
  if (!is_cell(grid, from.cell) || !(reach >= 0)) REQUIRE((close.empty() && !seen));
  if (!is_cell(grid, from.cell)) REQUIRE((!end.hit && end.distance == 0));
}

TEST_CASE("a crowd takes any id, place and time, and one maze after another") {
  Crowd crowd;
  FlowField field;
  on_every_maze(
      [&](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        if (crowd.size() > 5) crowd = {};
        if (random.chance(300)) field.update(maze, any_cell(grid, random));
        for (const AgentId id : crowd)
          if (random.chance(200))
            crowd.follow(maze, id, std::vector{crowd.position(id).cell, any_cell(grid, random)});
        misuse(crowd, maze, grid, field, random);
      },
      2);
}

TEST_CASE("a crowd on a terrain does too") {
  Random random{18};
  Terrain level{6, 5, [&](int, int) { return random.chance(400); }};
  const TerrainFlow flow{
      Terrain{9, 9, [](int, int) { return false; }}, Coord{1, 1}, {.unit_size = 2}};
  Crowd crowd;
  for (int round = 0; round < 300; ++round) {
    if (crowd.size() > 5) crowd = {};
    level.set_solid({random.below(6), random.below(5)}, random.chance(400));
    crowd.follow(level, {0, 1}, {});
    misuse(crowd, level, level.grid(), flow, random);
  }
  CHECK(position_of(level, {6, 0}).cell == no_cell);
  CHECK(position_at(level, {-0.1, 1}).cell == no_cell);
}

} // namespace careless::crowd_tests
