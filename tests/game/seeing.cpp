// What is on screen: the maze, the switches, the words, and that all of it fits.
#include "rig.hpp"

#include <game/terminal/painter.hpp>
#include <mazelib/adventure/shapes.hpp>

namespace seeing_test {

using namespace rig;

// The pixels between the bars, which are the first two boxes of their colour.
Box maze_area(Rig& rig) {
  const std::vector<Box> bars = rig.shapes_in(ink::bar);
  return {{0, bars.at(0).high.y}, {rig.game.display.pixels.x, bars.at(1).low.y}};
}

bool walls_are_inside(Rig& rig) {
  const Box area = maze_area(rig);
  const std::vector<Box> walls = rig.shapes_in(Palette{}.wall);
  return !walls.empty() && std::all_of(walls.begin(), walls.end(), [&](const Box& wall) {
    return area.contains(wall.low) && area.contains(wall.high);
  });
}

TEST_CASE("level 4 shows whole, and its Map switch says so and changes nothing") {
  for (const Display& display : {phone(390, 844), phone(320, 568), phone(568, 320), Display{}}) {
    Rig rig;
    rig.game.resize(display);
    enter(rig.game, *match_named(rig.game, "campaign-4"));
    CHECK(walls_are_inside(rig));
    rig.type(U"m");
    CHECK_THAT(rig.text(), has("The whole maze is in view") && has("○ Map|"));
    rig.type(U"++++");
    CHECK_THAT(rig.text(), has("● Map|"));
    rig.type(U"m");
    CHECK_THAT(rig.text(), has("○ Map|"));
  }
}

TEST_CASE("zooming out reaches the whole of any maze, at a bounded cost") {
  for (const Display& display : {phone(320, 568), Display{}})
    for (const char* recipe : {"v1.rect.36x20.1", "v1.hex.100x100.1", "v1.rect.700x700.1"}) {
      Rig rig;
      rig.game.resize(display);
      enter(rig.game, free_match(*parse_level(recipe, false)));
      rig.type(std::u32string(30, '-'));
      CHECK(rig.game.draw().shapes.size() < 40'000);
      const std::vector<Box> exits = rig.shapes_in(Palette{}.exit);
      REQUIRE_FALSE(exits.empty());
      CHECK(maze_area(rig).contains(exits[0].low));
      CHECK(length(exits.back().low - exits[0].low) < 2 * display.unit); // and no arrow to it
      CHECK_THAT(rig.text(), has("○ Map|"));
      rig.type(std::u32string(12, '+'));
      CHECK_THAT(rig.text(), has("● Map|"));
    }
}

TEST_CASE("two fingers zoom and look around, until the player moves") {
  Rig rig;
  rig.game.resize(phone(390, 844));
  enter(rig.game, free_match(*parse_level("v1.rect.60x60.3.braid-1000", false)));
  rig.type(U"m");
  const auto floor_side = [&] { return length(rig.shapes_in(Palette{}.floor).at(0).size()); };
  const auto sees_player = [&] { return !rig.shapes_in(Palette{}.player).empty(); };
  const double side = floor_side();
  rig.game.handle({Event::pointer_down, 0, {20, 40}});
  rig.game.handle({Event::pointer_cancel});
  for (double spread = 10; spread <= 20; spread += 0.125)
    rig.game.handle({Event::pinch, 0, {20, 40}, spread});
  CHECK(std::abs(floor_side() - 2 * side) < 3);
  rig.game.handle({Event::pinch, 0, {200, 400}, 20});
  if (sees_player()) rig.game.handle({Event::pinch, 0, {-200, -400}, 20});
  rig.game.handle({Event::pointer_cancel});
  rig.game.handle({Event::pointer_up, 0, {40, 40}});
  rig.wait(2000);
  CHECK_FALSE(sees_player());
  CHECK_THAT(rig.text(), has("|Moves 0|"));
  rig.type(U"wasd");
  rig.wait(2000);
  CHECK(sees_player());
}

TEST_CASE("the minimap has walls and levers") {
  Rig rig;
  rig.game.resize(phone(320, 568));
  enter(rig.game, *match_named(rig.game, "tomb-10"));
  rig.type(U"+++");
  const auto count = [&](Colour colour) { return rig.shapes_in(colour).size(); };
  const Colour wall = mix(ink::button, ink::faint, 0.75), lever = adventure::channel_colour(0);
  const std::size_t levers = count(lever);
  CHECK(count(wall) > 50);
  rig.type(U"m");
  CHECK((count(wall) == 0 && count(lever) < levers));
}

TEST_CASE("the arrows alone win a level of hexagons, and words help at a fork") {
  Rig rig;
  const Match match = *match_named(rig.game, "campaign-8");
  const Level level = build_level(match.level.recipe);
  enter(rig.game, match);
  int forks = 0;
  for (const Passage move : solution(level, Gait::step)) {
    rig.type({&U"→↑←←↓→"[move.direction], 1});
    rig.wait(140);
    if (rig.text().find("Two ways are open") == std::string::npos) continue;
    ++forks;
    rig.type(move.direction < 3 ? U"↑" : U"↓");
    rig.wait(140);
  }
  rig.wait(1000);
  CHECK(forks > 0);
  CHECK_THAT(rig.text(), has("You found the way out"));
}

TEST_CASE("words give the goal and the gait, outside the maze, which stays put") {
  Rig rig;
  rig.type(U"\r\r");
  const Box area = maze_area(rig);
  CHECK(rig.place_of("Find the way to the star.").y > area.high.y);
  rig.type(U"\t");
  CHECK(rig.place_of("Path: each move runs on to the next junction.").y > area.high.y);
  rig.type(U"w");
  rig.wait(5000);
  CHECK_THAT(rig.text(), has("|--recipe v1.rect.5x5.1|"));
  CHECK(maze_area(rig) == area);
}

TEST_CASE("a level's button has a picture of its shape") {
  Rig rig;
  rig.game.resize(phone(390, 844));
  rig.click("Campaign");
  std::string shapes;
  for (const Shape& shape : rig.game.draw().shapes)
    if (shape.colour == Palette{}.wall) shapes += shape.points.size() == 6 ? 'h' : 'r';
  CHECK(shapes == "rrrrhhhhrhhrhrh");
}

void check_texts(Rig& rig, bool whole) {
  INFO(rig.text());
  const Frame& frame = rig.game.draw();
  const Box screen{{}, rig.game.display.size()};
  std::vector<Box> taken;
  for (const Label& label : frame.labels) {
    INFO(frame.text(label));
    const double width = columns_of(frame.text(label));
    const Vec2 low{label.at.x - width * static_cast<int>(label.align) / 2, label.at.y - 1};
    const Box box{low, low + Vec2{width, 2}};
    REQUIRE((screen.contains(box.low) && screen.contains(box.high)));
    REQUIRE_FALSE((whole && frame.text(label).ends_with("…")));
    for (const Box& other : taken)
      REQUIRE((other.high.x <= box.low.x || other.low.x >= box.high.x ||
               other.high.y <= box.low.y + 0.1 || other.low.y >= box.high.y - 0.1));
    if (width > 0) taken.push_back(box);
  }
}

TEST_CASE("no text spills or overlaps on any screen, however long a campaign's own") {
  std::string wide;
  for (int letter = 0; letter < 90; ++letter) wide += "迷";
  for (const Display& display :
       {phone(320, 568), phone(568, 320), phone(390, 844), Display{}, terminal_display(200, 60)}) {
    Rig rig;
    rig.game.resize(display);
    for (const char* name : {"campaign-1", "campaign-15", "tomb-3", "tomb-10"}) {
      enter(rig.game, *match_named(rig.game, name));
      if (name == std::string_view{"campaign-1"})
        rig.win(build_level(rig.game.campaigns[0].levels[0].recipe));
      for (; rig.game.depth() > 0; rig.game.handle({Event::back})) check_texts(rig, true);
    }
    for (const char* label : {"Free play", "Extras", "All"}) {
      check_texts(rig, true);
      rig.click(label);
    }

    Rig own{{*parse_campaign(join(R"({"title": ")", wide, R"(", "levels": [{"name": ")", wide,
                                  R"(", "hint": ")", wide, R"(", "recipe": "v1.rect.5x5.1"}]})"))}};
    own.game.resize(display);
    for (const char32_t key : std::u32string_view{U"\r\rpp"}) {
      check_texts(own, false);
      own.type({&key, 1});
    }
    own.win(build_level(own.game.campaigns[0].levels[0].recipe));
    for (; own.game.depth() > 0; own.game.handle({Event::back})) check_texts(own, false);
    check_texts(own, false);
  }
}

} // namespace seeing_test
