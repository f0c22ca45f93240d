#include "reading.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/io/file_terrain.hpp>
#include <mazelib/io/scenario.hpp>

namespace file_terrain_test {

using namespace reading;

TEST_CASE("a file of tiles becomes a terrain, with its moves and its ends") {
  const MazeFile file = accepted("#####\n#S#G#\n#...#\n#####\n");
  const Terrain level = *terrain_of(file);
  const auto is_wall = [](std::int64_t x, std::int64_t y) {
    return x % 4 == 0 || y % 3 == 0 || (x == 2 && y == 1);
  };
  CHECK((level == Terrain{5, 4, is_wall, {.moves = Moves::four}}));
  CHECK((level.tile(file.start) == Coord{1, 1} && level.tile(file.goals[0]) == Coord{3, 1}));
  CHECK((*terrain_of(accepted(*write_json(file))) == level));

  const std::string rows = "height 1\nwidth 2\nmap\n.@\n";
  CHECK(terrain_of(accepted("Type Octile\r\n" + rows))->options().moves == Moves::eight);
  CHECK(terrain_of(accepted(rows))->options().moves == Moves::four);
}

TEST_CASE("a maze with thin walls or other cells is no terrain") {
  CHECK(!terrain_of(to_maze_file(generate(RectGrid{2, 2}, 1), {})));
  CHECK(!terrain_of(MazeFile{Maze{AnyGrid{GridShape::hex, 1, 1}}}));
}

TEST_CASE("a scenario's rows are ends on its map") {
  const Terrain level = *terrain_of(accepted("#####\n#S#G#\n#...#\n#####\n"));
  const auto rows =
      read_scenario("\xEF\xBB\xBFVersion 1\r\n7\ta b.map\t5\t4\t1\t1\t3\t2\t3\t\r\n", level);
  CHECK((*rows == std::vector<Endpoints>{{6, 13}}));
  CHECK(read_scenario("version 1\n\n7 a.map 5 4 1 -1 3 2 3\n", level).error().line() == 3);
}

} // namespace file_terrain_test
