#include "support/catch.hpp"

#include <mazelib/recipe/any_grid.hpp>

#include <optional>
#include <sstream>

namespace named_directions_test {
using namespace mazelib;

// How many of the calls that take a direction compile with this one.
template <class T, class D>
constexpr int calls_that_take(D way) {
  const bool compiles[] = {(requires(Maze<T> maze) { maze.open(0, way); }),
                           (requires(Maze<T> maze) { maze.close(0, way); }),
                           (requires(Maze<T> maze) { maze.is_open(0, way); }),
                           (requires(Maze<T> maze) { maze.follow(0, way); }),
                           (requires(T grid) { neighbour(grid, 0, way); }),
                           (requires(T grid) { step(grid, 0, way); }),
                           (requires(T grid) { heading(grid, 0, way); })};
  int count = 0;
  for (const bool each : compiles) count += each ? 1 : 0;
  return count;
}
constexpr int all = 7;

struct OwnGrid : GridSize, Compass<8> {
  Cell neighbour(Cell, Direction) const { return no_cell; }
};

TEST_CASE("another shape's direction does not compile") {
  CHECK(calls_that_take<HexGrid>(RectGrid::south) == 0);
  CHECK(calls_that_take<HexGrid>(PointyHexGrid::north_east) == 0);
  CHECK(calls_that_take<RectGrid>(PolarGrid::inward) == 0);
  CHECK(calls_that_take<Floors<Masked<Wrapped<HexGrid>>>>(RectGrid::south) == 0);

  CHECK(calls_that_take<HexGrid>(Direction{3}) == all);
  CHECK(calls_that_take<TriangleGrid>(HexGrid::south) == all);
  CHECK(calls_that_take<Floors<Masked<Wrapped<HexGrid>>>>(HexGrid::south) == all);
  CHECK(calls_that_take<Masked<AnyGrid>>(RectGrid::south) == all);
  CHECK(calls_that_take<OwnGrid>(RectGrid::south) == all);
}

TEST_CASE("a named direction serves wherever a direction does") {
  const Direction west = to_direction(2);
  const Passage passage{5, RectGrid::east};
  const std::optional<Direction> maybe = RectGrid::north;
  const char letters[] = "enws";
  std::string seen;
  for (const auto way : {RectGrid::east, RectGrid::south}) seen += letters[way];
  for (const bool first : {true, false}) seen += letters[first ? RectGrid::north : west];

  auto facing = RectGrid::east;
  facing = RectGrid::next(facing);
  [](Direction& way) { way = RectGrid::next(way); }(facing);
  switch (facing) {
  case RectGrid::west: seen += '!'; break;
  default: break;
  }
  CHECK(seen == "esnw!");
  CHECK((passage.direction == RectGrid::east && maybe == RectGrid::north && facing == west &&
         facing != RectGrid::east));

  std::ostringstream named;
  std::ostringstream plain;
  named << RectGrid::west << facing << int{RectGrid::west};
  plain << west << west << 2;
  CHECK(named.str() == plain.str());
}

} // namespace named_directions_test
