#include "playing.hpp"
#include "support/allocations.hpp"

#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/save.hpp>
#include <mazelib/adventure/shapes.hpp>

#include <chrono>

namespace game_test {

using namespace playing;

const ProvedLevel& busy() {
  static const ProvedLevel made = *generate_level(
      *parse_level_recipe("a1.keys-2.coins-5.pairs-1.secrets-1.acid-1.sticky-1.clock-4000.armed."
                          "wanderer-2.runner-1.turret-2.hive-2.v1.hex.12x10.7"),
      game::kinds());
  return made;
}

mazelib::ShapeList picture(const Game& game, bool show_exit = true) {
  const mazelib::AnyGrid& grid = game.maze().topology();
  mazelib::ShapeList shapes;
  draw_game(shapes, {grid, mazelib::View::fitting(grid.bounds(), {{}, {400, 400}})}, game,
            show_exit);
  return shapes;
}

bool same(const mazelib::ShapeList& a, const mazelib::ShapeList& b) {
  bool equal = a.size() == b.size();
  for (std::size_t index = 0; equal && index < a.size(); ++index)
    equal = a[index].colour == b[index].colour && a[index].points[0] == b[index].points[0];
  return equal;
}

TEST_CASE("a held key gives steady motion, however time is cut into frames") {
  for (const mazelib::Millis frame : {1, 16, 400}) {
    Game game{corridor("S" + std::string(39, ' ') + "G")};
    game.press(mazelib::Key::right);
    for (int time = 0; time < 1200; time += static_cast<int>(frame)) game.advance(frame);
    game.release(mazelib::Key::right);
    game.advance(1000);
    CHECK(game.cell() == 9);
    CHECK(game.trail().cells().size() == 10);
  }
}

TEST_CASE("144 frames of 1/144 s are 60 ticks") {
  Game game{corridor("S G")};
  for (int frame = 0; frame < 144; ++frame) game.advance(std::chrono::duration<double>{1 / 144.0});
  CHECK((game.now() == 1000 && game.state().now == 60));
}

TEST_CASE("a recorded game replays exactly, and ends after the player has vanished") {
  Level level = corridor("S K   W   G");
  level.outfit.armed = true;
  Game game{level, {.record = true}};
  game.fire();
  game.advance(500);
  game.tap(east, Gait::path);
  game.tap(mazelib::Vec2{5, 1}, Gait::path);
  game.advance(500);
  CHECK(game.won());
  CHECK_FALSE(game.over());
  game.advance(Game::vanish_time);
  CHECK(game.over());
  CHECK(play_back(level, game.recording()) == game.state());
}

TEST_CASE("a game saved and resumed at any moment goes on exactly as before") {
  Game whole{busy().level, {.dark = true, .record = true}};
  whole.follow(busy().proof.replay);
  const Game fresh = whole;
  Game pieced = whole;
  std::size_t shots = 0;
  while (!whole.won()) {
    whole.advance(350);
    pieced.advance(350);
    const std::string text = save(pieced);
    pieced = fresh;
    REQUIRE(error_of(resume(pieced, text)) == "no error");
    REQUIRE(pieced.state() == whole.state());
    REQUIRE(pieced.trail() == whole.trail());
    REQUIRE(pieced.fog()->revealed_count() == whole.fog()->revealed_count());
    shots += whole.state().shots.size();
  }
  CHECK(shots > 0);
  CHECK(pieced.recording() == busy().proof.replay);
}

TEST_CASE("a swarm is saved in flight, and found again by its name") {
  Level level = corridor("G S       H");
  Run game{level};
  game.go(east);
  game.wait(35);
  level.kinds.insert(level.kinds.begin() + 4, {.name = "new"});
  Run resumed{level};
  REQUIRE(resume(resumed, "\xEF\xBB\xBF" + save(game) + "\r\n"));
  CHECK(resumed.kind_of(resumed.state().actors.at(1)).name == "swarm");
  CHECK(resumed.wait_for(Event::hurt) == game.wait_for(Event::hurt));
}

TEST_CASE("a damaged or foreign save is refused, and changes nothing") {
  Simulation game{corridor("S K  1G T")};
  const State before = game.state();
  game.tick({east});
  const std::string text = save(game);
  game.restore(before);
  int accepted = 0;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] = changed[at] == '1' ? '2' : '1';
    accepted += resume(game, changed) || resume(game, text.substr(0, at)) ? 1 : 0;
  }
  CHECK(accepted == 0);
  CHECK(game.state() == before);
  CHECK(error_of(resume(game, save(Simulation{corridor("S G")}))) ==
        "the saved game is of another level");
  CHECK_THAT(error_of(resume(game, "mazelib-adventure-save 2 5")),
             Catch::Matchers::StartsWith("the saved game is not of version 1"));

  struct Tampered : Simulation {
    explicit Tampered(const Simulation& original) : Simulation(original) {
      state_.player.position = {0, 1, north, 5};
    }
  } const other{game};
  CHECK(error_of(resume(game, save(other))) ==
        "the saved game is damaged: something is inside a wall");
}

TEST_CASE("each thing has a picture of its own") {
  std::vector<mazelib::ShapeList> pictures;
  for (const char* middle : {"   ", " K ", " $ ", " L ", " P ", " 1 ", " 2 ", " ~ ", " ! ", " W ",
                             " R ", " T ", " H ", "1  ", "A  "}) {
    pictures.push_back(picture(Game{corridor("S" + std::string{middle} + "G")}));
    INFO(middle);
    for (std::size_t other = 0; other + 1 < pictures.size(); ++other)
      REQUIRE_FALSE(same(pictures[other], pictures.back()));
  }
}

TEST_CASE("false walls and the dark give nothing away") {
  Game secret{corridor("G S?L")};
  CHECK(same(picture(secret), picture(Game{corridor("G S| ")})));
  secret.tap(east);
  secret.advance(50);
  CHECK(secret.maze().is_open(1, east));

  const auto dark = [](const std::string& row) {
    Game game{corridor(row), {.dark = true}};
    game.advance(1000);
    return picture(game, false);
  };
  CHECK(same(dark("S  |T $1! W G"), dark("S  |G        ")));
  CHECK_FALSE(same(dark("S $|G"), dark("S  |G")));
}

TEST_CASE("a frame allocates nothing once warm") {
  Game game{busy().level};
  const mazelib::AnyGrid& grid = game.maze().topology();
  struct Counter {
    std::size_t shapes = 0;
    void add(const mazelib::Shape&) { ++shapes; }
  } counter;
  const mazelib::Pen pen{grid, mazelib::View::fitting(grid.bounds(), {{}, {200, 200}})};
  game.follow(busy().proof.replay);
  const auto used = support::allocations_in([&] {
    for (int frame = 0; frame < 20; ++frame) {
      game.advance(50);
      draw_game(counter, pen, game);
    }
  });
  CHECK(counter.shapes > 0);
  CHECK(used.count == 0);
}

} // namespace game_test
