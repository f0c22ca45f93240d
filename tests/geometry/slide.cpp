#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/wall_oracle.hpp"

#include <mazelib/geometry/slide.hpp>

namespace slide_test {
using namespace support;

bool close_to(Vec2 a, Vec2 b) { return length(a - b) < 1e-6; }

TEST_CASE("A circle keeps clear of every wall, and gets nowhere that it could not walk to") {
  Random random;
  for (const auto& maze : sample_mazes(4, 4)) {
    const AnyGrid& grid = maze.topology();
    const double radius = std::array{0.001, 0.1, 0.25, 0.36}[random.below(4)];
    INFO(describe(grid) << ", radius " << radius);
    Position at = position_of(grid, random_cell(grid, random));
    const Cell floor = floor_of(grid, at.cell);
    const std::vector<Piece> walls = pieces_of(maze, floor, 1);
    const std::vector<int> steps = oracle_distances(maze, at.cell);
    for (int round = 0; round < 8; ++round) {
      const double speed = std::array{0.1, 0.5, 2.0, 9.0}[random.below(4)];
      const Vec2 motion = Vec2{signed_unit(random), signed_unit(random)} * speed;
      const Position next = slide(maze, at, motion, {.radius = radius});
      REQUIRE(clearance(walls, next.point) > radius - (grid.has_exact_lattice() ? 1e-6 : 5e-4));
      // It may rest on an open side, so look from just inside the cell.
      const Vec2 inside = between(next.point, grid.centre(next.cell), 1e-5);
      REQUIRE((steps[next.cell] >= 0 && position_at(grid, inside, floor).cell == next.cell));
      if (grid.wrap() == Wrap::none) {
        REQUIRE(length(next.point - at.point) <= length(motion) * 1.1);
        const double free = clearance(walls, at.point) - radius - 5e-4;
        if (length(motion) < free) REQUIRE(close_to(next.point, at.point + motion));
      }
      at = next;
    }
  }
}

TEST_CASE("No speed takes a circle out of a closed cell") {
  for (const GridShape shape : all_shapes) {
    const Maze maze{AnyGrid{shape, 5, 5}};
    const Position from = position_of(maze.topology(), 12);
    for (const double speed : {1e3, 1e300, unlimited})
      for (int turn = 0; turn < 12; ++turn) {
        const Position to = slide(maze, from, unit_vector(full_turn * turn / 12) * speed);
        REQUIRE((to.cell == 12 && maze.topology().cell_at(to.point) == 12));
      }
  }
}

TEST_CASE("A circle slides along a wall, past its joints, into the corner") {
  const auto corridor = random_walls(RectGrid{9, 1}, 0, 1000);
  for (const double radius : {0.001, 0.25}) {
    const Position from{0, {0.5, radius}};
    CHECK(close_to(slide(corridor, from, {4, -3}, {radius}).point, {4.5, radius}));
    CHECK(close_to(slide(corridor, from, {40, 30}, {radius}).point, {9 - radius, 1 - radius}));
  }
  CHECK(close_to(slide(corridor, {0, {0, 0.1}}, {}).point, {0.25, 0.25}));
  CHECK(close_to(slide(corridor, {0, {0.5, 0.5}}, {3, 1}, {0.5}).point, {3.5, 0.5}));
  CHECK(allocations_in([&] { (void)slide(corridor, {0, {0.5, 0.5}}, {3, 1}); }).count == 0);
}

TEST_CASE("A circle that almost lines up with a side passage is helped into it") {
  // A corridor along the bottom, with one way up from its middle.
  Maze maze{RectGrid{3, 2}};
  for (const Direction direction : {RectGrid::west, RectGrid::north, RectGrid::east})
    maze.open(4, direction);
  const auto push_up = [&](double x, SlideOptions options, int frames = 40) {
    Position at = position_at(maze.topology(), {x, 1.5});
    for (int frame = 0; frame < frames; ++frame) at = slide(maze, at, {0, -0.05}, options);
    return at;
  };
  // With a radius of 0.1 it fits from x = 1.1 to 1.9.
  CHECK(push_up(0.91, {.radius = 0.1}).cell == 1);
  CHECK(push_up(2.09, {.radius = 0.1}).cell == 1);
  CHECK(close_to(push_up(0.89, {.radius = 0.1}).point, {0.89, 1.1}));
  CHECK(close_to(push_up(0.91, {.radius = 0.1, .help = 0}).point, {0.91, 1.1}));
  // One that fills the corridor would crawl round the corner by itself.
  CHECK(push_up(1.31, {.radius = 0.5}).cell == 1);
  CHECK(push_up(1.31, {.radius = 0.45}, 8).point.y <
        push_up(1.31, {.radius = 0.45, .help = 0}, 8).point.y);
}

TEST_CASE("A circle passes only the gaps that it fits") {
  Maze maze{AnyGrid{GridShape::hex, 1, 2}};
  maze.open(0, HexGrid::south); // 0.577 wide
  for (const double speed : {1.0, 1.07, 50.0}) {
    CHECK(slide(maze, position_of(maze.topology(), 0), {0, speed}, {0.285}).cell == 1);
    CHECK(slide(maze, position_of(maze.topology(), 0), {0, speed}, {0.29}).cell == 0);
  }
}

TEST_CASE("A circle goes round a wrap, and round a ring") {
  const auto loop = random_walls(AnyGrid{GridShape::rect, 4, 1, {.wrap = Wrap::x}}, 0, 1000);
  const Position wrapped = slide(loop, {0, {0.5, 0.5}}, {-9, 0});
  CHECK((wrapped.cell == 3 && close_to(wrapped.point, {3.5, 0.5})));

  const auto ring = random_walls(AnyGrid{GridShape::polar, 8, 1}, 0, 1000);
  const Box bounds = ring.topology().bounds();
  const Position west = slide(ring, position_of(ring.topology(), 1), {-60, 0});
  CHECK(length(west.point - Vec2{0.25, bounds.centre().y}) < 1e-3);
}

TEST_CASE("A circle of a bad size is an error") {
  CHECK(!SlideOptions{.radius = 0}.validate());
  CHECK(!SlideOptions{.help = std::nan("")}.validate());
  const Maze maze{RectGrid{1, 1}};
  CHECK_THROWS_AS(slide(maze, {0, {0.5, 0.5}}, {1, 0}, {.radius = 16}), Error);
  CHECK(slide(maze, {0, {0.5, 0.5}}, {1, 0}, {.radius = 0.6}).point == Vec2{0.5, 0.5});
}

} // namespace slide_test
