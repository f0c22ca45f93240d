#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/geometry/side_geometry.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/recipe_string.hpp>

#include <algorithm>
#include <utility>

namespace puzzle_ends_test {
using namespace support;

// The junctions on a route, and then its cells.
std::pair<int, int> score(const Maze<AnyGrid>& maze, Endpoints ends) {
  std::pair<int, int> found;
  for (const Cell cell : shortest_path(maze, ends))
    found = {found.first + (maze.passages(cell).size() > 2), found.second + 1};
  return found;
}

TEST_CASE("of the pairs that a placement allows, it takes the one with most junctions") {
  for (Seed seed = 0; seed < 24; ++seed) {
    const std::int64_t width = 5 + static_cast<int>(seed % 4),
                       height = 6 + static_cast<int>(seed % 3);
    const Maze<AnyGrid> maze = build({.shape = seed % 2 == 0 ? GridShape::rect : GridShape::hex,
                                      .width = width,
                                      .height = height,
                                      .seed = seed,
                                      .algorithm = static_cast<AlgorithmKind>(seed % 11)})
                                   ->maze;
    const AnyGrid& grid = maze.topology();
    const auto edge = [](std::int64_t at, std::int64_t size) { return at == 0 || at == size - 1; };
    const auto is_best = [&](EndpointOptions options, auto allows) {
      std::pair<int, int> best;
      for (Cell start = 0; start < grid.index_count(); ++start)
        for (Cell exit = 0; exit < grid.index_count(); ++exit)
          if (allows(grid.coord(start), grid.coord(exit)))
            best = (std::max)(best, score(maze, {start, exit}));
      const Endpoints ends = place_endpoints(maze, options);
      return allows(grid.coord(ends.start), grid.coord(ends.exit)) && score(maze, ends) == best;
    };
    const auto across = [&](Coord a, Coord b) {
      return (a.x == 0 && b.x == width - 1 && !edge(a.y, height) && !edge(b.y, height)) ||
             (a.y == 0 && b.y == height - 1 && !edge(a.x, width) && !edge(b.x, width));
    };
    const auto inward = [&](Coord a, Coord b) {
      return (edge(a.x, width) || edge(a.y, height)) &&
             (b.x == width / 2 || b.x == (width - 1) / 2) &&
             (b.y == height / 2 || b.y == (height - 1) / 2);
    };
    INFO(seed);
    const Cell given = grid.cell(0, 2);
    CHECK(is_best({Placement::opposite_sides}, across));
    CHECK(is_best({Placement::centre}, inward));
    CHECK(is_best({.start = given}, [](Coord a, Coord) { return a == Coord{0, 2}; }));
    CHECK(is_best({.exit = given}, [](Coord, Coord b) { return b == Coord{0, 2}; }));
    CHECK(is_best({.placement = Placement::opposite_sides, .start = given},
                  [&](Coord a, Coord b) { return a == Coord{0, 2} && across(a, b); }));
    CHECK(is_best({.placement = Placement::centre, .start = given},
                  [&](Coord a, Coord b) { return a == Coord{0, 2} && inward(a, b); }));
    CHECK(place_endpoints(maze, {.start = 9, .exit = 2}) == Endpoints{9, 2});
  }
}

TEST_CASE("gaps lie across the maze from each other on every shape, whatever the passes") {
  for (const std::string head : {"rect.18x10", "rect.7x20", "hex.12x12", "pointy-hex.12x12",
                                 "triangle.21x12", "polar.6x10", "polar.1x6"})
    for (const std::string passes : {"", ".braid-600", ".prune-900", ".rooms-3.loops-100"})
      for (int seed = 0; seed < 4; ++seed) {
        const std::string text =
            ("v1." + head).append(".").append(std::to_string(seed)).append(passes);
        INFO(text);
        const Level across = *build(*parse_recipe(text + ".opposite-sides"));
        const AnyGrid& grid = across.maze.topology();
        const Vec2 size = grid.bounds().size(),
                   apart = grid.centre(across.ends.exit) - grid.centre(across.ends.start);
        CHECK(outer_gaps(grid, across.ends).size() == 2);
        CHECK((std::max)(std::abs(apart.x) / size.x, std::abs(apart.y) / size.y) > 0.55);
        const Level inward = *build(*parse_recipe(text + ".centre"));
        CHECK(outer_gap(grid, inward.ends.start));
        CHECK(length(grid.centre(inward.ends.exit) - grid.bounds().centre()) < 1.4);
        CHECK(!shortest_path(inward.maze, inward.ends).empty());
      }
}

TEST_CASE("ends are connected and differ on any grid with any walls") {
  Seed seed = 0;
  for (const Coord size : {Coord{1, 2}, Coord{2, 2}, Coord{5, 1}, Coord{6, 4}})
    for (const AnyGrid& grid : every_grid(size.x, size.y))
      for (const Placement placement :
           {Placement::most_junctions, Placement::opposite_sides, Placement::centre}) {
        INFO(describe(grid) << ", seed " << ++seed);
        const Maze maze = random_walls(grid, seed, 500);
        Random random{seed};
        const Endpoints ends =
            place_endpoints(maze, {placement, seed % 2 == 0, random.below(3 * grid.index_count()),
                                   random.below(3 * grid.index_count())});
        REQUIRE(oracle_distances(maze, ends.start)[ends.exit] >= (maze == Maze{grid} ? 0 : 1));
      }
}

TEST_CASE("a recipe's own ends are checked, and outlast pruning") {
  const char* const text = "v1.rect.9x9.1.prune-1000.start-70.exit-4";
  CHECK(to_string(*parse_recipe(text)) == text);
  CHECK(build(*parse_recipe(text))->ends == Endpoints{70, 4});
  for (const std::string ends : {"start-30", "exit-9", "start-1.exit-1"})
    CHECK(!parse_recipe("v1.rect.6x5.1.mask-bvfoshv." + ends));
}

} // namespace puzzle_ends_test
