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
  CHECK_THAT(after.text(), has("|1|square 10x10||✓ 2|square 5x5|0:02."));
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
  CHECK_THAT(rig.game.notice, has("Level 1 done") && has("the disk is full"));
  rig.memory.full = false;
  rig.type(U"\r");
  rig.win(build_level(rig.game.campaigns[0].levels[1].recipe));
  CHECK(Rig{built_in_campaigns(), rig.memory}.game.progress.size() == 2);
  CHECK(rig.game.trouble.empty());
}

} // namespace saves_test
