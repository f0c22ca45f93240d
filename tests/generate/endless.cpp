#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/endless_rows.hpp>
#include <mazelib/generate/endless_view.hpp>

#include <algorithm>
#include <set>
#include <vector>

namespace endless_test {

using namespace mazelib;

TEMPLATE_TEST_CASE("whole chunks round the origin form one perfect maze", "", RectGrid, HexGrid,
                   PointyHexGrid) {
  Seed seed = 0;
  constexpr bool pointy = std::same_as<TestType, PointyHexGrid>;
  for (const ChunkSize size :
       {ChunkSize{2, 2}, {6, 4}, pointy ? ChunkSize{1, 2} : ChunkSize{2, 1}}) {
    const EndlessWorld<TestType> world{++seed, size};
    CHECK(support::is_perfect(
        world.window({-4 * size.width, -3 * size.height}, 9 * size.width, 7 * size.height)));
    CHECK(support::is_perfect(world.window({}, 5 * size.width, 5 * size.height)));
  }
}

TEMPLATE_TEST_CASE("views, windows and neighbours agree wherever they are", "", RectGrid, HexGrid) {
  const EndlessWorld<TestType> world{7, {6, 4}};
  EndlessView view{world};
  for (const Coord low :
       {Coord{-8, -7}, {1'000'000'000'000, -31}, {-world_limit + 2, world_limit - 20}}) {
    const auto window = world.window(low, 17, 13);
    const TestType& grid = window.topology();
    bool agree = true;
    for_each_cell(grid, [&](Cell cell) {
      const Coord at = low + grid.coord(cell);
      for (const Direction way : directions(grid)) {
        const bool open = view.is_open(at, way);
        agree = agree &&
                open == view.is_open(TestType::adjacent(at, way), TestType::opposite(way)) &&
                window.is_open(cell, way) == (open && grid.neighbour(cell, way) != no_cell);
      }
    });
    CHECK(agree);
  }
}

TEST_CASE("a chunk follows from the seed and its position alone") {
  const EndlessWorld world{3, {8, 8}};
  Workspace workspace;
  Chunk reused = EndlessWorld{4, {2, 2}}.chunk({9, 9});
  std::set<std::uint64_t> prints{fingerprint(EndlessWorld{4, {8, 8}}.chunk({}).maze())};
  for (std::int64_t index = 0; index < 25; ++index) {
    const Coord position{index % 5 - 2, index / 5 - 2};
    const Chunk fresh = world.chunk(position);
    world.load(reused, position, workspace);
    CHECK(reused.maze() == fresh.maze());
    CHECK(std::equal(reused.doors().begin(), reused.doors().end(), fresh.doors().begin(),
                     fresh.doors().end()));
    CHECK(world.chunk_of(fresh.origin()) == position);
    CHECK(world.chunk_of(fresh.origin() + Coord{7, 7}) == position);
    prints.insert(fingerprint(fresh.maze()));
  }
  CHECK(prints.size() == 26);
}

TEST_CASE("a warm view allocates nothing") {
  EndlessView view{EndlessWorld{1, {4, 4}}};
  const auto roam = [&](std::int64_t from) {
    for (std::int64_t index = 0; index < 64; ++index)
      (void)view.passages({from + index % 8 * 4, index / 8 * 4});
  };
  roam(0);
  roam(100);
  CHECK(support::allocations_in([&] { roam(-5000); }).count == 0);
}

TEST_CASE("a bad world, position or stream is an error") {
  CHECK_FALSE(EndlessWorld{1, {0, 4}}.validate());
  CHECK(EndlessWorld{1, {5, 5}}.validate());
  CHECK(EndlessWorld<HexGrid>{1, {5, 4}}.validate().error().message() ==
        "the chunk size is 5 in x, but on these hexagons it must be even");
  CHECK_THROWS_AS((EndlessWorld{1, {0, 4}}.chunk_of({})), Error);
  CHECK_THROWS_AS(EndlessWorld{1}.chunk({world_limit, 0}), Error);
  CHECK_THROWS_AS(EndlessWorld<HexGrid>{1}.window({1, 0}, 4, 4), Error);
  CHECK_THROWS_AS(EndlessRows(0, 1), Error);
}

TEMPLATE_TEST_CASE("a stream of rows is Eller's maze, with no allocation", "", RectGrid, HexGrid,
                   PointyHexGrid) {
  for (const Coord size : {Coord{1, 1}, {1, 5}, {2, 2}, {9, 40}, {70, 7}}) {
    EndlessRows<TestType> rows{size.x, 5};
    Maze maze{TestType{size.x, size.y}};
    const auto fill = [&] {
      for (std::int64_t y = 0; y < size.y; ++y) {
        const auto row = rows.y() + 1 < size.y ? rows.next() : rows.finish();
        std::copy(row.begin(), row.end(), maze.mutable_masks().data() + y * size.x);
      }
    };
    CHECK(support::allocations_in(fill).count == 0);
    CHECK(maze == generate(maze.topology(), 5, Eller{}));
    fill();
    CHECK(support::is_perfect(maze));
  }
}

} // namespace endless_test
