#include "rig.hpp"
#include "support/allocations.hpp"

#include <game/terminal/painter.hpp>

#include <chrono>

namespace screens_test {

using namespace rig;

TEST_CASE("free play takes its settings by keys and by pointer, and goes on after a win") {
  Rig rig;
  rig.click("Free play");
  rig.drag(rig.place_of("Width") + Vec2{12, 0}, {200, 0});
  CHECK_THAT(rig.text(), has("|Width|100|Height|10|"));
  rig.type(U"←←←←←←←←←←←←←←←←←←←←↓→↓→\r");
  rig.click("○ Dark");
  CHECK_THAT(rig.text(), has("|Width|10|Height|15|○ Square|● Hexagonal|○ Classic|● Dark|"));
  rig.click("Play");
  const std::string first = rig.text();
  CHECK_THAT(first, has("|hex 10x15 dark|") && has("Q↖"));

  const Seed seed = std::stoull(first.substr(first.find("Seed ") + 5));
  rig.win(build_level({.shape = GridShape::hex, .width = 10, .height = 15, .seed = seed}));
  CHECK(rig.game.address() == Address{join("v1.hex.10x15.", seed), true});
  rig.click("Next");
  CHECK_THAT(rig.text(), has("|hex 10x15 dark|") && has("|Moves 0|") && !has(join("Seed ", seed)));
  CHECK_THAT(rig.game.address().command(),
             has("--recipe v1.hex.10x15.") && has(" --dark") && !has(join(seed)));
  rig.click("←");
  rig.click("Leave");
  CHECK_THAT(rig.text(), has("|Height|15|"));
  rig.type(U"\33\33");
  CHECK((rig.game.depth() == 0 && rig.game.request == Game::Request::none && !rig.game.animated()));
  rig.type(U"\r");
  CHECK(rig.game.request == Game::Request::quit);
}

TEST_CASE("the clock waits through a small window and a long gap") {
  Rig rig;
  rig.type(U"\r\r");
  rig.wait(2000);
  rig.game.resize({.pixels = {10, 6}});
  rig.wait(9000);
  rig.game.resize({});
  rig.game.advance(3'600'000);
  CHECK_THAT(rig.text(), has("|Time 0:02|"));
}

TEST_CASE("a long campaign has pages, and every button lies on a phone's screen") {
  Campaign many{"Many", {}};
  for (Seed seed = 0; seed < 40; ++seed) many.levels.push_back({{.seed = seed}});
  for (const Vec2 size : {Vec2{40, 70}, Vec2{72, 40}}) {
    Rig rig{{many}};
    rig.game.resize({.pixels = size * 18, .unit = 18, .cell = 70, .touch = true});
    const auto outside = [&] {
      int count = 0;
      for (const Shape& shape : rig.game.draw().shapes)
        for (const Vec2 point : shape.points)
          count += shape.layer == Layer::overlay && !Box{{}, size * 18}.contains(point);
      return count;
    };
    CHECK(outside() == 0);
    rig.click("Free play");
    CHECK(outside() == 0);
    rig.click("←");
    rig.click("Many");
    for (int page = 0; page < 4 && rig.text().find("|40|") == std::string::npos; ++page)
      rig.click("More");
    CHECK(outside() == 0);
    rig.click("40");
    CHECK_THAT(rig.text(), has("|Level 40|"));
    CHECK(rig.game.address() == Address{"v1.rect.10x10.39", false, "many-40"});
    CHECK(outside() == 0);
  }
}

TEST_CASE("a maze of any shape is won with keys alone") {
  for (const char* text : {"v1.triangle.12x6.1", "v1.polar.6x9.2", "v1.pointy-hex.6x6.3",
                           "v1.rect.2x5.4.wrap-xy", "v1.hex.4x4.5.floors-3"}) {
    INFO(text);
    const Level level = build_level(*parse_recipe(text));
    Rig rig;
    enter(rig.game, free_match(*parse_level(text, true)));
    for (const Passage move : solution(level, Gait::step)) {
      const std::u32string_view keys = U"wasdqezc<>";
      const auto key = std::find_if(keys.begin(), keys.end(), [&](char32_t typed) {
        return Aim{*key_for(typed)}.resolve(level.maze, move.cell) == move.direction;
      });
      REQUIRE(key != keys.end());
      rig.type({&*key, 1});
      rig.wait(140);
      rig.game.draw();
    }
    rig.wait(1000);
    CHECK_THAT(rig.text(), has("You found the way out"));
  }
}

TEST_CASE("mashed keys and clicks leave the game playable, at any size of window and maze") {
  Campaign odd{"Odd", {}};
  for (const char* text :
       {"v1.rect.1x1.1", "v1.hex.1x900.1", "v1.polar.6x2.1", "v1.rect.3x3.1.floors-4"})
    odd.levels.push_back(*parse_level(text, odd.levels.size() % 2 == 1));
  Rig rig{{odd}};
  Painter painter{false};
  Random random{5};
  const std::u32string_view keys = U"\r\r\r\33\twasdqe<>+--mp";
  std::size_t deepest = 0;
  for (int turn = 0; turn < 3000; ++turn) {
    if (turn % 50 == 0) {
      const int columns = 1 + int(random.below(120)), rows = 1 + int(random.below(50));
      painter.reset(columns, rows);
      rig.game.resize(terminal_display(columns, rows));
    }
    rig.game.handle({static_cast<Event::Kind>(random.below(Event::focus + 1)),
                     keys[random.below(std::uint32_t(keys.size()))],
                     {double(random.below(90)), double(random.below(50))},
                     double(random.below(30))});
    rig.game.keep();
    rig.game.advance(random.below(100));
    painter.paint(rig.game.draw());
    deepest = std::max(deepest, rig.game.depth());
  }
  CHECK(deepest == 3);
  rig.game.resize({});
  rig.wait(2000);
  rig.type(U"\33\33\33");
  CHECK_THAT(rig.text(), has("Odd|") && has("|Free play|Arcade|Quit|"));
}

TEST_CASE("a warm frame allocates nothing, in a level that is new or resumed") {
  for (const char* recipe : {"v1.hex.100x100.0", "a1.keys-2.coins-20.switches-1.v1.hex.14x9.7"}) {
    Rig rig{{{"Large", {*parse_level(recipe, true)}}}};
    rig.type(U"\r\r\t");
    Rig resumed = rig.restarted();
    resumed.type(U"\r");
    for (Game* game : {&rig.game, &resumed.game}) {
      Painter painter{true};
      painter.reset(80, 24);
      Random random{1};
      std::size_t allocations = 0;
      for (int frame = 0; frame < 200; ++frame) {
        const auto used = support::allocations_in([&] {
          game->handle({Event::typed, U"qweasd←↓m"[random.below(9)]});
          game->advance(110);
          painter.paint(game->draw());
        });
        if (frame > 0) allocations += used.count;
      }
      CHECK((allocations == 0 && game->animated()));
    }
  }
}

TEST_CASE("the clock keeps time at 144 frames a second") {
  Rig rig;
  rig.type(U"\r\r");
  for (int frame = 0; frame < 144 * 10; ++frame)
    rig.game.advance(std::chrono::duration<double>{1 / 144.0});
  CHECK_THAT(rig.text(), has("0:10"));
}

} // namespace screens_test
