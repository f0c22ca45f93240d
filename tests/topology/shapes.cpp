#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/topology/heading.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/polar_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>
#include <mazelib/topology/triangle_grid.hpp>

#include <limits>
#include <vector>

namespace shapes_test {
using namespace mazelib;

static_assert(Grid<TriangleGrid> && Lattice<TriangleGrid>);
static_assert(Grid<PolarGrid> && Planar<PolarGrid> && !Lattice<PolarGrid>);

template <class T>
void check_compass(unsigned neighbours) {
  const T grid{7, 7};
  for (const Cell cell : {grid.cell(3, 3), grid.cell(2, 3), grid.cell(3, 2)}) {
    unsigned found = 0;
    for (const Direction way : directions(grid)) {
      if (grid.neighbour(cell, way) == no_cell) continue;
      ++found;
      const Vec2 gap = grid.centre(grid.neighbour(cell, way)) - grid.centre(cell);
      CHECK(length(gap - T::unit_vector(way)) < 1e-9);
      CHECK(cross(T::unit_vector(way), T::unit_vector(T::next(way))) < 0);
      CHECK(T::previous(T::next(way)) == way);
    }
    CHECK(found == neighbours);
  }
}

TEST_CASE("neighbours are 1 away, in directions that run counter-clockwise") {
  check_compass<RectGrid>(4);
  check_compass<HexGrid>(6);
  check_compass<PointyHexGrid>(6);
  check_compass<TriangleGrid>(3);
}

TEST_CASE("each grid is staggered as documented") {
  CHECK(RectGrid{5, 3}.cell(4, 2) == 14);
  CHECK(HexGrid{2, 2}.centre(1).y == HexGrid{2, 2}.centre(0).y + 0.5);
  CHECK(PointyHexGrid{2, 2}.centre(2).x == PointyHexGrid{2, 2}.centre(0).x + 0.5);
  CHECK(TriangleGrid{2, 2}.neighbour(0, TriangleGrid::south) == 2);
  CHECK(RectGrid{3, 3, {2, 0.5}}.cell_at({5, 0.75}) == 5);
}

template <class T>
bool axial_holds_below_zero() {
  for (std::int64_t y = -5; y <= 5; ++y)
    for (std::int64_t x = -5; x <= 5; ++x) {
      const Axial at = T::to_axial({x, y});
      if (T::from_axial(at) != Coord{x, y}) return false;
      for (const Direction way : DirectionSet::all(6)) {
        const Axial move = T::to_axial(T::adjacent({}, way));
        if (T::to_axial(T::adjacent({x, y}, way)) != Axial{at.q + move.q, at.r + move.r})
          return false;
      }
    }
  return true;
}

TEST_CASE("a direction is the same axial move everywhere, below zero too") {
  CHECK(axial_holds_below_zero<HexGrid>());
  CHECK(axial_holds_below_zero<PointyHexGrid>());
  CHECK(HexGrid::to_axial({-3, -1}) == Axial{-3, 1});
  CHECK(PointyHexGrid::to_axial({-1, -3}) == Axial{1, -3});
}

template <class T>
bool steps_match_a_search() {
  // The grid stands for the plane from (-8, -8), and the places tried are clear of its border.
  const T grid{16, 16};
  const auto open = support::random_walls(grid, 0, whole_share);
  for (const Coord from : {Coord{0, 0}, Coord{-1, 0}, Coord{0, -1}}) {
    const auto steps = support::oracle_distances(open, grid.cell(from + Coord{8, 8}));
    for (std::int64_t y = -4; y <= 4; ++y)
      for (std::int64_t x = -4; x <= 4; ++x)
        if (T::steps_between(from, {x, y}) != steps[grid.cell(x + 8, y + 8)]) return false;
  }
  return true;
}

TEST_CASE("steps_between is exact, below zero too") {
  CHECK(steps_match_a_search<RectGrid>());
  CHECK(steps_match_a_search<HexGrid>());
  CHECK(steps_match_a_search<PointyHexGrid>());
  CHECK(steps_match_a_search<TriangleGrid>());
}

std::vector<std::int64_t> ring_sizes(const PolarGrid& grid) {
  std::vector<std::int64_t> sizes(grid.height());
  for (std::int64_t ring = 0; ring < grid.height(); ++ring) sizes[ring] = grid.ring_size(ring);
  return sizes;
}

TEST_CASE("rings start as asked, and double to keep cells about square") {
  CHECK(ring_sizes({1, 7}) == std::vector<std::int64_t>{1, 5, 10, 20, 20, 40, 40});
  CHECK(ring_sizes({6, 6}) == std::vector<std::int64_t>{6, 12, 24, 24, 24, 48});
  for (const int first_ring : {1, 2, 5, 6, 7, 50, 1000}) {
    const PolarGrid grid{first_ring, 400};
    const Vec2 middle = grid.bounds().centre();
    bool about_square = true;
    for (std::int64_t ring = 4; ring < 400; ++ring) {
      const double width = full_turn * length(grid.centre(grid.ring_start(ring)) - middle) /
                           static_cast<double>(grid.ring_size(ring));
      about_square = about_square && width > 0.749 && width < 1.501;
    }
    CHECK(about_square);
  }
}

TEST_CASE("coordinates are exact at the ends of every row of the largest grids") {
  bool exact = true;
  const auto check_rows = [&](const auto& grid, auto row_size) {
    REQUIRE(grid.validate());
    for (std::int64_t y = grid.height() - 1; y >= 0; y -= 1 + grid.height() / 20'000)
      for (const Coord at : {Coord{0, y}, Coord{row_size(y) - 1, y}})
        exact = exact && grid.coord(grid.cell(at)) == at;
  };
  for (const std::int64_t width : {1, 3, 7, 32767, 32768, (1 << 29) + 1, 1 << 30})
    check_rows(RectGrid{width, max_cells / width}, [&](std::int64_t) { return width; });
  for (const PolarGrid& grid : {PolarGrid{1, 18'000}, {2, 18'000}, {3, 18'000}, {1 << 28, 4}})
    check_rows(grid, [&](std::int64_t ring) { return grid.ring_size(ring); });
  CHECK(exact);
}

TEST_CASE("a small box on large rings covers few cells") {
  const PolarGrid grid{6, 1000};
  const Vec2 low = grid.bounds().centre() + Vec2{-500, 300};
  const CoordRange range = grid.coords_in({low, low + Vec2{10, 10}});
  CHECK((range.high.x - range.low.x) * (range.high.y - range.low.y) < 500);
}

TEST_CASE("sizes that are zero, negative or too large are refused") {
  constexpr std::int64_t most = (std::numeric_limits<std::int64_t>::max)();
  for (const Coord size : {Coord{0, 5},
                           {5, 0},
                           {-1, -1},
                           {-most - 1, 2},
                           {most, most},
                           {65536, 65536},
                           {max_cells + 1, 1}}) {
    const std::string named = std::to_string(size.x) + "x" + std::to_string(size.y);
    for (const Validity& valid :
         {RectGrid{size.x, size.y}.validate(), HexGrid{size.x, size.y}.validate(),
          TriangleGrid{size.x, size.y}.validate(), PolarGrid{size.x, size.y}.validate()}) {
      REQUIRE_FALSE(valid);
      CHECK(valid.error().message().find(named) != std::string::npos);
    }
  }
  CHECK_FALSE(PolarGrid{2, max_cells / 2}.validate());
  CHECK_THROWS_AS((Maze{PolarGrid{6, 20'000}}), Error);
}

// Two squares side by side, with no word on where directions lead.
struct Domino : support::Plain<RectGrid> {
  [[nodiscard]] Box bounds() const { return inner.bounds(); }
  [[nodiscard]] Vec2 centre(Cell cell) const { return inner.centre(cell); }
  [[nodiscard]] Sides sides(Cell cell) const { return inner.sides(cell); }
  [[nodiscard]] Vec2 corner(CornerId id) const { return inner.corner(id); }
  [[nodiscard]] Cell cell_at(Vec2 point) const { return inner.cell_at(point); }
};

TEST_CASE("a user's planar topology gets its headings from its sides") {
  for (const Direction way : DirectionSet::all(4))
    CHECK(heading(Domino{{{2, 1}}}, 0, way) == RectGrid::unit_vector(way));
}

} // namespace shapes_test
