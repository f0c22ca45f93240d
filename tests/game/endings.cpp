// The result screen, and input that was meant for the screen before.
#include "rig.hpp"

namespace endings_test {

using namespace rig;

// Two steps east win its first level.
std::vector<Campaign> short_campaign() {
  std::vector<Campaign> campaigns = row_campaign("S   G", R"(, "adventure": {"armed": true})");
  campaigns[0].levels.emplace_back();
  return campaigns;
}

TEST_CASE("the result has the figures beside the best, in a campaign and in free play") {
  for (const bool free : {false, true}) {
    Rig rig;
    const Match match = *match_named(rig.game, "campaign-1");
    enter(rig.game, free ? free_match(match.level) : match);
    const Level level = build_level(match.level.recipe);
    rig.wait(1000);
    rig.win(level);
    CHECK_THAT(rig.text(),
               has("|This try|Best|Time|0:03.") && !has("new best") && has("|Next|Retry|"));
    rig.click("Retry");
    rig.win(level);
    CHECK_THAT(rig.text(), has("A new best!") && has("|Time|0:02.") && !has("0:03."));
    rig.click("Retry");
    rig.wait(2000);
    rig.win(level);
    CHECK_THAT(rig.text(), !has("new best") && has("|Time|0:04.") && has("|0:02."));
  }
}

TEST_CASE("turning away as the player vanishes goes to the result") {
  Rig rig{short_campaign()};
  rig.type(U"\r\rdd");
  rig.wait(400);
  CHECK_FALSE(rig.restarted().game.progress.empty());
  rig.game.handle({Event::blur});
  CHECK_THAT(rig.text(), has("|Next|"));
}

TEST_CASE("a key that is held through a win does nothing until it is pressed again") {
  for (const bool terminal : {true, false}) {
    Rig rig{short_campaign()};
    rig.type(U"\r\rdd");
    const Event press{terminal ? Event::typed : Event::key_down, ' '};
    rig.game.handle(press);
    for (int repeat = 0; repeat < 150; ++repeat) {
      rig.wait(repeat == 100 ? 0 : 30); // a busy machine hands over two at once
      rig.game.handle({terminal ? Event::typed : Event::key_repeat, ' '});
    }
    rig.wait(300);
    CHECK_THAT(rig.text(), has("|Next|"));
    rig.game.handle(press);
    rig.wait(200);
    CHECK_THAT(rig.text(), has("|Level 2|"));
  }
}

TEST_CASE("in a terminal, a held Enter opens one screen, and two presses open two") {
  Rig held;
  held.type(U"\r");
  held.wait(500);
  for (int repeat = 0; repeat < 30; ++repeat, held.wait(33)) held.type(U"\r");
  held.wait(1000);
  CHECK((held.game.depth() == 1 && !held.game.animated()));

  Rig twice;
  twice.type(U"\r");
  twice.wait(500);
  twice.type(U"\rw");
  twice.wait(200);
  CHECK_THAT(twice.text(), has("|Moves 1|"));
}

TEST_CASE("a key that was down at a pause does not steer after it") {
  Rig rig{row_campaign("S           G")};
  rig.type(U"\r\r");
  rig.game.handle({Event::key_down, 'd'});
  rig.wait(50);
  rig.type(U"pp");
  rig.game.handle({Event::key_repeat, 'd'});
  rig.wait(2000);
  CHECK_THAT(rig.text(), has("|Moves 1|"));
}

TEST_CASE("a late swipe or tap, and the second of a double tap, press nothing") {
  Rig rig{short_campaign()};
  rig.type(U"\r\rdd");
  while (rig.game.animated()) rig.wait(10);
  const Vec2 next = rig.place_of("Next");
  rig.drag(next, next);
  rig.game.handle({Event::pointer_down, 0, next});
  rig.wait(1000);
  rig.game.handle({Event::pointer_up, 0, next});
  rig.drag(next - Vec2{2, 0}, next + Vec2{2, 0});
  CHECK_THAT(rig.text(), has("|Next|"));

  Rig menu;
  menu.game.resize(phone(390, 844));
  // The middle of the button lies between two rows of levels.
  const Vec2 campaign = menu.place_of("Campaign") + Vec2{0, 2};
  menu.drag(campaign, campaign);
  menu.wait(200);
  menu.drag(campaign, campaign);
  CHECK(menu.game.depth() == 1);
  menu.wait(400);
  menu.drag(campaign, campaign);
  CHECK(menu.game.depth() == 3);
}

} // namespace endings_test
