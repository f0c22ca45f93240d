#include "reading.hpp"

#include <mazelib/draw/tile_text.hpp>
#include <mazelib/io/text_mask.hpp>

#include <array>

namespace tile_forms_test {

using namespace reading;

// One way to save a map. An @ in `row` is the row's number.
struct Form {
  std::array<std::string, 4> symbols; // wall, floor, start and goal
  std::string between{}, row{}, row_end{}, head{}, tail{};
};

std::string spelt(const std::string& map, const Form& form) {
  std::string text = form.head;
  for (detail::Lines lines{map}; !lines.done();) {
    text += replaced(form.row, "@", std::to_string(lines.number()));
    const std::string_view row = lines.next().text;
    for (std::size_t x = 0; x < row.size(); ++x)
      text += (x > 0 ? form.between : "") + form.symbols[std::string_view{"#.SG"}.find(row[x])];
    text += form.row_end.empty() ? "\n" : form.row_end;
  }
  return text + form.tail;
}

std::string random_map(Seed seed) {
  const auto maze = generate(RectGrid{5, 4}, seed);
  return *write_tiles(maze, {.ends = place_endpoints(maze)});
}

const std::array<std::string, 4> hashes{"#", ".", "S", "G"}, spaces{"#", " ", "S", "E"},
    digits{"1", "0", "2", "3"}, quoted{"'#'", "' '", "'S'", "'E'"};

TEST_CASE("a map reads the same in every form") {
  const Form forms[] = {
      {{"█", " ", "A", "B"}},
      {{"%", " ", "P", "."}},
      {{"*", " ", "S", "F"}},
      {{"X", "O", "s", "e"}},
      {{"@", "-", "S", "G"}},
      {{"+", " ", "S", "E"}},
      {{"W", "P", "S", "E"}},
      {{"1", " ", "S", "E"}},
      {{"0", " ", "S", "E"}},
      {{"X", "O", "A", "B"}, ","},
      {{"⬛\uFE0F", "⬜\uFE0F", "🟢", "🔴"}},
      {{"🟦", "  ", "🟢", "🏁"}},
      {{"██", "  ", "S ", " G"}},
      {{"##", "..", "SS", "GG"}},
      {{"###", "   ", " S ", " G "}},
      {{"██", "░░", "S░", "░G"}},
      {hashes, " "},
      {hashes, "   "},
      {digits, " | ", "| ", " |\n"},
      {digits, ",", "", ";\n"},
      {digits, ", ", "  - [", "]\n", "maze:\n"},
      {digits, ", ", "  new int[] {", "},\n", "int[][] maze = {\n", "};\n"},
      {spaces, " "},
      {hashes, ","},
      {hashes, "", "", "", "9 11\n"},
      {hashes, "", "", "", "Level 10\n========\n", "Good luck.\n"},
      {digits},
      {digits, "", "", "", "11 9\n"},
      {digits, " ", "", "", "9 11\n1 1\n7 9\n"},
      {digits, " ", "", "", "9 11\n", "1 1\n7 9\n"},
      {digits, " ", "", "", "# 1 is a wall\n"},
      {digits, ", ", " {", "}, /* row */\n", "static int maze[9][11] = {", "};\n"},
      {digits, "\t"},
      {digits, ";", "", "", "Maze;;\n"},
      {{"1", "", "2", "3"}, ","},
      {{"1", "", "S", "G"}, "\t"},
      {{"1.0", "0.0", "2.0", "3.0"}, "  "},
      {{"\"1\"", "\"0\"", "\"2\"", "\"3\""}, ","},
      {digits, ",", "", "", "0,1,2,3,4,5,6,7,8,9,10\n"},
      {digits, ",", "@,", "", ",0,1,2,3,4,5,6,7,8,9,10\n"},
      {digits, ",", "@,", "", ",a,b,c,d,e,f,g,h,i,j,k\n"},
      {digits, "  ", "@  ", "", "   0  1  2  3  4  5  6  7  8  9  10\n",
       "\n[9 rows x 11 columns]\n"},
      {digits, ", ", "[", "]\n"},
      {digits, ",", "[", "],", "[", "]"},
      {digits, " ", " [", "]\n", "[", "]"},
      {{"1.", "0.", "2.", "3."}, " ", " [", "]\n", "array([", "], dtype=float32)"},
      {digits, ",\n    ", "  [\n    ", "\n  ],\n", "[\n", "]\n"},
      {digits, ", ", "  [", "],  # row\n",
       "# 1 = wall\nmaze = [\n#  0  1  2  3  4  5  6  7  8  9  10\n", "]\nstart = (1, 1)\n"},
      {digits, ",", "\t{", "}, // row\n", "#define N 9\nint maze[9][11] = {\n", "};\n"},
      {digits, ",", "/* @ */ {", "},\n", "int[][] maze = new int[][] {\n", "};\n"},
      {digits, ",", "{", "},\n", "{", "}"},
      {digits, ", ", "  ", ",\n", "const char maze[] = {\n", "};\n"},
      {digits, " ", "", ";\n", "M = [", "];\n"},
      {quoted, ", ", "[", "],\n", "const maze = [\n", "];\n"},
      {quoted, " ", " [", "]\n"},
      {spaces, "", "    \"", "\",\n", "maze = [\n", "]\n"},
      {digits, "", "  list('", "'),\n", "maze = [\n", "]\n"},
      {spaces, "", "\"", "\\n\" +\n", "String maze =\n", "\"\";\n"},
      {spaces, "", "", "", "maze = \"\"\"\\\n", "\"\"\"\n"},
      {hashes, "", "", "", "const maze = `", "`;\n"},
      {hashes, "", "", "", "A maze:\n```text\n", "```\n"}};
  for (Seed seed = 0; seed < 6; ++seed) {
    const std::string map = random_map(seed);
    const MazeFile expected = accepted(map);
    CHECK(expected.assumed.empty());
    for (const Form& form : forms) {
      const std::string text = spelt(map, form);
      INFO(text);
      CHECK((accepted(replaced(text, "\n", seed % 2 == 0 ? "\n" : "\r\n")) == expected));
    }
  }
}

TEST_CASE("a legend settles what the file leaves open") {
  const std::string map = random_map(1);
  const MazeFile expected = accepted(map);
  const std::string inverse = spelt(map, {{"0", "1", "2", "3"}, ","});
  const std::string codes = spelt(map, {{"17", "-1", "8", "90"}, ","});
  const std::string letters = spelt(map, {{"q", "r", "t", "u"}});
  expect({{inverse, 0, "--wall"}, {codes, 2, "could be wall or floor"}, {letters, 2, "--start"}});
  CHECK((accepted(inverse, {.wall = "0"}) == expected));
  CHECK((accepted(inverse, {.floor = "1"}) == expected));
  CHECK((accepted(codes, {.wall = "5,17", .start = "8", .goal = "90"}) == expected));
  CHECK((accepted(letters, {.wall = "q", .start = "t", .goal = "u"}) == expected));
  CHECK(accepted(letters, {.wall = "q", .start = "t", .goal = "u"}).assumed.empty());
  CHECK(!read_maze(letters, {.wall = "q", .floor = "r"}));
  CHECK(!read_maze(map, {.wall = "#", .floor = "#"}));
  CHECK(!read_maze(*write_json(expected), {.wall = "#"}));
  // Without its border, it still has corridors of 1.
  std::string inner;
  for (std::size_t y = 1; y < 8; ++y) inner += inverse.substr(22 * y + 2, 17) + "\n";
  expect({{inner, 0, "--wall"}});
  // A few blocks in a field are no corridors, and `read_csv` has its own legend.
  CHECK(steps(accepted("0,0,0,0,0\n0,2,1,3,0\n0,0,0,0,0\n")) == 4);
  CHECK(read_csv(inverse)->maze.topology().contains(0));
}

TEST_CASE("what was not said is reported") {
  const MazeFile file = accepted("* ***\n*   *\n*** *\n");
  CHECK(steps(file) == 4);
  CHECK(file.assumed ==
        "\"*\" for walls, the gap at 1,0 for the start, the gap at 3,2 for the goal");
  CHECK(steps(accepted("#####\n#S  #\n### #\n")) == 3);
  CHECK(accepted("# # #\n#   #\n### #\n").start == no_cell);
}

TEST_CASE("ghosts are not goals") {
  const std::string level = "%%%%%%%\n%G P .%\n%%%%%%%\n";
  expect({{level, 0, "--goal"}});
  CHECK(accepted(level, {.goal = "."}).goals == std::vector<Cell>{12});
}

TEST_CASE("no row is dropped, shifted or added in silence") {
  CHECK(steps(accepted("S#G\n... // the way\n")) == 4);
  CHECK(steps(accepted("m = \"\"\"...\nS#G\n\"\"\"\n")) == 4);
  CHECK(accepted("0,1,2,3\n0,1,0,0\n0,0,0,1\n").maze.topology().height() == 2);
  CHECK(accepted(",a,b\n0,0,1\n1,0,0\n2,1,0\n").maze.topology().width() == 2);
  CHECK(accepted("0,1,2\n0,0,3\n").maze.topology().height() == 2);
  expect({{"S#.G\n.#..\n.... the way round\n", 3, "could be a row"},
          {"m = [\n \"S..#\",\n \"##.#\",\n \"#G.#\",\n \"#..#\n]\n", 5, "could be a row"},
          {"m = [\n ####',\n 'S..#',\n '##.#',\n '#G.#'\n]\n", 2, "could be a row"},
          {"top: ....\nS#.G\n.#..\n", 1, "could be a row"},
          {"######\n\tG\n#S####\n", 2, "tab"},
          {"1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", 1, "could be a row"},
          {"11111\n1001\n10001\n11111\n", 2, "5 columns"},
          {"a = [[1,0],[0,0]]\nb = [[1,1],[0,0]]\n", 1, "among the rows"}});
}

TEST_CASE("a note on the first or last row never hides it") {
  const std::string map = random_map(2);
  const MazeFile expected = accepted(map);
  for (const Form& form : {Form{{"X", ".", "S", "G"}}, Form{digits, " "}, Form{digits, "\t"},
                           Form{digits, ","}, Form{spaces, ","}})
    for (const char* note : {" ; the wall", " exit, here", " (outer wall)", " <- here"}) {
      const std::string text = spelt(map, form);
      for (const std::size_t end : {text.find('\n'), text.size() - 1}) {
        const std::string noted = std::string{text}.insert(end, note);
        INFO(noted);
        const Result<MazeFile> file = read_maze(noted);
        CHECK((file ? *file == expected : file.error().line() == (end < text.size() - 1 ? 1 : 9)));
      }
    }
}

TEST_CASE("a margin is no way round a wall with an entrance") {
  const std::string map = "#####\n  # #\n### #\n#S  #\n#####\n";
  CHECK((accepted("  " + replaced(map, "\n", "\n  ")) == accepted(map)));
  CHECK(accepted("  S#\n   G\n").assumed == "the blanks on the left for floor");
}

TEST_CASE("wide tiles need no border") {
  const std::string map = "S.#....\n#.#.##.\n....#..\n.##...#\n...#..G\n";
  for (const Form& form : {Form{{"██", "  ", "S ", "G "}}, Form{spaces, " "}})
    CHECK((accepted(spelt(map + ".#...#.\n", form)) == accepted(map + ".#...#.\n")));
}

TEST_CASE("a title leaves a small map as it is") {
  for (const char* map : {"#..#.\n", "3,2,1\n", "1,3\n0,2\n", "0\t0\n0\t0\n"})
    for (const std::string title : {"Level 3\n", "Size: 10x10\n"})
      CHECK((accepted(title + map) == accepted(map)));
  CHECK((accepted("S#G\n...\n\n0 1\n2 3\n1 0\n") == accepted("S#G\n...\n")));
  CHECK((accepted("10 10\n1,3\n0,2\nbest: 12\n") == accepted("1,3\n0,2\n")));
}

TEST_CASE("row numbers may be in quotation marks") {
  std::string frame = "\"\",\"V1\",\"V2\"\n";
  for (int row = 1; row <= 11; ++row) frame += '"' + std::to_string(row) + "\",0,1\n";
  CHECK((accepted(frame).maze.topology().size() == Coord{2, 11}));
}

TEST_CASE("thick walls that are as high as wide stay as they are") {
  CHECK(accepted("########\n########\n##S.##G.\n##..##..\n##......\n##......\n")
            .maze.topology()
            .width() == 8);
}

TEST_CASE("other formats are refused") {
  expect({{"<map tilewidth=\"8\"><data>\n1,1,1\n1,0,1\n</data></map>\n", 0, "Tiled"},
          {"{\"tilewidth\": 8, \"data\": [1,0]}", 0, "Tiled"},
          {"<svg>\n0,1,0\n0,0,0\n</svg>\n", 0, "XML"},
          {"P2\n3 2\n1\n0 1 0\n0 1 0\n", 0, "picture"},
          {"P1 3 2\n0 1 0\n0 1 0\n", 0, "picture"},
          {"%PDF-1.4\n1 0 0 1\n0 1 0 0\n", 0, "PDF"}});
  for (const char* text : {"0 1\n1 2\n2 5\n5 6\n", "name,age\nAnn,1\nBob,0\n", "Well\n...\nno.\n",
                           "{\"grid\": [[1,0],[0,0]]}", "9,5,3\n12,5,6\n"}) {
    INFO(text);
    CHECK(!read_maze(text));
  }
}

TEST_CASE("a grid of numbers has no usual markers") {
  const std::uint32_t numbers[] = {2, 0, 3, 7, 0, 3, 2, 0, 70000};
  CHECK(steps(*read_tile_numbers(numbers, 3)) == 2);
  CHECK(steps(*read_tile_numbers(numbers, 3, {.wall = "2,3", .start = "7", .goal = "70000"})) == 3);
  for (const std::int64_t width : {-1, 0, 2, 10}) CHECK(!read_tile_numbers(numbers, width));
}

TEST_CASE("a mask of the floor has a passage between each two tiles that touch") {
  Random random{3};
  for (int round = 0; round < 300; ++round) {
    Mask floor{1 + random.below(19), 1 + random.below(5)};
    for (std::int64_t y = 0; y < floor.height(); ++y)
      for (std::int64_t x = y == 0 ? 1 : 0; x < floor.width(); ++x)
        floor.set(x, y, random.chance(650));
    std::vector<std::uint8_t> masks;
    for (std::int64_t y = 0; y < floor.height(); ++y)
      for (std::int64_t x = 0; x < floor.width(); ++x) {
        masks.push_back(0);
        for (const Direction way : DirectionSet::all(4))
          if (const Coord next = RectGrid::adjacent({x, y}, way);
              floor.at(x, y) && floor.at(next.x, next.y))
            masks.back() |= bit_of(way);
      }
    const MazeFile file = *read_tile_mask(floor);
    REQUIRE(std::equal(masks.begin(), masks.end(), file.maze.masks().begin()));
  }
}

TEST_CASE("two gaps in the border of a mask of the floor are its ends") {
  const MazeFile file = *read_tile_mask(*read_mask(".#...\n.###.\n...#.\n"));
  CHECK((file.start == 1 && file.goals == std::vector<Cell>{13}));
}

TEST_CASE("a mask's separators are not holes") {
  Mask ring{3, 3};
  ring.set(1, 1, false);
  for (const char* text : {"1 1 1\n1 0 1\n1 1 1\n", "1,1,1\n1,0,1\n1,1,1\n",
                           "# # #\n#   #\n# # #\n", "X X X\nX . X\nX X X\n"})
    CHECK((*read_mask(text) == ring));
}

} // namespace tile_forms_test
