#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/core/cell_map.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <bit>
#include <limits>
#include <memory>
#include <set>

namespace maze_test {
using namespace mazelib;

TEST_CASE("a direction set agrees with its bits") {
  for (unsigned bits = 1; bits < 256; ++bits) {
    const DirectionSet set{static_cast<std::uint8_t>(bits)};
    unsigned rebuilt = 0;
    unsigned rank = 0;
    for (const Direction direction : set)
      if (set.contains(direction) && set[rank++] == direction) rebuilt |= 1U << direction;
    REQUIRE((rebuilt == bits && int(set.size()) == std::popcount(bits) &&
             set.is_single() == std::has_single_bit(bits) && set.front_or(Direction{3}) == set[0]));
  }
  CHECK_FALSE(DirectionSet{}.is_single());
  CHECK(DirectionSet{}.front_or(Direction{7}) == 7);
}

TEST_CASE("opening and closing change both sides, and the fingerprint") {
  Maze maze{HexGrid{3, 3}};
  const Maze closed = maze;
  std::set<std::uint64_t> fingerprints{fingerprint(maze)};
  for (const Direction direction : directions(maze.topology())) {
    maze.open(4, direction);
    CHECK(maze.is_open(maze.follow(4, direction), HexGrid::opposite(direction)));
    fingerprints.insert(fingerprint(maze));
  }
  CHECK(fingerprints.size() == 7);
  for (const Direction direction : directions(maze.topology())) {
    maze.close(4, direction);
    maze.close(4, direction);
    CHECK(support::is_consistent(maze));
  }
  CHECK(maze == closed);
}

TEST_CASE("sizes that are zero, negative or too large get a clear error") {
  constexpr std::int64_t huge = std::numeric_limits<std::int64_t>::max();
  CHECK_THROWS_WITH((Maze{RectGrid{0, 5}}),
                    "size 0x5 is too small: width and height must be at least 1");
  CHECK_THROWS_WITH((Maze{HexGrid{65536, 65536}}),
                    "size 65536x65536 is too large: a maze holds at most 1073741824 cells");
  for (const Coord size :
       {Coord{-1, -1}, {5, -huge}, {huge, huge}, {huge, 2}, {max_cells + 1, 1}}) {
    CHECK_FALSE(RectGrid{size.x, size.y}.validate());
    CHECK_THROWS_AS(CellMap<int>(HexGrid{size.x, size.y}), Error);
  }
  CHECK(HexGrid{max_cells, 1}.validate());
}

TEST_CASE("coordinates and steps are exact up to the last of 2^30 cells") {
  Random random{3};
  int wrong = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::int64_t width = 1 + random.below(1U << round % 31);
    const HexGrid flat{width, max_cells / width};
    const PointyHexGrid pointy{width, max_cells / width};
    for (const Cell cell : {flat.index_count() - 1, flat.index_count() - Cell(width),
                            random.below(flat.index_count())}) {
      wrong += flat.coord(cell) != Coord{cell % width, cell / width};
      for (const Direction way : directions(flat)) {
        wrong += flat.neighbour(cell, way) != no_cell &&
                 flat.neighbour(cell, way) != flat.step(cell, way);
        wrong += pointy.neighbour(cell, way) != no_cell &&
                 pointy.neighbour(cell, way) != pointy.step(cell, way);
      }
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a result holds a value or an error, and a missing value fails") {
  CHECK(*Result<int>{3} == 3);
  const Result<int> bad{Error{"no number", 12}};
  CHECK_FALSE(bad);
  CHECK(bad.error().line() == 12);
  CHECK_THROWS_WITH(*bad, "line 12: no number");
}

TEST_CASE("a result can be copied, moved and assigned, with a value or without") {
  const std::string text(40, 'x');
  Result<std::string> result{text};
  const Result<std::string> copy = result;
  result = Error{"gone"};
  CHECK((!result && result.error().cause() == "gone"));
  result = copy;
  const Result<std::string> moved = std::move(result);
  CHECK((*copy == text && *moved == text));
  STATIC_REQUIRE_FALSE(std::is_copy_constructible_v<Result<std::unique_ptr<int>>>);
}

TEST_CASE("a result with a value is made, copied and assigned without allocating") {
  Result<int> result{1};
  const auto work = [&] {
    const Result<int> other{2};
    result = other;
  };
  CHECK(support::allocations_in(work).count == 0);
  CHECK((*result == 2 && result.error().message().empty()));
}

} // namespace maze_test
