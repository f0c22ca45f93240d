#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/navigate/path_search.hpp>

namespace path_search_test {
using namespace support;

// Costs from 1 to `most` that differ by direction, with one step in ten blocked.
struct Ground {
  std::uint32_t most;

  Cost operator()(Passage passage, Cell /*into*/) const {
    Random random{passage.cell * max_directions + passage.direction};
    return random.chance(100) ? Cost{} : 1 + random.below(most);
  }
};

constexpr std::uint64_t no_route = ~std::uint64_t{0};

// Bellman and Ford.
template <class T>
std::uint64_t oracle_cost(const Maze<T>& maze, Cell from, Cell to, Ground ground) {
  std::vector<std::uint64_t> best(maze.topology().index_count(), no_route);
  best[from] = 0;
  for (bool changed = true; std::exchange(changed, false);)
    for (Cell cell = 0; cell < best.size(); ++cell)
      for (const Direction direction : maze.passages(cell)) {
        const Cell next = maze.follow(cell, direction);
        const Cost cost = ground({cell, direction}, next);
        if (!cost || best[cell] == no_route || best[cell] + *cost >= best[next]) continue;
        best[next] = best[cell] + *cost;
        changed = true;
      }
  return best[to];
}

template <class T>
void require_cheapest(PathSearch& search, const Maze<T>& maze, Random& random, Ground ground) {
  const Cell from = random_cell(maze.topology(), random);
  const Cell to = random_cell(maze.topology(), random);
  const auto path = search.find(maze, from, to, ground);
  REQUIRE((path.empty() ? no_route : search.cost()) == oracle_cost(maze, from, to, ground));
  if (path.empty()) return;
  std::vector<Cell> walked{from};
  std::uint64_t paid = 0;
  for (const Direction direction : search.directions()) {
    paid += ground({walked.back(), direction}, 0).value();
    walked.push_back(maze.follow(walked.back(), direction));
  }
  REQUIRE((walked == std::vector<Cell>(path.begin(), path.end()) && walked.back() == to &&
           paid == search.cost()));
}

TEST_CASE("A* finds a cheapest route, whatever the costs and the shape") {
  PathSearch search;
  Random random;
  for (const auto& maze : sample_mazes(6, 4)) {
    INFO(describe(maze.topology()));
    for (const std::uint32_t most : {1U, 9U, 5000U, 0xFFFF'FFFFU})
      require_cheapest(search, maze, random, {most});
  }
}

// Its bound on steps is true, but jumps about from cell to cell.
struct Erratic : Plain<RectGrid> {
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    return from % 3 == 0 ? inner.min_steps(from, to) : 0;
  }
};

TEST_CASE("A* needs only a lower bound from a topology, not a smooth one") {
  const auto maze = random_walls(Erratic{{{20, 12}}}, 3, 800);
  PathSearch search;
  Random random;
  for (int round = 0; round < 60; ++round) require_cheapest(search, maze, random, {2});
}

TEST_CASE("A* is right where long corridors are entered from both ends") {
  const auto hoop = random_walls(AnyGrid{GridShape::rect, 150, 1, {.wrap = Wrap::x}}, 0, 1000);
  PathSearch search;
  for (Cell to = 1; to < 150; ++to) {
    search.find(hoop, 0, to, [](Passage passage, Cell) { return passage.direction + 1U; });
    REQUIRE(search.cost() == std::min(to, 3 * (150 - to)));
  }
  search.start(hoop, 0, 75);
  CHECK(search.advance(hoop, 1) == SearchState::searching);
}

TEST_CASE("A search in slices keeps to its budget and finds the same route") {
  const auto maze = with_loops(RectGrid{30, 30}, 1, 100);
  const auto whole = cheapest_path(maze, 0, 899);
  REQUIRE(static_cast<int>(whole.size()) == oracle_distances(maze, 0)[899] + 1);
  PathSearch search;
  CHECK(search.advance(maze, 10) == SearchState::failed);
  search.start(maze, 0, 899);
  CHECK(search.advance(maze, 0) == SearchState::searching);
  std::int64_t slices = 0;
  while (search.advance(maze, 7) == SearchState::searching) {
    REQUIRE((search.expanded() == 7 * ++slices && search.path().empty()));
    search = PathSearch{search};
  }
  CHECK(slices > 4);
  CHECK(std::vector<Cell>(search.path().begin(), search.path().end()) == whole);
}

TEST_CASE("A search crosses an open room without looking aside") {
  const auto room = random_walls(RectGrid{30, 30}, 0, 1000);
  PathSearch search;
  CHECK(search.find(room, 0, 899).size() == 59);
  CHECK(search.expanded() <= 60);
  CHECK(search.find(room, 5, 5).size() == 1);
  CHECK(search.directions().empty());
}

TEST_CASE("A search object allocates nothing after its first search, however short") {
  const auto maze = with_loops(RectGrid{30, 30}, 2, 300);
  PathSearch search;
  search.find(maze, 0, 0);
  CHECK(allocations_in([&] {
          for (Cell to = 0; to < 900; to += 29) search.find(maze, 450, to, Ground{1000});
        }).count == 0);
}

TEST_CASE("A search object survives a cost function that throws") {
  const auto maze = with_loops(RectGrid{30, 30}, 2, 300);
  PathSearch search;
  int calls = 0;
  CHECK_THROWS(search.find(maze, 0, 899, [&](Passage, Cell) -> Cost {
    if (++calls == 200) throw Error{"no more"};
    return 0xFFFF'FFFF;
  }));
  CHECK(search.state() == SearchState::failed);
  CHECK(static_cast<int>(search.find(maze, 0, 899).size()) == oracle_distances(maze, 0)[899] + 1);
}

static_assert(!CostFunction<std::optional<double> (*)(Passage, Cell)>);
static_assert(!CostFunction<bool (*)(Passage, Cell)>);

} // namespace path_search_test
