#if __has_include(<fmt/format.h>)
#define FMT_HEADER_ONLY
#include "reading.hpp"

#include <mazelib/io/fmt.hpp>

namespace fmt_test {

using namespace mazelib;

TEST_CASE("fmt formats mazes, levels, places and recipes") {
  const Level level{support::random_walls(AnyGrid{GridShape::rect, 2, 1}, 1, 1000), {0, 1}};
  CHECK(fmt::format("{}", level.maze) == to_text(level.maze));
  CHECK(fmt::format("{:a}", level) == "+---+---+\n| S   G |\n+---+---+\n");
  CHECK(fmt::format("{:>6}|{}", Coord{3, -4}, level.ends) == "  3,-4|0 to 1");
  CHECK(fmt::format("{}", Recipe{.shape = GridShape::hex, .seed = 42}) == "v1.hex.10x10.42");
}

} // namespace fmt_test
#endif
