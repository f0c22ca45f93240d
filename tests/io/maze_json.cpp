#include "reading.hpp"
#include "support/allocations.hpp"
#include "support/grids.hpp"

#include <cstring>

namespace maze_json_test {

using namespace reading;

// Version 1, which every later release must read, and write for this maze.
const std::string frozen = R"({
  "format": "mazelib",
  "version": 1,
  "shape": "rect",
  "width": 4,
  "height": 2,
  "wrap": "none",
  "floors": 1,
  "start": 0,
  "exit": 6,
  "goals": [3,6],
  "solution": [0,1,5,6],
  "mask": [
    1,1,0,1,
    0,1,1,1
  ],
  "passages": [
    1,12,0,8,
    0,3,5,6
  ]
}
)";

TEST_CASE("the JSON of version 1 stays as it is") {
  const MazeFile file = accepted("S.#G\n#.G.\n");
  CHECK(*write_json(file, std::vector<Cell>{0, 1, 5, 6}) == frozen);
  CHECK((accepted(frozen) == file));
  CHECK(to_edges(file.maze) == "0 1\n1 5\n3 7\n5 6\n6 7\n");
}

TEST_CASE("JSON reads back equal for every topology") {
  Seed seed = ~Seed{0};
  for (const Coord size : {Coord{1, 1}, Coord{2, 2}, Coord{6, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) {
      const Recipe recipe{.shape = grid.shape(),
                          .width = size.x,
                          .height = size.y,
                          .seed = --seed,
                          .mask = grid.options().mask,
                          .wrap = grid.wrap(),
                          .floors = grid.floor_count()};
      MazeFile file{support::random_walls(grid, seed, 600)};
      if (seed % 3 != 0) file = to_maze_file(*build(recipe), recipe);
      if (accepted(*write_json(file)) != file) FAIL(support::describe(grid));
    }
  CHECK(~seed > 100);
}

TEST_CASE("a seed is a string, which JavaScript does not round") {
  MazeFile file = to_maze_file(Maze{PolarGrid{4, 3}}, {0, 1});
  file.recipe = Recipe{.shape = GridShape::polar, .width = 4, .height = 3, .seed = ~Seed{0}};
  CHECK(write_json(file)->find(R"("seed": "18446744073709551615")") != std::string::npos);
}

TEST_CASE("JSON that another program has rewritten is the same maze") {
  const MazeFile file = accepted(frozen);
  for (const std::string& text :
       {"\xEF\xBB\xBF" + replaced(frozen, "\n", "\r\n"), replaced(frozen, "\n", ""),
        replaced(frozen, "\"rect\"",
                 R"("Rect", "notes": {"passages": ["by the door"], "a": 1, "A": [2]})"),
        replaced(frozen, "\"width\": 4", "\"Width\": 4.0"), replaced(frozen, "1,12,", "1.0,12.0,"),
        replaced(frozen, "[3,6]", "[6,3,3]"), replaced(frozen, "\"none\"", "null")})
    CHECK((accepted(text) == file));
}

TEST_CASE("bad JSON is refused with its line and cause") {
  const auto with = [](const char* from, const char* to) { return replaced(frozen, from, to); };
  expect({{frozen.substr(0, 60), 4, "it ends before"},
          {"// mine\n" + frozen, 1, "not valid JSON"},
          {frozen + "{}", 22, "not valid JSON"},
          {R"({"levels": []})", 1, "has no \"format\""},
          {with("\"version\": 1", "\"version\": 2"), 3, "version 2"},
          {with("rect", "blob"), 4, "\"blob\""},
          {with("\"width\": 4", "\"width\": 4.5"), 5, "whole number"},
          {with("\"width\": 4", "\"width\": 4, \"width\": 4"), 5, "twice"},
          {with("\"height\": 2", "\"height\": 3"), 17, "has 8 numbers, but this size needs 12"},
          {with("\"start\": 0", "\"start\": 2"), 9, "start 2 is not a cell"},
          {with("[3,6]", "[3,8]"), 11, "goal 8 is not a cell"},
          {with("1,1,0,1", "1,1,0,2"), 13, "only 0 and 1"},
          {with("1,12,", "1,8,"), 17, "closed from cell 1"},
          {with("1,12,", "3,12,"), 17, "leads to no cell"},
          {with("1,12,", "1,13,"), 17, "leads to no cell"},
          {with("1,12,", "129,12,"), 17, "direction 7"},
          {with("1,12,", "257,12,"), 17, "257"},
          {with("1,12,", "-1,12,"), 18, "whole numbers"},
          {with("\"start\"", R"("recipe": 1, "start")"), 9, "must be a string"},
          {with("\"rect\",", "\"rect\""), 5, "a comma, bracket"},
          {with("\"rect\",", "\"rect,"), 4, "not finished on its line"},
          {with("rect", "re\\ct"), 4, "must be doubled"},
          {with("\"rect\"", R"("rect" "café")"), 4, "a comma, bracket"},
          {with("\"rect\"", R"("rect" "c:\\")"), 4, "a comma, bracket"},
          {with("rect", "re\tct"), 4, "a tab in a string"},
          {with("rect", "caf\xE9"), 4, "not UTF-8"},
          {with("rect", "r\xE9t"), 4, "not UTF-8"},
          {"{\"a\":" + std::string(64, '['), 1, "64 levels"}});
  CHECK(detail::JsonFile{std::string(64, '[') + std::string(64, ']'), {}}.validity());
}

TEST_CASE("a list of numbers is as strict as the rest of JSON, and its lines count") {
  const std::string_view keys[] = {"a"};
  for (const std::string list : {"1,2,3", " 0 , 10,\r\n\t4294967295,7", "1,5.0,2,3", "1,2,", "1,,2",
                                 "1,02,3", "1 2,3", "1,\n2,\n3x,4", "1,\n2,\n3],\n\"b\":[,"}) {
    INFO(list);
    const std::string text = "{\"a\":[" + list + "]}";
    const detail::JsonFile packed{text, {.packed_keys = keys}}, plain{text, {}};
    REQUIRE(!packed.validity() == !plain.validity());
    if (!plain.validity()) {
      CHECK(packed.validity().error().message() == plain.validity().error().message());
      continue;
    }
    const std::span<const std::uint32_t> numbers = packed.packed(packed.top()["a"]);
    CHECK(std::equal(numbers.begin(), numbers.end(), plain.top()["a"].begin(),
                     plain.top()["a"].end()));
  }
  for (const std::string huge : {"4294967296", "18446744073709551617"})
    CHECK(!detail::JsonFile{"{\"a\":[1," + huge + ",2]}", {.packed_keys = keys}}.validity());
}

TEST_CASE("an edited file opens without the recipe that no longer builds it") {
  const Recipe recipe{.width = 3, .height = 1, .seed = 1};
  const MazeFile file = to_maze_file(*build(recipe), recipe);
  const std::string text = *write_json(file);
  REQUIRE((file.start == 0 && accepted(text).recipe == recipe));
  for (const std::string& edited :
       {replaced(text, "1,5,4", "1,4,0"), replaced(text, "\"start\": 0", "\"start\": 1"),
        replaced(text, "[2]", "[1,2]"), replaced(text, "\"exit\": 2", "\"exit\": 1"),
        replaced(replaced(text, "1,5,4", "1,5,5,4"), "\"width\": 3", "\"width\": 4"),
        replaced(text, "\"start\"", R"("mask": [1,1,1], "start")"), replaced(text, "none", "x"),
        replaced(text, "v1.rect.3x1", "v1.rect.30000x30000"), replaced(text, "v1.", "v2.")}) {
    INFO(edited);
    CHECK(!accepted(edited).recipe);
    CHECK(write_json(accepted(edited))->find("recipe") == std::string::npos);
  }
  CHECK(accepted(*write_json({file.maze, no_cell, {}, recipe})).recipe == recipe);
}

TEST_CASE("a recipe that would take minutes to build is kept at once, but not after an edit") {
  // A strip has only one maze, whatever carves it.
  const Recipe slow{.width = 100'000, .height = 1, .algorithm = AlgorithmKind::wilson};
  const MazeFile file = to_maze_file(*build({.width = 100'000, .height = 1}), slow);
  CHECK((accepted(*write_json(file)) == file));

  MazeFile moved = file, walled = file;
  moved.start = 7;
  walled.maze.close(7, RectGrid::east);
  walled.start = no_cell;
  walled.goals.clear();
  CHECK(!accepted(*write_json(moved)).recipe);
  CHECK(!accepted(*write_json(walled)).recipe);
  CHECK(!accepted(replaced(*write_json(file), "none", "x")).recipe);
}

TEST_CASE("what could not be read back is not written") {
  MazeFile file = accepted(frozen);
  file.recipe = Recipe{};
  CHECK(!write_json(file));
  file.recipe.reset();
  file.goals = {2};
  CHECK(!write_json(file));
  file.goals.clear();
  file.start = 8;
  CHECK(!write_json(file));
  CHECK(validate_file_size(max_file_bytes));
  CHECK(!validate_file_size(max_file_bytes + 1));
}

TEST_CASE("JSON that would be too large is refused before it is written") {
  MazeFile file{Maze{AnyGrid{GridShape::hex, 8192, 4097, {.floors = 2}}}};
  std::memset(file.maze.mutable_masks().data(), 200, file.maze.masks().size()); // as "200,"
  CHECK(support::allocations_in([&] { CHECK(!write_json(file)); }).bytes < 10'000);
}

TEST_CASE("reading JSON builds no tree of cells") {
  const std::string text = *write_json({Maze{AnyGrid{GridShape::rect, 200, 200}}});
  const support::Allocations used = support::allocations_in([&] { CHECK(read_json(text)); });
  CHECK(used.count < 200);
  CHECK(used.bytes < std::size_t{20} * 200 * 200);
}

} // namespace maze_json_test
