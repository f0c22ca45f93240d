#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/wall_oracle.hpp"

#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/geometry/ray_cast.hpp>

#include <cmath>

namespace sight_test {
using namespace support;

// Whether two segments share a point, in whole numbers.
bool meet(Coord a, Coord b, Coord c, Coord d) {
  const auto turn = [](Coord from, Coord to, Coord point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  };
  return std::max(a.x, b.x) >= std::min(c.x, d.x) && std::max(c.x, d.x) >= std::min(a.x, b.x) &&
         std::max(a.y, b.y) >= std::min(c.y, d.y) && std::max(c.y, d.y) >= std::min(a.y, b.y) &&
         turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

// The length of the shortest clear line between two cells of one floor, or infinity.
double oracle_sight(const AnyGrid& grid, const std::vector<Piece>& walls,
                    const std::vector<Copy>& copies, Cell from, Cell to) {
  if (from == to) return 0;
  double least = unlimited;
  for (const Copy& copy : copies) {
    const Vec2 line = grid.centre(to) + copy.offset - grid.centre(from);
    const Coord eye = grid.lattice_centre(from);
    const Coord target = grid.lattice_centre(to) + copy.whole;
    const auto blocks = [&](const Piece& wall) {
      return meet(eye, target, wall.whole_from, wall.whole_to);
    };
    if (grid.has_exact_lattice()
            ? std::none_of(walls.begin(), walls.end(), blocks)
            : first_touch(walls, grid.centre(from), line / length(line)) > length(line))
      least = std::min(least, length(line));
  }
  return least;
}

// Compares one cell's lines of sight, both ways, and its field of view with the oracle.
void require_true_view(const Maze<AnyGrid>& maze, Cell from, double radius) {
  const AnyGrid& grid = maze.topology();
  INFO(describe(grid) << ", from " << from << ", radius " << radius);
  const std::vector<Piece> walls = pieces_of(maze, floor_of(grid, from), 2);
  const std::vector<Copy> copies = copies_of(grid, 1);
  std::vector<Cell> expected;
  std::vector<Cell> wrong;
  for_each_cell(grid, [&](Cell to) {
    const double distance = floor_of(grid, to) == floor_of(grid, from)
                                ? oracle_sight(grid, walls, copies, from, to)
                                : unlimited;
    const bool seen = distance < unlimited;
    if (line_of_sight(maze, from, to) != seen || line_of_sight(maze, to, from) != seen)
      wrong.push_back(to);
    if (seen && distance <= radius + 1e-9) expected.push_back(to);
  });
  CAPTURE(wrong);
  REQUIRE(wrong.empty());
  REQUIRE(field_of_view(maze, from, radius) == expected);
}

TEST_CASE("Sight is symmetric, and agrees with a test of every wall") {
  Random random;
  for (const int width : {2, 6})
    for (const auto& maze : sample_mazes(width, width == 2 ? 2 : 4))
      if (maze.topology().floor_count() == 1 || random.chance(100))
        require_true_view(maze, random_cell(maze.topology(), random),
                          random.chance(500) ? unlimited : random.below(5));
}

TEST_CASE("Sight is right over long lines through rooms, where corners are met often") {
  Random random;
  for (const GridShape shape : all_shapes)
    for (const int width : {1, 2, 3, 12}) {
      const auto maze = random_walls(AnyGrid{shape, width, 7}, random.next(), 930);
      for (int round = 0; round < 3; ++round)
        require_true_view(maze, round == 0 ? 0 : random_cell(maze.topology(), random), unlimited);
    }
}

TEST_CASE("A field of view misses nothing far away, and does not search what is out of sight") {
  for (const GridShape shape : all_shapes) {
    const auto maze = random_walls(AnyGrid{shape, shape == GridShape::polar ? 1 : 30, 20}, 1, 960);
    const Cell eye = maze.topology().cell(9, 12);
    std::vector<Cell> seen;
    for_each_cell(maze.topology(), [&](Cell cell) {
      if (line_of_sight(maze, eye, cell)) seen.push_back(cell);
    });
    CHECK(field_of_view(maze, eye) == seen);

    const auto thicket = random_walls(AnyGrid{shape, 60, 60}, 1, 700);
    CHECK(detail::ViewSearch{}.run(thicket, thicket.topology().cell(30, 30), unlimited).size() <
          600);
  }
}

TEST_CASE("In a large hall, the cells that need no line of sight are truly in view") {
  Random random;
  for (const GridShape shape : all_shapes)
    for (const Wrap wrap : {Wrap::none, Wrap::x}) {
      const AnyGrid grid{shape, shape == GridShape::polar ? 6 : 24, 16, {.wrap = wrap}};
      if (!grid.validate()) continue;
      const auto hall = random_walls(grid, random.next(), 990);
      const Cell eye = random_cell(grid, random);
      detail::ViewSearch search;
      detail::Horizon horizon;
      horizon.survey(hall, grid.centre(eye), search.run(hall, eye, unlimited));
      int spared = 0;
      int wrong = 0;
      for_each_cell(grid, [&](Cell cell) {
        if (!horizon.holds(grid.centre(cell) - grid.centre(eye))) return;
        ++spared;
        wrong += line_of_sight(hall, eye, cell) ? 0 : 1;
      });
      CAPTURE(describe(grid), spared, wrong);
      CHECK((spared > 100 && wrong == 0));
    }
}

TEST_CASE("A wall's end blocks a line that only touches it") {
  auto room = random_walls(RectGrid{2, 2}, 0, 1000);
  CHECK(line_of_sight(room, 0, 3));
  room.close(1, RectGrid::south);
  CHECK(!line_of_sight(room, 0, 3));
  CHECK(!line_of_sight(room, 1, 2));
  const auto hit = cast_ray(room, position_of(room.topology(), 0), {1, 1});
  CHECK(hit.value().distance == Approx(std::sqrt(0.5)));
}

TEST_CASE("A ray stops at the first wall of all") {
  Random random;
  for (const auto& maze : sample_mazes(4, 4)) {
    const AnyGrid& grid = maze.topology();
    INFO(describe(grid));
    const Cell cell = random_cell(grid, random);
    const std::vector<Piece> walls = pieces_of(maze, floor_of(grid, cell), 2);
    for (int round = 0; round < 6; ++round) {
      // Every other ray runs from the centre straight at a corner.
      Vec2 from = grid.centre(cell);
      Vec2 way = grid.corner(grid.sides(cell)[round / 2].from) - from;
      if (round % 2 == 1) {
        from = from + Vec2{signed_unit(random), signed_unit(random)} * 0.2;
        way = {signed_unit(random), signed_unit(random)};
      }
      const double expected = first_touch(walls, from, way / length(way));
      const auto hit = cast_ray(maze, position_at(grid, from, floor_of(grid, cell)), way, 5.3);
      REQUIRE(hit.has_value() == (expected < 5.3));
      if (!hit) continue;
      REQUIRE(hit->distance == Approx(expected).margin(grid.has_exact_lattice() ? 1e-9 : 0.02));
      REQUIRE((!maze.is_open(hit->wall.cell, hit->wall.direction) && dot(hit->normal, way) < 0 &&
               clearance(walls, hit->position.point) < 1e-3));
    }
  }
}

TEST_CASE("A hit tells the wall, its normal and the place along it, in cells of any size") {
  const auto maze = random_walls(RectGrid{3, 1, {32, 16}}, 0, 1000);
  const Position eye = position_at(maze.topology(), {10, 12});
  const RayHit hit = cast_ray(maze, eye, {5, 0}).value();
  CHECK(hit.distance == Approx(86));
  CHECK((hit.wall == Passage{2, RectGrid::east} && hit.normal == Vec2{-1, 0}));
  CHECK(hit.along == Approx(0.25));
  CHECK(!cast_ray(maze, eye, {5, 0}, 85));
  CHECK(!cast_ray(maze, eye, {}));
  CHECK(!cast_ray(maze, eye, {std::nan(""), 1}));
}

TEST_CASE("Sight ends on a torus without walls") {
  const auto torus = random_walls(AnyGrid{GridShape::rect, 4, 4, {.wrap = Wrap::xy}}, 0, 1000);
  CHECK(!cast_ray(torus, position_of(torus.topology(), 0), {1, 0.3}));
  CHECK(field_of_view(torus, 0).size() == 16);
  CHECK(field_of_view(torus, 0, 1) == std::vector<Cell>{0, 1, 3, 4, 12});
}

TEST_CASE("A field of view allocates nothing once warm, and refuses a bad radius") {
  const auto maze = with_loops(RectGrid{30, 30}, 1, 200);
  FieldOfView view{6};
  view.cells(maze, 0);
  CHECK(allocations_in([&] {
          for (Cell cell = 0; cell < 900; cell += 7) view.cells(maze, cell);
        }).count == 0);
  CHECK(!FieldOfView{std::nan("")}.validate());
  CHECK_THROWS_AS(field_of_view(maze, 0, -1), Error);
}

} // namespace sight_test
