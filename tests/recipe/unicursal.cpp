#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/unicursal.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>

namespace unicursal_test {
using namespace support;

TEST_CASE("a unicursal maze of any size is one path from the outer wall through every cell") {
  Seed seed = 0;
  for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::pointy_hex})
    for (int width = 1; width <= 9; ++width)
      for (int height = 1; height <= 9; ++height) {
        const Recipe recipe{.shape = shape,
                            .width = width,
                            .height = height,
                            .seed = ++seed,
                            .algorithm = static_cast<AlgorithmKind>(seed % 11),
                            .unicursal = true};
        INFO(to_string(recipe));
        const Level level = *build(*parse_recipe(to_string(recipe)));
        REQUIRE(is_perfect(level.maze));
        REQUIRE(oracle_distances(level.maze, level.ends.start)[level.ends.exit] ==
                width * height - 1);
        const std::vector<Cell> border = border_cells(level.maze.topology());
        for (const Cell end : {level.ends.start, level.ends.exit})
          REQUIRE(std::binary_search(border.begin(), border.end(), end));
      }
}

TEST_CASE("Unicursal gives the recipe's maze, and reports each passage") {
  Maze replayed{HexGrid{9, 8}};
  const auto maze = generate(HexGrid{9, 8}, 3, Unicursal{Kruskal{}}, [&](Passage passage) {
    replayed.open(passage.cell, passage.direction);
  });
  CHECK(maze == replayed);
  CHECK(fingerprint(maze) ==
        fingerprint(build(*parse_recipe("v1.hex.9x8.3.kruskal.unicursal"))->maze));
  CHECK(!Unicursal{DepthFirst{.bias = 1001}}.validate());
}

TEST_CASE("what cannot be one path is refused") {
  for (const std::string rest :
       {"triangle.8x8.1", "polar.6x4.1", "rect.8x8.1.floors-2", "rect.8x8.1.wrap-x",
        "rect.6x5.1.mask-bvfoshv", "rect.8x8.1.braid-1", "rect.8x8.1.rooms-1", "rect.8x8.1.turn",
        "rect.8x8.1.centre", "rect.8x8.1.start-3"}) {
    REQUIRE(parse_recipe("v1." + rest));
    CHECK(parse_recipe("v1." + rest + ".unicursal").error().cause().find("unicursal") !=
          std::string::npos);
  }
}

} // namespace unicursal_test
