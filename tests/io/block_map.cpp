#include "reading.hpp"
#include "support/allocations.hpp"

#include <mazelib/draw/tile_text.hpp>
#include <mazelib/io/text_mask.hpp>

namespace block_map_test {

using namespace reading;

const std::string walled = "######\n"
                           "#S#..#\n"
                           "#...G#\n"
                           "######\n";

const std::string terrain = "type octile\nheight 3\nwidth 4\nmap\n"
                            ".@GT\n"
                            "SO.W\n"
                            "....\n";

TEST_CASE("each open tile of a block map is a cell") {
  const MazeFile file = accepted(walled);
  const AnyGrid& grid = file.maze.topology();
  CHECK((grid.size() == Coord{6, 4} && cell_count(grid) == 7));
  CHECK((file.start == grid.cell(1, 1) && file.goals == std::vector{grid.cell(4, 2)}));
  CHECK(steps(file) == 4);
  expect_same_however_saved(walled);
  expect_same_however_saved(replaced(walled, ".", " "));
  CHECK((accepted(replaced(replaced(walled, ".", " "), "G", "E")) == file));
  CHECK((accepted(replaced(walled, "#", "\xE2\x96\x88")) == file));
}

TEST_CASE("a block map needs no border and no markers") {
  CHECK(steps(accepted("S#G\n...\n")) == 4);
  expect_same_however_saved("S#G\n...\n");
  CHECK(steps(accepted("S G")) == 2);
  CHECK(steps(accepted("#.\nGS\n")) == 1);
  CHECK(steps(accepted("S#G\n")) == -1);
  const MazeFile bare = accepted("..\n#.\n");
  CHECK((bare.start == no_cell && bare.goals.empty()));
}

TEST_CASE("spaces at an open side are floor, whether or not they were trimmed") {
  CHECK(steps(accepted("S\n##\nG  #\n")) == 6);
  CHECK(steps(accepted("S \n# \nG \n")) == 4);
  CHECK(steps(accepted("S# \n   \n#G \n## \n")) == 3);
  CHECK(accepted("S# \n   \n#G \n## \n").maze.topology().width() == 3);
  CHECK(steps(accepted("   \nS#G\n")) == 4);
  CHECK(steps(accepted("S# #\n\n ##G\n")) == 5);
}

TEST_CASE("a line that could be a title or a row is refused by its number") {
  expect({{"EGGS\n" + walled, 1, "could be a row or a title"},
          {"Notes\n\nE\n" + walled, 3, "could be a row or a title"},
          {"##x###\n" + walled, 1, "\"x\" in column 3"},
          {"#MAZE#\n" + walled, 1, "could be a row or a title"},
          {walled + "###?##\n", 5, "\"?\" in column 4"},
          {"...\n\n" + walled, 2, "one map or two"},
          {"#####\n#S  #\n\n# # #\n  #G#\n#####\n", 3, "row of floor or a stray line"},
          {walled + "\n" + walled, 5, "one map or two"}});
}

TEST_CASE("other damage to a block map is named") {
  expect(
      {{replaced(walled, "G", "S"), 3, "1,1 (line 2, column 2) and one at 4,2 (line 3, column 5)"},
       {replaced(walled, "#..#", "#.~#"), 2, "\"~\" in column 5"},
       {"##\n##\n", 0, "no open tile"},
       {" \r\n", 0, "empty"},
       {"Dear diary\n", 0, "no maze was found"},
       {std::string{"\xFF\xFE#\0", 4}, 0, "UTF-16"},
       {std::string{"#.\0#", 4}, 0, "zero byte"}});
}

TEST_CASE("our tiles and CSV read back, with two tiles for each step") {
  for (Seed seed = 0; seed < 20; ++seed) {
    const MazeFile file{
        support::random_walls(AnyGrid{GridShape::rect, 5, 4}, seed, 600), 0, {7, 19}};
    const Cell route[] = {0};
    const TileTextOptions options{.ends = Endpoints{0, 19}, .goals = file.goals, .route = route};
    const MazeFile tiles = accepted(*write_tiles(file.maze, options));
    CHECK((accepted(*write_csv(file.maze, options)) == tiles));
    CHECK(tiles.goals.size() == 2);
    CHECK(steps(tiles) == (steps(file) < 0 ? -1 : 2 * steps(file)));
  }
}

TEST_CASE("a table of tiles is read as spreadsheets save it") {
  const std::string table = "2,1,3\n0,0,0\n";
  const MazeFile file = accepted(table);
  CHECK(steps(file) == 4);
  expect_same_however_saved(table);
  for (const std::string& saved :
       {replaced(table, ",", ";"), replaced(table, ",", "\t"), replaced(table, ",", ", "),
        replaced(table, "1", "1.00e+00"), replaced(table, "0", "\"0\""),
        "Level,,\n,,\n" + replaced(table, "\n", ",,\n") + ",,\n"})
    CHECK((accepted(saved) == file));
  expect({{"2,1,3\n0,,0\n", 2, "the blank in field 2"},
          {"2,1,3\n0,0\n0,0,0\n", 2, "each of the map's 3 columns"},
          {"2,1,3\n0,0\n", 2, "could be a row"},
          {"2,1,3\n0,9,0\n0,0,0\n", 2, "field 2"}});
}

TEST_CASE("in a Moving AI map, G and S are ground") {
  MazeFile file = accepted(terrain);
  CHECK((file.start == no_cell && file.goals.empty()));
  CHECK(cell_count(file.maze.topology()) == 8);
  expect_same_however_saved(terrain);
  CHECK((accepted(replaced(terrain, "SO.W", "SO.")) == file));
  file.start = 0;
  file.goals = {2};
  CHECK(steps(file) == 6);
  expect({{replaced(terrain, "height 3", "height 4"), 7, "ends after 3 rows"},
          {replaced(terrain, "height 3", "height 2"), 7, "more rows"},
          {replaced(terrain, "width 4", "width 3"), 5, "this row has 4 tiles"},
          {replaced(terrain, "width 4", "width -4"), 3, "whole number"},
          {replaced(terrain, "width 4\n", ""), 0, "no width"},
          {terrain.substr(0, terrain.size() - 2), 7, "middle of its last row"},
          {replaced(terrain, "O", "#"), 6, "\"#\" in column 2"}});
}

TEST_CASE("a small file cannot ask for much memory") {
  const std::string uneven =
      std::string(9000, '.') + replaced(std::string(9000, '\n'), "\n", "\n#");
  const std::vector<Refusal> claims{
      {replaced(terrain, "height 3\nwidth 4", "height 30000\nwidth 30000"), 7, "ends after"},
      {replaced(terrain, "width 4", "width 300000000"), 3, "longest row"},
      {R"({"format":"mazelib","version":1,"shape":"hex","width":30000,"height":30000,
           "passages":[0]})",
       2, "needs 900000000"},
      {uneven, 0, "too uneven"}};
  CHECK(support::allocations_in([&] { expect(claims); }).bytes < 3'000'000);
}

TEST_CASE("the ink of a text mask is its cells") {
  Mask expected{3, 2};
  expected.set(0, 0, false);
  expected.set(2, 0, false);
  for (const char* text :
       {".#.\n###\n", " X\r\nXXX", "\xEF\xBB\xBFHat\n\n010\n111\n\n", " *\n***\n"})
    CHECK((*read_mask(text) == expected));
  CHECK(read_mask("##\n#o\n##\n").error().line() == 2);
  CHECK(!read_mask("no picture\n"));
}

} // namespace block_map_test
