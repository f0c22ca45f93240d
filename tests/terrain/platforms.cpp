// The platform matrix runs this too, to show that all choose alike among equally good routes. A
// release may choose otherwise than the last, so these values are not pinned.
#include "support/catch.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/navigate/route_index.hpp>
#include <mazelib/terrain/terrain_search.hpp>

namespace platforms_test {
using namespace mazelib;

TEST_CASE("routes on a terrain are the same on every platform") {
  Random random{1};
  Terrain level{60, 40, [&](auto x, auto y) { return random.chance(60) && x + y > 3; }};
  TerrainSearch search;
  Seed hash = 0;
  for (const int mud : {1, 4}) {
    for (std::int64_t y = 0; y < 30; ++y) level.set_cost({30, y}, mud);
    for (const RouteOptions options : {RouteOptions{1, true}, RouteOptions{2, true},
                                       RouteOptions{1, true, 0.5}, RouteOptions{1, true, 0, true}})
      for (const Coord point : search.find(level, {0, 0}, {58, 21}, options).points())
        hash = derive_seed(hash, level.cell(point));
  }
  CHECK(hash == 0x9F95'06B8'8F43'0AA1);
}

TEST_CASE("the route index's routes are the same on every platform") {
  auto maze = generate(RectGrid{20, 20}, 1);
  add_loops(maze, 1, 300);
  Seed hash = 0;
  for (const Cell cell : RouteIndex{maze}.path(0, 399)) hash = derive_seed(hash, cell);
  CHECK(hash == 0x5D10'3497'1254'D300);
}

} // namespace platforms_test
