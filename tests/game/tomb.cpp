#include "rig.hpp"

#include <game/tomb/open.hpp>

namespace tomb_test {

using namespace rig;

Rig& in_level(std::optional<Rig>& rig, const std::string& row, const std::string& rest = "") {
  rig.emplace(row_campaign(row, rest));
  rig->type(U"\r\r");
  return *rig;
}

TEST_CASE("every Tomb level is proved, and its proof wins in the game") {
  const Campaign tomb = built_in_campaigns().at(1);
  REQUIRE(tomb.levels.size() == 10);
  for (const CampaignLevel& entry : tomb.levels) {
    INFO(progress_key(entry));
    CHECK_THAT(progress_key(entry), has(is_hand_drawn(entry) ? " map-" : "attempt-"));
    CHECK_THAT(*play_unseen(entry), has("won in"));
  }
}

TEST_CASE("an adventure shows its hint and its tally, and a win is saved") {
  std::optional<Rig> made;
  Rig& rig = in_level(made, "S K $ G $",
                      R"(, "hint": "Go east", "adventure": {"hit_points": 2, "clock": 1000})");
  CHECK_THAT(rig.text(), has("|Go east|") && has("|♥ 3|") && has("|HP 2|") && has("|Keys 0/1|") &&
                             has("|Left 0:10|"));
  rig.type(U"d");
  rig.wait(1000);
  CHECK_THAT(rig.text(), has("The padlock is open") && has("|Keys 1/1|") && has("|Coins 0|") &&
                             has("|Left 0:09|"));
  rig.type(U"dd");
  rig.wait(2000);
  CHECK_THAT(rig.text(), has("complete!") && has("|Coins|1 of 2|"));
  CHECK_THAT(rig.memory.text.value(), has(" map-"));
}

TEST_CASE("a lost level goes to the result screen, says why, and saves nothing") {
  std::optional<Rig> made;
  Rig& burnt = in_level(made, "G S !", R"(, "adventure": {"lives": 1})");
  burnt.type(U"d");
  burnt.wait(2000);
  CHECK_THAT(burnt.text(), has("|No lives left|You stepped in acid.|") && !has("Best"));
  CHECK_THAT(burnt.restarted().text(), !has("Continue"));
  burnt.type(U"\r");
  CHECK_THAT(burnt.text(), has("|♥ 1|"));

  Rig& late = in_level(made, "S G", R"(, "adventure": {"clock": 1000})");
  late.wait(12'000);
  CHECK_THAT(late.text(), has("|Out of time|"));
  CHECK(late.game.progress.empty());
}

TEST_CASE("a key, a click and the Fire button each shoot, and a swipe does not") {
  // The ghost dies of one shot. Left alive, it meets the player in the corridor.
  for (const std::string_view way : {"key", "click", "touch", "swipe"}) {
    std::optional<Rig> made;
    Rig& rig = in_level(made, "G S     W", R"(, "adventure": {"armed": true})");
    if (way == "key") rig.type(U" ");
    if (way == "click") rig.drag({40, 20}, {40, 20});
    if (way == "swipe") rig.drag({40, 30}, {40, 10});
    if (way == "touch") {
      rig.game.resize(phone(400, 700));
      rig.drag(rig.place_of("Fire"), rig.place_of("Fire"));
    }
    rig.wait(400);
    rig.type(U"d");
    rig.wait(3000);
    INFO(way);
    CHECK_THAT(rig.text(), has(way == "swipe" ? "|♥ 2|" : "|♥ 3|"));
  }
}

TEST_CASE("a blocked map is not opened, and a trap is reported") {
  std::optional<Rig> made;
  CHECK_THAT(in_level(made, "S ! G").text(),
             has("Level 1 cannot be played: the exit at 2,0 is cut off"));
  const CampaignLevel& trap = in_level(made, "1AS G").game.campaigns[0].levels[0];
  CHECK_THAT(play_unseen(trap).error().message(), has("shut in for good"));
}

TEST_CASE("free play's switches make adventures, and a lost one comes again") {
  Rig rig;
  rig.click("Free play");
  rig.click("Extras");
  rig.click("○ Keys");
  rig.click("○ Clock");
  rig.click("←");
  CHECK_THAT(rig.text(), has("Extras: 2"));
  rig.click("Play");
  const std::string first = rig.text();
  CHECK_THAT(first, has("Keys 0/2") && has("Left ") && !has("Coins"));
  const Address address = rig.game.address();
  for (int second = 0; second < 1000 && rig.game.animated(); ++second) rig.wait(1000);
  CHECK_THAT(rig.text(), has("|Out of time|"));
  rig.click("Retry");
  CHECK((rig.text() == first && rig.game.address() == address));
}

TEST_CASE("an adventure's recipe opens in free play, and a wide window shows all about it") {
  Rig rig;
  enter(rig.game, free_match(*parse_level("a1.keys-1.v1.rect.8x4.10", true)));
  CHECK(rig.game.address().command() == "--recipe a1.keys-1.attempt-0.v1.rect.8x4.10 --dark");
  rig.game.resize({.pixels = {120, 60}});
  CHECK_THAT(rig.text(), has("|Keys 0/1|Moves 0|Seed 10|square 8x4 dark|"));
  rig.type(U"\33");
  CHECK_THAT(rig.text(), has("|mazegame " + rig.game.address().command() + "|"));
  rig.type(U"\33");
  CHECK_THAT(rig.text(), has("|Width|"));
}

TEST_CASE("words say why the padlock is shut, and what cost a life") {
  const std::pair<const char*, const char*> cases[] = {
      {"K K S G", "The padlock stays shut: 2 keys still to find."},
      {"G S !", "You stepped in acid. You lose a life"},
      {"G S   W", "A ghost caught you. You lose a life"},
      {"G S   R", "A runner hit you. You lose a life"},
      {"G S   T", "A turret shot you. You lose a life"},
      {"G S   H", "A swarm stung you. You lose a life"}};
  for (const auto& [row, words] : cases) {
    std::optional<Rig> made;
    Rig& rig = in_level(made, row);
    rig.type(U"d");
    rig.wait(3500);
    CHECK_THAT(rig.text(), has(words));
  }
}

TEST_CASE("the pause screen explains the pictures that its level has") {
  Rig rig;
  enter(rig.game, *match_named(rig.game, "Tomb 10"));
  rig.type(U"p");
  std::string all;
  for (int page = 0; page < 3; ++page, rig.click("More")) all += rig.text();
  for (const char* words :
       {"All of it at once", "|Padlock: ", "|Key|", "|Lever: ", "|Mud: ", "|Acid: ", "|Ghost: ",
        "|Runner:", "|Turret: ", "|Hive: ", "false wall", "Step: each move goes one cell"})
    CHECK_THAT(all, has(words));
}

TEST_CASE("each switch, and all together, give a level at the smallest size") {
  for (Seed seed = 0; seed < 60; ++seed) {
    Extras extras{};
    extras.fill(seed >= 2 * extras.size());
    extras[seed / 2 % extras.size()] = true;
    CampaignLevel entry = with_extras(
        {{.shape = seed % 2 == 0 ? GridShape::rect : GridShape::hex, .seed = seed}}, extras);
    INFO(progress_key(entry));
    REQUIRE(open_adventure(entry, false));
  }
}

TEST_CASE("an adventure's fields and its recipe string are one level") {
  const auto key = [](const std::string& level) {
    const Result<Campaign> campaign = parse_campaign("{\"levels\": [\n{" + level + "}]}");
    return campaign ? progress_key(campaign->levels[0]) : campaign.error().message();
  };
  const std::string recipe = "a1.keys-2.hit-points-2.armed.hive-1.attempt-3.v1.hex.9x8.7";
  const std::string maze = R"("cells": "H", "width": 9, "height": 8, "seed": 7, "adventure": )";
  CHECK(key(R"("recipe": ")" + recipe + "\"") == recipe);
  CHECK(key(maze + R"({"Keys": 2, "hit_points": 2, "armed": true, "hive": 1, "attempt": 3})") ==
        recipe);

  CHECK(key(maze + R"({"kyes": 2})") ==
        R"(line 2: the adventure of level 1 has an unknown field "kyes")");
  CHECK_THAT(key(maze + R"({"clock": 60})"), has("line 2: level 1: clock is 60"));
  CHECK_THAT(key(maze + "true"), has("must be an object"));
  CHECK_THAT(key(R"("recipe": "a1.kyes-2.v1.hex.9x8.7")"), has("unknown rule or kind"));
  CHECK_THAT(key(R"("recipe": "v1.polar.6x4.7", "adventure": {})"), has("square or hexagonal"));
  CHECK_THAT(key(R"("map": ["+-+-+", "|S G|", "+-+-+"], "adventure": {"keys": 1})"),
             has("left out"));
  CHECK_THAT(key(R"("map": ["+-+-+", "|S G|", "+-+-+"], "seed": 1)"), has("left out"));
  CHECK(key("\"map\": [\"+-+-+\",\n\"|S X|\", \"+-+-+\"]") ==
        R"(line 3: "map" of level 1: row 2: "X" in column 4 stands for nothing in a cell)");
}

} // namespace tomb_test
