#include "support/catch.hpp"
#include "support/sample_mazes.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/chokepoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>

namespace chokepoints_test {
using namespace support;

Maze<AnyGrid> without(Maze<AnyGrid> maze, Cell cell, DirectionSet passages) {
  for (const Direction direction : passages) maze.close(cell, direction);
  return maze;
}

bool parts(const Maze<AnyGrid>& maze, Cell from, Cell to) {
  return oracle_distances(maze, from)[to] < 0;
}

TEST_CASE("The chokepoints of a route are what it cannot do without, in order") {
  Random random;
  for (const auto& maze : sample_mazes(2, 4)) {
    INFO(describe(maze.topology()));
    const Cell from = random_cell(maze.topology(), random);
    const Cell to = random_cell(maze.topology(), random);
    const std::vector<int> left = oracle_distances(maze, to);
    Chokepoints expected;
    // Whatever every route crosses, a shortest one does.
    for (Cell cell = from; left[cell] > 0;) {
      DirectionSet ways = maze.passages(cell);
      while (left[maze.follow(cell, ways.front())] >= left[cell]) ++ways;
      if (cell != from && parts(without(maze, cell, maze.passages(cell)), from, to))
        expected.cells.push_back(cell);
      if (parts(without(maze, cell, {bit_of(ways.front())}), from, to))
        expected.passages.push_back({cell, ways.front()});
      cell = maze.follow(cell, ways.front());
    }
    const Chokepoints found = chokepoints(maze, from, to);
    REQUIRE((found.cells == expected.cells && found.passages == expected.passages));
  }
}

TEST_CASE("The chokepoints of a maze are its cut vertices and bridges") {
  for (const auto& maze : sample_mazes(3, 2)) {
    INFO(describe(maze.topology()));
    Chokepoints expected;
    for_each_cell(maze.topology(), [&](Cell cell) {
      const DirectionSet ways = maze.passages(cell);
      if (ways.empty()) return;
      const auto steps = oracle_distances(without(maze, cell, ways), maze.follow(cell, *ways));
      bool cut = false;
      for (const Direction direction : ways) cut = cut || steps[maze.follow(cell, direction)] < 0;
      if (cut) expected.cells.push_back(cell);
    });
    for_each_passage(maze, [&](Passage passage, Cell other) {
      if (parts(without(maze, passage.cell, {bit_of(passage.direction)}), passage.cell, other))
        expected.passages.push_back(passage);
    });
    const Chokepoints found = chokepoints(maze);
    REQUIRE((found.cells == expected.cells && found.passages == expected.passages));
  }
}

TEST_CASE("endpoints stand for their start and their exit") {
  const Maze maze = generate(RectGrid{6, 5}, 1);
  const Endpoints ends{29, 2};
  CHECK(shortest_path(maze, ends) == shortest_path(maze, 29, 2));
  CHECK(chokepoints(maze, ends).passages == chokepoints(maze, 29, 2).passages);
}

} // namespace chokepoints_test
