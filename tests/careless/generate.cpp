#include "careless/values.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/bridges.hpp>
#include <mazelib/generate/depth_first_carver.hpp>
#include <mazelib/generate/endless_view.hpp>
#include <mazelib/generate/prune.hpp>
#include <mazelib/generate/symmetric.hpp>

namespace careless::generate_tests {

TEST_CASE("pruning keeps nothing for an end that is not a cell") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const Endpoints ends{any_cell(maze.topology(), random), any_cell(maze.topology(), random)};
    if (is_cell(maze.topology(), ends.start) || is_cell(maze.topology(), ends.exit)) return;
    Maze with = maze;
    Maze without = maze;
    prune(with, 1, 600, ends);
    prune(without, 1, 600);
    REQUIRE(with == without);
  });
}

TEST_CASE("a carver that is handed another maze begins it afresh") {
  const AnyGrid grids[] = {{GridShape::rect, 6, 4},  {GridShape::rect, 4, 6},
                           {GridShape::hex, 4, 6},   {GridShape::hex, 4, 6, {.wrap = Wrap::xy}},
                           {GridShape::polar, 6, 9}, {GridShape::rect, 1, 2}};
  DepthFirstCarver carver{7};
  for (const AnyGrid& grid : grids) {
    Maze abandoned{RectGrid{6, 4}};
    REQUIRE_FALSE(carver.advance(abandoned, 5));
    Maze maze{grid};
    while (!carver.advance(maze, 5)) {
    }
    REQUIRE(maze == generate(grid, 7));
  }
}

TEST_CASE("an endless world has no passage past its limit, nor a chunk outside itself") {
  const EndlessWorld<HexGrid> world{3, {4, 4}};
  EndlessView view{world};
  const auto chunk = world.chunk({-1, 2});
  for (const Coord cell : {Coord{INT64_MIN, 0}, {0, INT64_MAX}, {world_limit + 1, 0}})
    CHECK((view.passages(cell).empty() && !view.is_open(cell, HexGrid::north)));
  for (const Coord cell : {Coord{0, 8}, {-5, 8}, {-1, 12}, {INT64_MAX, INT64_MIN}})
    CHECK(chunk.passages(cell).empty());
  CHECK_FALSE(chunk.passages({-1, 11}).empty());
  CHECK_FALSE(view.is_open({0, 0}, to_direction(200)));
}

TEST_CASE("a mirror has no twin for what is not there, and fits only its own grid") {
  const AnyGrid grid{GridShape::rect, 6, 4}, bad{GridShape::rect, 0, 4};
  const Mirror mirror = *Mirror::create(grid, Symmetry::mirror_x);
  CHECK(mirror.twin(0) == 5);
  for (const Cell twin :
       {mirror.twin(24), mirror.twin(no_cell), mirror.twin(0, 1), Mirror{}.twin(0)})
    CHECK(twin == no_cell);
  CHECK(!Mirror::create(bad, Symmetry::turn));
  CHECK(!Mirror::create(grid, Symmetry{9}));
  CHECK_THROWS_AS(bridged_mask(bad), Error);
  Maze other = generate(AnyGrid{GridShape::rect, 4, 6}, 1);
  CHECK_THROWS_AS(make_symmetric(other, 1, mirror), Error);
  CHECK_THROWS_AS(braid(other, 1, 500, mirror), Error);
  CHECK_THROWS_AS(bridged_mask(other.topology(), mirror), Error);
}

TEST_CASE("a mirror leaves whole passages in a maze that is not fit for it") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const auto mirror = Mirror::create(maze.topology(), static_cast<Symmetry>(random.below(5)));
        if (!mirror) return;
        Maze folded = maze, reworked = maze;
        make_symmetric(folded, 1, *mirror);
        prune(reworked, 1, 500, {}, *mirror);
        braid(reworked, 1, 500, *mirror);
        REQUIRE((support::is_consistent(folded) && support::is_consistent(reworked)));
      },
      2);
}

} // namespace careless::generate_tests
