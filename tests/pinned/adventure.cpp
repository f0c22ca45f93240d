#include "../../examples/game/tomb/hive.hpp"
#include "support/catch.hpp"

#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/save.hpp>

#include <sstream>

namespace pinned_adventure_test {

using namespace mazelib::adventure;

Level level_of(const std::string& maze) {
  const std::string rules =
      "a1.keys-2.coins-9.extra-lives-1.respawns-1.switches-1.pairs-1.sticky-2."
      "acid-2.secrets-2.clock-4000.hit-points-2.armed.hive-2.runner-2."
      "turret-2.wanderer-3.attempt-1.";
  return build_level(parse_level_recipe(rules + maze).value(), game::kinds()).value();
}

TEST_CASE("stored adventure levels are pinned, with their time limits") {
  CHECK(fingerprint(level_of("v1.rect.30x30.42")) == 0xe14bdc92cdbd22fd);
  CHECK(fingerprint(level_of("v1.hex.12x10.7")) == 0x8a4b4c942132f8d5);
  CHECK(fingerprint(level_of("v1.pointy-hex.16x9.1")) == 0x5a9e26e44c6b6829);
}

TEST_CASE("a recorded adventure replays to the same saved game") {
  // For each press, in quarters of a second: a direction or -, in capitals for path movement, and
  // then ! to fire.
  std::istringstream presses{
      "- B A! E! F! F C D F - - E F - F F A F D A A D! - -! A F A C - C B A! A F "
      "- F - b! C -! b! A! E B D -! C! C - A F C F - A -"};
  Simulation game{level_of("v1.hex.12x10.7")};
  static constexpr Input no_input;
  std::uint64_t events = 0;
  for (std::string press; presses >> press;) {
    Input input{.gait = press[0] < 'a' ? mazelib::Gait::path : mazelib::Gait::step,
                .fire = press.size() > 1};
    if (press[0] != '-') input.move = mazelib::to_direction(press[0] % 8 - 1);
    for (int tick = 0; tick < 15; ++tick)
      for (const Event& event : game.tick(tick == 0 ? input : no_input))
        events = mazelib::derive_seed(events ^ event.type ^ event.subject << 8, event.cell);
  }
  CHECK(game.outcome() == Outcome::won);
  CHECK(events == 0x7d82f9b5a5e82e60);
  CHECK(mazelib::seed_from_word(save(game)) == 0xde86ca0c43b04ac7);
}

} // namespace pinned_adventure_test
