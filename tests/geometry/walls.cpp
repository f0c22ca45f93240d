#include <mazelib/geometry/colliders.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cmath>
#include <map>
#include <set>

namespace walls_test {

using namespace mazelib;

using Place = std::pair<long, long>;
using CellsByPlace = std::map<Place, std::multiset<Cell>>;

Place place_of(Vec2 point) {
  return {std::lround(point.x * 1000 + 0.1), std::lround(point.y * 1000 + 0.1)};
}

std::vector<Maze<AnyGrid>> mazes() {
  std::vector<Maze<AnyGrid>> all;
  for (const Coord size : {Coord{1, 1}, {2, 2}, {1, 3}, {6, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y))
      all.push_back(support::random_walls(grid, all.size(), 600));
  return all;
}

// Goes by where each cell's own sides lie, and knows nothing of neighbours or ids.
struct Oracle {
  CellsByPlace walls, corners;
  std::set<Place> wall_ends;

  Oracle(const Maze<AnyGrid>& maze, Cell floor) {
    const AnyGrid& grid = maze.topology();
    for_each_cell(grid, [&](Cell cell) {
      if (floor_of(grid, cell) != floor) return;
      for (const Side& side : grid.sides(cell)) {
        const Curve curve = curve_of(grid, side);
        corners[place_of(curve.from)].insert(cell);
        if (maze.is_open(cell, side.direction)) continue;
        walls[place_of(curve.at(0.5))].insert(cell);
        wall_ends.insert({place_of(curve.from), place_of(curve.to)});
      }
    });
  }
};

// A place that comes twice gets a cell that no oracle has.
void record(CellsByPlace& places, Vec2 point, std::multiset<Cell> cells) {
  cells.erase(no_cell);
  if (!places.emplace(place_of(point), cells).second) places[place_of(point)].insert(no_cell);
}

TEST_CASE("Each wall and corner comes once with its cells, and a box misses none inside it") {
  for (const Maze<AnyGrid>& maze : mazes()) {
    INFO(support::describe(maze.topology()));
    const Cell floor = floor_count(maze.topology()) - 1;
    const Oracle oracle{maze, floor};
    for (const std::optional<Box> box : {std::optional<Box>{}, {Box{{1, 1}, {3, 2}}}}) {
      CellsByPlace walls, corners;
      bool posts_agree = true;
      for_each_wall(maze, {box, floor}, [&](const Wall& wall) {
        record(walls, wall.curve.at(0.5), {wall.passage.cell, wall.other});
      });
      for_each_corner(maze, {box, floor}, [&](const Corner& corner) {
        record(corners, corner.position, {corner.cells().begin(), corner.cells().end()});
        posts_agree &= corner.has_wall == oracle.wall_ends.contains(place_of(corner.position));
      });
      const auto inside = [&](CellsByPlace places) {
        std::erase_if(places, [&](const auto& entry) {
          return box &&
                 !box->contains(Vec2{1.0 * entry.first.first, 1.0 * entry.first.second} / 1000);
        });
        return places;
      };
      CHECK((inside(walls) == inside(oracle.walls)));
      CHECK((inside(corners) == inside(oracle.corners)));
      CHECK(posts_agree);
    }
  }
}

TEST_CASE("A box costs the same in a large maze as in a small one") {
  const auto count = [](std::int64_t side) {
    int walls = 0;
    for_each_wall(Maze{AnyGrid{GridShape::hex, side, side}}, {Box{{5, 5}, {9, 9}}},
                  [&](const Wall&) { ++walls; });
    return walls;
  };
  CHECK(count(20) == count(500));
  CHECK(count(20) < 150);
}

TEST_CASE("A gap opens the side that faces outward, and only the outer wall has one") {
  const Maze maze{AnyGrid{GridShape::rect, 5, 3}};
  const AnyGrid& grid = maze.topology();
  CHECK(!outer_gap(grid, grid.cell(2, 1)));
  CHECK((outer_gap(grid, grid.cell(2, 2)) == Passage{grid.cell(2, 2), RectGrid::south}));
  const std::vector<Passage> gaps = outer_gaps(grid, Endpoints{0, 14});
  CHECK((gaps == std::vector<Passage>{{0, RectGrid::west}, {14, RectGrid::east}}));
  int walls = 0;
  for_each_wall(maze, {.gaps = gaps}, [&](const Wall&) { ++walls; });
  CHECK(walls == 5 * 4 + 6 * 3 - 2);
}

TEST_CASE("Colliders cover the walls exactly, and no two could be joined") {
  for (const Maze<AnyGrid>& maze : mazes()) {
    INFO(support::describe(maze.topology()));
    const std::vector<Curve> merged = merged_walls(maze);
    bool covered_once = true;
    double walls_length = 0;
    for_each_wall(maze, {}, [&](const Wall& wall) {
      const Vec2 middle = wall.curve.at(0.5);
      walls_length += length(wall.curve.to - wall.curve.from);
      covered_once &= 1 == std::count_if(merged.begin(), merged.end(), [&](const Curve& run) {
                        const double detour = length(middle - run.from) + length(run.to - middle) -
                                              length(run.to - run.from);
                        return run.bend != 0 ? run == wall.curve : detour < 1e-9;
                      });
    });
    bool joinable = false;
    for (const Curve& a : merged) {
      walls_length -= length(a.to - a.from);
      for (const Curve& b : merged)
        joinable |= &a != &b && a.bend == 0 && b.bend == 0 &&
                    (a.to == b.from || a.to == b.to || a.from == b.from) &&
                    std::abs(cross(a.to - a.from, b.to - b.from)) < 1e-9;
    }
    CHECK(covered_once);
    CHECK(!joinable);
    CHECK(walls_length == Approx(0).margin(1e-9));
  }
}

TEST_CASE("Colliders follow arcs within the tolerance, and give boxes") {
  const Maze disc{AnyGrid{GridShape::polar, 1, 1}};
  const std::vector<Collider> pieces = colliders(disc, {}, 0.001);
  REQUIRE(pieces.size() > 20);
  for (const Collider& piece : pieces)
    CHECK(length(between(piece.from, piece.to, 0.5) - Vec2{0.5, 0.5}) == Approx(0.5).margin(0.001));
  CHECK((Collider{{3, 1}, {1, 1}}.box(0.5) == Box{{0.75, 0.75}, {3.25, 1.25}}));
}

} // namespace walls_test
