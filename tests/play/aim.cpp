#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/play/aim.hpp>
#include <mazelib/play/swipes.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <string>

namespace aim_test {

using namespace mazelib;

// For each character, the number of its direction from the middle of an open field, or '-'.
template <class T>
std::string ways(const T& grid, std::u32string_view typed) {
  const auto maze = support::random_walls(grid, 0, 1000);
  std::string result;
  for (const char32_t letter : typed) {
    const auto key = key_for(letter);
    const auto way = key ? Aim{*key}.resolve(maze, 4) : std::nullopt;
    result += way ? static_cast<char>('0' + *way) : '-';
  }
  return result;
}

TEST_CASE("keys steer squares and hexagons on any layout") {
  CHECK(ways(RectGrid{3, 3}, U"dwas6842qe7 x<") == "01230123------");
  for (const auto* keys :
       {U"ewqasd", U"EWQASD", U"987123", U"уцйфыв", U"УЦЙФІВ", U"ες;ασδ",
        U"\u05e7'/\u05e9\u05d3\u05d2", U"\u062b\u0635\u0636\u0634\u0633\u064a", U"ㄷㅈㅂㅁㄴㅇ"})
    CHECK(ways(HexGrid{3, 3}, keys) == "012345");
  CHECK(ways(PointyHexGrid{3, 3}, U"deqazc") == "012345");
  CHECK(latin_key(U'Ь') == U'm');
}

TEST_CASE("a swipe takes the nearest side, or the open one of two") {
  const HexGrid grid{3, 3};
  const auto field = support::random_walls(grid, 0, 1000);
  for (const Direction way : directions(grid)) {
    Maze single{grid};
    single.open(4, way);
    const auto swipe = [&](double degrees) {
      return Aim{unit_vector(HexGrid::angle(way) + degrees * full_turn / 360) * 50};
    };
    for (const double side : {-1, 1}) {
      CHECK(swipe(29 * side).resolve(field, 4) == way);
      CHECK(swipe(31 * side).resolve(field, 4) != way);
      CHECK(swipe(38 * side).resolve(single, 4) == way);
      CHECK_FALSE(swipe(50 * side).resolve(single, 4));
    }
  }
  CHECK_FALSE(Aim{Vec2{}}.resolve(field, 4));
}

TEST_CASE("on hexagons a side arrow takes the open side, but A only the lower") {
  Maze maze{HexGrid{3, 3}};
  maze.open(4, HexGrid::north_west);
  CHECK(Aim{Key::left}.resolve(maze, 4) == HexGrid::north_west);
  CHECK_FALSE(Aim{Key::left_hand}.resolve(maze, 4));
}

TEST_CASE("a long stroke is one swipe, a corner is another, and a tap is none") {
  Swipes swipes;
  CHECK_FALSE(swipes.move({50, 0}, 10));
  swipes.begin({});
  CHECK_FALSE(swipes.move({9, 0}, 10));
  CHECK(swipes.move({12, 0}, 10) == Vec2{1, 0});
  CHECK_FALSE(swipes.move({40, 5}, 10));
  CHECK(swipes.move({40, 20}, 10) == Vec2{0, 1});
  CHECK_FALSE(swipes.end({46, 20}, 10));
  swipes.begin({});
  CHECK(swipes.end({-6, 0}, 10) == Vec2{-1, 0});
  swipes.begin({});
  CHECK_FALSE(swipes.end({1, 1}, 10));
}

} // namespace aim_test
