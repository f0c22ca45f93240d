#include "playing.hpp"

#include <mazelib/adventure/generator.hpp>
#include <mazelib/adventure/save.hpp>

namespace generator_test {

using namespace playing;

// Each rule is in about half of the mixes.
LevelRecipe mix(Seed seed) {
  mazelib::Random random{seed};
  LevelRecipe recipe;
  recipe.maze.shape = static_cast<mazelib::GridShape>(seed % 3);
  recipe.maze.width = 9 + random.below(5);
  recipe.maze.height = 9 + random.below(3);
  recipe.maze.seed = seed;
  for (const char* name :
       {"keys", "coins", "extra-lives", "respawns", "switches", "pairs", "sticky", "acid",
        "secrets", "armed", "hit-points", "wanderer", "runner", "turret", "hive"})
    if (random.chance(500)) recipe.rules.set(name, 1 + static_cast<int>(random.below(2)));
  if (random.chance(500)) recipe.rules.clock = 2500;
  return recipe;
}

TEST_CASE("300 levels over all mixes of rules are won by replaying their proofs") {
  int retried = 0;
  for (Seed seed = 0; seed < 300; ++seed) {
    const Rules rules = mix(seed).rules;
    const auto made = generate_level(mix(seed), game::kinds());
    INFO(to_string(mix(seed)) << ": " << error_of(made));
    REQUIRE(made);
    const Level& level = made->level;
    const Replay& replay = made->proof.replay;
    REQUIRE(play_back(level, replay).outcome == Outcome::won);
    const auto too_quick = [](const Press& a, const Press& b) { return b.at - a.at < 15; };
    REQUIRE(std::adjacent_find(replay.presses.begin(), replay.presses.end(), too_quick) ==
            replay.presses.end());

    int actors = 0;
    for (const auto& named : rules.actors) actors += named.second;
    REQUIRE(std::ssize(level.spawns) == actors);
    REQUIRE(level.count(Item::key) == rules.keys);
    REQUIRE(level.count(Item::door_switch) == rules.switches + rules.pairs);
    REQUIRE(level.count(Item::extra_life) == rules.extra_lives);
    REQUIRE(level.count(Item::respawn) == rules.respawns);
    REQUIRE(level.count(Item::acid) == rules.acid);
    REQUIRE(level.count(Item::coin) >= rules.coins);
    REQUIRE(level.count(Item::sticky) >= rules.sticky);
    REQUIRE(std::ssize(level.false_walls) >= rules.secrets);
    REQUIRE(level.time_limit == (rules.clock > 0 ? time_limit_for(made->proof, rules.clock) : 0));

    const auto stored = parse_level_recipe(to_string(made->recipe));
    REQUIRE(*stored == made->recipe);
    REQUIRE(fingerprint(*build_level(*stored, game::kinds())) == fingerprint(level));
    retried += *stored->attempt > 0;
  }
  CHECK(retried > 0);
}

TEST_CASE("every switch of a generated level is needed") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Level level = *build_level({{.seed = seed, .braid = 500}, {.switches = 1, .pairs = 1}});
    for (const std::uint32_t channel : {0U, 1U}) {
      Level without = level;
      std::erase_if(without.items, [&](const Item& item) {
        return item.type == Item::door_switch && item.channel == channel;
      });
      REQUIRE(solve(without).verdict == Verdict::unwinnable);
    }
  }
}

TEST_CASE("rules leave the maze as it is, but for the loops that roaming enemies need") {
  const mazelib::Recipe maze{.seed = 5};
  CHECK(build_level({maze, {.keys = 2, .switches = 1, .secrets = 1, .actors = {{"turret", 1}}}})
            ->maze == mazelib::build(maze)->maze);
  int passages = 0;
  for_each_passage(build_level({maze, {.actors = {{"wanderer", 1}}}}).value().maze,
                   [&](mazelib::Passage, Cell) { ++passages; });
  CHECK(passages > 100);
}

TEST_CASE("a stored level is rebuilt without the bot") {
  const auto made = generate_level({{.seed = 3}, {.actors = {{"wanderer", 2}}, .clock = 3000}});
  Kinds kinds = standard_kinds();
  kinds[0].act = [](World&, Actor&) { FAIL("the level was played"); };
  CHECK(fingerprint(*build_level(made->recipe, kinds)) == fingerprint(made->level));
}

TEST_CASE("rules that need more cells than there are fail before any attempt") {
  CHECK(error_of(build_level(*parse_level_recipe("a1.keys-12.acid-1000.v1.rect.30x30.1"))) ==
        "the maze has no room for acid: the rules need 1012 cells, and 898 are free");
  CHECK(build_level(*parse_level_recipe("a1.keys-2.coins-5.v1.rect.3x3.1")));
}

TEST_CASE("a limit on work gives the same level or none") {
  int refused = 0;
  for (Seed seed = 0; seed < 8; ++seed) {
    const ProvedLevel expected = *generate_level(mix(seed), game::kinds());
    for (const std::int64_t work : {1, 1000, 10'000, 100'000, 100'000'000}) {
      const auto made =
          generate_level(mix(seed), game::kinds(), {.proof = {.tries = 1, .max_work = work}});
      if (made)
        REQUIRE((made->recipe == expected.recipe && made->proof.replay == expected.proof.replay));
      else
        REQUIRE_THAT(error_of(made), Catch::Matchers::StartsWith("the level is undecided"));
      refused += made ? 0 : 1;
    }
  }
  CHECK((refused >= 16 && refused <= 32));
}

TEST_CASE("a limit on work ends a bot with endless lives, and endless attempts") {
  const GeneratorOptions options{.attempts = max_count, .proof = {.max_work = 1'000'000}};
  for (const char* text :
       {"a1.turret-50.hive-20.lives-10000.v1.rect.40x40.1", "a1.keys-3.acid-890.v1.rect.30x30.1",
        "a1.respawns-4000.v1.rect.99x99.1"})
    CHECK_THAT(error_of(build_plan({*parse_level_recipe(text)}, game::kinds(), options)),
               Catch::Matchers::StartsWith("the level is undecided: it takes more work"));
}

TEST_CASE("recipe strings") {
  const std::string text = "a1.keys-2.extra-lives-1.armed.wanderer-3.attempt-4.v1.hex.20x12.42";
  const LevelRecipe recipe = *parse_level_recipe(text);
  CHECK(recipe.rules ==
        Rules{.keys = 2, .extra_lives = 1, .actors = {{"wanderer", 3}}, .outfit = {.armed = true}});
  CHECK(to_string(recipe) == text);
  CHECK(*parse_level_recipe(
            " A1.attempt-4.Wanderer-3.armed.extra_lives-1.keys-2.V1.hex.20x12.42\r\n") == recipe);

  const std::pair<const char*, const char*> bad[] = {
      {"", "must be a1, rules and a maze"},
      {"a1.keys-2", "must be a1, rules and a maze"},
      {"a2.v1.rect.9x9.1", "has version \"a2\""},
      {"a1.keys.v1.rect.9x9.1", "must be a name and a whole number"},
      {"a1.keys-99999999999.v1.rect.9x9.1", "must be a name and a whole number"},
      {"a1.keys-1.keys-2.v1.rect.9x9.1", "given twice"},
      {"a1.keys-33.v1.rect.9x9.1", "keys is 33"},
      {"a1.clock-60.v1.rect.9x9.1", "thousandths"},
      {"a1.kyes-1.v1.rect.9x9.1", "unknown rule or kind \"kyes\""},
      {"a1.v1.polar.9x9.1", "square or hexagonal"},
      {"a1.v1.rect.1x1.1", "at least two cells"},
      {"a1.v1.rect.9000x9000.1", "too large"},
      {"a1.coins-9.v1.rect.3x3.1", "no room for coins"},
      {"a1.keys-20.v1.rect.9x9.1", "undecided"}};
  GeneratorOptions options;
  options.proof.solver.max_states = 10'000;
  for (const auto& [given, cause] : bad) {
    const auto parsed = parse_level_recipe(given);
    const std::string error =
        parsed ? error_of(build_level(*parsed, standard_kinds(), options)) : error_of(parsed);
    INFO(given << ": " << error);
    CHECK(error.find(cause) != std::string::npos);
  }
}

} // namespace generator_test
