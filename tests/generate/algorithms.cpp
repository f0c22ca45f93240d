#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/aldous_broder.hpp>
#include <mazelib/generate/binary_tree.hpp>
#include <mazelib/generate/division.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/hunt_and_kill.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/prim.hpp>
#include <mazelib/generate/sidewinder.hpp>
#include <mazelib/generate/wilson.hpp>

#include <algorithm>
#include <map>
#include <vector>

namespace algorithms_test {

using namespace mazelib;

// A user's topology, with rows but none of the members that the fast paths look for.
struct Hidden : support::Plain<AnyGrid> {
  [[nodiscard]] Coord coord(Cell index) const { return inner.coord(index); }
  [[nodiscard]] Cell floor_count() const { return inner.floor_count(); }
};

// Opens what it is told, and notices a passage that it is told twice.
struct Replay {
  Maze<Hidden> maze;
  bool repeated = false;

  void operator()(Passage passage) {
    repeated = repeated || maze.is_open(passage.cell, passage.direction);
    maze.open(passage.cell, passage.direction);
  }
};

template <class One, class Other>
bool same_passages(const Maze<One>& one, const Maze<Other>& other) {
  return std::equal(one.masks().begin(), one.masks().end(), other.masks().begin(),
                    other.masks().end());
}

template <class A>
Maze<Hidden> carve_checked(const AnyGrid& grid, Seed seed) {
  Replay replay{Maze{Hidden{{grid}}}};
  Maze maze = generate(Hidden{{grid}}, seed, A{}, replay);
  CAPTURE(support::describe(grid), seed);
  CHECK((support::is_perfect(maze) && !replay.repeated && same_passages(maze, replay.maze)));
  return maze;
}

template <class A>
void check_algorithm() {
  Seed seed = 0;
  for (const Coord size : {Coord{1, 1}, {1, 3}, {2, 2}, {4, 1}, {6, 4}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) carve_checked<A>(grid, ++seed);

  // The widths straddle the words and bytes that the fast paths work in.
  for (const Coord size :
       {Coord{1, 1}, {1, 6}, {7, 1}, {2, 2}, {9, 8}, {64, 3}, {65, 3}, {130, 14}}) {
    CAPTURE(size.x, size.y);
    ++seed;
    CHECK(same_passages(generate(RectGrid{size.x, size.y}, seed, A{}),
                        carve_checked<A>({GridShape::rect, size.x, size.y}, seed)));
    CHECK(same_passages(generate(HexGrid{size.x, size.y}, seed, A{}),
                        carve_checked<A>({GridShape::hex, size.x, size.y}, seed)));
  }

  Maze hexes{HexGrid{12, 12}};
  Workspace workspace;
  carve(hexes, 1, workspace, A{});
  CHECK(support::allocations_in([&] { carve(hexes, 2, workspace, A{}); }).count == 0);
  CHECK(hexes == generate(hexes.topology(), 2, A{}));
  for (const Direction direction : directions(hexes.topology()))
    CHECK(std::count_if(hexes.masks().begin(), hexes.masks().end(), [&](std::uint8_t mask) {
            return DirectionSet{mask}.contains(direction);
          }) > 15);
}

TEMPLATE_TEST_CASE("an algorithm makes one perfect maze for a seed, on any path and any topology",
                   "", AldousBroder, BinaryTree, Division, Eller, GrowingTree, HuntAndKill, Kruskal,
                   Prim, Sidewinder, Wilson) {
  check_algorithm<TestType>();
}

TEMPLATE_TEST_CASE("a row algorithm crosses both seams of a torus", "", BinaryTree, Division, Eller,
                   Sidewinder) {
  const AnyGrid torus{GridShape::rect, 24, 24, {.wrap = Wrap::xy}};
  for (Seed seed = 0; seed < 4; ++seed) {
    const Maze maze = carve_checked<TestType>(torus, seed);
    bool west = false;
    bool north = false;
    for (int place = 0; place < 24; ++place) {
      west = west || maze.is_open(torus.cell(0, place), RectGrid::west);
      north = north || maze.is_open(torus.cell(place, 0), RectGrid::north);
    }
    CHECK((west && north));
  }
}

// Pearson's statistic for how evenly an algorithm draws all `trees` spanning trees of a grid.
template <class T, class A>
double chi_square(const T& grid, const A& algorithm, unsigned trees) {
  constexpr int expected = 40;
  std::map<std::uint64_t, int> counts;
  Maze maze{grid};
  Workspace workspace;
  for (Seed seed = 0; seed < Seed{trees} * expected; ++seed) {
    carve(maze, seed, workspace, algorithm);
    ++counts[fingerprint(maze)];
  }
  CHECK(counts.size() <= trees);
  double sum = (trees - static_cast<double>(counts.size())) * expected;
  for (const auto& [tree, count] : counts)
    sum += (count - expected) * (count - expected) / double{expected};
  return sum;
}

TEST_CASE("Wilson and Aldous-Broder draw every spanning tree equally often") {
  // The limits are the 99.9th percentiles, for 191 and 54 degrees of freedom.
  CHECK(chi_square(RectGrid{3, 3}, Wilson{}, 192) < 257);
  CHECK(chi_square(RectGrid{3, 3}, AldousBroder{}, 192) < 257);
  CHECK(chi_square(HexGrid{2, 3}, Wilson{}, 55) < 92);
  CHECK(chi_square(HexGrid{2, 3}, AldousBroder{}, 55) < 92);
  CHECK(chi_square(RectGrid{3, 3}, Prim{}, 192) > 257);
}

template <class A>
double dead_end_percent(const A& algorithm) {
  const auto maze = generate(RectGrid{200, 200}, 1, algorithm);
  const auto dead_ends =
      std::count_if(maze.masks().begin(), maze.masks().end(),
                    [](std::uint8_t mask) { return DirectionSet{mask}.size() == 1; });
  return static_cast<double>(dead_ends) / 400;
}

TEST_CASE("each algorithm has its known share of dead ends") {
  const auto about = [](double percent) { return Approx(percent).margin(0.6); };
  CHECK(dead_end_percent(Wilson{}) == about(29.45));
  CHECK(dead_end_percent(AldousBroder{}) == about(29.45));
  CHECK(dead_end_percent(BinaryTree{}) == about(25));
  CHECK(dead_end_percent(DepthFirst{}) == about(10));
  CHECK(dead_end_percent(GrowingTree{.newest = 1000}) == about(10));
  CHECK(dead_end_percent(HuntAndKill{}) == about(9.5));
  CHECK(dead_end_percent(Kruskal{}) == about(30.6));
  CHECK(dead_end_percent(Prim{}) == about(35.7));
  CHECK(dead_end_percent(Sidewinder{}) == about(27.8));
}

TEST_CASE("the growing tree's share is checked") {
  CHECK_FALSE(GrowingTree{.newest = 1001}.validate());
  CHECK_THROWS_AS(generate(RectGrid{2, 2}, 1, GrowingTree{.newest = -1}), Error);
}

static_assert(Algorithm<Wilson, support::Plain<RectGrid>> &&
              !Algorithm<Eller, support::Plain<RectGrid>>);
static_assert(Algorithm<Eller, AnyGrid> && Algorithm<Division, Floors<Masked<PolarGrid>>>);

} // namespace algorithms_test
