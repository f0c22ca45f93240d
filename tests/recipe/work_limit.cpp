#include "support/catch.hpp"

#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/search.hpp>

namespace work_limit_test {

using namespace mazelib;

constexpr std::int64_t limit = 1 << 24;

bool takes_too_long(const Recipe& recipe) {
  REQUIRE(recipe.validate());
  const Validity valid = recipe.validate(limit);
  return !valid && valid.error().cause().find("would take too long") != std::string::npos;
}

template <class Keeps>
Recipe masked(AlgorithmKind algorithm, std::int64_t side, Keeps keeps) {
  Recipe recipe{.width = side, .height = side, .algorithm = algorithm, .mask = Mask{side, side}};
  for (std::int64_t y = 0; y < side; ++y)
    for (std::int64_t x = 0; x < side; ++x) recipe.mask->set(x, y, keeps(x, y));
  return recipe;
}

TEST_CASE("a limit refuses random walks on thin shapes, and nothing compact") {
  for (const std::string algorithm : {".wilson", ".aldous-broder"}) {
    for (const char* thin :
         {"rect.100000x2.1", "hex.1x100000.1", "triangle.2x30000.1", "polar.100000x1.1",
          "rect.2x2.1.floors-50000", "rect.99999x2.1.wrap-x"})
      CHECK(takes_too_long(*parse_recipe(std::string{"v1."} + thin + algorithm)));
    for (const char* fine : {"rect.4096x4096.1", "triangle.4096x4096.1", "polar.1x2000.1",
                             "hex.256x256.1.floors-256", "rect.5000x1.1", "hex.10000x100.1"})
      CHECK(parse_recipe(std::string{"v1."} + fine + algorithm, limit));
  }
  CHECK(parse_recipe("v1.rect.100x100.1.aldous-broder", 10'000));
  CHECK(parse_recipe("v1.rect.16777216x1.1.kruskal", limit));
}

TEST_CASE("every call that takes a limit applies it") {
  const char* const text = "v1.rect.100000x2.1.wilson";
  const Recipe recipe = *parse_recipe(text);
  CHECK(!parse_recipe(text, limit));
  CHECK(!grid_of(recipe, limit));
  CHECK(!build(recipe, limit));
  CHECK(!search(recipe, {0, 1}, {}, limit));
}

TEST_CASE("a mask counts by how it winds, and not by its outline or its islands") {
  constexpr std::int64_t side = 240;
  const auto snake = [](auto x, auto y) { return y % 2 == 0 || x == (y % 4 == 1 ? side - 1 : 0); };
  CHECK(takes_too_long(masked(AlgorithmKind::wilson, side, snake)));
  CHECK(!takes_too_long(masked(AlgorithmKind::prim, side, snake)));
  CHECK(!takes_too_long(
      masked(AlgorithmKind::wilson, side, [](auto, auto y) { return y % 2 == 0; })));
  Random random{1};
  CHECK(!takes_too_long(
      masked(AlgorithmKind::aldous_broder, side, [&](auto, auto) { return random.chance(750); })));
}

TEST_CASE("the survey of a whole grid agrees with the formula") {
  for (const AnyGrid& grid : {AnyGrid{GridShape::rect, 640, 1}, AnyGrid{GridShape::hex, 5, 640},
                              AnyGrid{GridShape::rect, 2, 2, {.floors = 640}}}) {
    const std::int64_t moves = detail::crossing_moves(grid);
    CHECK(std::abs(detail::survey_islands(grid).crossing_moves - moves) < moves / 10);
  }
}

TEST_CASE("hunt-and-kill counts the indices that each island spans") {
  const AnyGrid stripes =
      *grid_of(masked(AlgorithmKind::hunt_and_kill, 10, [](auto x, auto) { return x % 2 == 0; }));
  CHECK(detail::survey_islands(stripes).indices_spanned == 450);
}

} // namespace work_limit_test
