#include "playing.hpp"
#include "support/allocations.hpp"

#include <mazelib/generate/generate.hpp>

namespace enemies_test {

using namespace playing;

TEST_CASE("a wanderer visits every way, but never a respawn point or a false wall") {
  Run game{drawn(R"(
    +-+-+-+-+
    |S    ? |
    +-+ +-+-+
    |  W P G|
    +-+-+-+-+)")};
  std::vector<int> visited(8);
  for (int tick = 0; tick < 2000; ++tick) {
    game.wait(1);
    visited[game.state().actors[0].position.to] = 1;
  }
  CHECK(visited == std::vector{0, 1, 1, 0, 1, 1, 0, 0});
  CHECK(game.count(Event::hurt) == 0);
}

TEST_CASE("an enemy's touch takes a hit point, with a moment of grace after each") {
  Level level = corridor("G S   W");
  level.outfit.hit_points = 2;
  level.kinds[0].act = nullptr;
  Run game{level};
  game.go(east, 2);
  const Ticks first = game.state().now - 3;
  CHECK(game.player().hit_points == 1);
  CHECK(game.player().lives == 3);
  CHECK(game.wait_for(Event::hurt) == first + World::grace_time);
  CHECK(game.player().lives == 2);
  CHECK(game.cell() == 1);
}

TEST_CASE("a grazing touch is no hit, and neither is one through a wall") {
  const Position coming{0, 1, east, 600};
  CHECK_FALSE(touching(coming, Position::at(1)));
  CHECK(touching({0, 1, east, 601}, Position::at(1)));
  CHECK(touching(coming, {1, 0, west, 1}));
  CHECK_FALSE(touching({0, 1, east, 900}, {1, 5, south, 300}));
  CHECK(touching({0, 1, east, 900}, {1, 5, south, 299}));
  CHECK_FALSE(touching(coming, {4, 5, east, 600}));
}

TEST_CASE("a runner charges when it sees the player in a straight line, after a warning") {
  Run game{drawn(R"(
    +-+-+-+-+-+-+-+
    |S|G| | | | | |
    + +-+-+-+-+-+-+
    |            R|
    +-+-+-+-+-+-+-+)")};
  game.edit([](State& state) { state.actors[0].timer = 1000; });
  game.wait(100);
  CHECK(game.state().actors[0].position == Position::at(13, west));
  game.go(south);
  game.wait(25);
  CHECK(game.state().actors[0].position == Position::at(13, west));
  const Ticks began = game.state().now;
  CHECK(game.wait_for(Event::hurt) - began < 6 * cell_length / step_speed);
}

TEST_CASE("a shut door hides the player from a runner") {
  Run game{corridor("G S    1R")};
  game.go(east, 2);
  CHECK(game.wait_for(Event::hurt) == -1);
  CHECK(game.state().actors[0].memory[0] == 0);
}

TEST_CASE("a hive's swarm homes in for 5 seconds, and the hive is ready again after 7") {
  Run game{corridor("G S P       H")};
  game.go(east);
  CHECK(game.wait_for(Event::actor_released) == -1);
  game.go(east);
  const Ticks released = game.state().now - 4;
  REQUIRE(game.state().actors.size() == 2);
  game.go(west);
  while (game.state().actors.size() == 2) {
    if (game.state().now == released + 200) CHECK(game.state().actors[1].position.cell() == 3);
    game.wait(1);
  }
  CHECK(game.state().now == released + 5 * ticks_per_second);
  game.go(east);
  CHECK(game.wait_for(Event::actor_released) == released + 7 * ticks_per_second);
  CHECK(game.wait_for(Event::hurt) > 0);
}

TEST_CASE("a swarm can just be outrun") {
  for (const Ticks pause : {0, 5}) {
    Run game{corridor("G S       H" + std::string(100, ' '))};
    game.go(east);
    REQUIRE(game.count(Event::actor_released) == 1);
    game.edit([](State& state) { state.player.position = Position::at(6); });
    while (game.state().actors.size() == 2) {
      game.go(east);
      game.wait(pause);
    }
    CHECK(game.count(Event::hurt) == (pause == 0 ? 0 : 1));
  }
}

TEST_CASE("a turret fires along its corridor, and its shots stop at a respawn point") {
  Run game{corridor("G S       T")};
  CHECK(game.wait_for(Event::fired) == 1);
  CHECK(game.wait_for(Event::fired) == 121);
  CHECK(game.wait_for(Event::hurt) == -1);
  game.go(east);
  CHECK(game.wait_for(Event::hurt) > 0);
}

TEST_CASE("an armed player shoots the nearest target, which has hit points") {
  Level level = corridor("T   S       T|G");
  for (const bool armed : {false, true}) {
    level.outfit.armed = armed;
    Run game{level};
    CHECK(game.target() == west);
    for (int tick = 0; tick < 3 * Simulation::reload_time; ++tick) game.wait(1, {.fire = true});
    CHECK(game.count(Event::actor_hit) == (armed ? 2 : 0));
    CHECK(game.count(Event::actor_destroyed) == (armed ? 1 : 0));
    CHECK(game.target() == (armed ? east : west));
  }
}

TEST_CASE("shots come from a fixed pool") {
  Level level = corridor("G S|T       T");
  level.shot_pool = 1;
  Run game{level};
  game.wait(5);
  CHECK(game.state().shots.size() == 1);
  CHECK(game.count(Event::fired) == 1);
}

TEST_CASE("a shot never skips over a target, at any speed") {
  Level level = corridor("G S" + std::string(40, ' ') + "|  W");
  level.kinds[0].act = [](World& world, Actor& self) { world.walk(self, west); };
  const Run fresh{level};
  int missed = 0;
  for (std::int32_t speed = 50; speed <= max_shot_speed; speed += speed / 7)
    for (const bool friendly : {false, true}) {
      Run game = fresh;
      game.edit([&](State& state) {
        state.actors[0].position = Position::at(friendly ? 20 : 22);
        state.actors[0].speed = max_speed;
        if (!friendly) state.player.position = Position::at(3);
        state.shots.push_back(
            {Position::at(friendly ? 2 : 20, friendly ? east : west), speed, 1, friendly});
      });
      game.wait(1, {friendly ? north : east, Gait::path});
      while (!game.state().shots.empty()) game.wait(1);
      missed += game.count(friendly ? Event::actor_destroyed : Event::hurt) != 1;
    }
  CHECK(missed == 0);
}

TEST_CASE("an item of the user's own needs no change to the library") {
  Kinds kinds{{.name = "hourglass", .letter = 'O', .touch = [](World& world, Actor& self) {
                 world.add_time(100);
                 world.heal_player(1);
                 world.report({Event::custom, self.position.cell(), 7});
                 self.gone = true;
               }}};
  Level level = read_map("+-+-+-+\n|S o G|\n+-+-+-+", kinds).value();
  level.time_limit = 10;
  Run game{level};
  game.go(east, 2);
  CHECK(game.outcome() == Outcome::won);
  CHECK(game.state().deadline == 110);
  CHECK(game.player().hit_points == 1);
  CHECK(game.count(Event::custom) == 1);
}

TEST_CASE("a tick with a thousand enemies allocates nothing") {
  Level level{mazelib::generate(mazelib::AnyGrid{mazelib::GridShape::hex, 40, 40}, 1), {0, 1}};
  level.kinds = game::kinds();
  level.outfit = {.lives = 1000, .armed = true};
  for (Cell cell = 2; cell < 1002; ++cell)
    level.spawns.push_back({cell % 4, cell, level.maze.passages(cell).front()});
  Simulation game{level};
  mazelib::Random random{1};
  std::size_t events = 0;
  const auto used = support::allocations_in([&] {
    for (int tick = 0; tick < 150; ++tick)
      events += game.tick({mazelib::to_direction(random.below(6)), Gait::path, true}).size();
  });
  CHECK(events > 100);
  CHECK(used.count == 0);
}

} // namespace enemies_test
