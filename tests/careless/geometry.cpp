#include "careless/values.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <mazelib/mazelib.hpp>

#include <cmath>

namespace careless::geometry_tests {

TEST_CASE("what is not a cell has no place, no stairs and no gap, and neither sees nor is seen") {
  FieldOfView view{3};
  on_every_maze([&](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const Cell cell = any_cell(grid, random);
    const Cell good = support::random_cell(grid, random);
    const bool there = is_cell(grid, cell);
    REQUIRE(position_of(grid, cell).cell == (there ? cell : no_cell));
    REQUIRE(line_of_sight(maze, cell, cell) == there);
    REQUIRE(view.cells(maze, cell).empty() != there);
    REQUIRE(field_of_view(maze, cell).empty() != there);
    if (there) return;
    REQUIRE(!(line_of_sight(maze, cell, good) || line_of_sight(maze, good, cell)));
    REQUIRE(!(stairs_at(maze, cell).up || stairs_at(maze, cell).down || is_rock(maze, cell)));
    REQUIRE(seam_passages(maze, cell).empty());
    REQUIRE(cell_behind(grid, cell, grid.sides(good)[0]) == no_cell);
    REQUIRE(!outer_gap(grid, cell));
    REQUIRE(outer_gaps(grid, Endpoints{cell, cell}).empty());
    REQUIRE((cell < grid.index_count() || cell_position(grid, cell) == Vec3{}));
    const auto legs = route_by_floor(grid, std::vector{cell, good, cell, cell, good});
    REQUIRE((legs[floor_of(grid, good)] == std::vector<std::vector<Cell>>{{good}, {good}}));
  });
}

TEST_CASE("from any position, a view holds only cells, and from none it holds nothing") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const Position from{any_cell(grid, random), any_point(random)};
        FieldOfView view{{.facing = any_point(random), .angle = 0.8 * random.below(10)}};
        Fog fog{grid};
        fog.look(maze, from, 0, view);
        REQUIRE(fog.view().size() == view.cells(maze, from).size());
        REQUIRE((is_cell(grid, from.cell) || fog.view().empty()));
        REQUIRE(line_of_sight(maze, from, from) == !fog.view().empty());
      },
      3);
}

TEST_CASE("a floor that is not there has nothing, and any box or gap gives a part of the walls") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const auto count = [&](const WallQuery& query) {
          std::size_t found = 0;
          for_each_wall(maze, query, [&](const Wall&) { ++found; });
          for_each_corner(maze, query, [&](const Corner&) { ++found; });
          return found;
        };
        const Cell missing = random.chance(500) ? floor_count(grid) : no_cell;
        REQUIRE(count({.floor = missing}) + count({grid.bounds(), missing}) == 0);
        REQUIRE(colliders(maze, {.floor = missing}, any_number(random)).empty());
        REQUIRE(position_at(grid, grid.bounds().centre(), missing).cell == no_cell);

        const WallQuery odd{.box = Box{any_point(random), any_point(random)},
                            .gaps = {Passage{any_cell(grid, random), any_direction(random)}}};
        REQUIRE(count(odd) <= count({}));
        REQUIRE(merged_walls(maze, odd).size() <= count({}));
        REQUIRE(build_mesh(maze, {.box = odd.box, .gaps = odd.gaps}));
        const Chunks chunks{grid, random.chance(500) ? INT64_MIN : INT64_MAX};
        const Cell cell = any_cell(grid, random);
        const std::size_t owner = chunks.index_of(grid, Passage{cell, any_direction(random)});
        REQUIRE((owner < chunks.count()) == is_cell(grid, cell));
        REQUIRE(build_mesh(maze, {.chunk = chunks[chunks.count()]})->vertices.empty());
        const Coord least{INT64_MIN, INT64_MIN}, most{INT64_MAX, INT64_MAX};
        REQUIRE(count({.chunk = CoordRange{least, most}}) == count({}));
        REQUIRE(build_mesh(maze, {.chunk = CoordRange{most, least}})->vertices.empty());
        const Vec2 flat = any_point(random);
        const Cell under = cell_at(grid, {flat.x, any_number(random), flat.y});
        REQUIRE((under == no_cell || on_floor(grid, under, 0) == grid.cell_at(flat)));
      },
      3);
  CHECK(extent_of({}) == Box{});
}

TEST_CASE("rays and slides from any position end inside the maze, or answer none") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const Box world = grid.bounds().grown(0.01);
        const Position from{any_cell(grid, random), any_point(random)};
        if (const auto hit = cast_ray(maze, from, any_point(random), any_number(random))) {
          REQUIRE((is_cell(grid, from.cell) && world.contains(hit->position.point)));
          Maze<AnyGrid> blasted = maze;
          REQUIRE(blasted.open(hit->wall.cell, hit->wall.direction) != hit->outer);
        }
        const Position to = slide(maze, from, {1, 0.5});
        const bool stayed = to.cell == from.cell &&
                            (to.point == from.point || std::isnan(from.point.x + from.point.y));
        REQUIRE((stayed || (is_cell(grid, from.cell) && world.contains(to.point))));
      },
      30);
}

TEST_CASE("a point that was pushed out of its cell goes as far as the walls allow") {
  Maze maze{AnyGrid{GridShape::rect, 3, 1}};
  maze.open(0, RectGrid::east);
  CHECK(slide(maze, {0, {1.5, 0.5}}, {}) == Position{1, {1.5, 0.5}});
  CHECK(slide(maze, {0, {2.5, 0.5}}, {}) == Position{1, {1.75, 0.5}});
  CHECK(!cast_ray(maze, {0, {2.5, 0.5}}, {1, 0}));

  const RayHit inner = cast_ray(maze, {0, {1.5, 0.5}}, {1, 0}).value();
  CHECK((inner.distance == 0.5 && !inner.outer));
  const RayHit rebound = cast_ray(maze, inner.position, inner.normal).value();
  CHECK((rebound.distance == 2 && rebound.outer));
}

TEST_CASE("a hole's wall is an outer one, and a wall on a seam is not") {
  Mask mask{3, 1, true};
  mask.set(1, 0, false);
  const Maze maze{Wrapped{Masked{RectGrid{3, 1}, mask}, Wrap::x}};
  CHECK(cast_ray(maze, position_of(maze.topology(), 0), {1, 0}).value().outer);
  CHECK(!cast_ray(maze, position_of(maze.topology(), 0), {-1, 0}).value().outer);
}

TEST_CASE("a tile map has nothing outside, and cannot be filled there") {
  const AnyGrid grid{GridShape::rect, 2, 2};
  const TileMap before = *tile_map(generate(grid, 1));
  TileMap map = before;
  for (const CoordRange& range : {CoordRange{{-1, 0}, {2, 2}}, {{0, 0}, {6, 1}}, {{0, 4}, {1, 99}}})
    CHECK(!map.fill(range, 0, Tile::floor));
  CHECK(!map.fill({{0, 0}, {1, 1}}, 1, Tile::floor));
  CHECK(map == before);
  CHECK((map.fill({{0, 0}, {5, 5}}, 0, Tile::floor) && map.at({4, 4}) == Tile::floor));
  CHECK(map.tiles(1).empty());
  CHECK(tile_of(map, grid, no_cell) == Coord{-1, -1});
  CHECK(tile_of(map, grid, Passage{no_cell, RectGrid::east}) == Coord{-1, -1});
  CHECK(tile_of(map, grid, Passage{0, to_direction(200)}) == Coord{-1, -1});
  CHECK(cell_of(map, grid, {-1, -1}) == no_cell);
  CHECK(cell_of(map, grid, {1, 1}, no_cell) == no_cell);
  CHECK_THROWS_AS(TileMap(map.layout(), no_cell), Error);
}

TEST_CASE("a tile map refuses a wrap before it allocates its tiles") {
  Maze maze{Wrapped{RectGrid{5, 5}, Wrap::x}};
  maze.open(10, RectGrid::west);
  const auto refuse = [&] { CHECK(!tile_map(maze, {.wall_width = 500, .corridor_width = 500})); };
  CHECK(support::allocations_in(refuse).bytes < 10'000);
}

TEST_CASE("only a walk from cell to cell is smoothed") {
  on_every_maze([](const Maze<AnyGrid>& maze, Random& random) {
    const AnyGrid& grid = maze.topology();
    const std::vector route{any_cell(grid, random), any_cell(grid, random)};
    const bool is_route = is_cell(grid, route[0]) && support::is_walk(maze, route);
    REQUIRE(smooth_route(maze, route, random.chance(500) ? 1e300 : 1e-300).empty() != is_route);
  });
}

} // namespace careless::geometry_tests
