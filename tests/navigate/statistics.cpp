#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/statistics.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <cmath>
#include <set>
#include <vector>

namespace statistics_test {

using namespace mazelib;

// A player that follows the manual's description of the explorer, one step at a time.
template <class T>
int play(const Maze<T>& maze, Endpoints ends, Random& random) {
  const T& grid = maze.topology();
  std::vector<char> visited(grid.index_count());
  std::vector<Cell> trail{ends.start};
  std::vector<Cell> lots;
  int steps = 0;
  for (; trail.back() != ends.exit; ++steps) {
    const Cell here = trail.back();
    visited[here] = 1;
    lots.clear();
    for (const Direction direction : maze.passages(here)) {
      const Cell next = grid.neighbour(here, direction);
      if (visited[next] || (maze.passages(next).size() == 1 && next != ends.exit)) continue;
      const bool nearer = grid.min_steps(next, ends.exit) < grid.min_steps(here, ends.exit);
      lots.insert(lots.end(), nearer ? 3 : 1, next);
    }
    if (lots.empty())
      trail.pop_back();
    else
      trail.push_back(lots[random.below(static_cast<std::uint32_t>(lots.size()))]);
  }
  return steps;
}

// The score is within four standard errors of many players' mean, for a sample of this size.
template <class T>
void check_against_players(const Maze<T>& maze, Endpoints ends, int sample) {
  constexpr int players = 1000;
  Random random{ends.exit};
  double sum = 0;
  double squares = 0;
  for (int player = 0; player < players; ++player) {
    const double steps = play(maze, ends, random);
    sum += steps;
    squares += steps * steps;
  }
  const double mean = sum / players;
  const double error = std::sqrt((squares / players - mean * mean) / sample);
  CHECK(std::abs(static_cast<double>(statistics(maze, ends).difficulty) - mean) <= 4 * error + 0.5);
}

TEST_CASE("statistics of a maze that is small enough to count by eye") {
  // 0-1-2 3
  // | | |
  // 4-5 6 7
  //   |   |
  // 8-9 a-b
  Maze maze{RectGrid{4, 3}};
  for (const Cell cell : {0U, 1U, 4U, 8U, 10U}) maze.open(cell, RectGrid::east);
  for (const Cell cell : {0U, 1U, 2U, 5U, 7U}) maze.open(cell, RectGrid::south);
  Statistics expected{.cells = 12,
                      .passages = 10,
                      .isolated = 1,
                      .dead_ends = 4,
                      .corridors = 5,
                      .junctions = 2,
                      .loops = 1,
                      .components = 3};
  CHECK(statistics(maze, {0, 7}) == expected);

  expected.solvable = true;
  CHECK(statistics(maze, {3, 3}) == expected);
  expected.route_length = expected.difficulty = 2;
  CHECK(statistics(maze, {7, 10}) == expected);

  const Statistics across = statistics(maze, {6, 8});
  CHECK(across.route_length == 5);
  CHECK(across.route_junctions == 2);
}

TEST_CASE("statistics agree with plain searches where there are loops and islands") {
  for (Seed seed = 0; seed < 40; ++seed) {
    const auto maze = support::random_walls(HexGrid{7, 5}, seed, 150 + 15 * static_cast<int>(seed));
    std::int64_t components = 0;
    std::int64_t passages = 0;
    for (Cell cell = 0; cell < 35; ++cell) {
      const auto steps = support::oracle_distances(maze, cell);
      components += std::count(steps.begin(), steps.begin() + cell, -1) == cell ? 1 : 0;
    }
    for_each_passage(maze, [&](Passage, Cell) { ++passages; });
    const Statistics found = statistics(maze, {3, 30});
    CHECK(found.components == components);
    CHECK(found.loops == passages - 35 + components);
    CHECK((found.solvable ? found.route_length : -1) == support::oracle_distances(maze, 3)[30]);
    CHECK(found.difficulty >= found.route_length);
  }
}

TEST_CASE("difficulty is the mean of simulated players") {
  for (Seed seed = 0; seed < 6; ++seed) {
    const Endpoints ends{static_cast<Cell>(seed * 5), static_cast<Cell>(79 - seed * 3)};
    auto maze = generate(RectGrid{10, 8}, seed);
    check_against_players(maze, ends, 1000);
    check_against_players(generate(HexGrid{10, 8}, seed), ends, 1000);
    for (Cell cell = 0; cell < 70; cell += 3) maze.open(cell, RectGrid::south);
    check_against_players(maze, ends, 60);
  }
}

TEST_CASE("difficulty tells perfect mazes of one size apart") {
  std::set<std::int64_t> scores;
  for (Seed seed = 0; seed < 50; ++seed)
    scores.insert(statistics(generate(RectGrid{15, 15}, seed), {0, 224}).difficulty);
  CHECK(scores.size() > 25);
}

} // namespace statistics_test
