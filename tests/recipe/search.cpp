#include "support/catch.hpp"

#include <mazelib/recipe/search.hpp>

#include <algorithm>
#include <vector>

namespace search_test {
using namespace mazelib;

constexpr SeedRange seeds{100, 40};

std::vector<std::int64_t> values_by_building(Recipe recipe, Measure measure) {
  std::vector<std::int64_t> values;
  for (recipe.seed = seeds.first; values.size() < seeds.count; ++recipe.seed) {
    const Level level = *build(recipe);
    values.push_back(measured(statistics(level.maze, level.ends), measure));
  }
  return values;
}

TEST_CASE("a search agrees with building each seed") {
  for (const Recipe& recipe : {Recipe{}, Recipe{.weave = 800},
                               Recipe{.shape = GridShape::polar, .height = 3, .braid = 300}})
    for (const Measure measure : {Measure::difficulty, Measure::route_junctions}) {
      const auto values = values_by_building(recipe, measure);
      const auto finding = [&](auto at, bool meets) {
        return Finding{seeds.first + static_cast<Seed>(at - values.begin()), *at, meets};
      };
      const auto highest = std::max_element(values.begin(), values.end());
      const auto lowest = std::min_element(values.begin(), values.end());
      const std::int64_t wanted = values[25];
      CHECK(*search(recipe, seeds, {.measure = measure, .pick = Pick::highest}) ==
            finding(highest, true));
      CHECK(*search(recipe, seeds, {.measure = measure, .pick = Pick::lowest}) ==
            finding(lowest, true));
      CHECK(*search(recipe, seeds, {measure, wanted, wanted}) ==
            finding(std::find(values.begin(), values.end(), wanted), true));
      CHECK(*search(recipe, seeds, {measure, *highest + 1}) == finding(highest, false));
    }
}

TEST_CASE("results merge to the same answer however the range is split") {
  const Recipe recipe{.width = 6, .height = 6};
  for (const Pick pick : {Pick::first, Pick::highest, Pick::lowest})
    for (const std::int64_t at_least : {3, 1000}) {
      const Target target{Measure::route_junctions, at_least, at_least + 1, pick};
      for (const std::uint64_t cut : {1U, 17U, 39U}) {
        const Finding early = *search(recipe, {seeds.first, cut}, target);
        const Finding late = *search(recipe, {seeds.first + cut, seeds.count - cut}, target);
        CHECK(merge(early, late, target) == *search(recipe, seeds, target));
        CHECK(merge(late, early, target) == merge(early, late, target));
      }
    }
}

TEST_CASE("a search for the first stops there, and reaches the last seed") {
  CHECK(search({}, {7, ~Seed{0} - 7}, {})->seed == 7);
  CHECK(search({}, {~Seed{0}, 1}, {})->seed == ~Seed{0});
}

TEST_CASE("a bad range, target or recipe is an error") {
  CHECK_FALSE(search({}, {~Seed{0}, 2}, {}));
  CHECK_FALSE(search({}, {5, 0}, {}));
  CHECK_FALSE(search({}, seeds, {.at_least = 5, .at_most = 4}));
  CHECK_FALSE(search({.width = 0}, seeds, {}));
  CHECK_FALSE(search({}, seeds, {}, 99));
}

} // namespace search_test
