#include "reading.hpp"
#include "support/grids.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/draw/text.hpp>

namespace post_text_test {

using namespace reading;

const std::string ring = "+---+---+---+\n"
                         "| S         |\n"
                         "+   +---+   +\n"
                         "|   |   | G |\n"
                         "+   +---+   +\n"
                         "|           |\n"
                         "+---+---+---+\n";

TEST_CASE("post-and-wall text may have loops and cells that cannot be reached") {
  const MazeFile file = accepted(ring);
  CHECK((file.maze.topology() == AnyGrid{GridShape::rect, 3, 3}));
  CHECK((file.start == 0 && file.goals == std::vector<Cell>{5}));
  CHECK(steps(file) == 3);
  CHECK(file.maze.passages(4).empty());
  expect_same_however_saved(ring);
  CHECK((accepted(replaced(ring, "+", "o")) == file));
  CHECK((accepted(replaced(ring, "G", "E")) == file));
  CHECK((accepted("Good\n----\n" + ring + "----\n") == file));
}

TEST_CASE("cells may be of any width") {
  CHECK(steps(accepted("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n")) == 3);
  CHECK(steps(accepted("+--+--+\n|S | G|\n+  +  +\n|     |\n+--+--+\n")) == 3);
}

TEST_CASE("gaps in the outer wall lead nowhere, with trailing spaces trimmed too") {
  CHECK(steps(accepted("+   +---+\n  S | G\n+---+   +\n")) == -1);
  CHECK(steps(accepted("+---+---+\n> S | G >\n+---+---+\n")) == -1);
}

TEST_CASE("all goals are kept") {
  const MazeFile file = accepted("o---o---o---o\n| G   S | G |\no   o---o   o\n|     G     |\n"
                                 "o---o---o---o\n");
  CHECK(file.goals == std::vector<Cell>{0, 2, 4});
  CHECK(steps(file) == 1);
}

TEST_CASE("without markers the start is the bottom left and the goal the centre") {
  const auto unmarked = [](int width, int height) {
    return accepted(to_text(Maze{AnyGrid{GridShape::rect, width, height}}));
  };
  CHECK(unmarked(4, 4).start == 12);
  CHECK(unmarked(4, 4).goals == std::vector<Cell>{5, 6, 9, 10});
  CHECK(unmarked(4, 3).goals == std::vector<Cell>{5, 6});
  CHECK(unmarked(3, 3).goals == std::vector<Cell>{4});
  CHECK(unmarked(1, 1).goals == std::vector<Cell>{0});
}

TEST_CASE("damaged post-and-wall text is refused by its line") {
  expect({{replaced(ring, "G", "S"), 4, "one at 0,0 (line 2, column 3) and one at 2,1"},
          {replaced(ring, "G", "?"), 4, "\"?\" in column 11"},
          {replaced(ring, "G", "X"), 4, "stairs"},
          {replaced(ring, "|   |   | G", "|  |    | G"), 4, "column 4 is inside a cell"},
          {replaced(ring, "+   +---+", "+   +- -+"), 3, "whole wall"},
          {ring.substr(0, ring.size() - 5), 7, "needs a post"},
          {ring.substr(0, ring.size() - 14), 6, "cut short"},
          {ring.substr(14), 1, "must be a post"},
          {"  S\n" + replaced(ring, "S", " "), 1, "marker outside"},
          {replaced(ring + "\n" + ring, "S", " "), 8, "two mazes"},
          {replaced(ring, "G", "\x1B"), 4, "\\x1B"}});
}

TEST_CASE("our squares and flat hexagons read back, with wraps, floors, gaps and a route") {
  Seed seed = 0;
  for (const Coord size : {Coord{1, 2}, Coord{5, 1}, Coord{2, 2}, Coord{6, 4}, Coord{7, 5}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y))
      for (int round = 0; round < 8 && grid.shape() <= GridShape::hex && !grid.mask(); ++round) {
        const MazeFile file{
            support::random_walls(grid, ++seed, 300 + 100 * round), 0, {grid.index_count() - 1}};
        const Cell route[] = {1};
        const std::string text =
            to_text(file.maze, {.ends = Endpoints{0, file.goals[0]},
                                .route = route,
                                .gaps = round % 4 < 2,
                                .charset = round % 2 == 0 ? Charset::unicode : Charset::ascii});
        // With no wall at all, nothing shows that the cells are hexagons.
        if (grid.shape() == GridShape::hex && text.find_first_of("_/\\\x95") == std::string::npos)
          continue;
        // A wrap shows only where a passage crosses it, so the passages are what is compared.
        const MazeFile read = accepted(text);
        if (to_edges(read.maze) != to_edges(file.maze) || read.start != 0 ||
            read.goals != file.goals || read.maze.topology().shape() != grid.shape())
          FAIL(support::describe(grid) << "\n" << text);
      }
  CHECK(seed > 100);
}

TEST_CASE("the outside of a masked maze is no short cut between its gaps") {
  Mask horseshoe{6, 5};
  for (int y = 0; y < 3; ++y)
    for (const int x : {2, 3}) horseshoe.set(x, y, false);
  const AnyGrid grid{GridShape::rect, 6, 5, {.mask = horseshoe}};
  const MazeFile file{support::random_walls(grid, 1, 1000), grid.cell(1, 1), {grid.cell(4, 1)}};
  for (const Charset charset : {Charset::unicode, Charset::ascii})
    CHECK((accepted(to_text(file.maze, {.ends = Endpoints{file.start, file.goals[0]},
                                        .gaps = true,
                                        .charset = charset})) == file));
}

TEST_CASE("nor is a hole inside it") {
  Mask pond{5, 5};
  pond.set(2, 2, false);
  const Maze maze = support::random_walls(AnyGrid{GridShape::rect, 5, 5, {.mask = pond}}, 1, 1000);
  CHECK(steps(accepted(to_text(maze, {.ends = Endpoints{11, 13}, .gaps = true}))) == 4);
}

TEST_CASE("masked hexagons are refused, or have the route that they had") {
  Random random{3};
  int read = 0;
  for (Seed seed = 0; seed < 300; ++seed) {
    Mask mask{5, 4};
    for (int hole = 0; hole < 2; ++hole) mask.set(random.below(5), random.below(4), false);
    const AnyGrid grid{GridShape::hex, 5, 4, {.mask = mask}};
    const Endpoints ends{support::random_cell(grid, random), support::random_cell(grid, random)};
    const MazeFile file{support::random_walls(grid, seed, 500), ends.start, {ends.exit}};
    const std::string text = to_text(file.maze, {.ends = ends, .gaps = true});
    const Result<MazeFile> again = read_maze(text);
    if (!again || ends.start == ends.exit) continue;
    ++read;
    if (steps(*again) != steps(file)) FAIL(text);
  }
  CHECK(read > 10);
}

const std::string hexagons = R"( ___     ___
/ S \___/   \
\___     ___/
/   \___  G \
\___/   \___/
    \___/
)";

TEST_CASE("hexagons read the same however they are saved, and have no ends unless marked") {
  const MazeFile file = accepted(hexagons);
  CHECK((file.maze.topology() == AnyGrid{GridShape::hex, 3, 2}));
  CHECK(to_edges(file.maze) == "0 1\n1 2\n1 5\n");
  CHECK(steps(file) == 2);
  expect_same_however_saved(hexagons);
  CHECK((accepted("Hexagons\n________\n" + hexagons) == file));
  CHECK(accepted(replaced(hexagons, "S", " ")).start == no_cell);
  expect({{hexagons.substr(0, hexagons.size() - 10), 5, "cut short"},
          {replaced(hexagons, "    \\___/", " G  \\___/"), 6, "not in a cell or a wall"},
          {replaced(hexagons, "G", "?"), 4, "\"?\" in column 11"}});
}

TEST_CASE("the text of other shapes, and of hexagons with an outline, is refused") {
  Mask notched{6, 6};
  notched.set(5, 5, false);
  for (const AnyGrid& grid :
       {AnyGrid{GridShape::hex, 6, 6, {.mask = notched}}, AnyGrid{GridShape::pointy_hex, 6, 6},
        AnyGrid{GridShape::triangle, 6, 6}, AnyGrid{GridShape::polar, 6, 6}})
    for (const Charset charset : {Charset::unicode, Charset::ascii}) {
      const auto maze = support::random_walls(grid, 1, 400);
      CHECK(!read_maze(to_text(maze, {.ends = Endpoints{0, 14}, .charset = charset})));
    }
}

} // namespace post_text_test
