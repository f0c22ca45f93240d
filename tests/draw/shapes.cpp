#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg_writer.hpp>
#include <mazelib/generate/generate.hpp>

#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cmath>

namespace shapes_test {

using namespace mazelib;

// One type for every test, so that the templates are compiled once.
struct Shown {
  Cell only = no_cell;
  double value = 1;

  double operator()(Cell cell) const { return only == no_cell || cell == only ? value : 0; }
};

Picture painted(const ShapeList& shapes) {
  Picture picture = Picture::filled(64, 48, {});
  Rasteriser{}.paint(picture.pixels(), shapes, Palette{}.background);
  return picture;
}

constexpr Box screen{{}, {64, 48}};

TEST_CASE("A view converts both ways, fits a maze, and stays inside it") {
  const View view = View::fitting({{0, 0}, {8, 2}}, {{10, 10}, {50, 50}});
  CHECK((view.to_pixels({0, 0}) == Vec2{10, 25}));
  CHECK((view.to_world({50, 35}) == Vec2{8, 2}));
  CHECK((View{screen, {1, 1}, 8}.kept_within({{}, {100, 4}}).centre == Vec2{4, 2}));
}

TEST_CASE("Fog gives away nothing beyond the cells that show") {
  for (const AnyGrid& grid : support::every_grid(4, 2)) {
    INFO(support::describe(grid));
    const auto maze = support::random_walls(grid, 3, 500);
    const Pen pen{grid, View::fitting(grid.bounds(), screen), {.crisp = false}};
    std::vector<Cell> route{0};
    if (!maze.passages(0).empty()) route.push_back(maze.follow(0, maze.passages(0).front()));
    ShapeList shapes;
    draw_maze(shapes, pen, maze, Shown{.value = 0});
    draw_trail(shapes, pen, maze, route, Vec2{}, Shown{.value = 0});
    CHECK(shapes.empty());

    draw_maze(shapes, pen, maze, Shown{.only = 0});
    draw_route(shapes, pen, maze, route, Shown{.only = 0});
    std::size_t floors = 0, walls = 0, closed = 0;
    bool strays = false;
    for (const Shape& shape : shapes) {
      floors += shape.layer == Layer::floor;
      walls += shape.layer == Layer::wall && shape.points[0] != shape.points[1];
      strays |= shape.layer == Layer::route;
      for (const Vec2 point : shape.points)
        strays |= length(point - pen.at(grid.centre(0))) > 1.5 * pen.cell_pixels();
    }
    for (const Side& side : grid.sides(0)) closed += !maze.is_open(0, side.direction);
    CHECK(floors == 1);
    CHECK(walls == closed);
    CHECK(!strays);
  }
}

TEST_CASE("Half-way through a fade, floors have no seams and no joint is doubled") {
  for (const GridShape shape : support::all_shapes) {
    const AnyGrid grid{shape, 12, 12};
    const auto maze = support::random_walls(grid, 1, 500);
    const Pen pen{
        grid,
        {screen, grid.bounds().centre() + Vec2{0.13, 4 * (shape == GridShape::polar) + 0.31}, 9.7}};
    ShapeList shapes;
    draw_floors(shapes, pen, maze, Shown{.value = 0.5});
    const Picture floors = painted(shapes);
    CHECK(std::count(floors.colours.begin(), floors.colours.end(),
                     pen.faded(Palette{}.floor, 0.5)) == std::ssize(floors.colours));

    // Fading is linear, so each pixel is half-way between the background and its full colour.
    shapes.clear();
    draw_maze(shapes, pen, maze, Shown{.value = 0.5});
    const Picture half = painted(shapes);
    shapes.clear();
    draw_floors(shapes, pen, maze, Shown{});
    draw_walls(shapes, pen, maze, Shown{});
    const Picture full = painted(shapes);
    int worst = 0;
    for (std::size_t at = 0; at < full.colours.size(); ++at)
      worst = std::max(worst, std::abs(pen.faded(full.colours[at], 0.5).g - half.colours[at].g));
    CHECK(worst <= 3);
  }
}

TEST_CASE("Square walls are crisp wherever the camera is") {
  const auto maze = support::random_walls(AnyGrid{GridShape::rect, 40, 40}, 1, 500);
  for (double scale = 4; scale <= 17; scale += 1.3) {
    ShapeList shapes;
    draw_maze(shapes, Pen{maze.topology(), {screen, {scale + 5.1, 17.77}, scale}}, maze, Shown{});
    const Picture picture = painted(shapes);
    CHECK(std::all_of(picture.colours.begin(), picture.colours.end(), [](Colour colour) {
      return colour == Palette{}.wall || colour == Palette{}.floor;
    }));
  }
}

TEST_CASE("A frame follows the view and not the maze, and allocates nothing once warm") {
  ShapeList shapes;
  Rasteriser rasteriser;
  Picture picture = Picture::filled(64, 48, {});
  const auto frame = [&](const Maze<AnyGrid>& maze) {
    const Pen pen{maze.topology(), {screen, {10, 10}, 8}};
    shapes.clear();
    draw_maze(shapes, pen, maze, Shown{});
    draw_player(shapes, pen, {10, 10}, 1);
    draw_exit(shapes, pen, {11, 10}, 2);
    rasteriser.paint(picture.pixels(), shapes, {});
    return shapes.size();
  };
  const Maze large{AnyGrid{GridShape::hex, 500, 500}};
  CHECK(frame(large) == frame(Maze{AnyGrid{GridShape::hex, 25, 25}}));
  CHECK(support::allocations_in([&] { frame(large); }).count == 0);
}

TEST_CASE("A route is one unbroken line that crosses no wall") {
  for (const GridShape shape : support::all_shapes) {
    const AnyGrid grid{shape, shape == GridShape::polar ? 2 : 6, 5};
    Maze maze{grid};
    std::vector<Cell> route{0};
    for (Random random{7}; route.size() < 60;)
      if (const auto way = to_direction(random.below(grid.direction_count()));
          grid.neighbour(route.back(), way) != no_cell) {
        maze.open(route.back(), way);
        route.push_back(grid.neighbour(route.back(), way));
      }
    const Pen pen{grid, {grid.bounds(), grid.bounds().centre(), 1}, {.crisp = false}};
    ShapeList shapes;
    draw_route(shapes, pen, maze, route, Shown{});
    std::vector<Cell> passed{0};
    Vec2 end = grid.centre(0);
    double gaps = 0;
    for (const Shape& line : shapes) {
      gaps += length(line.points[0] - std::exchange(end, line.points[1]));
      Curve{line.points[0], end, line.bend}.for_each_piece(7, [&](Vec2, Vec2 to) {
        if (grid.cell_at(to) != passed.back()) passed.push_back(grid.cell_at(to));
      });
    }
    CHECK(gaps + length(end - grid.centre(route.back())) < 1e-6);
    CHECK(passed == route);
  }
}

TEST_CASE("draw_maze leaves out the walls of its gaps") {
  const Maze maze = generate(AnyGrid{GridShape::rect, 4, 3}, 1);
  const Pen pen{maze.topology(), View::fitting(maze.topology().bounds(), {{0, 0}, {80, 60}})};
  ShapeList closed;
  ShapeList open;
  draw_maze(closed, pen, maze);
  draw_maze(open, pen, maze, {}, outer_gaps(maze.topology(), Endpoints{0, 11}));
  CHECK(open.size() + 2 == closed.size());
}

TEST_CASE("An SVG writer that is kept can be finished and go on") {
  SvgWriter svg{{20, 20}, Colour{}};
  draw_line(svg, {1, 1}, {9, 1}, 1, Colour{});
  const std::string first = svg.finish();
  CHECK(first.ends_with("\"/>\n</svg>\n"));
  draw_disc(svg, {5, 5}, 2, Colour{});
  const std::string second = svg.finish();
  CHECK(second.size() > first.size());
  const std::string last = std::move(svg).finish();
  CHECK(second == last);
}

} // namespace shapes_test
