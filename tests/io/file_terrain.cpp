#include "reading.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/io/file_terrain.hpp>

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

} // namespace file_terrain_test
