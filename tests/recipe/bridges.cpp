#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"
#include "support/twins.hpp"

#include <mazelib/navigate/components.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>

namespace bridges_test {
using namespace support;

// The holes that it takes to join the parts one by one, each time by the shortest way.
int shortest_bridges(const AnyGrid& grid) {
  const Maze open = random_walls(
      AnyGrid{grid.shape(), grid.size().x, grid.size().y, {.wrap = grid.wrap()}}, 0, 1000);
  const Components parts = components(generate(grid, 0));
  std::vector<int> gaps(parts.count(), 1000);
  std::vector<bool> joined(parts.count());
  int total = 0;
  for (Cell round = 0, next = 0; round < parts.count(); ++round) {
    total += round == 0 ? 0 : gaps[next];
    joined[next] = true;
    for_each_cell(grid, [&, own = next](Cell from) {
      if (parts.labels[from] != own) return;
      const std::vector<int> steps = oracle_distances(open, from);
      for_each_cell(grid, [&](Cell to) {
        gaps[parts.labels[to]] = (std::min)(gaps[parts.labels[to]], steps[to] - 1);
      });
    });
    for (Cell part = 0; part < parts.count(); ++part)
      if (!joined[part] && (joined[next] || gaps[part] < gaps[next])) next = part;
  }
  return total;
}

TEST_CASE("bridges make one island, with no more cells than the shortest ways have") {
  Random random{1};
  for (const AnyGrid& whole : every_grid(8, 6))
    for (const int filled : {60, 150, 400}) {
      if (whole.mask()) continue;
      INFO(describe(whole) << ", " << filled);
      Mask mask{whole.width(), whole.height(), false};
      for_each_cell(whole, [&](Cell cell) {
        mask.set(whole.coord(cell).x, whole.coord(cell).y, random.chance(filled));
      });
      mask.set(1, 1, true);
      const Recipe recipe{.shape = whole.shape(),
                          .width = 8,
                          .height = 6,
                          .mask = mask,
                          .wrap = whole.wrap(),
                          .floors = whole.floor_count(),
                          .bridges = true};
      const Maze<AnyGrid> maze = build(*parse_recipe(to_string(recipe)))->maze;
      const Mask& bridged = *maze.topology().mask();
      const AnyGrid parts{whole.shape(), 8, 6, {mask, whole.wrap()}};
      bool keeps_all = true;
      for_each_cell(parts,
                    [&](Cell cell) { keeps_all = keeps_all && maze.topology().contains(cell); });
      REQUIRE(keeps_all);
      REQUIRE(components(maze).count() == 1);
      REQUIRE(static_cast<int>(bridged.count() - mask.count()) <= shortest_bridges(parts));
    }
}

TEST_CASE("bridges keep a symmetry, and need a mask") {
  Mask corners{10, 8, false};
  for (const int x : {0, 1, 8, 9})
    for (const int y : {0, 1, 6, 7}) corners.set(x, y, true);
  for (const Symmetry symmetry : all_symmetries) {
    const Level level =
        *build({.width = 10, .height = 8, .mask = corners, .symmetry = symmetry, .bridges = true});
    CHECK(components(level.maze).count() == 1);
    CHECK(is_symmetric(level.maze, symmetry));
  }
  CHECK(!parse_recipe("v1.rect.8x8.1.bridges"));
}

} // namespace bridges_test
