#include <mazelib/draw/text.hpp>
#include <mazelib/draw/tile_text.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <set>

namespace text_test {

using namespace mazelib;

// The passages join each cell of the route to the next.
Maze<AnyGrid> along(const AnyGrid& grid, const std::vector<Cell>& route) {
  Maze maze{grid};
  for (std::size_t at = 1; at < route.size(); ++at)
    for (const Direction direction : directions(grid))
      if (grid.neighbour(route[at - 1], direction) == route[at])
        maze.open(route[at - 1], direction);
  return maze;
}

std::string solved(const AnyGrid& grid, const std::vector<Cell>& route,
                   Charset charset = Charset::ascii) {
  return '\n' + to_text(along(grid, route), {.ends = Endpoints{route.front(), route.back()},
                                             .route = route,
                                             .charset = charset});
}

TEST_CASE("Each shape has its own look in text") {
  CHECK(solved({GridShape::rect, 2, 2}, {0, 1, 3, 2}) == R"(
+---+---+
| S * * |
+---+ * +
| G * * |
+---+---+
)");
  CHECK(solved({GridShape::hex, 2, 2}, {0, 1, 3}) == R"(
 ___
/ S \___
\___* * \
/   \ * /
\___/ G \
    \___/
)");
  CHECK(solved({GridShape::pointy_hex, 2, 2}, {0, 1, 3}) == R"(
 / \ / \
| S * * |
 \ / \ * \
  |   | G |
   \ / \ /
)");
  CHECK(solved({GridShape::triangle, 3, 1}, {0, 1, 2}) == R"(
   ______
  /  *   \
 /S     G \
/__________\
)");
  CHECK(solved({GridShape::rect, 3, 1, {.wrap = Wrap::x, .floors = 2}}, {0, 2, 5}) == R"(
Floor 0
+---+---+---+
< S |   | *U>
+---+---+---+

Floor 1
+---+---+---+
|   |   | GD|
+---+---+---+
)");
  // A box of U+250C, U+2500, U+2510, U+2502, U+2514 and U+2518.
  const std::string bar = "\xE2\x94\x80\xE2\x94\x80\xE2\x94\x80";
  CHECK(solved({GridShape::rect, 1, 1}, {0}, Charset::unicode) ==
        "\n\xE2\x94\x8C" + bar + "\xE2\x94\x90\n\xE2\x94\x82 S \xE2\x94\x82\n\xE2\x94\x94" + bar +
            "\xE2\x94\x98\n");
}

TEST_CASE("Every passage changes the text, in every shape and charset") {
  for (const AnyGrid& grid : support::every_grid(2, 2))
    for (const Charset charset : {Charset::unicode, Charset::ascii}) {
      if (grid.floor_count() > 1 && grid.wrap() != Wrap::none) continue;
      INFO(support::describe(grid));
      auto maze = support::random_walls(grid, 1, 1000);
      std::set<std::string> texts{to_text(maze, {.charset = charset})};
      std::size_t count = 1;
      for_each_passage(Maze{maze}, [&](Passage passage, Cell) {
        maze.close(passage.cell, passage.direction);
        texts.insert(to_text(maze, {.charset = charset}));
        ++count;
      });
      CHECK(texts.size() == count);
      const std::string& text = *texts.begin();
      CHECK(text.find(" \n") == std::string::npos);
      if (charset == Charset::ascii)
        CHECK(std::all_of(text.begin(), text.end(),
                          [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
    }
}

TEST_CASE("Text marks every goal, opens gaps, and ignores the size of rectangles") {
  const Cell goals[] = {1, 2};
  const TextOptions options{
      .ends = Endpoints{0, 2}, .goals = goals, .gaps = true, .charset = Charset::ascii};
  const std::string expected = "+---+---+---+\n  S | G | G\n+---+---+---+\n";
  CHECK(to_text(Maze{RectGrid{3, 1}}, options) == expected);
  CHECK(to_text(Maze{RectGrid{3, 1, {32, 0.1}}}, options) == expected);
  CHECK(!write_text(Maze{RectGrid{30'000'000, 1}}));
}

TEST_CASE("A block map shows the ends and the route, as characters and as CSV") {
  const std::vector<Cell> route{0, 1, 3, 7};
  const auto maze = along({GridShape::rect, 2, 2, {.floors = 2}}, route);
  const TileTextOptions options{.ends = Endpoints{0, 7}, .route = route};
  CHECK(*write_tiles(maze, options) ==
        "#####\n#S**#\n###*#\n###U#\n#####\n\n#####\n#####\n#####\n###G#\n#####\n");
  CHECK(write_csv(maze, options)
            ->starts_with("1,1,1,1,1\n1,2,4,4,1\n1,1,1,4,1\n1,1,1,5,1\n1,1,1,1,1\n\n1,"));
  const std::vector<Cell> bricks{0, 1};
  CHECK(*write_tiles(along({GridShape::hex, 2, 1}, bricks), {.route = bricks}) ==
        "#####\n#.###\n#*###\n#***#\n###*#\n###.#\n#####\n");
}

} // namespace text_test
