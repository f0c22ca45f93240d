#include "playing.hpp"

#include <mazelib/adventure/save.hpp>
#include <mazelib/draw/text.hpp>
#include <mazelib/generate/generate.hpp>

namespace map_test {

using namespace playing;

TEST_CASE("a map is what to_text writes, for squares and hexagons") {
  for (const auto shape : {mazelib::GridShape::rect, mazelib::GridShape::hex})
    for (Seed seed = 1; seed < 20; ++seed) {
      const mazelib::AnyGrid grid{shape, 1 + static_cast<int>(seed % 5),
                                  1 + static_cast<int>(seed / 5)};
      const auto maze = mazelib::generate(grid, seed);
      const auto charset = seed % 2 == 0 ? mazelib::Charset::ascii : mazelib::Charset::unicode;
      const std::string text = to_text(maze, {.ends = {{0, 1}}, .charset = charset});
      const auto level = read_map(text);
      INFO(text << error_of(level));
      REQUIRE(level->maze == maze);
      REQUIRE(level->ends == mazelib::Endpoints{0, 1});
    }
}

TEST_CASE("a map's letters, as people type and save them") {
  const Level level = drawn("+---+---+---+\n"
                            "| S   2 B K |\n"
                            "+-?-+---+-2-+\n"
                            "| $ | G   T~|\n"
                            "+---+---+---+\n");
  CHECK(level.items ==
        std::vector<Item>{
            {Item::door_switch, 1, 1}, {Item::key, 2}, {Item::coin, 3}, {Item::sticky, 5}});
  CHECK(level.doors == std::vector<Door>{{{1, east}, 1, true}, {{2, south}, 1, false}});
  CHECK(level.false_walls == std::vector<FalseWall>{{{0, south}, 0}});
  CHECK(level.spawns == std::vector<Spawn>{{2, 5, north}});
  CHECK(fingerprint(level) == fingerprint(drawn("\xEF\xBB\xBFMy level\r\n________\r\n\r\n"
                                                "\t+--+--+--+\r\n"
                                                "\t|s  2 bk |  \r\n\r\n"
                                                "\t+??+--+22+\r\n"
                                                "\t|$ | e ~t|\r\n"
                                                "\t+--+--+--+\r\n\r\n")));
  CHECK(fingerprint(level) == fingerprint(drawn("┌───────────┐\n"
                                                "│ S   2 B K │\n"
                                                "├─?─┬─────2─┤\n"
                                                "│ $ │ G   T~│\n"
                                                "└───┴───────┘\n")));
}

TEST_CASE("a bad map's error gives the line, the column and the cause") {
  const auto error = [](const std::string& rows) { return error_of(read_map("+-+-+-+\n" + rows)); };
  CHECK(error("|S X G|\n+-+-+-+") == "line 2: \"X\" in column 4 stands for nothing in a cell");
  CHECK(error("|SK  G|\n+-+-+-+") == "line 2: \"K\" in column 3 stands for nothing in a wall");
  CHECK(error("|S S G|\n+-+-+-+") == "line 2: \"S\" in column 4 is a second start");
  CHECK(error("|S   G|\n+-+ +-+") == "line 3: column 4 is a gap in the outer wall");
  CHECK(error("|S   G1\n+-+-+-+") == "line 2: \"1\" in column 7 is in the outer wall");
  CHECK(error("|S   G| K\n+-+-+-+") == "line 2: \"K\" in column 9 is not in a cell or a wall");
  CHECK(error("|S   G|\n+-+-+-+\n|K    |") ==
        "line 4: \"|\" in column 1 is not in a cell or a wall");
  CHECK(error("|S    |\n+-+-+-+") == "the map needs a start, S, and an exit, G");
  CHECK(error("") == "line 1: the map has no whole cell");
  CHECK_THAT(error_of(read_map("###\n#S#")), Catch::Matchers::StartsWith("there is no map"));
}

TEST_CASE("a letter that could mean two things is refused where a map uses it") {
  const auto read = [](char letter, const std::string& mark) {
    Kinds kinds = standard_kinds();
    kinds.push_back({.name = "lamp", .letter = letter});
    return read_map("+-+-+-+\n|S " + mark + " G|\n+-+-+-+", kinds);
  };
  CHECK(error_of(read('l', "L")) ==
        "line 2: \"L\" in column 4 is both an extra life and the letter of the kind lamp");
  CHECK_THAT(error_of(read('W', "w")), Catch::Matchers::Contains("wanderer and the letter of"));
  CHECK_THAT(error_of(read('7', "7")), Catch::Matchers::Contains("both a switch and"));
  CHECK(read('L', "K")->spawns.empty());
  CHECK(read('+', "+")->spawns.size() == 1);
}

} // namespace map_test
