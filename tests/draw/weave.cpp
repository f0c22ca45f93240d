#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/weaves.hpp"

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/session_shapes.hpp>

#include <algorithm>

namespace weave_test {

using namespace support;

// The colours met on the way down a picture's middle column, from one world y to another.
std::vector<Colour> colours_down(const Picture& picture, double from, double to, int cell_size) {
  const auto row = [&](double y) { return picture.height / 2 + int((y - 1.5) * cell_size); };
  std::vector<Colour> met;
  for (int y = row(from); y < row(to); ++y)
    met.push_back(picture.colours[std::size_t(y) * picture.width + picture.width / 2]);
  met.erase(std::unique(met.begin(), met.end()), met.end());
  return met;
}

TEST_CASE("a tunnel meets one crisp line, where a dead end meets a hollow wall") {
  const Palette print = Palette::print();
  Maze maze = one_crossing();
  for (const int size : {7, 8, 12, 17, 24, 40}) {
    INFO(size);
    maze.open(1, RectGrid::south);
    CHECK(colours_down(*render_picture(maze, {.cell_size = size}), 0.5, 2.5, size) ==
          std::vector{print.floor, print.wall, print.floor, print.wall, print.floor});
    maze.close(1, RectGrid::south);
    CHECK(colours_down(*render_picture(maze, {.cell_size = size}), 0.5, 1.5, size).size() == 5);
  }
}

TEST_CASE("a route breaks off under a bridge, and runs on over it") {
  const auto shows_route = [](const std::vector<Cell>& route, double from, double to) {
    const Picture picture = *render_picture(one_crossing(), {.route = route});
    const std::vector<Colour> met = colours_down(picture, from, to, 24);
    return std::count(met.begin(), met.end(), Palette::print().route) > 0;
  };
  CHECK((shows_route({1, 7}, 0.9, 1) && shows_route({1, 7}, 2, 2.1)));
  CHECK((!shows_route({1, 7}, 1.15, 1.85) && !shows_route({7, 1}, 1.15, 1.85)));
  CHECK(shows_route({3, 4, 5}, 1.4, 1.6));
}

TEST_CASE("neither a player in a tunnel nor the trail shows on the bridge, and frames are free") {
  Session session{one_crossing(), {1, 5}, {.dark = true}};
  const Pen pen{session.maze().topology(), {{{}, {72, 72}}, {1.5, 1.5}, 24}};
  const Box deck = Box{pen.at({1.5, 1.5}), pen.at({1.5, 1.5})}.grown(6);
  ShapeList shapes;
  shapes.reserve(1000, 4000);
  int players = 0;
  for (const Key key : {Key::down, Key::up}) {
    session.tap(key);
    for (int frame = 0; frame < 28; ++frame) {
      session.advance(10);
      shapes.clear();
      REQUIRE(allocations_in([&] { draw_session(shapes, pen, session); }).count == 0);
      for (const Shape shape : shapes) {
        if (shape.layer != Layer::trail && shape.colour != pen.palette().player) continue;
        players += shape.layer == Layer::marker ? 1 : 0;
        const Box box = extent_of(shape.points);
        REQUIRE((box.high.y < deck.low.y || box.low.y > deck.high.y));
      }
    }
  }
  CHECK(players > 20);
}

} // namespace weave_test
