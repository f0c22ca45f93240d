#include <mazelib/draw/text.hpp>
#include <mazelib/draw/tile_text.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <set>
#include <sstream>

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

TEST_CASE("Text shows a player, a trail, and in a fog only the exit and what has been seen") {
  const auto maze = along({GridShape::rect, 3, 2}, {0, 1, 4, 3, 4, 5, 2});
  Fog fog{maze.topology()};
  fog.look(maze, 1);
  TextOptions options{.ends = Endpoints{0, 2},
                      .charset = Charset::ascii,
                      .player = 1,
                      .trail = {0, 1},
                      .fog = &fog};
  CHECK('\n' + to_text(maze, options) == R"(
+---+---+
| S . @ | G
+---+   +

    +---+
)");
  options.charset = Charset::unicode;
  CHECK(to_text(maze, options).find("S \xC2\xB7 @") != std::string::npos);
}

TEST_CASE("In a fog, text does not depend on the passages between hidden cells") {
  for (const AnyGrid& grid : support::every_grid(6, 4)) {
    const auto maze = support::random_walls(grid, 3, 500);
    Random random{5};
    Fog fog{grid};
    std::vector<Cell> all;
    for_each_cell(grid, [&](Cell cell) {
      all.push_back(cell);
      if (random.chance(300)) fog.reveal(cell);
    });
    Maze closed = maze;
    for_each_passage(maze, [&](Passage passage, Cell other) {
      if (!fog.is_revealed(passage.cell) && !fog.is_revealed(other))
        closed.close(passage.cell, passage.direction);
    });
    CHECK(to_text(maze, {.route = all, .fog = &fog}) ==
          to_text(closed, {.route = all, .fog = &fog}));
    const Fog unseen{grid};
    const TextOptions dark{
        .ends = Endpoints{all[0], no_cell}, .gaps = true, .trail = all, .fog = &unseen};
    CHECK(to_text(maze, dark).find_first_not_of("\nFloor 0123") == std::string::npos);
  }
}

TEST_CASE("A window is the part of the whole text that has the player in its middle") {
  for (const AnyGrid& grid : support::every_grid(8, 6))
    for (Cell player = 0; player < grid.index_count(); player += 5) {
      if (!is_cell(grid, player)) continue;
      const auto maze = support::random_walls(grid, 3, 500);
      TextOptions options{.charset = Charset::ascii, .player = player};
      std::istringstream whole{to_text(maze, options)};
      options.window = {13, grid.floor_count() > 1 ? 6 : 5};
      const std::string part = to_text(maze, options);

      std::vector<std::string> rows;
      std::string expected;
      for (std::string row; std::getline(whole, row);)
        if (row.starts_with("Floor")) {
          if (part.starts_with(row + '\n')) expected = row + '\n';
        } else {
          rows.push_back(row + std::string(200, ' '));
        }
      const std::size_t at = part.find('@');
      REQUIRE(at != std::string::npos);
      const std::size_t left = at - (part.rfind('\n', at) + 1);
      const auto above = std::count(part.data() + expected.size(), part.data() + at, '\n');
      auto row =
          std::find_if(rows.begin(), rows.end(), [](auto& text) { return text.find('@') < 200; });
      const std::size_t column = row->find('@');
      CHECK((left == column || left >= 6));
      row -= above;
      for (const auto end = row + 5; row != end; ++row) {
        const std::string cut = row->substr(column - left, 13);
        expected += cut.substr(0, cut.find_last_not_of(' ') + 1) + '\n';
      }
      REQUIRE(part == expected);
    }
  CHECK(!write_text(Maze{RectGrid{3, 3}}, {.window = Coord{-1, 5}}));
}

TEST_CASE("A gap into a hole is marked, and one to the outside is not") {
  for (const GridShape shape : {GridShape::rect, GridShape::hex}) {
    Mask mask{5, 5, true};
    mask.set(2, 2, false);
    const Maze maze{AnyGrid{shape, 5, 5, {.mask = mask}}};
    for_each_cell(maze.topology(), [&](Cell cell) {
      const bool inner = cell % 5 % 4 != 0 && cell / 5 % 4 != 0 && outer_gap(maze.topology(), cell);
      const std::string text = to_text(maze, {.ends = Endpoints{cell, cell}, .gaps = true});
      CHECK((text.find('~') != std::string::npos) == inner);
    });
  }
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
