#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/adventure/bot.hpp>
#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/save.hpp>
#include <mazelib/adventure/shapes.hpp>

namespace careless::adventure_tests {

namespace adv = mazelib::adventure;

adv::Level tomb() {
  adv::Level level = *adv::read_map("+-+-+-+-+\n|S K1 ?L|\n+ +-+ +-+\n|1 W T G|\n+-+-+-+-+");
  level.outfit.armed = true;
  return level;
}

TEST_CASE("a cell that is not there has nothing in it, and nothing can be put there") {
  adv::Simulation game{tomb()};
  const adv::State before = game.state();
  for (const Cell none : {no_cell, Cell{8}, Cell{1} << 20}) {
    CHECK((!game.is_hidden(none) && game.item_at(none) == nullptr && !game.toward_player(none)));
    CHECK((game.ways(none).empty() && game.actor_ways(none).empty()));
    CHECK(game.player_ways(none).empty());
    CHECK_FALSE((game.line_to(none, 5) || game.line_to(5, none) || game.in_line(none, {}, none)));
    CHECK_FALSE((game.within(none, none, 3) || game.within(5, none, 8)));
    adv::Actor lost{none, adv::Position::at(none)};
    adv::wander(game, lost);
    CHECK_FALSE((lost.position.moving() || game.fire(lost, {}, 100)));
    CHECK((game.release("wanderer", lost) == nullptr && game.kind_of(lost).name.empty()));
    CHECK(adv::Game{tomb()}.position_of(lost.position) == Vec2{});
  }
  CHECK(game.release("dragon", before.actors[0]) == nullptr);
  CHECK_FALSE(game.fire(before.actors[0], to_direction(200), 100));
  CHECK_THROWS_AS(game.within(4, 5, 1000), Error);
  CHECK(game.state() == before);
}

TEST_CASE("an actor that its kind puts outside the maze is gone") {
  adv::Level level = tomb();
  level.kinds[0].act = [](adv::World&, adv::Actor& self) {
    self.position = adv::Position::at(no_cell);
  };
  level.kinds[2].act = [](adv::World&, adv::Actor& self) { self.kind = 99; };
  adv::Simulation game{level};
  game.tick({.fire = true});
  CHECK(game.state().actors.empty());
}

TEST_CASE("a level with a thing out of place is refused, and any other can be played") {
  Random random{5};
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    adv::Level level = tomb();
    const Cell cell = any_cell(level.maze.topology(), random);
    const Direction way = any_direction(random);
    if (round % 5 == 0) level.items.push_back({adv::Item::coin, cell});
    if (round % 5 == 1) level.doors.push_back({{cell, way}, 0, true});
    if (round % 5 == 2) level.false_walls.push_back({{cell, way}});
    if (round % 5 == 3) level.spawns.push_back({random.below(4), cell, way});
    if (round % 5 == 4) (random.chance(500) ? level.ends.start : level.ends.exit) = cell;
    REQUIRE(fingerprint(level) != 0);
    if (level.validate()) {
      REQUIRE(is_cell(level.maze.topology(), cell));
      REQUIRE(solve(level).verdict != adv::Verdict::undecided);
    } else {
      REQUIRE_THROWS_AS(adv::Game{level}, Error);
      REQUIRE_THROWS_AS(prove(level), Error);
      ++refused;
    }
  }
  CHECK((refused > 100 && refused < 200));
}

TEST_CASE("a state that does not fit is refused, and one that does plays on") {
  Random random{6};
  adv::Game game{tomb(), {.dark = true}};
  const AnyGrid& grid = game.maze().topology();
  const adv::Game fresh = game;
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    adv::State state = fresh.state();
    const adv::Position at{any_cell(grid, random), any_cell(grid, random), any_direction(random)};
    const adv::Position place = random.chance(500) ? at : adv::Position::at(at.from);
    if (round % 5 == 0) state.player.position = place;
    if (round % 5 == 1) state.player.respawn = at.from;
    if (round % 5 == 2) state.actors.push_back({random.below(4), place});
    if (round % 5 == 3) state.shots.push_back({place, 100, 1, true});
    if (round % 5 == 4) state.taken.resize(random.below(5));
    const adv::State before = game.state();
    const bool restored = game.restore(state, fresh.journey());
    REQUIRE(game.state() == (restored ? state : before));
    refused += restored ? 0 : 1;
    game.tap(any_direction(random), Gait::path);
    game.fire();
    game.advance(Millis{random.below(700)} - 100);
    REQUIRE((is_cell(grid, game.cell()) && game.trail().head() == game.cell()));
    ShapeList shapes;
    draw_game(shapes, Pen{grid, View::fitting(grid.bounds(), {{}, {99, 99}})}, game);
  }
  CHECK((refused > 60 && refused < 200));

  const adv::Game other{*adv::read_map("+-+-+\n|S G|\n+-+-+"), {.dark = true}};
  CHECK_FALSE(game.restore(other.state(), fresh.journey()));
  CHECK_FALSE(game.restore(fresh.state(), other.journey()));
  CHECK_FALSE(game.restore(fresh.state(), {fresh.trail(), other.journey().fog}));
}

TEST_CASE("a senseless replay or frame moves nobody, and soon ends") {
  const adv::Level level = *adv::read_map("+-+-+\n|S G|\n+-+-+");
  const adv::Replay replay{{{3, {to_direction(200)}}, {-1, {to_direction(0)}}}, 20};
  CHECK(play_back(level, replay).player.moves == 0);
  CHECK(play_back(level, {{}, -5}).now == 0);
  adv::Game game{level};
  game.follow(replay);
  game.advance(INT64_MIN);
  CHECK(game.now() == 0);
  game.advance(INT64_MAX);
  CHECK((game.now() / 1000 == 3600 && game.outcome() == adv::Outcome::playing));
}

} // namespace careless::adventure_tests
