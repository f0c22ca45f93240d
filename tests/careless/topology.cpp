#include "careless/values.hpp"
#include "support/catch.hpp"

namespace careless::topology_tests {

template <class T>
void check_members(const T& grid, Random& random) {
  const Cell cell = any_cell(grid, random);
  const Direction way = any_direction(random);
  const bool inside = cell < grid.index_count();
  if (!is_cell(grid, cell) || way >= grid.direction_count())
    REQUIRE(grid.neighbour(cell, way) == no_cell);
  if (!inside || way >= grid.direction_count()) REQUIRE(heading(grid, cell, way) == Vec2{});
  if (way >= grid.direction_count()) REQUIRE_FALSE(is_stairs(grid, way));
  const Cell ground = is_cell(grid, cell) ? on_floor(grid, cell, 0) : no_cell;
  REQUIRE(grid.cell(grid.coord(cell)) == ground);
  REQUIRE(grid.cell_at(grid.centre(cell)) == ground);
  REQUIRE((grid.sides(cell).size() > 0) == inside);
  if (!inside) REQUIRE(grid.coord(cell) == Coord{-1, -1});
  const Cell clicked = grid.cell_at(any_point(random));
  REQUIRE((clicked == no_cell || is_cell(grid, clicked)));

  // Any answer is right where there is no neighbour or no route, so these need only be harmless.
  const Direction back = grid.back(cell, way);
  const std::uint32_t bound = grid.min_steps(cell, any_cell(grid, random));
  if (const Cell next = grid.neighbour(cell, way); next != no_cell)
    REQUIRE(grid.neighbour(next, back) == cell);
  static_cast<void>(bound);

  if constexpr (Oriented<T>)
    if (way >= grid.direction_count()) {
      for (const Direction turned : {grid.next(way), grid.previous(way), grid.opposite(way)})
        REQUIRE(turned >= grid.direction_count());
      REQUIRE(grid.unit_vector(way) == Vec2{});
    }
  if constexpr (Tiling<T>)
    if (way >= grid.direction_count()) REQUIRE(grid.adjacent({1, 2}, way) == Coord{1, 2});
}

TEST_CASE("every shape answers none outside itself") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    check_members(maze.topology(), random);
    maze.topology().visit_shape([&](const auto& bare) { check_members(bare, random); });
  });
}

TEST_CASE("adaptors answer none outside themselves") {
  const HexGrid hexagons{4, 4};
  const Floors tower{Masked{Wrapped{hexagons, Wrap::xy}, support::speckled_mask(hexagons)}, 3};
  const Wrapped tube{Masked{hexagons, support::speckled_mask(hexagons)}, Wrap::x};
  Random random{4};
  for (int round = 0; round < 500; ++round) {
    check_members(tower, random);
    check_members(tube, random);
    check_members(PolarGrid{1, 3}, random);
  }
  CHECK(tower.ground(no_cell) == no_cell);
}

TEST_CASE("a ring that is not there has no cells") {
  const PolarGrid rings{1, 4};
  for (const std::int64_t ring : {std::int64_t{-1}, std::int64_t{4}, std::int64_t{1} << 40})
    CHECK((rings.ring_size(ring) == 0 && rings.ring_start(ring) == no_cell));
}

TEST_CASE("painting outside a mask changes nothing and says so") {
  Mask mask{3, 2};
  for (const Coord at : {Coord{-1, 0}, {3, 0}, {0, 2}, {0, INT64_MIN}, {INT64_MAX, INT64_MAX}})
    CHECK((!mask.set(at.x, at.y, false) && !mask.at(at.x, at.y) && mask == Mask{3, 2}));
  CHECK((mask.set(2, 1, false) && mask.count() == 5));
  CHECK_FALSE(Mask{1 << 20, 1 << 20}.set(0, 0, true));
}

} // namespace careless::topology_tests
