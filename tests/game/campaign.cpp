#include "rig.hpp"

#include <mazelib/navigate/statistics.hpp>

namespace campaign_test {

using namespace rig;

TEST_CASE("the campaign has its sections, and junctions rise through each") {
  const Campaign campaign = built_in_campaigns().front();
  std::string kinds;
  std::int64_t junctions = 0;
  Coord size;
  for (const CampaignLevel& entry : campaign.levels) {
    const Level level = build_level(entry.recipe);
    const bool square = level.maze.topology().shape() == GridShape::rect;
    kinds += entry.dark ? (square ? 'R' : 'H') : (square ? 'r' : 'h');
    if (kinds.size() == 5 || kinds.size() == 9) junctions = 0;
    const std::int64_t found = statistics(level.maze, level.ends).route_junctions;
    CHECK(found > std::exchange(junctions, found));
    CHECK(level.maze.topology().size() != std::exchange(size, level.maze.topology().size()));
  }
  CHECK(kinds == "rrrrhhhhRHHrhRH");
  CHECK(description_of(campaign.levels[0]) == "square 5x5");
}

TEST_CASE("every level is won by keys in steps, by keys along paths, and by swipes") {
  for (const int way : {0, 1, 2}) {
    Rig rig;
    const Gait gait = way == 0 ? Gait::step : Gait::path;
    rig.type(U"\r");
    for (const CampaignLevel& entry : rig.game.campaigns[0].levels) {
      rig.type(U"\r"); // the first level has the focus, and then Next
      if (way == 1 && rig.game.progress.empty()) rig.type(U"\t");
      const Level level = build_level(entry.recipe);
      const std::vector<Passage> moves = solution(level, gait);
      for (const Passage move : moves) {
        const Vec2 swipe =
            position_in(level.maze.topology(), move, 1) - level.maze.topology().centre(move.cell);
        if (way == 2)
          rig.drag({40, 24}, Vec2{40, 24} + swipe * 15);
        else
          rig.game.handle({Event::typed, static_cast<char32_t>(letter_for(level, move))});
        rig.wait(gait == Gait::step ? 140 : 5000);
      }
      rig.wait(1400);
      REQUIRE_THAT(rig.text(), has("|Retry|"));
      CHECK(rig.game.progress.at(progress_key(entry)).moves == std::ssize(moves));
    }
    CHECK_THAT(rig.text(), has("|Campaign complete!|15 levels, in ") && !has("Next"));
    rig.type(U"\r");
    CHECK_THAT(rig.text(), has("|★ Complete ★|1 ✓|") && has("|15 ✓ dark|hex 38x28|Best "));
    CHECK_THAT(rig.restarted().text(), has("|★ Campaign|Complete|Tomb|") && !has("Continue"));
  }
}

TEST_CASE("the demo plays to the end, and saves nothing") {
  Rig rig{{built_in_campaigns().front()}};
  play_demo(rig.game);
  rig.type(U"wasd");
  CHECK_THAT(rig.text(), has("|Demo 1|") && !has("W↑") && !has("Tab"));
  for (int frame = 0; frame < 5000 && rig.game.request != Game::Request::quit; ++frame)
    rig.wait(200);
  CHECK(rig.game.request == Game::Request::quit);
  CHECK_FALSE((rig.memory.text || rig.place.text));
}

} // namespace campaign_test
