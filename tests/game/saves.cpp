#include "rig.hpp"

namespace saves_test {

using namespace rig;

TEST_CASE("progress follows a level's recipe through an edited campaign") {
  Rig before;
  before.type(U"\r\r");
  const CampaignLevel first = before.game.campaigns[0].levels[0];
  before.win(build_level(first.recipe));
  Rig after{{{"Edited", {CampaignLevel{}, first}}}, before.memory};
  after.type(U"\r");
  CHECK_THAT(after.text(), has("|1|square 10x10|2 ✓|square 5x5|Best 0:02."));
}

TEST_CASE("a result outlives storing the attempt that --check names") {
  CampaignLevel level = *parse_level("a1.keys-1.v1.rect.6x4.1", false);
  Memory memory;
  Progress won{{progress_key(level), {7, 3000}}};
  REQUIRE(synchronise(won, memory).empty());
  REQUIRE_THAT(*play_unseen(level), has("as attempt 0"));
  level.adventure->recipe.attempt = 0;
  Rig after{{{"Edited", {level}}}, memory};
  after.type(U"\r");
  CHECK_THAT(after.text(), has("|1 ✓|square 6x4|Best 0:03.0|7 moves|"));
}

TEST_CASE("a level that would take too long to carve is reported, and not opened") {
  const CampaignLevel thin{*parse_recipe("v1.rect.100000x2.1.wilson")};
  Rig rig{{{"Thin", {thin}}}};
  rig.type(U"\r\r");
  CHECK_THAT(rig.game.notice(), has("Level 1 cannot be played"));
  CHECK_FALSE(play_unseen(thin));
}

TEST_CASE("two games keep each other's results, and the best of each part") {
  Memory memory;
  Progress one{{"a", {9, 100}}, {"b", {1, 1}}}, two{{"a", {5, 700}}, {"c \"", {2, 2}}}, third;
  for (Progress* progress : {&one, &two, &one, &third})
    CHECK(synchronise(*progress, memory).empty());
  CHECK(third == Progress{{"a", {5, 100}}, {"b", {1, 1}}, {"c \"", {2, 2}}});
}

TEST_CASE("a damaged save is set aside, and a newer one is left alone") {
  for (const char* text : {"", "{\"version\": 1, \"best\": [{\"le", "[]", "{\"version\": 1}"}) {
    Memory memory;
    memory.text = text;
    Rig rig{built_in_campaigns(), memory};
    CHECK(rig.memory.aside == text);
    CHECK_THAT(rig.text(), has("set aside"));
  }
  Memory memory;
  memory.text = R"({"version": 2, "other": 1})";
  Progress progress{{"a", {}}};
  CHECK_THAT(synchronise(progress, memory), has("newer version"));
  CHECK((memory.text == R"({"version": 2, "other": 1})" && !memory.aside));
}

TEST_CASE("a save that cannot be written stops nothing, and is made up for") {
  Rig rig;
  rig.memory.full = true;
  rig.type(U"\r\r");
  rig.win(build_level(rig.game.campaigns[0].levels[0].recipe));
  CHECK_THAT(rig.text(), has("You found the way out") && has("the disk is full"));
  rig.memory.full = false;
  rig.type(U"\r");
  rig.win(build_level(rig.game.campaigns[0].levels[1].recipe));
  CHECK(Rig{built_in_campaigns(), rig.memory}.game.progress.size() == 2);
  CHECK(rig.game.trouble.empty());
}

} // namespace saves_test
