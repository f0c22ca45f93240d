#include "reading.hpp"
#include "support/weaves.hpp"

namespace weave_test {

using namespace reading;

// Version 2, which every later release must read.
const std::string frozen = R"({
  "format": "mazelib",
  "version": 2,
  "shape": "rect",
  "width": 3,
  "height": 3,
  "wrap": "none",
  "floors": 1,
  "crossings_east_west": [4],
  "crossings_north_south": [],
  "passages": [
    1,12,0,9,5,4,3,6,0
  ]
}
)";

TEST_CASE("a weave is JSON of version 2, and reads back equal") {
  CHECK(*write_json({support::one_crossing()}) == frozen);
  CHECK((accepted(frozen).maze == support::one_crossing()));
  CHECK(to_edges(support::one_crossing()) == "0 1\n1 7\n3 4\n3 6\n4 5\n6 7\n");
  for (const Maze<AnyGrid>& maze : support::sample_weaves(9, 8))
    CHECK((accepted(*write_json({maze})).maze == maze));
  const Recipe recipe{.seed = 3, .braid = 200, .weave = 900};
  const MazeFile built = to_maze_file(*build(recipe), recipe);
  CHECK((accepted(*write_json(built)) == built));
  const MazeFile typed = to_maze_file(weave(generate(RectGrid{9, 8}, 1), 1, 900), {0, 1});
  CHECK((typed.maze == weave(generate(AnyGrid{GridShape::rect, 9, 8}, 1), 1, 900)));
}

TEST_CASE("a fault in a weave's JSON is named, with its line") {
  const auto fault = [](const std::string& old, const std::string& now) {
    return read_json(std::string{frozen}.replace(frozen.find(old), old.size(), now))
        .error()
        .message();
  };
  CHECK(fault("[4]", "[3]").starts_with("line 9: cell 3 cannot be a crossing"));
  CHECK(fault("[4]", "[4294967295]").starts_with("line 9: cell 4294967295 cannot be"));
  CHECK(fault("[]", "[4]").starts_with("line 10: cell 4 cannot be a crossing"));
  CHECK(fault("[4]", "[]").starts_with("line 3: the file has version 2"));
  CHECK(fault("rect", "hex") == "line 9: a weave needs square cells");
  CHECK(fault("9,5,4", "9,7,4").ends_with("cell 4 in direction 1 leads to no cell"));
  CHECK(fault("2,", "1,").ends_with("is closed from cell 4"));
  CHECK(fault("2,", "3,").starts_with("line 3: the file has version 3"));
}

} // namespace weave_test
