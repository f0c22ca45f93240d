#include <mazelib/generate/generate.hpp>
#include <mazelib/geometry/tile_map.hpp>
#include <mazelib/navigate/border.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <set>

namespace tile_map_test {

using namespace mazelib;
using Pairs = std::set<std::pair<Cell, Cell>>;

// The cells that a walker on the tiles can step between.
Pairs joined_by_tiles(const TileMap& map, const AnyGrid& grid) {
  Pairs pairs;
  for (Cell floor = 0; floor < map.floor_count(); ++floor)
    for (std::int64_t y = 0; y < map.height(); ++y)
      for (std::int64_t x = 0; x < map.width(); ++x) {
        const Cell here = cell_of(map, grid, {x, y}, floor);
        const Tile tile = map.at({x, y}, floor);
        const bool up = tile == Tile::stairs_up || tile == Tile::stairs_both;
        for (const Cell there :
             {cell_of(map, grid, {x + 1, y}, floor), cell_of(map, grid, {x, y + 1}, floor),
              up ? cell_of(map, grid, {x, y}, floor + 1) : no_cell})
          if (here != no_cell && there != no_cell && here != there)
            pairs.insert(std::minmax(here, there));
      }
  return pairs;
}

int open_border_tiles(const TileMap& map) {
  int count = 0;
  for (std::int64_t y = 0; y < map.height(); ++y)
    for (std::int64_t x = 0; x < map.width(); ++x)
      if (x == 0 || y == 0 || x + 1 == map.width() || y + 1 == map.height())
        count += map.at({x, y}) != Tile::wall;
  return count;
}

TEST_CASE("Tiles join exactly the cells that passages do, inside a closed border") {
  for (const Coord size : {Coord{1, 1}, {1, 4}, {4, 1}, {5, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) {
      if (grid.shape() == GridShape::polar || grid.wrap() != Wrap::none) continue;
      INFO(support::describe(grid));
      const auto maze = support::random_walls(grid, 5, 600);
      Pairs passages;
      for_each_passage(maze, [&](Passage from, Cell to) { passages.insert({from.cell, to}); });
      for (const TileOptions& options :
           {TileOptions{.pillars = true},
            {.wall_width = 2, .corridor_width = 3, .pillars = true},
            {.corridor_width = 2, .size = Coord{36, 31}, .pillars = true}}) {
        const TileMap map = *tile_map(maze, options);
        CHECK((joined_by_tiles(map, grid) == passages));
        CHECK(open_border_tiles(map) == 0);
        bool returns = true;
        for_each_cell(grid, [&](Cell cell) {
          returns &= cell_of(map, grid, tile_of(map, grid, cell), floor_of(grid, cell)) ==
                     (is_rock(maze, cell) ? no_cell : cell);
        });
        CHECK(returns);
      }
    }
}

TEST_CASE("A room has no pillars unless they are asked for") {
  for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::pointy_hex}) {
    const auto room = support::random_walls(AnyGrid{shape, 3, 3}, 1, 1000);
    const Coord post = shape == GridShape::rect ? Coord{2, 2} : Coord{4, 4};
    CHECK(tile_map(room)->at(post) == Tile::floor);
    CHECK(tile_map(room, {.pillars = true})->at(post) == Tile::wall);
  }
}

TEST_CASE("Any exact size can be had, with the most cells that fit") {
  for (std::int64_t side = 4; side < 20; ++side) {
    const TileOptions options{.corridor_width = 2, .size = Coord{side, 16}};
    const RectGrid grid = *grid_for_tiles(options);
    const Coord cells{grid.width(), grid.height()};
    const auto map = tile_map(Maze{AnyGrid{GridShape::rect, cells.x, cells.y}}, options);
    CHECK((map->layout().size() == Coord{side, 16}));
    CHECK(!tile_map(Maze{AnyGrid{GridShape::rect, cells.x + 1, cells.y}}, options));
  }
}

TEST_CASE("A wrap is refused, or cut through the border on both sides") {
  Maze maze{AnyGrid{GridShape::rect, 3, 2, {.wrap = Wrap::x}}};
  maze.open(0, RectGrid::west);
  CHECK_THAT(tile_map(maze).error().message(),
             Catch::Matchers::StartsWith("the maze has passages"));
  const TileMap map = *tile_map(maze, {.size = Coord{11, 5}, .open_seams = true});
  CHECK(open_border_tiles(map) == 2);
  CHECK(cell_of(map, maze.topology(), {0, 1}) == 0);
  CHECK(cell_of(map, maze.topology(), {10, 1}) == 2);
}

TEST_CASE("Bad and oversized tile maps are errors") {
  const Maze maze{AnyGrid{GridShape::rect, 20, 20}};
  CHECK(!tile_map(maze, {.wall_width = 0}));
  CHECK(!tile_map(maze, {.corridor_width = 4096}));
  CHECK(!tile_map(maze, {.size = Coord{max_tiles, max_tiles}}));
  CHECK(!tile_map(Maze{AnyGrid{GridShape::polar, 6, 3}}));
  CHECK(!grid_for_tiles({}));
  CHECK(!grid_for_tiles({.size = Coord{2, 9}}));
}

TEST_CASE("A passage's tile is the same from both sides, and is wall until it opens") {
  for (const GridShape shape :
       {GridShape::rect, GridShape::hex, GridShape::pointy_hex, GridShape::triangle})
    for (const std::int64_t width : {1, 2, 3}) {
      const AnyGrid grid{shape, 5, 4, {.floors = 2}};
      const TileOptions options{.wall_width = 4 - width, .corridor_width = width};
      const Maze maze = generate(grid, 3);
      const TileMap map = *tile_map(maze, options);
      for (Cell cell = 0; cell < grid.index_count(); ++cell)
        for (const Direction way : directions(grid)) {
          const Cell other = grid.neighbour(cell, way);
          if (other == no_cell) continue;
          const Coord tile = tile_of(map, grid, Passage{cell, way});
          REQUIRE(tile == tile_of(map, grid, Passage{other, grid.back(cell, way)}));
          if (grid.is_stairs(way))
            REQUIRE(tile == tile_of(map, grid, cell));
          else
            REQUIRE((map.at(tile, floor_of(grid, cell)) != Tile::wall) == maze.is_open(cell, way));
        }
    }
}

TEST_CASE("gaps lead from the edge of the map to the two ends, and to no other corridor") {
  Mask diamond{9, 9};
  for (int y = 0; y < 9; ++y)
    for (int x = 0; x < 9; ++x)
      diamond.set(x, y, std::abs(x - 4) + std::abs(y - 4) < 6 && x * y % 8 != 0);
  for (const GridShape shape :
       {GridShape::rect, GridShape::hex, GridShape::pointy_hex, GridShape::triangle})
    for (const AnyGrid& grid : {AnyGrid{shape, 9, 9}, AnyGrid{shape, 9, 9, {diamond}}})
      for (const Cell end : border_cells(grid)) {
        INFO("shape " << static_cast<int>(shape) << ", cell " << end);
        const Maze maze = generate(grid, end);
        const TileMap closed = *tile_map(maze),
                      open = *tile_map(maze, {.gaps = Endpoints{end, no_cell}});
        bool reaches_edge = false;
        int contacts = 0;
        for (std::int64_t y = 0; y < open.height(); ++y)
          for (std::int64_t x = 0; x < open.width(); ++x) {
            if (open.at({x, y}) == closed.at({x, y})) continue;
            reaches_edge =
                reaches_edge || x == 0 || y == 0 || x + 1 == open.width() || y + 1 == open.height();
            for (const Coord beside : {Coord{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
              if (closed.at(beside) != Tile::wall)
                contacts += cell_of(closed, grid, beside) == end ? 1 : 100;
          }
        REQUIRE((contacts > 0 && contacts < 100));
        if (!grid.mask() || shape == GridShape::rect) REQUIRE(reaches_edge);
      }
}

} // namespace tile_map_test
