// Never losing the player's place: pausing, Continue, and settings.
#include "rig.hpp"

namespace place_test {

using namespace rig;

void wander(Rig& rig, int moves) {
  Random random{3};
  for (int move = 0; move < moves; ++move) {
    rig.type({&U"qweasd"[random.below(6)], 1});
    rig.wait(200);
  }
}

TEST_CASE("every way of turning away pauses, and the clock waits for Resume") {
  for (const Event& event : {Event{Event::typed, 'P'}, Event{Event::typed, escape_key},
                             Event{Event::back}, Event{Event::blur}, Event{Event::focus}}) {
    Rig rig;
    rig.game.resize(phone(390, 844));
    rig.type(U"\r\r");
    rig.wait(1700);
    event.kind == Event::focus ? rig.click("Pause") : rig.wait(500);
    rig.game.handle(event);
    rig.game.handle({Event::focus});
    rig.type(U"w");
    rig.wait(9000);
    CHECK_THAT(rig.text(), has("|Paused|") && has("|Resume|Restart|Copy recipe|Leave|"));
    CHECK_FALSE(rig.game.animated());
    rig.click("Resume");
    CHECK_THAT(rig.text(), has("|Time 0:02|") && has("|Moves 0|"));
  }
}

TEST_CASE("Continue brings back the picture, with its fog and its adventure, after a kill") {
  for (const char* name : {"campaign-15", "tomb-3", "tomb-7", "a1.coins-30.v1.hex.9x9.2"}) {
    INFO(name);
    Rig rig;
    const Result<Match> named = match_named(rig.game, name);
    enter(rig.game, named ? *named : free_match(*parse_level(name, true)));
    wander(rig, 60);
    const auto picture = [](Rig& of) {
      of.type(U"---------"); // the whole maze, wherever the camera is
      const std::string text = of.text();
      return std::tuple{of.shapes_in(Palette{}.wall), of.shapes_in(Palette{}.trail),
                        of.shapes_in(Colour::from_hex(0xFFD23F)), of.shapes_in(Palette{}.player),
                        text.substr(text.find('|', 1), text.find("Moves") - text.find('|', 1) + 8)};
    };
    rig.wait(1000);
    Rig after = rig.restarted();
    CHECK_THAT(after.text(), has("|Continue|"));
    after.type(U"\r");
    CHECK(after.game.address() == rig.game.address());
    CHECK_THAT(after.text(), !has("Moves 0"));
    CHECK((picture(after) == picture(rig)));
    CHECK_FALSE(after.memory.text);
  }
}

TEST_CASE("a level in progress outlives looking at others, and goes when it is won") {
  Rig rig;
  rig.type(U"\r\rw");
  rig.wait(200);
  rig.type(U"\33\33");
  for (const CampaignLevel& level : std::span{rig.game.campaigns[0].levels}.subspan(1)) {
    rig.click(description_of({level.recipe}));
    rig.type(U"\33\33");
  }
  CHECK_THAT(rig.text(), has("|1|square 5x5|In progress|2|square 8x6|3|"));
  rig.click("1");
  CHECK_THAT(rig.text(), has("|Paused|") && has(" and 1 move."));
  rig.click("Restart");
  rig.win(build_level(rig.game.campaigns[0].levels[0].recipe));
  CHECK_THAT(rig.restarted().text(), !has("Continue"));
}

TEST_CASE("a level that is opened by mistake does not hide the one in progress") {
  Rig rig;
  enter(rig.game, free_match(*parse_level("v1.hex.9x9.2", true)));
  const Address played = rig.game.address();
  wander(rig, 12);
  for (const char* label : {"←", "Leave", "←", "Campaign", "3", "←", "Leave"}) rig.click(label);
  Rig after = rig.restarted();
  after.click("Continue");
  CHECK(after.game.address() == played);
}

TEST_CASE("Restart asks before it drops many moves, and the pause screen has the seed") {
  Rig rig;
  enter(rig.game, free_match(*parse_level("v1.hex.30x30.2", true)));
  wander(rig, 120);
  for (const char* label : {"←", "Restart", "Resume"}) rig.click(label);
  CHECK_THAT(rig.text(), !has("|Moves 0|"));
  rig.click("←");
  CHECK_THAT(rig.text(), has("hex 30x30 dark, seed 2."));
  for (const char* label : {"Restart", "Really?"}) rig.click(label);
  CHECK_THAT(rig.text(), has("|Moves 0|"));
}

TEST_CASE("short tries at other levels do not push out a long one") {
  Memory memory;
  Place place{memory};
  place.keep({"long", false, 600});
  for (int level = 0; level < 20; ++level) place.keep({join(level), true, 3});
  CHECK((place.find("long", false) && place.find("13", true) && !place.find("12", true)));
}

TEST_CASE("settings are remembered, and a link changes none") {
  Rig rig;
  for (const char* label : {"Free play", "○ Hexagonal", "○ Dark", "Extras", "○ Coins", "←"})
    rig.click(label);
  rig.drag(rig.place_of("Width") + Vec2{12, 0}, {200, 0});
  rig.click("Play");
  rig.type(U"\tm");
  Rig after = rig.restarted();
  enter(after.game, free_match(*parse_level("v1.rect.50x50.1", false)));
  CHECK_THAT(after.text(), has("|Tab Path|") && has("|M ○ Map|"));
  after.type(U"\33\33");
  CHECK_THAT(after.text(),
             has("|Width|100|Height|10|○ Square|● Hexagonal|○ Classic|● Dark|Extras: 1|"));
}

TEST_CASE("two games keep each other's levels and settings") {
  Memory memory;
  Place one{memory}, two{memory};
  one.keep({"a", false, 1});
  two.keep({"b", false, 1});
  one.keep(Settings{.width = 50});
  two.forget("none", false);
  const Place third{memory};
  CHECK((third.levels().size() == 2 && third.settings().width == 50));
  for (int level = 0; level < 20; ++level) one.keep({join(level), true, 1});
  CHECK(one.levels().size() == Place::most_levels);
}

TEST_CASE("a game that idles at a level's start keeps what another has played of it") {
  Rig idle;
  idle.type(U"\r\r");
  Rig busy = idle.restarted();
  busy.type(U"\rw");
  busy.wait(1000);
  idle.place.text = busy.place.text;
  idle.wait(4000);
  idle.type(U"\33\33");
  Rig after = idle.restarted();
  after.click("Continue");
  CHECK_THAT(after.text(), has("|Moves 1|"));
  after.click("←");
  after.click("Restart");
  Rig anew = after.restarted();
  anew.click("Continue");
  CHECK_THAT(anew.text(), has("|Moves 0|"));
}

TEST_CASE("a place that is damaged anywhere harms neither the results nor the start") {
  Rig rig;
  rig.type(U"\r\r");
  rig.win(build_level(rig.game.campaigns[0].levels[0].recipe));
  rig.type(U"\r");
  wander(rig, 12);
  const std::string whole = *rig.place.text;
  const std::vector<Campaign> campaigns{rig.game.campaigns[0]};
  int anew = 0;
  for (std::size_t at = 0; at < whole.size(); at += 3) {
    Memory damaged;
    damaged.text = at % 2 == 0 ? whole.substr(0, at) : std::string{whole}.replace(at, 1, "7");
    Rig after{campaigns, rig.memory, damaged};
    after.type(U"\r");
    anew += after.game.notice().starts_with("The level starts anew");
    REQUIRE((after.game.depth() > 0 && after.memory.text == rig.memory.text));
  }
  CHECK(anew > 0);
}

TEST_CASE("a place that is stale, newer or cannot be written stops nothing") {
  Rig rig;
  rig.type(U"\r\rw");
  rig.wait(1000);
  Rig edited{{{"Edited", {CampaignLevel{}}}}, {}, rig.place};
  CHECK_THAT(edited.text(), !has("Continue"));
  edited.type(U"\r\r");
  CHECK(Rig{built_in_campaigns(), {}, edited.place}.game.place.find("v1.rect.5x5.1", false));

  for (const bool full : {true, false}) {
    Memory memory;
    memory.full = full;
    if (!full) memory.text = R"({"version": 2})";
    Rig stuck{built_in_campaigns(), {}, memory};
    stuck.type(U"\r\rw");
    CHECK_THAT(stuck.game.notice(), has(full ? "the disk is full" : "newer version"));
    stuck.wait(200);
    stuck.type(U"\33\33\33\r");
    CHECK_THAT(stuck.text(), has("|Moves 1|"));
    CHECK(stuck.place.text == memory.text);
  }
}

} // namespace place_test
