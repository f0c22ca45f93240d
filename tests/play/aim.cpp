#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/play/aim.hpp>
#include <mazelib/play/session.hpp>
#include <mazelib/play/swipes.hpp>
#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <set>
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

TEST_CASE("four arrows reach every open side of every cell, by one press or two") {
  constexpr Key arrows[] = {Key::right, Key::up, Key::left, Key::down};
  for (const GridShape shape : support::all_shapes)
    for (const int open : {500, 1000}) {
      const auto maze = support::random_walls(AnyGrid{shape, 6, 4}, 1, open);
      for (Cell cell = 0; cell < maze.topology().index_count(); ++cell) {
        std::set<Cell> wanted, reached;
        for (const Direction way : maze.passages(cell)) wanted.insert(maze.follow(cell, way));
        for (const Key first : arrows)
          for (const Key second : arrows) {
            Session session{maze, {cell, no_cell}};
            session.tap(Aim::arrow(first));
            session.advance(200);
            if (session.waits_at_fork(first)) session.tap(Aim::arrow(second));
            session.advance(200);
            REQUIRE(session.moves() <= 1);
            if (session.moves() == 1) reached.insert(session.cell());
          }
        REQUIRE(reached == wanted);
      }
    }
}

TEST_CASE("two held arrows take the side between them, whichever went down first") {
  const AnyGrid grid{GridShape::hex, 3, 3};
  Maze maze{grid};
  for (const Direction way : {HexGrid::north_west, HexGrid::south_west}) maze.open(4, way);
  for (const auto& [first, second] : {std::pair{Key::left, Key::down}, {Key::down, Key::left}}) {
    Session session{maze, {4, no_cell}};
    session.press(Aim::arrow(first));
    session.advance(300);
    CHECK(session.moves() == 0);
    session.press(Aim::arrow(second));
    session.advance(140);
    CHECK(session.cell() == maze.follow(4, HexGrid::south_west));
    CHECK_FALSE(session.waits_at_fork(Key::left));
  }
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
