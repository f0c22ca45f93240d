#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"
#include "support/recipe_for.hpp"
#include "support/twins.hpp"

#include <mazelib/generate/symmetric.hpp>
#include <mazelib/navigate/statistics.hpp>
#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/search.hpp>

namespace symmetry_test {
using namespace support;

Recipe recipe_on(const AnyGrid& grid, Symmetry symmetry, Seed seed) {
  Recipe recipe = recipe_for(grid, seed);
  recipe.symmetry = symmetry;
  return recipe;
}

// Calls `visit(grid, symmetry)` for each grid of this size that has a symmetry. Masks are trimmed
// until they have it.
template <class Visit>
void for_each_symmetric(std::int64_t width, std::int64_t height, Seed seed, Visit visit) {
  for (const AnyGrid& whole : every_grid(width, height))
    for (const Symmetry symmetry : all_symmetries) {
      const auto flips = whole.mask() ? std::nullopt : drawn_flips(whole, symmetry);
      if (!flips) continue;
      INFO(describe(whole) << ", " << name_of(symmetry) << ", seed " << seed);
      visit(whole, symmetry);
      GridOptions options = whole.options();
      Mask& mask = options.mask.emplace(whole.width(), whole.height());
      Random random{seed};
      for (Cell holes = 1 + mask.count() / 12; holes > 0; --holes) {
        const Cell hole = random.below(whole.index_count());
        mask.set(whole.coord(hole).x, whole.coord(hole).y, false);
        for (const DrawnFlip& flip : *flips)
          mask.set(whole.coord(flip.cells[hole]).x, whole.coord(flip.cells[hole]).y, false);
      }
      INFO("masked");
      if (const AnyGrid grid{whole.shape(), width, height, options}; grid.validate())
        visit(grid, symmetry);
    }
}

Statistics figures(const Maze<AnyGrid>& maze) { return statistics(maze, place_endpoints(maze)); }

TEST_CASE("a grid has just the symmetries that its picture has, and a refusal names a size") {
  for (int width = 1; width <= 6; ++width)
    for (int height = 1; height <= 5; ++height)
      for (const AnyGrid& grid : every_grid(width, height))
        for (const Symmetry symmetry : all_symmetries) {
          INFO(describe(grid) << ", " << name_of(symmetry));
          const auto flips = drawn_flips(grid, symmetry);
          const Result<Mirror> mirror = Mirror::create(grid, symmetry);
          Recipe recipe = recipe_on(grid, symmetry, 0);
          const Validity valid = recipe.validate();
          REQUIRE(static_cast<bool>(mirror) == flips.has_value());
          REQUIRE(static_cast<bool>(valid) == flips.has_value());
          if (valid) {
            bool same = mirror->twin_count() == flips->size();
            for (unsigned which = 0; which < flips->size(); ++which)
              for_each_cell(grid, [&](Cell cell) {
                same = same && mirror->twin(cell, which) == (*flips)[which].cells[cell];
              });
            REQUIRE(same);
            continue;
          }
          const std::string& cause = valid.error().cause();
          REQUIRE(cause.find(name_of(symmetry)) != std::string::npos);
          if (const std::size_t at = cause.find("has it at "); at != std::string::npos) {
            recipe.width = std::stoi(cause.substr(at + 10));
            recipe.height = std::stoi(cause.substr(cause.rfind('x') + 1));
            REQUIRE(recipe.validate());
          }
        }
  CHECK(parse_recipe("v1.hex.18x10.1.mirror-x").error().cause().ends_with("has it at 19x10"));
  CHECK(parse_recipe("v1.polar.1x8.1.turn").error().cause().ends_with("has it at 6x8"));
  CHECK(!parse_recipe("v1.rect.9x9.1.none"));
  CHECK(!parse_recipe("v1.rect.9x9.1.turn.mirror-x"));
}

TEST_CASE("a mask is mirrored about its own middle, and can give a shape another symmetry") {
  Mask mask{9, 6};
  for (int x = 0; x < 9; ++x) mask.set(x, 5, x % 2 == 0);
  for (int y = 0; y < 6; ++y) mask.set(0, y, false), mask.set(1, y, false);
  const Recipe recipe{.shape = GridShape::hex,
                      .width = 9,
                      .height = 6,
                      .mask = mask,
                      .symmetry = Symmetry::mirror_xy};
  CHECK(is_symmetric(build(recipe)->maze, recipe.symmetry));
}

// Tries every choice of walls with their twins. It gives -1 where there are too many.
std::int64_t fewest_passages(const AnyGrid& grid, Symmetry symmetry) {
  const std::vector<DrawnFlip> flips = *drawn_flips(grid, symmetry);
  std::vector<std::vector<Endpoints>> sets;
  Maze<AnyGrid> seen{grid};
  for_each_cell(grid, [&](Cell cell) {
    for (const Direction way : directions(grid)) {
      if (grid.neighbour(cell, way) == no_cell || seen.is_open(cell, way)) continue;
      std::vector<Passage> walls{{cell, way}};
      for (const DrawnFlip& flip : flips) walls.push_back(flip.of(grid, {cell, way}));
      sets.emplace_back();
      for (const auto [from, direction] : walls)
        if (!seen.is_open(from, direction) && seen.open(from, direction))
          sets.back().push_back({from, grid.neighbour(from, direction)});
    }
  });
  if (sets.size() > 11) return -1;
  const Statistics all = figures(seen);
  std::int64_t fewest = all.passages;
  for (unsigned chosen = 0; chosen < 1U << sets.size(); ++chosen) {
    std::vector<Endpoints> open;
    for (std::size_t index = 0; index < sets.size(); ++index)
      if ((chosen >> index & 1) != 0)
        open.insert(open.end(), sets[index].begin(), sets[index].end());
    std::int64_t parts = all.cells;
    if (std::ssize(open) >= fewest || std::ssize(open) < parts - all.components) continue;
    std::vector<Cell> parent(grid.index_count(), no_cell);
    for (auto [one, other] : open) {
      while (parent[one] != no_cell) one = parent[one];
      while (parent[other] != no_cell) other = parent[other];
      if (one != other) parent[one] = other, --parts;
    }
    if (parts == all.components) fewest = std::ssize(open);
  }
  return fewest;
}

TEST_CASE("no symmetric maze has fewer loops") {
  int proved = 0, with_loops = 0;
  Seed seed = 0;
  for (int width = 1; width <= 6; ++width)
    for (int height = 1; height <= 5; ++height)
      for_each_symmetric(width, height, ++seed, [&](const AnyGrid& grid, Symmetry symmetry) {
        const std::int64_t fewest = fewest_passages(grid, symmetry);
        if (fewest < 0) return;
        const Maze<AnyGrid> maze = build(recipe_on(grid, symmetry, seed))->maze;
        const Statistics found = figures(maze);
        REQUIRE(is_symmetric(maze, symmetry));
        REQUIRE(found.components == figures(generate(grid, 0)).components);
        REQUIRE(found.passages == fewest);
        ++proved;
        with_loops += found.loops > 0;
      });
  CHECK(proved > 1000);
  CHECK(with_loops > 100);
}

TEST_CASE("every algorithm's maze is symmetric and connected, and stays so through each pass") {
  Seed seed = 0;
  for (const Coord size : {Coord{8, 7}, Coord{9, 8}, Coord{8, 8}, Coord{1, 5}})
    for_each_symmetric(size.x, size.y, seed, [&](const AnyGrid& grid, Symmetry symmetry) {
      Recipe recipe = recipe_on(grid, symmetry, ++seed);
      Random random{seed};
      recipe.algorithm = static_cast<AlgorithmKind>(random.below(11));
      if (random.chance(500)) recipe.rooms = {.count = 3, .min_size = 2, .max_size = 3};
      for (Share* share : {&recipe.prune, &recipe.braid, &recipe.loops})
        *share = random.chance(500) ? 0 : 250 * static_cast<std::int32_t>(1 + random.below(4));
      INFO(to_string(recipe));
      REQUIRE(*parse_recipe(to_string(recipe)) == recipe);
      const Level level = *build(recipe);
      const Statistics found = statistics(level.maze, level.ends),
                       plain = figures(generate(grid, 0));
      REQUIRE(is_consistent(level.maze));
      REQUIRE(is_symmetric(level.maze, symmetry));
      REQUIRE(found.solvable);
      REQUIRE(found.components - found.isolated == plain.components - plain.isolated);
      if (recipe.prune == 0) REQUIRE(found.isolated == plain.isolated);
    });
}

TEST_CASE("passes keep their shares and their rooms with a mirror, as the templates do") {
  const RectGrid grid{30, 21};
  for (const Symmetry symmetry : all_symmetries) {
    const Mirror mirror = *Mirror::create(grid, symmetry);
    Maze carved = generate(grid, 5);
    make_symmetric(carved, 5, mirror);
    const auto after = [&](auto pass) {
      Maze maze = carved;
      pass(maze);
      return statistics(maze, {0, 1});
    };
    const Statistics before = after([](auto&) {});
    const auto is_about = [](std::int64_t found, std::int64_t wanted, int over) {
      return found >= wanted && found <= wanted + over;
    };
    CHECK(after([&](auto& maze) { braid(maze, 5, 1000, mirror); }).dead_ends == 0);
    CHECK(is_about(before.dead_ends -
                       after([&](auto& maze) { braid(maze, 5, 500, mirror); }).dead_ends,
                   before.dead_ends / 2, 8));
    CHECK(is_about(after([&](auto& maze) { prune(maze, 5, 300, {}, mirror); }).isolated, 189, 3));
    CHECK(is_about(after([&](auto& maze) { add_loops(maze, 5, 100, mirror); }).loops - before.loops,
                   58, 3));

    const std::vector<Room> rooms = add_rooms(carved, 5, {.count = 4}, mirror);
    REQUIRE(rooms.size() == 4);
    for (const Room& room : rooms) {
      CHECK(room.cells.front() == *std::min_element(room.cells.begin(), room.cells.end()));
      CHECK(room.doors.size() >= 2);
    }
    const Level level =
        *build({.width = 30, .height = 21, .seed = 5, .rooms = {.count = 4}, .symmetry = symmetry});
    CHECK(fingerprint(level.maze) == fingerprint(carved));
    CHECK(level.ends == place_endpoints(carved, {}, mirror));
  }
}

TEST_CASE("the ends are twins, and without loops the farthest of all twins") {
  Seed seed = 0;
  for (const Coord size : {Coord{6, 5}, Coord{7, 6}, Coord{5, 5}})
    for_each_symmetric(size.x, size.y, seed, [&](const AnyGrid& grid, Symmetry symmetry) {
      Recipe recipe = recipe_on(grid, symmetry, ++seed);
      recipe.endpoints.placement = Placement::longest_path;
      const Level level = *build(recipe);
      const Statistics found = statistics(level.maze, level.ends);
      REQUIRE(found.solvable);
      const Mirror mirror = *Mirror::create(grid, symmetry);
      Maze by_hand = generate(grid, seed);
      make_symmetric(by_hand, seed, mirror);
      REQUIRE(by_hand == level.maze);
      if (found.components > 1) return;
      REQUIRE(level.ends.exit == mirror.twin(level.ends.start));
      if (found.loops > 0 || grid.floor_count() > 1) return;
      int farthest = 0;
      for_each_cell(grid, [&](Cell cell) {
        farthest = (std::max)(farthest, oracle_distances(level.maze, cell)[mirror.twin(cell)]);
      });
      REQUIRE(found.route_length == farthest);
    });
}

TEST_CASE("a large mask is not looked through until it is built, or a limit is given") {
  Recipe recipe{.width = 200, .height = 100, .mask = Mask{200, 100}, .symmetry = Symmetry::turn};
  recipe.mask->set(0, 0, false);
  const Result<Recipe> read = parse_recipe(to_string(recipe));
  REQUIRE(read);
  const std::string cause = "the grid lacks the symmetry turn: the cell at 199,99 has no twin";
  CHECK(read->validate(20000).error().cause() == cause);
  CHECK(build(*read).error().cause() == cause);
  CHECK(search(*read, {0, 1}, {}).error().cause() == cause);
}

TEST_CASE("a search measures the symmetric maze") {
  Recipe recipe{.braid = 300, .symmetry = Symmetry::turn};
  const Finding found = *search(recipe, {0, 20}, {.pick = Pick::highest});
  recipe.seed = found.seed;
  const Level level = *build(recipe);
  CHECK(statistics(level.maze, level.ends).difficulty == found.value);
}

} // namespace symmetry_test
