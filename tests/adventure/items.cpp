#include "playing.hpp"

namespace items_test {

using namespace playing;

TEST_CASE("the exit is locked until every key is taken") {
  Run game{corridor("K S G K")};
  game.go(east, 2);
  CHECK(game.count(Event::exit_locked) == 1);
  CHECK(game.keys_left() == 1);
  game.go(west, 3);
  CHECK(game.outcome() == Outcome::playing);
  game.go(east, 2);
  CHECK(game.outcome() == Outcome::won);

  const State ended = game.state();
  CHECK(game.tick({east}).empty());
  CHECK(game.state() == ended);
}

TEST_CASE("a move into a wall does nothing") {
  Run game{corridor("S G")};
  game.go(north);
  game.go(mazelib::to_direction(200));
  CHECK(game.player().moves == 0);
  CHECK(game.log.empty());
}

TEST_CASE("coins and extra lives are picked up once") {
  Run game{corridor("S $ L $ G")};
  game.go(east, 3);
  game.go(west, 3);
  CHECK(game.player().coins == 2);
  CHECK(game.player().lives == 4);
  CHECK(game.count(Event::picked_up) == 3);
}

TEST_CASE("acid costs a life, the next begins at the last respawn point, and the last loses") {
  Level level = corridor("G S P K !");
  level.outfit = {.lives = 2, .hit_points = 5};
  Run game{level};
  game.go(east, 3);
  CHECK(game.player().lives == 1);
  CHECK(game.player().hit_points == 5);
  CHECK(game.cell() == 2);
  CHECK(game.keys_left() == 0);
  CHECK_FALSE(game.ready());
  game.wait(World::daze_time);
  game.go(east, 2);
  CHECK(game.outcome() == Outcome::out_of_lives);
}

TEST_CASE("a lost life puts the switches back, so that no door strands the player") {
  Run game{drawn(R"(
    +-+-+-+-+
    |SA  1 G|
    +-+-+ +-+
    |   |!| |
    +-+-+-+-+)")};
  game.go(east, 2);
  CHECK(game.state().shut[0] == 1);
  game.go(south);
  CHECK(game.cell() == 0);
  CHECK(game.state().shut[0] == 0);
}

TEST_CASE("a switch fires once on each entry, and not while stood on") {
  Run game{corridor("S 1  1G")};
  game.go(east);
  game.wait(100);
  CHECK(game.count(Event::switched) == 1);
  CHECK(game.count(Event::door_opened) == 1);
  game.go(east);
  game.go(west);
  CHECK(game.count(Event::switched) == 2);
  game.go(east, 2);
  CHECK(game.cell() == 2);
}

TEST_CASE("of paired doors, one is open while the other is shut") {
  Run game{corridor("$AS 1  1G")};
  CHECK(game.state().shut == std::vector<std::uint8_t>{0, 1});
  game.go(east);
  CHECK(game.state().shut == std::vector<std::uint8_t>{1, 0});
  game.go(west, 2);
  CHECK(game.cell() == 1);
}

TEST_CASE("a door waits until it is clear before it shuts, and lets nobody else in") {
  Run game{corridor("G S 1|WA ")};
  game.go(east);
  REQUIRE(game.count(Event::switched) == 1);
  REQUIRE(game.state().actors[0].position.moving());
  CHECK(game.state().shut[0] == 0);
  CHECK(game.ways(3).empty());
  CHECK(game.wait_for(Event::door_shut) == 30);
  game.wait(100);
  CHECK(game.state().actors[0].position.cell() == 4);
}

TEST_CASE("sticky floor halves the speed") {
  Run game{corridor("S     ~ ~ ~ G")};
  CHECK(game.go(east, 2) == 16);
  CHECK(game.go(east) == 12);
  CHECK(game.go(east, 2) == 32);
}

TEST_CASE("false walls vanish as a group when one is walked through") {
  Run game{corridor("$?  G S? ?L")};
  CHECK(game.is_hidden(5));
  CHECK_FALSE(game.ways(3).contains(east));
  game.go(east);
  CHECK(game.count(Event::walls_vanished) == 1);
  CHECK(game.ways(4).contains(east));
  CHECK_FALSE(game.is_hidden(5));
  CHECK(game.is_hidden(0));
  CHECK(game.level().maze.is_open(0, east));
}

TEST_CASE("the clock ends the game, unless the exit is reached on its last tick") {
  Level level = corridor("S G");
  level.time_limit = 20;
  for (const Ticks idle : {12, 13}) {
    Run game{level};
    game.wait(idle);
    game.go(east);
    CHECK(game.state().now == 20);
    CHECK(game.outcome() == (idle == 12 ? Outcome::won : Outcome::out_of_time));
  }
}

TEST_CASE("path movement stops wherever there is a decision to make") {
  const auto stops = [](const std::string& row) {
    Run game{corridor(row)};
    const Cell first = game.run(east);
    return std::pair{first, game.run(east)};
  };
  using Stops = std::pair<Cell, Cell>;
  CHECK(stops("S $ $   G") == Stops{4, 4});
  CHECK(stops("S   K   G") == Stops{2, 4});
  CHECK(stops("S   L   G") == Stops{2, 4});
  CHECK(stops("S   P   G") == Stops{2, 4});
  CHECK(stops("S   G   K") == Stops{2, 4});
  CHECK(stops("S     1   G") == Stops{2, 3});
  CHECK(stops("S     !   G") == Stops{2, 0});
  CHECK(stops("S     ~ ~   G") == Stops{2, 6});
  CHECK(stops("S    1  G") == Stops{2, 2});
  CHECK(stops("S    ?    G") == Stops{2, 5});
  CHECK(stops("S               H G").first == 4);
  CHECK(stops("S               W|G").first == 4);

  Run game{drawn(R"(
    +-+-+-+-+-+
    |S    |G  |
    +-+-+ +-+ +
    |T        |
    +-+-+-+-+-+)")};
  CHECK(game.run(east) == 2);
}

TEST_CASE("path movement does not give away a false wall at its side") {
  Run game{drawn(R"(
    +-+-+-+
    |S   G|
    +-+?+-+
    |  $  |
    +-+-+-+)")};
  CHECK(game.go(east, 1, Gait::path) == 8);
  CHECK(game.outcome() == Outcome::won);
}

TEST_CASE("a level with something out of place is refused") {
  const auto error_after = [](auto change) {
    Level level = corridor("S K1G");
    change(level);
    return error_of(level.validate());
  };
  using Catch::Matchers::StartsWith;
  CHECK(error_after([](Level&) {}) == "no error");
  CHECK_THAT(error_after([](Level& l) { l.items.push_back({Item::coin, 1}); }),
             StartsWith("the item at 1,0 shares"));
  CHECK_THAT(error_after([](Level& l) { l.items[0].cell = 9; }), StartsWith("an item is outside"));
  CHECK_THAT(error_after([](Level& l) { l.false_walls.push_back({{2, west}}); }),
             StartsWith("the false wall at 2,0 needs"));
  CHECK_THAT(error_after([](Level& l) { l.doors[0].channel = 32; }), StartsWith("a channel"));
  CHECK_THAT(error_after([](Level& l) { l.spawns.push_back({0, 0}); }),
             StartsWith("the wanderer at 0,0 is on the start"));
  CHECK_THAT(error_after([](Level& l) { l.kinds.push_back(turret()); }), StartsWith("two kinds"));
  CHECK_THAT(error_after([](Level& l) { l.outfit.lives = 0; }), StartsWith("lives is 0"));
  CHECK_THAT(error_after([](Level& l) {
               l.maze = mazelib::Maze{mazelib::AnyGrid{mazelib::GridShape::triangle, 3, 1}};
             }),
             StartsWith("an adventure needs square or hexagonal"));
}

} // namespace items_test
