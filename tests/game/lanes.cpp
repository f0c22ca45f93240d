#include "rig.hpp"

#include <game/arcade/lanes/rules.hpp>

namespace lanes_test {

using namespace game::lanes;

struct Player {
  Millis reaction = 0; // from a decision to the hop; and again from a landing to the next decision
  Millis error = 0;    // the most by which a hop comes early or late
};

// It sees only what is on screen. It aims at the middle of a block, once it has ridden far enough
// that there will be time, on the next row, for a block of the row beyond to come.
int rows_reached(Seed seed, Player player, int goal) {
  constexpr Millis tick = 10;
  Run run{seed};
  Random hand{seed};
  const auto is_time = [&] {
    const Row &here = run.row(run.number()), &next = run.row(run.number() + 1);
    const double lead = run.pace() * double(player.reaction) / 1000;
    const double x = run.x() + here.speed * lead;
    const double stay = 2 * lead + 6.5 / std::abs(run.row(run.number() + 2).speed - next.speed);
    if (std::abs(x + stay * next.speed) > edge) return false;
    const double closing = std::abs(next.speed - here.speed) * tick / 1000;
    return std::any_of(next.blocks.begin(), next.blocks.end(), [&](const Block& block) {
      return block.left < edge && block.right > -edge &&
             std::abs(block.middle() + next.speed * lead - x) <= 0.6 * closing;
    });
  };
  while (run.end() == Run::End::none && run.count() < goal) {
    run.advance(tick);
    if (run.since_hop() < player.reaction || !is_time()) continue;
    run.advance(player.reaction - player.error + hand.below(std::uint32_t(2 * player.error + 1)));
    run.hop();
  }
  return run.count();
}

TEST_CASE("Lanes is fair: a player with human reactions crosses every row") {
  for (Seed seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    const int goal = seed < 5 ? 1000 : 100;
    REQUIRE(rows_reached(seed, {.reaction = 250, .error = 60}, goal) == goal);
  }
}

TEST_CASE("Lanes begins gently, and stops a careless player in the end") {
  for (Seed seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const int rows = rows_reached(seed, {.reaction = 300, .error = 250}, 1000);
    CHECK((rows >= 10 && rows < 150));
  }
}

TEST_CASE("rows alternate, follow from the seed, and are replaced from the second hop on") {
  for (const int number : {1, 2, 30, 100'000}) {
    const Row row = make_row(7, number);
    CHECK(row.speed * make_row(7, number + 1).speed < 0);
    CHECK(row.blocks[3].left == make_row(7, number).blocks[3].left);
    CHECK(row.blocks[3].left != make_row(8, number).blocks[3].left);
  }
  for (Seed seed = 0; seed < 2000; ++seed) {
    const Row row = make_row(seed, 1 + int(seed % 200));
    // No block is on screen as it goes round the loop.
    for (const Block& block : row.blocks) REQUIRE(row.loop - (block.right - block.left) > 2 * edge);
  }

  Run run{7};
  run.advance(60'000);
  CHECK((run.x() == 0 && run.end() == Run::End::none));
  for (const int first : {1, 2, 3, 4, 5, 6, 7}) {
    const auto would_land = [](Run trial) {
      const int before = trial.count();
      trial.hop();
      return trial.count() > before;
    };
    while (run.end() == Run::End::none && !would_land(run)) run.advance(10);
    run.hop();
    for (int number = first; number < first + Run::row_count; ++number)
      CHECK(run.row(number).number == number);
  }
  run.advance(20'000);
  CHECK(run.end() == Run::End::carried_off);
  CHECK(run.count() == 7);
}

} // namespace lanes_test
