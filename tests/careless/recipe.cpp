#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/search.hpp>

namespace careless::recipe_tests {

TEST_CASE("a value with no name has an empty one") {
  CHECK(name_of(static_cast<GridShape>(5)).empty());
  CHECK(name_of(static_cast<Wrap>(200)).empty());
  CHECK(name_of(static_cast<AlgorithmKind>(11)).empty());
  CHECK(name_of(static_cast<Placement>(255)).empty());
  CHECK(name_of(static_cast<Measure>(5)).empty());
}

TEST_CASE("a recipe with any one bad field is an error from every call") {
  using Limits = std::numeric_limits<std::int64_t>;
  std::vector<Recipe> recipes{{.shape = static_cast<GridShape>(9)},
                              {.algorithm = static_cast<AlgorithmKind>(99)},
                              {.depth_first = {.bias_direction = to_direction(200)}},
                              {.mask = Mask{3, 3}},
                              {.mask = Mask{-1, 10}},
                              {.mask = Mask{10, 10, false}},
                              {.wrap = static_cast<Wrap>(7)},
                              {.rooms = {.count = -1}},
                              {.braid = -1},
                              {.weave = -1},
                              {.weave = 1001},
                              {.endpoints = {static_cast<Placement>(9)}}};
  for (const std::int64_t number :
       {std::int64_t{0}, std::int64_t{-1}, Limits::min(), Limits::max()})
    for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::polar})
      recipes.insert(recipes.end(), {{.shape = shape, .width = number},
                                     {.shape = shape, .height = number},
                                     {.shape = shape, .floors = number}});
  for (const Recipe& recipe : recipes) {
    REQUIRE(!recipe.validate());
    REQUIRE(!grid_of(recipe, 1000));
    REQUIRE(!build(recipe));
    REQUIRE(!search(recipe, {0, 1}, {}));
    REQUIRE_THROWS_AS(to_string(recipe), Error);
  }
  CHECK(!build({}, Limits::min()));
  CHECK(Recipe{}.validate(Limits::max()));
  CHECK(!search({}, {~Seed{0}, 2}, {}));
  CHECK(!search({}, {0, 1}, {static_cast<Measure>(9)}));
  CHECK(merge({1, Limits::min()}, {2, 7}, {.at_least = 5}).seed == 2);
}

TEST_CASE("any text has a first character") {
  CHECK(first_character("").length == 0);
  CHECK(first_character("\xE8\xBF").code == 0xFFFD);
  CHECK(first_character("\xE8\xBF\xB7!").code == 0x8FF7);
}

} // namespace careless::recipe_tests
