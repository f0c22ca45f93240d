#include "playing.hpp"
#include "support/oracles.hpp"

#include <mazelib/adventure/bot.hpp>

#include <array>
#include <map>

namespace solver_test {

using namespace playing;

TEST_CASE("the route fetches the key and steps on a switch as often as it must") {
  const Solution solution = solve(corridor("K S   1  1G"));
  CHECK(solution.verdict == Verdict::winnable);
  CHECK(solution.route == std::vector<Cell>{1, 0, 1, 2, 3, 4, 5});
  CHECK(solution.ticks == 48);
  CHECK(solve(corridor("S   1  1 AG")).verdict == Verdict::unwinnable);
  CHECK(solve(corridor("S 1  AG")).route.size() == 6);
}

TEST_CASE("levels made unwinnable on purpose are rejected, with the cause") {
  const auto why = [](const std::string& row) {
    const Proof proof = prove(corridor(row));
    CHECK(proof.verdict == Verdict::unwinnable);
    CHECK(proof.route.empty());
    return proof.reason;
  };
  CHECK(why("S  |G") == "the exit at 2,0 is walled off from the start");
  CHECK(why("K ! S G") == "the key at 0,0 is cut off by the acid at 1,0");
  CHECK(why("S  11 G") == "the exit at 3,0 is behind the door between 1,0 and 2,0, which is never "
                          "open when the player is there");
}

TEST_CASE("a level that can be won, but also spoiled, is a trap") {
  const Solution solution = solve(corridor("1AS G"));
  CHECK(solution.verdict == Verdict::trap);
  CHECK(solution.route == std::vector<Cell>{1, 2});
  CHECK(solution.reason == "a player can be shut in for good by stepping on the switch at 0,0");
}

TEST_CASE("past its limit the solver is undecided") {
  const Level level = corridor("K S K G");
  CHECK(solve(level, {.max_states = 16}).verdict == Verdict::winnable);
  const Solution solution = solve(level, {.max_states = 15});
  CHECK(solution.verdict == Verdict::undecided);
  CHECK(solution.route.empty());
}

TEST_CASE("the bot does not prove what enemies or the clock make impossible") {
  Level guarded = corridor("S     W   G");
  guarded.kinds[0].act = nullptr;
  guarded.outfit.lives = 1;
  CHECK(solve(guarded).verdict == Verdict::winnable);
  CHECK(prove(guarded, {.tries = 1}).verdict == Verdict::unproved);
  guarded.outfit.armed = true;
  CHECK(prove(guarded).verdict == Verdict::winnable);

  // Only a player with no reaction time could make it.
  Level hurried = corridor("S K K K G");
  hurried.time_limit = 40;
  CHECK(prove(hurried, {.reaction = 1}).verdict == Verdict::winnable);
  CHECK(prove(hurried).reason ==
        "a bot with human reactions did not win: it ran out of time at 2,0");
}

TEST_CASE("the bot finds its way through a false wall at the side of a corridor") {
  const Level level = drawn(R"(
    +-+-+-+-+
    |S      |
    +-+?+-+-+
    |      G|
    +-+-+-+-+)");
  CHECK(play_back(level, prove(level).replay).outcome == Outcome::won);
}

// Plays every move from every state through the real rules.
struct Oracle {
  using Key = std::array<std::uint32_t, 3>;

  explicit Oracle(const Level& level) {
    Run game{level};
    const auto key = [&] { return Key{game.cell(), game.player().keys, game.state().switches}; };
    const Key first = key();
    std::vector<std::pair<Key, State>> queue{{first, game.state()}};
    std::map<Key, Ticks> to_win{{first, never}};
    std::vector<std::tuple<Key, Key, Ticks>> moves;
    for (std::size_t head = 0; head < queue.size(); ++head)
      for (const Direction way : level.maze.passages(queue[head].first[0])) {
        game.restore(queue[head].second);
        const Ticks took = game.go(way);
        if (game.player().lives < level.outfit.lives) continue;
        moves.emplace_back(queue[head].first, key(), took);
        const bool won = game.outcome() == Outcome::won;
        if (to_win.emplace(key(), won ? 0 : never).second && !won)
          queue.emplace_back(key(), game.state());
      }
    for (bool changed = true; std::exchange(changed, false);)
      for (auto move = moves.rbegin(); move != moves.rend(); ++move)
        if (const auto& [from, to, took] = *move; to_win[to] + took < to_win[from]) {
          to_win[from] = to_win[to] + took;
          changed = true;
        }
    states = std::ssize(to_win);
    for (const auto& entry : to_win)
      if (entry.second == never) verdict = Verdict::trap;
    ticks = to_win[first] == never ? 0 : to_win[first];
    if (ticks == 0) verdict = Verdict::unwinnable;
  }

  static constexpr Ticks never = 1'000'000;
  Verdict verdict = Verdict::winnable;
  std::int64_t ticks = 0, states = 0;
};

TEST_CASE("the solver agrees with playing every move of random levels") {
  std::map<Verdict, int> seen;
  for (Seed seed = 0; seed < 300; ++seed) {
    const mazelib::AnyGrid grid{static_cast<mazelib::GridShape>(seed % 3), 4, 3};
    Level level{support::random_walls(grid, seed, seed % 3 == 0 ? 750 : 450), {0, 11}};
    mazelib::Random random{seed + 1000};
    constexpr Item::Type types[] = {Item::key,         Item::door_switch, Item::door_switch,
                                    Item::door_switch, Item::door_switch, Item::door_switch,
                                    Item::sticky,      Item::acid};
    for (Cell cell = 1; cell < 11; ++cell)
      if (const auto pick = random.below(10); pick < 8)
        level.items.push_back({types[pick], cell, random.below(2)});
    for_each_passage(level.maze, [&](mazelib::Passage passage, Cell) {
      if (random.chance(400)) level.doors.push_back({passage, random.below(2), random.chance(800)});
    });
    const Oracle oracle{level};
    const Solution solution = solve(level);
    INFO(seed);
    REQUIRE(solution.verdict == oracle.verdict);
    REQUIRE(solution.ticks == oracle.ticks);
    REQUIRE(solution.states == oracle.states);
    ++seen[solution.verdict];
  }
  for (const Verdict verdict : {Verdict::winnable, Verdict::trap, Verdict::unwinnable})
    CHECK(seen[verdict] >= 5);
}

} // namespace solver_test
