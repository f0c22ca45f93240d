#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"
#include "support/recipe_for.hpp"
#include "support/weaves.hpp"

#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>

namespace build_test {
using namespace mazelib;
using support::recipe_for;

bool has_sound_ends(const Level& level) {
  const auto masks = level.maze.masks();
  const bool any_passage = std::any_of(masks.begin(), masks.end(), [](auto mask) { return mask; });
  return is_cell(level.maze.topology(), level.ends.start) &&
         support::oracle_distances(level.maze, level.ends.start)[level.ends.exit] >= any_passage;
}

TEST_CASE("a grid's table has the grid's own rows and links") {
  for (const Coord size : {Coord{1, 3}, {2, 2}, {8, 6}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) {
      const detail::TabulatedGrid table{grid};
      bool same = true;
      detail::for_each_row(table, [&](const auto& row) {
        for (Cell cell = row.first; cell < row.end; ++cell)
          same = same && grid.coord(cell).x == cell - row.first &&
                 row.links(cell) == detail::Links{grid, cell, row.first, row.end};
        same = same && (row.end == grid.index_count() || grid.coord(row.end).x == 0);
      });
      if (!same) FAIL(support::describe(grid));
    }
}

TEST_CASE("every algorithm gives a perfect maze on every grid, with connected ends") {
  Seed seed = 0;
  for (const Coord size : {Coord{1, 1}, {2, 2}, {1, 4}, {5, 1}, {6, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y))
      for (const std::string_view name : names_of<AlgorithmKind>()) {
        Recipe recipe = recipe_for(grid, ++seed);
        recipe.algorithm = *parse_name<AlgorithmKind>(name);
        const Level level = *build(recipe);
        if (level.maze.topology() != grid || !support::is_perfect(level.maze) ||
            !has_sound_ends(level) || level.ends != place_endpoints(level.maze))
          FAIL(to_string(recipe));
      }
  CHECK(seed > 2000);
}

template <class T>
void check_same(const char* text, const Maze<T>& maze, EndpointOptions options = {}) {
  INFO(text);
  const Level level = *build(*parse_recipe(text));
  CHECK(fingerprint(level.maze) == fingerprint(maze));
  CHECK(level.ends == place_endpoints(maze, options));
}

TEST_CASE("build gives what the templates give, for each algorithm") {
  const RectGrid grid{13, 9};
  check_same("v1.rect.13x9.5", generate(grid, 5));
  check_same("v1.rect.13x9.5.straightness-400.bias-300.bias-direction-1",
             generate(grid, 5, DepthFirst{400, 300, RectGrid::north}));
  check_same("v1.rect.13x9.5.kruskal", generate(grid, 5, Kruskal{}));
  check_same("v1.rect.13x9.5.prim", generate(grid, 5, Prim{}));
  check_same("v1.rect.13x9.5.wilson", generate(grid, 5, Wilson{}));
  check_same("v1.rect.13x9.5.aldous-broder", generate(grid, 5, AldousBroder{}));
  check_same("v1.rect.13x9.5.hunt-and-kill", generate(grid, 5, HuntAndKill{}));
  check_same("v1.rect.13x9.5.growing-tree.newest-800", generate(grid, 5, GrowingTree{800}));
  check_same("v1.rect.13x9.5.eller", generate(grid, 5, Eller{}));
  check_same("v1.rect.13x9.5.sidewinder", generate(grid, 5, Sidewinder{}));
  check_same("v1.rect.13x9.5.binary-tree", generate(grid, 5, BinaryTree{}));
  check_same("v1.rect.13x9.5.division", generate(grid, 5, Division{}));
}

TEST_CASE("build gives what the templates give, for each shape and adaptor") {
  check_same("v1.hex.8x6.5.longest-path", generate(HexGrid{8, 6}, 5), {Placement::longest_path});
  check_same("v1.pointy-hex.8x6.5", generate(PointyHexGrid{8, 6}, 5));
  check_same("v1.triangle.8x6.5", generate(TriangleGrid{8, 6}, 5));
  check_same("v1.polar.8x6.5", generate(PolarGrid{8, 6}, 5));
  const HexGrid grid{8, 6};
  const Recipe all{.shape = GridShape::hex,
                   .width = 8,
                   .height = 6,
                   .seed = 5,
                   .mask = support::speckled_mask(grid),
                   .wrap = Wrap::x,
                   .floors = 2};
  check_same(to_string(all).c_str(),
             generate(Floors{Masked{Wrapped{grid, Wrap::x}, *all.mask}, 2}, 5));
}

TEST_CASE("build runs the passes in the documented order") {
  auto maze = generate(RectGrid{20, 20}, 5);
  add_rooms(maze, 5, {.count = 3});
  prune(maze, 5, 200);
  braid(maze, 5, 300);
  add_loops(maze, 5, 20);
  check_same("v1.rect.20x20.5.rooms-3.prune-200.braid-300.loops-20", maze);
}

TEST_CASE("a weave comes between pruning and braiding, and is perfect with any algorithm") {
  for (const AnyGrid& grid : support::every_square_grid(12, 10)) {
    Recipe recipe = recipe_for(grid, 5);
    recipe.weave = 1000;
    for (unsigned kind = 0; kind < names_of<AlgorithmKind>().size(); ++kind) {
      recipe.algorithm = static_cast<AlgorithmKind>(kind);
      recipe.endpoints.placement = static_cast<Placement>(kind % 5);
      INFO(to_string(recipe));
      const Level level = *build(recipe);
      REQUIRE((support::is_perfect(level.maze) && has_sound_ends(level)));
      REQUIRE(
          (is_woven(level.maze.topology()) || grid.mask() != nullptr || grid.floor_count() > 1));
    }
  }
  auto plain = generate(AnyGrid{GridShape::rect, 20, 20}, 5);
  prune(plain, 5, 200);
  auto maze = weave(plain, 5, 600);
  braid(maze, 5, 300);
  CHECK(build(*parse_recipe("v1.rect.20x20.5.prune-200.weave-600.braid-300"))->maze == maze);
}

TEST_CASE("ends stay on the border of a maze that is mostly pruned") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Level level = *build({.seed = seed, .prune = 950, .endpoints = {.on_border = true}});
    REQUIRE(has_sound_ends(level));
    for (const Cell cell : {level.ends.start, level.ends.exit}) {
      const Coord at = level.maze.topology().coord(cell);
      REQUIRE((at.x % 9 == 0 || at.y % 9 == 0));
    }
  }
}

TEST_CASE("build refuses a bad recipe before allocating its maze") {
  const auto used = support::allocations_in([] {
    CHECK_FALSE(build({.width = 5000, .height = 5000}, 1 << 24));
    CHECK_FALSE(build({.width = 5000, .height = 5000, .braid = -1}));
    CHECK_FALSE(build({.width = 5000, .height = 5000, .mask = Mask{3, 3}}));
    CHECK_FALSE(build({.width = -1}));
    CHECK_FALSE(build({.algorithm = static_cast<AlgorithmKind>(11)}));
    CHECK_FALSE(build({.shape = static_cast<GridShape>(5)}));
  });
  CHECK(used.bytes < 100'000);
}

} // namespace build_test
