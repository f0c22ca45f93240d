// Proving levels, and a crowded tick.
#include "harness.hpp"

#include "../examples/game/tomb/hive.hpp"

#include <mazelib/adventure/generator.hpp>

namespace adventure_bench {

using namespace mazelib::adventure;

constexpr const char* puzzle = "a1.keys-3.coins-20.extra-lives-1.respawns-2.switches-1.pairs-1."
                               "sticky-2.acid-4.secrets-2.clock-3000.";
constexpr const char* enemies = "wanderer-4.runner-2.turret-2.hive-1.";

void add_level(const std::string& name, const std::string& text) {
  bench::add(name, {},
             [recipe = *parse_level_recipe(text), kinds = game::kinds()](mazelib::Seed seed) {
               LevelRecipe fresh = recipe;
               fresh.maze.seed = seed;
               return generate_level(fresh, kinds).value();
             });
}

// Each timed tick starts with 1,000 enemies and 1,000 shots, half of them the player's. The time
// includes copying back a state, one of 64 from a running game, since shots and enemies die.
auto crowded_tick(mazelib::GridShape shape) {
  constexpr std::size_t crowd = 1000;
  Level level =
      *build_level({{.shape = shape, .width = 100, .height = 100},
                    {.switches = 2,
                     .actors = {{"wanderer", 500}, {"runner", 350}, {"turret", 100}, {"hive", 50}},
                     .outfit = {.lives = 1000}},
                    0},
                   game::kinds());
  level.shot_pool = 2 * crowd;
  Simulation game{level};
  mazelib::Random random{1};
  std::vector<State> states;
  while (states.size() < 64) {
    game.tick();
    State& state = states.emplace_back(game.state());
    while (state.shots.size() < crowd) {
      const mazelib::Cell cell = random.below(level.maze.topology().index_count());
      const mazelib::Direction way = level.maze.passages(cell).front();
      const auto progress = static_cast<std::int32_t>(random.below(cell_length));
      state.shots.push_back({{cell, level.maze.follow(cell, way), way, progress},
                             cell_length / 3,
                             1,
                             state.shots.size() % 2 == 0});
    }
  }
  return [game, states](mazelib::Seed seed) mutable {
    game.restore(states[seed % states.size()]);
    return game.tick().size();
  };
}

const bench::Suite suite{[] {
  for (const auto shape : {mazelib::GridShape::rect, mazelib::GridShape::hex}) {
    const std::string name{name_of(shape)};
    const std::string maze = "v1." + name;
    add_level("adventure_puzzle/" + name + "/30", puzzle + maze + ".30x30.0");
    add_level("adventure_proof/" + name + "/30", puzzle + (enemies + maze) + ".30x30.0");
    add_level("adventure_proof/" + name + "/100", puzzle + (enemies + maze) + ".100x100.0");
    bench::add_prepared("adventure_tick/" + name + "/1000", {},
                        [shape] { return crowded_tick(shape); });
  }
}};

} // namespace adventure_bench
