#include "support/catch.hpp"

#include <mazelib/io/campaign.hpp>
#include <mazelib/io/carry_results.hpp>
#include <mazelib/io/progress_json.hpp>

namespace progress_test {

using namespace mazelib;

TEST_CASE("progress keeps the best of each part under a level's recipe") {
  const std::string key =
      progress_key({{.width = 12, .height = 9, .seed = 8}, true, false, "Name"});
  CHECK(key == "v1.rect.12x9.8 dark no-exit");
  Progress progress;
  CHECK(keep_best(progress, key, {9, 100}));
  CHECK(keep_best(progress, key, {5, 700}));
  CHECK_FALSE(keep_best(progress, key, {5, 200}));
  CHECK((progress.at(key) == Score{5, 100}));
}

TEST_CASE("a save of version 1 reads back, and tells a later version from damage") {
  const Progress progress{{"a \"b\"", {1, 2}}, {"c", {3, 4}}};
  const std::string text = "{\"version\": 1, \"best\": [\n"
                           "  {\"level\": \"a \\\"b\\\"\", \"moves\": 1, \"milliseconds\": 2},\n"
                           "  {\"level\": \"c\", \"moves\": 3, \"milliseconds\": 4}\n]}\n";
  CHECK(nlohmann::json::parse(write_progress(progress)) == nlohmann::json::parse(text));
  CHECK((read_progress(text)->best == progress));
  CHECK(read_progress(write_progress({}))->best.empty());
  CHECK(read_progress("{\"version\": 2, \"other\": 1}")->too_new);
  for (const std::string& damaged : {text.substr(0, 40), std::string{"{\"version\": 1}"}})
    CHECK_FALSE(read_progress(damaged));
}

CampaignLevel level_of(const std::string& fields) {
  return read_campaign("{\"levels\": [{" + fields + "}]}")->levels[0];
}

// Whether a result that a save holds for one level shows for the other.
bool carries(const std::string& won, const std::string& edited) {
  const Score score{5, 900};
  Progress progress{{progress_key(level_of(won)), score}};
  if (won.starts_with("\"map")) carry_results(progress, level_of(won));
  carry_results(progress, level_of(edited));
  CHECK((progress.at(progress_key(level_of(won))) == score));
  const auto found = progress.find(progress_key(level_of(edited)));
  return found != progress.end() && found->second == score;
}

TEST_CASE(
    "storing or removing the proved attempt keeps a result, and another attempt has its own") {
  int later_attempts = 0;
  for (Seed seed = 0; seed < 2; ++seed) {
    const std::string maze = "v1.rect.4x3." + std::to_string(seed);
    const auto recipe = [&](const std::string& attempt) {
      return (R"("recipe": "a1.keys-1.pairs-1.)" + attempt).append(maze).append("\"");
    };
    const auto proved = adventure::generate_level(level_of(recipe("")).adventure->recipe);
    const int attempt = *proved->recipe.attempt;
    later_attempts += attempt > 0 ? 1 : 0;
    const std::string same = recipe("attempt-" + std::to_string(attempt) + ".");
    const std::string other = recipe(attempt == 0 ? "attempt-1." : "attempt-0.");
    CHECK((carries(recipe(""), same) && carries(same, recipe(""))));
    CHECK(!(carries(recipe(""), other) || carries(other, recipe("")) || carries(same, other)));
  }
  CHECK(later_attempts > 0);
}

TEST_CASE("so does drawing a map anew, or an option that has no effect") {
  const std::string map = R"("map": ["+-+-+-+", "|S K G|", "+-+-+-+"])";
  CHECK(carries(map, R"("map": ["Mine", " +--+--+--+", " |s   k  e|", " +--+--+--+"])"));
  CHECK(!carries(map, R"("map": ["+-+-+-+", "|S $ G|", "+-+-+-+"])"));
  CHECK(!carries(map, map + R"(, "adventure": {"lives": 1})"));
  const std::string plain = R"("recipe": "v1.rect.9x9.1")";
  CHECK(carries(plain, R"("recipe": "v1.rect.9x9.1.doors-3.bias-direction-1")"));
  CHECK(!carries(plain, R"("recipe": "v1.rect.9x9.1.rooms-1")"));
  CHECK(!carries(plain, plain + R"(, "dark": true)"));
}

} // namespace progress_test
