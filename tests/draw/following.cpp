#include <mazelib/draw/camera.hpp>
#include <mazelib/draw/minimap.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include "support/catch.hpp"

namespace following_test {

using namespace mazelib;

constexpr Box window{{}, {200, 100}};

TEST_CASE("A camera shows a small maze whole, and zooms in whole pixels within its limits") {
  const RectGrid grid{8, 8};
  Camera camera{grid, grid.centre(0)};
  camera.framing = {window, 12};
  CHECK(camera.shows_all());
  CHECK(camera.view().scale == 11);
  camera.zoom(1.25);
  CHECK(camera.view().scale == 14);
  CHECK_FALSE(camera.shows_all());
  camera.zoom(100);
  CHECK(camera.view().scale == 48);
  camera.zoom(0.001);
  CHECK(camera.view().scale == 4);
}

TEST_CASE("A camera zooms out to the whole of any maze, and back in") {
  for (const int side : {30, 45, 100, 3000}) {
    Camera camera{RectGrid{side, side}, {}};
    camera.framing = {window, 12};
    for (int turn = 0; turn < 30; ++turn) camera.zoom(0.8);
    CHECK(camera.shows_all());
    CHECK(camera.view().world().size().y < 1.5 * side);
    for (int turn = 0; turn < 40; ++turn) camera.zoom(1.25);
    CHECK(camera.view().scale == 48);
  }
}

TEST_CASE("A camera trails alike at any frame rate, jumps far, and stays inside the maze") {
  const RectGrid grid{100, 100};
  Camera slow{grid, {50, 50}};
  slow.framing = {window, 10};
  Camera fast = slow;
  for (int frame = 0; frame < 3; ++frame) slow.follow({51, 50}, 40);
  for (int frame = 0; frame < 30; ++frame) fast.follow({51, 50}, 4);
  CHECK(length(slow.view().centre - Vec2{50.632, 50}) < 0.002);
  CHECK(length(fast.view().centre - slow.view().centre) < 0.002);

  slow.follow({99.5, 0.5}, 1);
  const Box bounds = grid.bounds();
  CHECK(length(slow.view().world().high - Vec2{bounds.high.x + 0.2, bounds.low.y + 9.8}) < 1e-9);
  CHECK(length(slow.view(0, 30).centre - slow.view().centre - Vec2{3, 0}) < 1e-9);
}

TEST_CASE("The edge arrow lies on the screen, toward a target that does not") {
  const Pen pen{RectGrid{100, 100}, {window, {50, 50}, 10}};
  ShapeList shapes;
  draw_edge_arrow(shapes, pen, {50, 50}, {55, 52}, 5);
  CHECK(shapes.empty());
  for (int turn = 0; turn < 16; ++turn) {
    const Vec2 way = unit_vector(turn * full_turn / 16);
    draw_edge_arrow(shapes, pen, {50, 50}, Vec2{50, 50} + way * 40, 5);
    const Vec2 tip = shapes[shapes.size() - 1].points[0];
    CHECK((window.contains(tip) && !window.grown(-6).contains(tip)));
    CHECK(dot(tip - pen.at({50, 50}), way) > 0.999 * length(tip - pen.at({50, 50})));
  }
}

TEST_CASE("A rounded box touches its sides and leaves its corners, whatever the radius") {
  for (const double radius : {10.0, 1000.0}) {
    ShapeList shapes;
    draw_rounded_box(shapes, window, radius, {});
    CHECK(length(shapes[0].points[0] - Vec2{200, (std::min)(radius, 50.0)}) < 1e-9);
    for (const Vec2 point : shapes[0].points)
      CHECK((window.grown(1e-9).contains(point) && length(point) > 4));
  }
}

TEST_CASE("A minimap shows only what has a shade, and catches up at a bounded cost") {
  const RectGrid grid{1000, 1000};
  const Colour shades[] = {{}, {255, 0, 0}};
  Minimap minimap{grid};
  ShapeList shapes;
  bool revealed = false;
  int asked = 0;
  const auto draw = [&] {
    shapes.clear();
    asked = 0;
    minimap.draw(shapes, {.corner = {80, 0}, .size = 80, .shades = shades}, [&](Cell cell) {
      ++asked;
      return revealed && cell % 1000 < 500;
    });
  };
  draw();
  CHECK(shapes.size() == 2);
  revealed = true;
  for (int frame = 0; frame < 20; ++frame) draw();
  CHECK(asked < 3000);
  REQUIRE(shapes.size() == 2 + 40);
  CHECK((Box{shapes[41].points[0], shapes[41].points[1]} == Box{{0, 78}, {40, 80}}));

  minimap.mark(shapes, grid.cell(750, 250), Glyph::disc, 2, {});
  CHECK(length(shapes[42].points[0] - Vec2{60, 20}) < 0.1);
}

TEST_CASE("A minimap has the walls of the cells that show, where they fit") {
  const Maze maze{RectGrid{10, 10}};
  Minimap minimap{maze.topology()};
  ShapeList shapes;
  const auto walls_at = [&](double size) {
    shapes.clear();
    minimap.draw(
        shapes, {.corner = {size, 0}, .size = size, .shades = {Colour{}, {9, 9, 9}}},
        [](Cell cell) { return cell == 11; }, maze);
    int walls = 0;
    for (const Shape& shape : shapes) {
      walls += shape.layer == Layer::wall;
      if (shape.layer == Layer::wall)
        for (const Vec2 point : shape.points) CHECK(Box{{4, 4}, {9, 9}}.contains(point));
    }
    return walls;
  };
  CHECK(walls_at(41) == 4);
  minimap.mark(shapes, 11, Glyph::disc, 1, {});
  CHECK(shapes[shapes.size() - 1].points[0] == Vec2{6.5, 6.5});
  CHECK(walls_at(20) == 0);
  CHECK(shapes.size() > 2); // it has tiles instead
}

} // namespace following_test
