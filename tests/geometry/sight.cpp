#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/wall_oracle.hpp"

#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/geometry/ray_cast.hpp>

#include <cmath>
#include <set>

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
    int shafts = 0;
    detail::ViewSearch{}.run(thicket,
                             position_of(thicket.topology(), thicket.topology().cell(30, 30)), {},
                             0, [&](auto&&...) { ++shafts; });
    CHECK(shafts < 600);
  }
}

TEST_CASE("In a hall, the light costs a few shafts a cell") {
  for (const GridShape shape : all_shapes) {
    const AnyGrid grid{shape, shape == GridShape::polar ? 1 : 50,
                       shape == GridShape::polar ? 30 : 50};
    Cell shafts = 0;
    const Position eye = position_at(grid, grid.centre(grid.cell(9, 12)) + Vec2{0.1, 0.07});
    detail::ViewSearch{}.run(random_walls(grid, 0, 1000), eye, {}, 1e-12,
                             [&](auto&&...) { ++shafts; });
    CAPTURE(describe(grid), grid.index_count(), shafts);
    CHECK(shafts < 3 * grid.index_count());
  }
}

// Anywhere in a cell, up to its very walls.
Position random_position(const AnyGrid& grid, Random& random) {
  for (const Cell cell = random_cell(grid, random);;) {
    const Vec2 point = grid.centre(cell) + Vec2{signed_unit(random), signed_unit(random)} * 0.7;
    if (position_at(grid, point, floor_of(grid, cell)).cell == cell) return {cell, point};
  }
}

SightOptions random_cone(Random& random) {
  return {.radius = 2.5 + 1.5 * signed_unit(random),
          .facing = {signed_unit(random), signed_unit(random)},
          .angle = random.chance(400) ? full_turn : 3.2 + 3 * signed_unit(random)};
}

bool in_cone(const SightOptions& cone, Vec2 line) {
  const double cosine = dot(line, cone.facing) / length(line) / length(cone.facing);
  return length(line) <= cone.radius && (line == Vec2{} || std::acos(cosine) <= cone.angle / 2);
}

TEST_CASE("Sight between points, and a cone from a cell, agree with a test of every wall") {
  Random random;
  for (const auto& maze : sample_mazes(4, 4)) {
    const AnyGrid& grid = maze.topology();
    INFO(describe(grid));
    const Position eye = random_position(grid, random);
    const SightOptions cone = random_cone(random);
    const std::vector<Piece> walls = pieces_of(maze, floor_of(grid, eye.cell), 2);
    for (int round = 0; round < 6; ++round) {
      const Position target = random_position(grid, random);
      bool seen = false;
      for (const Copy& copy : copies_of(grid, 1))
        if (const Vec2 line = target.point + copy.offset - eye.point; in_cone(cone, line))
          seen = seen || first_touch(walls, eye.point, line / length(line)) > length(line);
      REQUIRE(line_of_sight(maze, eye, target, cone) ==
              (seen && floor_of(grid, eye.cell) == floor_of(grid, target.cell)));
    }
    if (grid.wrap() != Wrap::none) continue;
    std::vector<Cell> expected = field_of_view(maze, eye.cell);
    std::erase_if(expected, [&](Cell cell) {
      return !in_cone(cone, grid.centre(cell) - grid.centre(eye.cell));
    });
    FieldOfView view{cone};
    REQUIRE(detail::vector_of(view.cells(maze, eye.cell)) == expected);
  }
}

// The cells that rays from the eye pass through. Each gap between two rays is halved until both
// pass the same cells, or it is a hair wide.
void sweep_rays(const Maze<AnyGrid>& maze, Position eye, const SightOptions& cone,
                std::set<Cell>& all) {
  const auto passed = [&](double angle) {
    std::vector<Cell> cells{eye.cell};
    const Vec2 way = unit_vector(angle);
    const AnyGrid& grid = maze.topology();
    for (auto [at, left] = std::pair{eye, cone.radius};;) {
      const double stride =
          detail::way_out(grid, grid.sides(at.cell), at.point, way).distance + 1e-9;
      const auto end = detail::trace_ray(maze, at, way, stride);
      left -= stride;
      if (end.hit || left < 0) break;
      cells.push_back((at = end.position).cell);
    }
    all.insert(cells.begin(), cells.end());
    return cells;
  };
  using Cells = std::vector<Cell>;
  const auto halve = [&](auto& self, double low, const Cells& right, double high,
                         const Cells& left) -> void {
    if (high - low < (right == left ? 0.03 : 1e-5)) return;
    const Cells middle = passed((low + high) / 2);
    self(self, low, right, (low + high) / 2, middle);
    self(self, (low + high) / 2, middle, high, left);
  };
  const double first = -std::atan2(cone.facing.y, cone.facing.x) - cone.angle / 2;
  halve(halve, first, passed(first), first + cone.angle, passed(first + cone.angle));
}

TEST_CASE("From a point, the view is the cells that rays pass through") {
  Random random;
  for (const auto& maze : sample_mazes(6, 6)) {
    const AnyGrid& grid = maze.topology();
    if (grid.shape() != GridShape::polar && !random.chance(300)) continue;
    const Position eye = random_position(grid, random);
    const SightOptions cone = random_cone(random);
    CAPTURE(describe(grid), eye.point.x, eye.point.y, cone.radius, cone.angle);
    std::set<Cell> expected;
    sweep_rays(maze, eye, cone, expected);
    FieldOfView view{cone};
    REQUIRE(detail::vector_of(view.cells(maze, eye)) ==
            std::vector<Cell>{expected.begin(), expected.end()});
  }
}

TEST_CASE("An eye on a side or a corner sees all round, but not through a wall") {
  auto room = random_walls(RectGrid{3, 3}, 0, 1000);
  FieldOfView view;
  for (const Vec2 point : {Vec2{1, 1}, Vec2{1, 1.5}, Vec2{2, 2}, Vec2{2, 1.2}})
    CHECK(view.cells(room, Position{4, point}).size() == 9);
  for (const Cell cell : {0U, 3U, 6U}) room.close(cell, RectGrid::east);
  CHECK(view.cells(room, Position{4, {1, 1.5}}).size() == 6);
  CHECK(view.cells(room, Position{3, {1, 1.5}}).size() == 3);
  const Position mark = cast_ray(room, position_of(room.topology(), 0), {1, 2}).value().position;
  CHECK(line_of_sight(room, position_of(room.topology(), 6), mark));
  CHECK(!line_of_sight(room, position_of(room.topology(), 4), mark));

  // A line that only grazes two walls' ends lights nothing, and a cone of no width is a ray.
  Maze stairs{RectGrid{3, 3}};
  stairs.open(0, RectGrid::east);
  for (const Cell cell : {1U, 4U}) stairs.open(cell, RectGrid::south);
  CHECK(view.cells(stairs, position_of(stairs.topology(), 0)).size() == 3);
  FieldOfView laser{{.angle = 0}};
  CHECK(laser.cells(room, position_of(room.topology(), 4)).size() == 2);
  laser.face({});
  CHECK(laser.cells(room, position_of(room.topology(), 4)).size() == 1);
}

TEST_CASE("Wherever a ray hits, that point and the eye see each other") {
  Random random;
  for (const AnyGrid& grid : {AnyGrid{GridShape::rect, 8, 8}, AnyGrid{GridShape::polar, 2, 4}}) {
    const auto maze = random_walls(grid, 1, 700);
    FieldOfView view;
    for (int round = 0; round < 600; ++round) {
      const Position eye = random_position(grid, random);
      const Position mark = cast_ray(maze, eye, unit_vector(round)).value().position;
      const auto seen = view.cells(maze, mark);
      REQUIRE((line_of_sight(maze, eye, mark) && line_of_sight(maze, mark, eye) &&
               std::binary_search(seen.begin(), seen.end(), eye.cell)));
    }
  }
}

// As a `Position`, {3, 4} would be a point near the origin, in cell 3.
template <class M>
concept TakesBareBraces = requires(M maze) { line_of_sight(maze, Position{}, {3, 4}); } ||
                          requires(M maze, FieldOfView view) { view.cells(maze, {3, 4}); };
static_assert(!TakesBareBraces<Maze<RectGrid>>);

TEST_CASE("A cone is the same for a facing of any length") {
  const auto room = random_walls(RectGrid{9, 9, {0.3, 0.3}}, 0, 1000);
  for (const double size : {5e-324, 1.0, 1.7e308}) {
    FieldOfView view{{.facing = {size, size}, .angle = 1}};
    CHECK(view.cells(room, 40).size() == 15);
    CHECK(view.cells(room, position_of(room.topology(), 40)).size() == 21);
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
          for (Cell cell = 0; cell < 900; cell += 7) {
            view.cells(maze, cell);
            view.cells(maze, position_of(maze.topology(), cell));
          }
        }).count == 0);
  CHECK(!FieldOfView{std::nan("")}.validate());
  CHECK_THROWS_AS(field_of_view(maze, 0, -1), Error);
}

} // namespace sight_test
