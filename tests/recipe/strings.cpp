#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"

#include <mazelib/recipe/recipe_string.hpp>

#include <string>

namespace strings_test {
using namespace mazelib;

std::string error_of(std::string_view text, std::int64_t limit = max_cells) {
  const auto recipe = parse_recipe(text, limit);
  return recipe ? "no error" : recipe.error().message();
}

TEST_CASE("a recipe string has the documented form") {
  CHECK(to_string({.shape = GridShape::hex, .width = 20, .height = 12, .seed = 42}) ==
        "v1.hex.20x12.42");
  Mask mask{4, 2};
  mask.set(1, 0, false);
  const Recipe full{.shape = GridShape::pointy_hex,
                    .width = 4,
                    .height = 2,
                    .seed = ~Seed{0},
                    .depth_first = {1, 2, to_direction(3)},
                    .mask = mask,
                    .wrap = Wrap::xy,
                    .floors = 4,
                    .rooms = {5, 6, 7, 8},
                    .prune = 9,
                    .braid = 10,
                    .loops = 11,
                    .endpoints = {Placement::longest_path, true}};
  const std::string text =
      "v1.pointy-hex.4x2.18446744073709551615.wrap-xy.straightness-1.bias-2.bias-direction-3."
      "floors-4.rooms-5.room-min-6.room-max-7.doors-8.prune-9.braid-10.loops-11.longest-path."
      "on-border.mask-bt7";
  CHECK(to_string(full) == text);
  CHECK(*parse_recipe(text) == full);
  CHECK(to_string(*parse_recipe("v1.rect.5x5.1.newest-7.growing-tree")) ==
        "v1.rect.5x5.1.growing-tree.newest-7");
}

TEST_CASE("case, space, order and spelt-out defaults give the same recipe") {
  for (const char* text :
       {" V1.HEX.20X12.42.Binary-Tree.BRAID-250\r\n", "v1.hex.020x12.042.braid-250.binary_tree",
        "\xEF\xBB\xBFv1.hex.20x12.42.floors-1.wrap-none.binary-tree.braid-250.most-junctions"})
    CHECK(to_string(*parse_recipe(text)) == "v1.hex.20x12.42.binary-tree.braid-250");
}

TEST_CASE("every grid and algorithm survives the round trip") {
  unsigned index = 0;
  for (const AnyGrid& grid : support::every_grid(6, 4)) {
    const Recipe recipe{.shape = grid.shape(),
                        .width = grid.size().x,
                        .height = grid.size().y,
                        .algorithm = static_cast<AlgorithmKind>(index++ % 11),
                        .mask = grid.options().mask,
                        .wrap = grid.wrap(),
                        .floors = grid.floor_count()};
    INFO(to_string(recipe));
    REQUIRE(*parse_recipe(to_string(recipe)) == recipe);
    REQUIRE(*grid_of(recipe) == grid);
  }
}

TEST_CASE("masks travel as bits or as runs, whichever is shorter") {
  Random random{1};
  for (int round = 0; round < 200; ++round) {
    Recipe recipe{.width = 1 + random.below(40), .height = 1 + random.below(9)};
    Mask& mask = recipe.mask.emplace(recipe.width, recipe.height);
    bool filled = round % 2 == 0;
    for (int y = 0; y < recipe.height; ++y)
      for (int x = 0; x < recipe.width; ++x) mask.set(x, y, filled ^= random.chance(round));
    if (mask.count() > 0) REQUIRE(*parse_recipe(to_string(recipe)) == recipe);
  }
  CHECK(to_string({.width = 16, .height = 16, .mask = Mask{16, 16}}) ==
        "v1.rect.16x16.0.mask-r0gg1");
}

TEST_CASE("a mask that stays as runs is the mask that its bits are") {
  Mask bits{40, 30, false};
  for (int x = 3; x < 40; ++x)
    for (const int y : {0, 7, 29}) bits.set(x, y, true);
  const std::string text = to_string({.width = 40, .height = 30, .mask = bits});
  Mask runs = *parse_recipe(text)->mask;
  CHECK((runs == bits && bits == runs && runs.count() == 111 && runs.validate()));
  for (Cell index = 0; index < 1210; ++index) REQUIRE(runs[index] == bits[index]);
  CHECK(to_string({.width = 40, .height = 30, .mask = runs}) == text);
  runs.set(0, 0, true);
  CHECK((runs != bits && runs.count() == 112));
  CHECK(*parse_recipe("v1.rect.16x16.0.mask-r0g80g8") ==
        *parse_recipe("v1.rect.16x16.0.mask-r0gg1"));
}

TEST_CASE("a recipe's mask is valid exactly when its grid is") {
  Random random{2};
  for (int round = 0; round < 100; ++round) {
    Recipe recipe{.shape = GridShape::polar, .width = 4, .height = 4};
    Mask& mask = recipe.mask.emplace(grid_of({GridShape::polar, 4, 4})->width(), 4, false);
    const std::int64_t first = random.below(static_cast<Cell>(4 * mask.width()));
    for (std::int64_t place = first; place < first + round % 4; ++place)
      mask.set(place % mask.width(), place / mask.width(), true);
    REQUIRE(!recipe.validate() == !AnyGrid{GridShape::polar, 4, 4, {mask}}.validate());
  }
}

TEST_CASE("a bad string's error names the cause") {
  const char* const cases[][2] = {
      {"", "must start with v1"},
      {"hex.20x12.42", "must start with v1"},
      {"v1.hex.20x12", "a size and a seed"},
      {"v2.hex.20x12.42", "version \"v2\""},
      {"v1.blob.20x12.42", "unknown shape \"blob\": it must be one of rect, hex"},
      {"v1.hex.20.42", "size \"20\" must be like"},
      {"v1.hex.x12.42", "width \"\" must be a whole number"},
      {"v1.hex.20x-1.42", "height \"-1\" must be a whole number"},
      {"v1.hex.0x12.42", "size 0x12 is too small"},
      {"v1.hex.4294967297x4294967297.1", "too large"},
      {"v1.polar.1x100000.1", "too large"},
      {"v1.hex.5x5.18446744073709551616", "seed \"18446744073709551616\" is too large"},
      {"v1.hex.5x5.word", "seed \"word\""},
      {"v1.hex.5x5.1.", "unknown option or algorithm \"\""},
      {"v1.hex.5x5.1.kruskall", "\"kruskall\""},
      {"v1.hex.5x5.1.\x1B[2J", "\"\\x1B[2j\""},
      {"v1.hex.5x5.1.prim.eller", "the algorithm is given twice"},
      {"v1.hex.5x5.1.braid-1.braid-2", "braid is given twice"},
      {"v1.hex.5x5.1.braid", "braid \"\" must be a whole number"},
      {"v1.hex.5x5.1.braid-1001", "braid is 1001, but must be from 0 to 1000"},
      {"v1.hex.5x5.1.loops-4294967297", "too large"},
      {"v1.hex.5x5.1.bias-direction-256", "too large"},
      {"v1.rect.5x5.1.bias-direction-4", "from 0 to 3"},
      {"v1.hex.5x5.1.prim.bias-5", "dfs algorithm only"},
      {"v1.hex.5x5.1.newest-5", "growing-tree algorithm only"},
      {"v1.hex.5x5.1.room-min-9", "greatest room size is 5"},
      {"v1.hex.5x5.1.wrap-z", "unknown wrap \"z\""},
      {"v1.hex.5x5.1.wrap-x", "width 5: with this shape it must be even"},
      {"v1.polar.6x6.1.wrap-x", "cannot wrap"},
      {"v1.hex.5x5.1.floors-0", "floors is 0"},
      {"v1.hex.5x5.1.floors-9223372036854775807", "floors is 9223372036854775807"},
      {"v1.hex.5x5.1.mask-", "b or r"},
      {"v1.hex.5x5.1.mask-bz", "b or r"},
      {"v1.hex.5x5.1.mask-bvvvv", "5x5 places"},
      {"v1.hex.5x5.1.mask-bvvvvv0", "5x5 places"},
      {"v1.hex.3x3.1.mask-bvv", "3x3 places"},
      {"v1.hex.3x3.1.mask-r0a", "3x3 places"},
      {"v1.hex.3x3.1.mask-r09g", "3x3 places"},
      {"v1.hex.3x3.1.mask-r0vvvvvvvvvvvvvvvvvvvv1", "3x3 places"},
      {"v1.hex.3x3.1.mask-r9", "the mask is empty"}};
  for (const auto& pair : cases) {
    INFO(pair[0] << " gave " << error_of(pair[0]));
    CHECK(error_of(pair[0]).find(pair[1]) != std::string::npos);
  }
}

TEST_CASE("a size past the caller's limit is refused before its mask is made") {
  std::string error;
  const auto used = support::allocations_in(
      [&] { error = error_of("v1.rect.32768x32768.1.mask-r0ggggggg4", 1 << 24); });
  CHECK(error.find("the limit here is 16777216") != std::string::npos);
  CHECK(used.bytes < 10'000);
  CHECK(error_of("v1.rect.10x10.1.floors-2", 200) == "no error");
  CHECK(error_of("v1.rect.10x10.1.floors-2", 199) != "no error");
}

TEST_CASE("names lead back to their values") {
  CHECK(names_of<AlgorithmKind>().size() == 11);
  CHECK(name_of(AlgorithmKind::division) == "division");
  for (const std::string_view name : names_of<AlgorithmKind>())
    CHECK(name_of(*parse_name<AlgorithmKind>(name)) == name);
  CHECK(*parse_name<GridShape>(" Pointy_Hex\n") == GridShape::pointy_hex);
}

} // namespace strings_test
