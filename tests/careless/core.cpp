#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/core/cell_map.hpp>

#include <string>

namespace careless::core_tests {

Cell real_neighbour(const AnyGrid& grid, Cell cell, Direction way) {
  return is_cell(grid, cell) && way < grid.direction_count() ? grid.neighbour(cell, way) : no_cell;
}

TEST_CASE("a maze has no passage where it has no cell or direction") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Cell cell = any_cell(grid, random);
    const Direction way = any_direction(random);
    const bool open = is_cell(grid, cell) && way < 8 && (maze.masks()[cell] >> way & 1) != 0;
    REQUIRE(maze.passages(cell).bits == (is_cell(grid, cell) ? maze.masks()[cell] : 0));
    REQUIRE(maze.is_open(cell, way) == open);
    REQUIRE(maze.follow(cell, way) == (open ? grid.neighbour(cell, way) : no_cell));
    REQUIRE(neighbour(grid, cell, way) == real_neighbour(grid, cell, way));
  });
}

TEST_CASE("an edit that cannot be made changes nothing and says so") {
  on_every_maze([](const Maze<AnyGrid>& before, Random& random) {
    const Cell cell = any_cell(before.topology(), random);
    const Direction way = any_direction(random);
    const bool possible = real_neighbour(before.topology(), cell, way) != no_cell;
    Maze maze = before;
    REQUIRE((maze.open(cell, way) == possible && maze.is_open(cell, way) == possible));
    REQUIRE((support::is_consistent(maze) && (possible || maze == before)));
    REQUIRE((maze.close(cell, way) == possible && maze.close(cell, way) == possible));
    REQUIRE((!maze.is_open(cell, way) && support::is_consistent(maze)));
    REQUIRE((possible || maze == before));
  });
}

TEST_CASE("a floor or a cell that is not there is on no floor") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Cell cell = any_cell(grid, random);
    const Cell floor = random.chance(800) ? random.below(5) : no_cell;
    const Cell per_floor = grid.index_count() / grid.floor_count();
    const bool inside = cell < grid.index_count();
    REQUIRE(floor_of(grid, cell) == (inside ? cell / per_floor : no_cell));
    REQUIRE(
        on_floor(grid, cell, floor) ==
        (inside && floor < grid.floor_count() ? floor * per_floor + cell % per_floor : no_cell));
    int strays = 0;
    for_each_cell_in(grid, {any_point(random), any_point(random)}, floor, [&](Cell seen) {
      strays += !is_cell(grid, seen) || floor_of(grid, seen) != floor;
    });
    REQUIRE(strays == 0);
  });
}

TEMPLATE_TEST_CASE("outside a cell map a read gives the initial value, and a write is lost", "",
                   bool, int) {
  const RectGrid grid{3, 2};
  CellMap<TestType> map{grid, TestType{1}};
  const CellMap<TestType> before = map;
  for (const Cell cell : {Cell{6}, Cell{1'000'000}, no_cell}) {
    map[cell] = TestType{};
    CHECK((map[cell] == TestType{1} && before[cell] == TestType{1} && map == before));
  }
  CellMap<TestType> unsized;
  unsized[0] = TestType{1};
  CHECK(unsized[0] == TestType{});
}

TEST_CASE("a cell map of objects loses a write outside too") {
  CellMap<std::string> names{RectGrid{3, 2}, "nobody"};
  names[no_cell] += " at all";
  names[5] = "minotaur";
  CHECK((names[no_cell] == "nobody" && names[4] == "nobody" && names[5] == "minotaur"));
}

TEST_CASE("a maze is not handed to a topology that it does not fit") {
  const auto maze = generate(RectGrid{6, 4}, 1);
  Mask holed{6, 4};
  holed.set(2, 2, false);
  CHECK_THROWS_AS((Maze{RectGrid{6, 5}, maze}), Error);
  CHECK_THROWS_AS((Maze{RectGrid{4, 6}, maze}), Error);
  CHECK_THROWS_AS((Maze{AnyGrid{GridShape::rect, 4, 6}, maze}), Error);
  CHECK_THROWS_AS((Maze{AnyGrid{GridShape::hex, 6, 4}, maze}), Error);
  CHECK_THROWS_AS((Maze{AnyGrid{GridShape::rect, 6, 4, {.mask = holed}}, maze}), Error);
  CHECK(fingerprint(Maze{AnyGrid{GridShape::rect, 6, 4, {.wrap = Wrap::xy}}, maze}) ==
        fingerprint(maze));
}

TEST_CASE("sets, draws and results answer when there is nothing to give") {
  const DirectionSet some{0b0101};
  for (unsigned number = max_directions; number < 256; ++number) {
    const Direction way = to_direction(number);
    REQUIRE((!some.contains(way) && some.with(way) == some && some.without(way) == some));
  }
  CHECK((DirectionSet{}.front() == max_directions && some[no_cell] == max_directions));
  CHECK(Random{1}.below(0) == 0);
  CHECK(Result<int>{3}.error().message().empty());
}

} // namespace careless::core_tests
