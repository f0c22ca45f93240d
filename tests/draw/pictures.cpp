#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>

#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cstdlib>

namespace pictures_test {

using namespace mazelib;

// Reads the paths of a document that has only walls, as the SVG specification describes them.
ShapeList strokes_of(const std::string& svg, double width, Colour colour) {
  const ShapeKind kind =
      svg.find("\"square\"") != std::string::npos ? ShapeKind::box : ShapeKind::line;
  ShapeList shapes;
  for (std::size_t at = svg.find(" d=\""); at != std::string::npos;
       at = svg.find(" d=\"", at + 1)) {
    const char* text = svg.c_str() + at + 4;
    const auto number = [&] {
      char* end = nullptr;
      const double value = std::strtod(text, &end);
      text = end;
      return value;
    };
    for (Vec2 pen; *text != '"';) {
      const char command = *text++;
      double arc[5] = {};
      if (command == 'a')
        for (double& value : arc) value = number();
      const Vec2 step{command == 'v' ? 0 : number(), command == 'h' ? 0 : number()};
      const Vec2 ends[] = {pen, pen + step};
      const double turn =
          command == 'a' ? 2 * std::asin(std::min(1.0, length(step) / 2 / arc[0])) : 0;
      if (command != 'm')
        shapes.add({kind, Layer::wall, colour, ends, width, arc[4] == 0 ? turn : -turn});
      pen = ends[1];
    }
  }
  return shapes;
}

Colour colour_at(const Picture& picture, Vec2 point) {
  return picture.colours.at(static_cast<std::size_t>(point.y) * picture.width +
                            static_cast<std::size_t>(point.x));
}

TEST_CASE("SVG and pixels both show a wall on each closed side, and none on an open one") {
  const Palette palette = Palette::print();
  for (const AnyGrid& grid : support::every_grid(4, 2)) {
    if (grid.floor_count() > 1) continue;
    INFO(support::describe(grid));
    const auto maze = support::random_walls(grid, 9, 500);
    const PictureOptions options{.cell_size = 16, .wall_width = 4};
    const Picture picture = *render_picture(maze, options);
    std::string svg = *write_svg(maze, options);
    svg.erase(0, svg.find("<path fill=\"none\"")); // rock
    Picture replayed = picture;
    Rasteriser{}.paint(replayed.pixels(), strokes_of(svg, 4, palette.wall), palette.background);

    const View view{{{}, {1.0 * picture.width, 1.0 * picture.height}}, grid.bounds().centre(), 16};
    int wrong = 0;
    for_each_cell(grid, [&](Cell cell) {
      if (is_rock(maze, cell)) return;
      for (const Side& side : grid.sides(cell))
        for (const Picture* each : {&picture, &std::as_const(replayed)})
          wrong += (colour_at(*each, view.to_pixels(curve_of(grid, side).at(0.5))).r > 128) !=
                   maze.is_open(cell, side.direction);
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("SVG joins walls in a line, and splits a long path") {
  const std::string room =
      *write_svg(support::random_walls(AnyGrid{GridShape::rect, 9, 9}, 1, 1000));
  CHECK(strokes_of(room, 1, {}).size() == 4);
  const auto maze = support::random_walls(AnyGrid{GridShape::hex, 70, 70}, 1, 600);
  std::string svg = *write_svg(maze);
  svg.erase(0, svg.find("<path fill=\"none\""));
  REQUIRE(svg.find("<path", 1) != std::string::npos);
  Vec2 sum;
  int walls = 0;
  for (const Shape& shape : strokes_of(svg, 1, {}))
    sum = sum + between(shape.points[0], shape.points[1], 0.5);
  for_each_wall(maze, {}, [&](const Wall& wall) {
    if (is_rock(maze, wall.passage.cell) && (wall.other == no_cell || is_rock(maze, wall.other)))
      return;
    sum = sum - wall.curve.at(0.5) * 24;
    ++walls;
  });
  CHECK(length(sum / walls - Vec2{14, 14}) < 0.6); // the margin
}

TEST_CASE("A title stays text in SVG, whatever its bytes") {
  const Maze maze{AnyGrid{GridShape::rect, 1, 1}};
  const std::string title =
      std::string{"</text>&\0\x1B\xFF\xEF\xBF\xBF\xED\xA0\x80\xE8\xBF\xB7", 20};
  const std::string lost = "\xEF\xBF\xBD";
  const std::string safe =
      ">&lt;/text&gt;&amp;  " + lost + lost + lost + lost + lost + "\xE8\xBF\xB7</";
  const std::string svg = *write_svg(maze, {.title = title});
  CHECK(svg.find(safe + "title>") != std::string::npos);
  CHECK(svg.find(safe + "text>") != std::string::npos);
}

TEST_CASE("A title shows whole in pixels, or the error names the character") {
  const Maze maze{AnyGrid{GridShape::rect, 1, 1}};
  std::string title = "\xC3\x85\xC3\x9F\xC3\xA7";
  for (char letter = ' '; letter <= '~'; ++letter) title += letter;
  const Picture picture = *render_picture(maze, {.title = title});
  int inked_columns = 0;
  for (int x = 0; x < picture.width; ++x)
    inked_columns += colour_at(picture, {1.0 * x, 13}).r < 200;
  CHECK(inked_columns > 150);
  CHECK(colour_at(picture, {5, 13}).r + colour_at(picture, {picture.width - 5.0, 13}).r == 510);
  CHECK(render_picture(maze, {.title = "\xE8\xBF\xB7"}).error().message().find("U+8FF7") !=
        std::string::npos);
}

TEST_CASE("The floors' labels count from the first floor's number") {
  const Maze maze{AnyGrid{GridShape::rect, 3, 1, {.floors = 2}}};
  const std::string usual = *write_svg(maze), from_one = *write_svg(maze, {.first_floor = 1});
  CHECK(usual.find(">Floor 0<") < usual.find(">Floor 1<"));
  CHECK(from_one.find(">Floor 0<") == std::string::npos);
  CHECK(from_one.find(">Floor 2<") != std::string::npos);
}

TEST_CASE("Floors lie side by side, each with its own marks and heat") {
  Maze maze{AnyGrid{GridShape::rect, 3, 1, {.floors = 2}}};
  maze.open(0, RectGrid::east);
  maze.open(1, maze.topology().up());
  maze.open(4, RectGrid::east);
  const Picture picture = *render_picture(maze, {.ends = Endpoints{0, 5}, .heat_map = true});
  const Palette palette = Palette::print();
  const auto at = [&](Cell cell, double shift) {
    return colour_at(picture,
                     {picture.width / 4.0 * (cell < 3 ? 1 : 3) + 24.0 * (cell % 3) - 24 + shift,
                      picture.height - 26 + shift});
  };
  CHECK(at(0, 0) == palette.start);
  CHECK(at(1, 0) == palette.stairs);
  CHECK(at(5, 0) == palette.exit);
  CHECK(at(0, -8) == palette.heat[0]);
  CHECK(at(5, -8) == palette.heat[2]);
}

TEST_CASE("Bad options and oversized pictures are refused before allocating") {
  const Maze maze{AnyGrid{GridShape::rect, 100, 100}};
  CHECK(!write_svg(maze, {.cell_size = 1}));
  CHECK(!write_svg(maze, {.cell_size = 8, .wall_width = 8}));
  CHECK(!render_picture(maze, {.title = std::string(1001, 'a')}));
  CHECK(support::allocations_in([&] { CHECK(!render_picture(maze, {.cell_size = 4096})); }).bytes <
        10'000);
  CHECK(!render_picture(Maze{AnyGrid{GridShape::rect, 300'000, 1}}));
  CHECK(!write_svg(Maze{AnyGrid{GridShape::rect, 4097, 4096}}));
}

} // namespace pictures_test
