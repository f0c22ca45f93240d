#include "reading.hpp"
#include "support/grids.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/draw/text.hpp>
#include <mazelib/io/edges.hpp>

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

// The steps from the start to each cell that it reaches. Empty margins and enclosed holes of a mask
// are not kept, so this is what is compared.
std::vector<int> reach(const MazeFile& file) {
  std::vector<int> all = support::oracle_distances(file.maze, file.start);
  std::erase(all, -1);
  std::sort(all.begin(), all.end());
  return all;
}

TEST_CASE("our squares, hexagons and triangles read back, with all that they can have") {
  Seed seed = 0;
  for (const Coord size : {Coord{1, 2}, Coord{5, 1}, Coord{2, 2}, Coord{6, 4}, Coord{7, 5}})
    for (const AnyGrid& whole : support::every_grid(size.x, size.y))
      for (int round = 0; round < 8 && whole.shape() != GridShape::polar; ++round) {
        Random random{++seed};
        GridOptions options = whole.options();
        if (options.mask) options.mask = support::speckled_mask(whole, seed);
        if (options.mask && options.mask->count() > 2) options.mask->set(0, 0, random.chance(500));
        const AnyGrid grid{whole.shape(), size.x, size.y, options};
        const Endpoints ends{support::random_cell(grid, random),
                             support::random_cell(grid, random)};
        if (ends.start == ends.exit) continue;
        const MazeFile file{
            support::random_walls(grid, seed, 300 + 50 * (round % 8)), ends.start, {ends.exit}};
        const auto route = shortest_path(file.maze, ends);
        const std::string text =
            to_text(file.maze, {.ends = ends,
                                .route = route,
                                .gaps = round % 4 < 2,
                                .charset = round % 2 == 0 ? Charset::unicode : Charset::ascii});
        const Result<MazeFile> read = read_maze(text);
        INFO(support::describe(grid) << "\n" << text);
        // A tiny maze may have so few walls that nothing shows its shape.
        if (!read && size.x * size.y <= 5 && (grid.mask() || grid.wrap() != Wrap::none)) continue;
        if (!read) FAIL(read.error().message());
        if (read->start == no_cell || reach(*read) != reach(file) || steps(*read) != steps(file) ||
            read->maze.topology().shape() != grid.shape() ||
            (!grid.mask() && to_edges(read->maze) != to_edges(file.maze)))
          FAIL("it is another maze");
      }
  CHECK(seed > 1000);
}

TEST_CASE("the outside of a masked maze is no short cut between its gaps") {
  Mask horseshoe{6, 5};
  for (int y = 0; y < 3; ++y)
    for (const int x : {2, 3}) horseshoe.set(x, y, false);
  for (const GridShape shape :
       {GridShape::rect, GridShape::hex, GridShape::pointy_hex, GridShape::triangle})
    for (const Charset charset : {Charset::unicode, Charset::ascii}) {
      const AnyGrid grid{shape, 6, 5, {.mask = horseshoe}};
      const MazeFile file{support::random_walls(grid, 1, 1000), grid.cell(1, 1), {grid.cell(4, 1)}};
      CHECK((accepted(to_text(file.maze, {.ends = Endpoints{file.start, file.goals[0]},
                                          .gaps = true,
                                          .charset = charset})) == file));
    }
}

TEST_CASE("nor is a hole inside it") {
  Mask pond{5, 5};
  pond.set(2, 2, false);
  const Maze maze = support::random_walls(AnyGrid{GridShape::rect, 5, 5, {.mask = pond}}, 1, 1000);
  CHECK(steps(accepted(to_text(maze, {.ends = Endpoints{11, 13}, .gaps = true}))) == 4);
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
  expect({{hexagons.substr(0, hexagons.size() - 24), 4, "not in a cell"},
          {replaced(hexagons, "\\___/   \\___/", "    /        "), 5, "more than two gaps"},
          {replaced(hexagons, "    \\___/", "G   \\___/"), 6, "wall"},
          {replaced(hexagons, "G", "?"), 4, "\"?\" in column 11"}});
}

TEST_CASE("a row of triangles that is open at both ends is no map of tiles") {
  const MazeFile file{support::random_walls(AnyGrid{GridShape::triangle, 8, 1}, 1, 1000), 0, {7}};
  CHECK((accepted("   ________________________\n                       G\n  S\n"
                  "________________________\n") == file));
}

TEST_CASE("the text of rings is refused") {
  const auto maze = support::random_walls(AnyGrid{GridShape::polar, 6, 6}, 1, 400);
  for (const Charset charset : {Charset::unicode, Charset::ascii})
    CHECK(!read_maze(to_text(maze, {.ends = Endpoints{0, 14}, .charset = charset})));
}

TEST_CASE("without markers, two gaps in the border are the ends") {
  for (const GridShape shape :
       {GridShape::rect, GridShape::hex, GridShape::pointy_hex, GridShape::triangle}) {
    const MazeFile file{support::random_walls(AnyGrid{shape, 7, 5}, 2, 800), 1, {32}};
    const std::string text = to_text(file.maze, {.ends = Endpoints{1, 32}, .gaps = true});
    for (const std::string& saved :
         {replaced(text, "S", " "), replaced(replaced(text, "S", " "), "G", " ")})
      CHECK((accepted(saved) == file));
    expect_same_however_saved(text);
  }
  const MazeFile file = accepted("+  +--+\n|     |\n+--+  +\n");
  CHECK(file.assumed == "the gap at 0,0 for the start, the gap at 1,0 for the goal");
  CHECK(accepted("+  +--+\n|     |\n+--+--+\n").start == no_cell);
}

TEST_CASE("markers may be other letters, and may be set into the border") {
  CHECK(steps(accepted("+-S-+---+\n|       |\n+---+-E-+\n")) == 1);
  CHECK(steps(accepted("+--+--+\nA     B\n+--+--+\n")) == 1);
  CHECK((accepted(replaced(replaced(ring, "S", "1"), "G", "$"), {.start = "1", .goal = "$"}) ==
         accepted(ring)));
  expect({{replaced(ring, "|           |", "| B         |"), 6, "is no marker"}});
}

// The maze in cells of this width, with `post(walls)` for the post that those walls meet at.
template <class Post>
std::string drawn(const Maze<AnyGrid>& maze, int width, const char* level, const char* upright,
                  Post post) {
  const AnyGrid& grid = maze.topology();
  const auto wall = [&](Coord a, Coord b) {
    const Cell from = grid.cell(a), to = grid.cell(b);
    if (from == no_cell || to == no_cell) return from != to;
    return !maze.passages(from).contains(a.x == b.x ? RectGrid::south : RectGrid::east);
  };
  std::string text;
  for (int y = 0; y <= grid.height(); ++y) {
    std::string cells;
    for (int x = 0; x <= grid.width(); ++x) {
      const bool east = wall({x, y - 1}, {x, y}), south = wall({x - 1, y}, {x, y});
      text += post(east + 2 * wall({x - 1, y - 1}, {x, y - 1}) +
                   4 * wall({x - 1, y - 1}, {x - 1, y}) + 8 * south);
      cells += (south ? upright : " ") + std::string(static_cast<std::size_t>(width), ' ');
      for (int column = 0; column < width; ++column) text += east ? level : " ";
    }
    text += "\n" + cells + "\n";
  }
  return text;
}

TEST_CASE("squares read in heavy and double box drawing and in underscores, at any width") {
  const char* const heavy[] = {" ", "╺", "╹", "┗", "╸", "━", "┛", "┻",
                               "╻", "┏", "┃", "┣", "┓", "┳", "┫", "╋"};
  const char* const twin[] = {" ", "═", "║", "╚", "═", "═", "╝", "╩",
                              "║", "╔", "║", "╠", "╗", "╦", "╣", "╬"};
  for (Seed seed = 0; seed < 40; ++seed) {
    const auto maze = support::random_walls(AnyGrid{GridShape::rect, 7, 5}, seed, 500);
    const int width = static_cast<int>(seed % 5) + 1;
    const std::string plain = drawn(maze, width, "-", "|", [](int /*walls*/) { return "+"; });
    CHECK((accepted(plain).maze == maze));
    CHECK((accepted(drawn(maze, width, "━", "┃", [&](int walls) { return heavy[walls]; })).maze ==
           maze));
    CHECK((accepted(drawn(maze, width, "═", "║", [&](int walls) { return twin[walls]; })).maze ==
           maze));

    // Each row of posts moves up into the row of cells above it.
    const std::size_t line = plain.find('\n') + 1;
    std::string under, cells(line, ' ');
    for (std::size_t at = 0; at < plain.size(); at += 2 * line) {
      for (std::size_t x = 0; x + 1 < line; ++x)
        under +=
            plain[at + x] == '-' || (plain[at + x + 1] == '-' && cells[x] == ' ' && seed % 2 == 0)
                ? '_'
                : cells[x];
      under += '\n';
      cells = plain.substr(at + line, line);
    }
    if (width < 4) CHECK((accepted("A title\n" + under).maze == maze));
  }
  CHECK(steps(accepted(" ___\n| | |\n|S_G|\n")) == 1);
  expect({{" ___\n|S| |\n|___|\n", 2, "hides whether there is a wall"}});
}

} // namespace post_text_test
