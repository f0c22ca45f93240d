#include <mazelib/core/random.hpp>
#include <mazelib/draw/picture.hpp>

#include "support/catch.hpp"

#include <cmath>

namespace rasteriser_test {

using namespace mazelib;

constexpr Colour black{0, 0, 0};
constexpr Colour white{255, 255, 255};
constexpr int side = 16;
constexpr std::size_t area = std::size_t{side} * side;

Picture painted(const ShapeList& shapes, Colour background = black) {
  Picture picture = Picture::filled(side, side, {1, 2, 3});
  Rasteriser{}.paint(picture.pixels(), shapes, background);
  return picture;
}

bool is_inside(const Shape& shape, Vec2 point) {
  const Vec2 from = shape.points.front();
  const Vec2 along = shape.points.back() - from;
  if (shape.kind == ShapeKind::box)
    return extent_of(shape.points).grown(shape.width / 2).contains(point);
  if (shape.kind == ShapeKind::polygon) {
    int left = 0;
    for (std::size_t at = 0; at < 3; ++at)
      left += cross(shape.points[(at + 1) % 3] - shape.points[at], point - shape.points[at]) < 0;
    return left % 3 == 0;
  }
  const double part = along == Vec2{} ? 0 : dot(point - from, along) / dot(along, along);
  return length(from + along * std::clamp(part, 0.0, 1.0) - point) < shape.width / 2;
}

TEST_CASE("Coverage agrees with counting samples, also where a shape leaves the picture") {
  Random random{4};
  const auto number = [&] { return random.below(2400) / 100.0 - 4; };
  for (int round = 0; round < 10; ++round) {
    const Vec2 points[] = {{number(), number()}, {number(), number()}, {number(), number()}};
    for (const auto& [kind, count] : {std::pair{ShapeKind::polygon, 3U},
                                      {ShapeKind::box, 2U},
                                      {ShapeKind::line, 2U},
                                      {ShapeKind::disc, 1U}}) {
      ShapeList shapes;
      shapes.add({kind, Layer::wall, white, {points, count}, 1.5 + round / 3.0});
      const Picture picture = painted(shapes);
      double worst = 0;
      for (int pixel = 0; pixel < side * side; ++pixel) {
        const int row = pixel / side;
        int hits = 0;
        for (int sample = 0; sample < 64; ++sample)
          hits += is_inside(shapes[0], Vec2{pixel % side + (sample + 0.5) / 64,
                                            row + (sample * 27 % 64 + 0.5) / 64});
        worst = std::max(worst, std::abs(picture.colours[pixel].r / 255.0 - hits / 64.0));
      }
      CHECK(worst < 0.13);
    }
  }
}

TEST_CASE("A line in pieces looks like the whole line") {
  ShapeList whole, pieces;
  const Curve line{{2.3, 1.1}, {13.6, 12.2}};
  draw_line(whole, line.from, line.to, 1.4, white);
  line.for_each_piece(5, [&](Vec2 from, Vec2 to) { draw_line(pieces, from, to, 1.4, white); });
  const Picture a = painted(whole), b = painted(pieces);
  int worst = 0;
  for (int pixel = 0; pixel < side * side; ++pixel)
    worst = std::max(worst, std::abs(a.colours[pixel].r - b.colours[pixel].r));
  CHECK(worst <= 3);
}

TEST_CASE("An arc bulges to the right of its way when it turns counter-clockwise") {
  ShapeList shapes;
  const Vec2 ends[] = {{2.5, 8.5}, {12.5, 8.5}};
  shapes.add({ShapeKind::line, Layer::wall, white, ends, 2, full_turn / 2});
  const Picture picture = painted(shapes);
  CHECK(picture.colours[13 * side + 7] == white);
  CHECK(picture.colours[8 * side + 7] == black);
}

TEST_CASE("Alpha blends over opaque and transparent pixels") {
  ShapeList shapes;
  draw_box(shapes, {{0, 0}, {1, 1}}, {200, 0, 0, 128});
  CHECK((painted(shapes).colours[0] == Colour{100, 0, 0}));
  CHECK((painted(shapes, {0, 0, 0, 0}).colours[0] == Colour{200, 0, 0, 128}));
}

TEST_CASE("Shapes that are huge, empty or not numbers stay inside the pixels") {
  ShapeList shapes;
  for (const double wild : {std::nan(""), HUGE_VAL, -1e300, 1e9})
    for (const ShapeKind kind :
         {ShapeKind::polygon, ShapeKind::patch, ShapeKind::box, ShapeKind::line}) {
      const Vec2 points[] = {{3, 3}, {wild, 9}, {5, wild}};
      shapes.add({kind, Layer::wall, white, points, 2});
      shapes.add({kind, Layer::floor, white, points, wild, wild});
      shapes.add({kind});
    }
  std::vector<Colour> colours(3 * area, black);
  Rasteriser{}.paint({std::span{colours}.subspan(area, area), side, side}, shapes, white);
  Rasteriser{}.paint({}, shapes, white);
  CHECK(std::count(colours.begin(), colours.end(), black) == 2 * std::ptrdiff_t{area});
}

} // namespace rasteriser_test
