#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/depth_first_carver.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/detail/carved_ends.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <set>

namespace depth_first_test {
using namespace mazelib;

// The algorithm as it is defined: no field, no tables, and every cell on the stack.
template <class T>
Maze<T> oracle_carve(const T& topology, Seed seed) {
  Maze<T> maze{topology};
  Random random{derive_seed(seed, "carve")};
  std::uint64_t state = random.next();
  std::vector<Cell> stack{random.below(topology.index_count())};
  std::vector<Direction> choices;
  while (!stack.empty()) {
    const Cell cell = stack.back();
    choices.clear();
    for (const Direction direction : directions(topology))
      if (const Cell next = topology.neighbour(cell, direction);
          next != no_cell && maze.passages(next).empty())
        choices.push_back(direction);
    if (choices.empty()) {
      stack.pop_back();
      continue;
    }
    state = state * 0xD1342543DE82EF95 + 1;
    const Direction direction = choices[(state >> 6) * choices.size() >> 58];
    maze.open(cell, direction);
    stack.push_back(maze.follow(cell, direction));
  }
  return maze;
}

template <class T>
bool same_passages(const Maze<T>& maze, const auto& other) {
  return std::equal(maze.masks().begin(), maze.masks().end(), other.masks().begin());
}

TEMPLATE_TEST_CASE("depth-first mazes are perfect, and equal the plain algorithm's", "", RectGrid,
                   HexGrid, PointyHexGrid) {
  std::vector<Coord> sizes{{1, 500}, {500, 1}, {2, 301}, {301, 2}, {3, 999}, {201, 150}};
  for (int width = 1; width <= 12; ++width)
    for (int height = 1; height <= 12; ++height) sizes.push_back({width, height});
  Seed seed = 0;
  for (const Coord size : sizes) {
    CAPTURE(size.x, size.y);
    const TestType grid{size.x, size.y};
    const auto maze = generate(grid, ++seed);
    REQUIRE(support::is_perfect(maze));
    REQUIRE(maze == oracle_carve(grid, seed));
    REQUIRE(same_passages(maze, generate(support::Plain<TestType>{grid}, seed)));
  }
}

TEST_CASE("stencils give the maze that asking the topology gives") {
  std::vector<AnyGrid> grids;
  for (const Coord size : {Coord{1, 1}, {1, 60}, {2, 2}, {4, 5}, {5, 4}, {6, 40}, {9, 12}, {30, 7}})
    for (const GridShape shape : {GridShape::rect, GridShape::hex, GridShape::pointy_hex,
                                  GridShape::triangle, GridShape::polar})
      for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::y, Wrap::xy})
        for (const int floors : {1, 2, 5}) {
          const AnyGrid whole{shape, size.x, size.y, {.wrap = wrap, .floors = floors}};
          if (!whole.validate()) continue;
          grids.push_back(whole);
          Mask mask{whole.width(), whole.height()};
          Random random{grids.size()};
          for (Cell hole = 1; hole < whole.width() * whole.height(); hole += 1 + random.below(6))
            mask.set(hole % whole.width(), hole / whole.width(), false);
          grids.push_back({shape, size.x, size.y, {mask, wrap, floors}});
        }
  int wrong = 0;
  Seed seed = 0;
  for (const AnyGrid& grid : grids) {
    const auto maze = generate(grid, ++seed);
    wrong += !support::is_perfect(maze) ||
             !same_passages(maze, generate(support::Plain<AnyGrid>{grid}, seed));
  }
  CHECK(grids.size() > 500);
  CHECK(wrong == 0);
}

TEST_CASE("a stack that fills up is thinned or grown without changing the maze") {
  // In two rows the walk runs on for ever, and many of the cells behind it keep a choice.
  // This one fills the stack twice, and the second time thinning does not free enough.
  const HexGrid grid{1'500'000, 2};
  CHECK(generate(grid, 5) == oracle_carve(grid, 5));
}

TEST_CASE("every set and draw gives the same choice by table as by rank") {
  int wrong = 0;
  for (unsigned bits = 1; bits < 256; ++bits)
    for (std::uint64_t part = 0; part < 1024; ++part) {
      const detail::Choice draw{part << 48};
      const DirectionSet set{static_cast<std::uint8_t>(bits)};
      const Direction expected = set[part * set.size() / 1024];
      wrong += detail::choose<support::Plain<HexGrid>>(set, draw) != expected;
      wrong += bits < 64 && detail::choose<HexGrid>(set, draw) != expected;
      wrong += bits < 16 && detail::choose<RectGrid>(set, draw) != expected;
    }
  CHECK(wrong == 0);
}

TEST_CASE("a walk's follower finds the ends that placement finds") {
  int wrong = 0;
  Seed seed = 0;
  const auto compare = [&](const auto& grid) {
    for (const Placement placement : {Placement::most_junctions, Placement::longest_path})
      for (const DepthFirst options : {DepthFirst{}, DepthFirst{.straightness = 700}}) {
        detail::CarvedEnds follower{grid.index_count(), placement == Placement::most_junctions};
        const auto maze = generate(grid, ++seed, options, follower);
        const Endpoints ends = place_endpoints(maze, {placement});
        wrong += follower.ends() != (ends.start == ends.exit ? detail::no_ends : ends);
      }
  };
  for (int width = 1; width <= 9; ++width)
    for (int height = 1; height <= 9; ++height) {
      compare(RectGrid{width, height});
      compare(HexGrid{width, height});
      if (height % 3 == 0)
        for (const AnyGrid& grid : support::every_grid(width, height - 1)) compare(grid);
    }
  compare(RectGrid{90, 70});
  compare(HexGrid{2, 900});
  CHECK(seed > 3000);
  CHECK(wrong == 0);
}

TEST_CASE("an observer is only called, whatever other members it has") {
  struct Camera {
    struct Anything {
      Anything(detail::Retreat /*retreat*/) {}
    };
    int passages = 0, others = 0;

    void operator()(Passage /*passage*/) { ++passages; }
    void follow(Anything /*target*/) { ++others; }
    void finish(Anything /*target*/) { ++others; }
  } camera;
  (void)generate(RectGrid{9, 9}, 1, DepthFirst{}, camera);
  CHECK((camera.passages == 80 && camera.others == 0));
}

TEMPLATE_TEST_CASE("depth-first has its known texture", "", RectGrid, HexGrid) {
  const TestType grid{100, 100};
  std::vector<double> taken(grid.direction_count());
  double dead_ends = 0;
  for (Seed seed = 0; seed < 20; ++seed) {
    const auto maze =
        generate(grid, seed, {}, [&](Passage passage) { ++taken[passage.direction]; });
    for_each_cell(grid, [&](Cell cell) { dead_ends += maze.passages(cell).size() == 1; });
  }
  if (grid.direction_count() == 4) CHECK(dead_ends / 200'000 == Approx(0.10).margin(0.004));
  for (const double count : taken)
    CHECK(count == Approx(200'000.0 / grid.direction_count()).epsilon(0.02));
}

TEST_CASE("the first cell comes from the seed") {
  std::set<Cell> firsts;
  for (Seed seed = 0; seed < 200; ++seed) {
    Maze maze{RectGrid{5, 5}};
    DepthFirstCarver{seed}.advance(maze, 1, [&](Passage passage) { firsts.insert(passage.cell); });
  }
  CHECK(firsts.size() == 25);
}

TEST_CASE("straightness and bias shape the corridors") {
  const auto count = [](const DepthFirst& options, std::uint8_t mask) {
    const auto maze = generate(RectGrid{60, 60}, 3, options);
    CHECK(support::is_perfect(maze));
    return std::count(maze.masks().begin(), maze.masks().end(), mask);
  };
  const std::uint8_t across = 0b0101;
  const std::uint8_t down = 0b1010;
  const DepthFirst straight{.straightness = 800};
  CHECK(count(straight, across) + count(straight, down) >
        1.5 * (count({}, across) + count({}, down)));
  const DepthFirst upright{.bias = 800, .bias_direction = RectGrid::north};
  CHECK(count(upright, down) > 10 * count(upright, across));
  CHECK_THROWS_WITH(generate(RectGrid{2, 2}, 1, DepthFirst{.bias = 1001}),
                    "bias is 1001, but must be from 0 to 1000");
}

TEST_CASE("carving in slices gives the same maze, and a sound one between slices") {
  const HexGrid grid{23, 17};
  for (const DepthFirst options : {DepthFirst{}, DepthFirst{.straightness = 500, .bias = 300}})
    for (const std::uint32_t slice : {1, 7, 1000}) {
      auto maze = generate(grid, 1);
      DepthFirstCarver carver{0};
      carver.restart(9, options);
      bool sound = true;
      while (!carver.advance(maze, slice)) {
        sound = sound && support::is_consistent(maze);
        carver = DepthFirstCarver{carver};
      }
      CHECK(sound);
      CHECK(maze == generate(grid, 9, options));
    }
}

TEST_CASE("a warm workspace carves without allocating") {
  Maze maze{HexGrid{50, 40}};
  Workspace workspace;
  carve(maze, 0, workspace);
  const auto carve_more = [&] {
    for (Seed seed = 1; seed <= 50; ++seed) carve(maze, seed, workspace);
  };
  CHECK(support::allocations_in(carve_more).count == 0);
  CHECK(maze == generate(HexGrid{50, 40}, 50));
}

} // namespace depth_first_test
