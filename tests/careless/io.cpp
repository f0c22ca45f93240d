#include "careless/values.hpp"
#include "support/catch.hpp"

#include <mazelib/io/block_map.hpp>
#include <mazelib/io/progress_json.hpp>
#include <mazelib/io/read_json.hpp>
#include <mazelib/io/write_json.hpp>

namespace careless::io_tests {

TEST_CASE("JSON is written exactly when its ends and its route are cells, and then reads back") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const Endpoints ends{any_cell(grid, random), any_cell(grid, random)};
        const Cell route[] = {any_cell(grid, random)};
        const MazeFile file = to_maze_file({maze, ends});
        const auto absent_or_cell = [&](Cell end) { return end == no_cell || is_cell(grid, end); };
        const Result<std::string> text = write_json(file, route);
        REQUIRE(static_cast<bool>(text) == (absent_or_cell(ends.start) &&
                                            absent_or_cell(ends.exit) && is_cell(grid, route[0])));
        if (text) REQUIRE((*read_json(*text) == file));
      },
      2);
}

TEST_CASE("a save is never written so that it reads as damaged") {
  const Result<SavedProgress> saved = read_progress(write_progress({{"\xFF", {-1, -2}}}));
  CHECK((saved->best == Progress{{"\xEF\xBF\xBD", {0, 0}}}));
}

TEST_CASE("a mask with a bad size or no floor is no map of tiles") {
  for (const Mask& floor : {Mask{0, 0}, Mask{-3, 4}, Mask{INT64_MAX, 2}, Mask{9, 9, false}})
    CHECK(!read_tile_mask(floor));
}

} // namespace careless::io_tests
