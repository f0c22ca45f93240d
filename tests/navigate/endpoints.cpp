#include "support/catch.hpp"
#include "support/oracles.hpp"

#include <mazelib/generate/generate.hpp>
#include <mazelib/navigate/distances.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

#include <algorithm>

namespace endpoints_test {
using namespace mazelib;

// Tries every pair, lowest first, and walks the route between them.
template <class T>
Endpoints best_of_all_pairs(const Maze<T>& maze, EndpointOptions options) {
  const T& grid = maze.topology();
  const auto eligible = [&](Cell cell) {
    const auto [x, y] = grid.coord(cell);
    if (options.on_border)
      return x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
    return maze.passages(cell).size() == 1;
  };
  Endpoints best;
  std::pair<int, int> best_score;
  for (Cell start = 0; start < grid.index_count(); ++start) {
    if (!eligible(start)) continue;
    const auto steps = support::oracle_distances(maze, start);
    for (Cell exit = start + 1; exit < grid.index_count(); ++exit) {
      if (!eligible(exit) || steps[exit] < 0) continue;
      int junctions = maze.passages(exit).size() > 2;
      for (Cell cell = exit; cell != start; junctions += maze.passages(cell).size() > 2)
        for (const Direction direction : maze.passages(cell))
          if (steps[maze.follow(cell, direction)] < steps[cell]) {
            cell = maze.follow(cell, direction);
            break;
          }
      const std::pair score{options.placement == Placement::most_junctions ? junctions : 0,
                            steps[exit]};
      if (score > best_score) {
        best_score = score;
        best = {start, exit};
      }
    }
  }
  return best;
}

TEMPLATE_TEST_CASE("placement equals a search over all pairs", "", RectGrid, HexGrid) {
  for (Seed seed = 0; seed < 432; ++seed) {
    Random random{seed};
    auto maze =
        generate(TestType{1 + std::int64_t(seed % 12), 1 + std::int64_t(seed / 12 % 12)}, seed);
    const bool islands = seed >= 288;
    if (islands)
      for (int cut = 0; cut < 6; ++cut)
        maze.close(random.below(maze.topology().index_count()), to_direction(random.below(4)));
    for (const Placement placement : {Placement::most_junctions, Placement::longest_path})
      for (const bool on_border : {false, true}) {
        CAPTURE(seed, placement, on_border);
        REQUIRE(place_endpoints(maze, {placement, on_border}) ==
                best_of_all_pairs(maze, {placement, on_border}));
      }
    // Mazes of over 2^20 cells keep their scores in another form.
    const auto large = detail::tree_diameter<detail::LargeArm>(maze, true, {});
    REQUIRE((large == detail::no_ends ? Endpoints{} : large) == best_of_all_pairs(maze, {}));
    if (!islands)
      REQUIRE(place_endpoints(maze, {Placement::opposite_corners}) ==
              Endpoints{0, maze.topology().index_count() - 1});
  }
}

TEST_CASE("with loops, the ends are far apart on the largest island") {
  for (Seed seed = 0; seed < 60; ++seed) {
    auto maze = support::random_walls(RectGrid{9, 8}, seed, 410 + 10 * static_cast<int>(seed));
    for (const auto& [cell, direction] : {Passage{0, RectGrid::east},
                                          {0, RectGrid::south},
                                          {10, RectGrid::west},
                                          {10, RectGrid::north}})
      maze.open(cell, direction);
    const Endpoints ends = place_endpoints(maze);
    const auto from_start = support::oracle_distances(maze, ends.start);
    const auto island_size = [](const auto& steps) {
      return steps.size() - std::count(steps.begin(), steps.end(), -1);
    };
    bool far_apart = ends.start < ends.exit;
    for (Cell cell = 0; cell < 72; ++cell) {
      const auto steps = support::oracle_distances(maze, cell);
      far_apart = far_apart && island_size(steps) <= island_size(from_start) &&
                  (from_start[cell] < 0 ||
                   2 * from_start[ends.exit] >= *std::max_element(steps.begin(), steps.end()));
    }
    CHECK(far_apart);
    const auto border = border_cells(maze.topology());
    const Endpoints outer = place_endpoints(maze, {.on_border = true});
    CHECK((std::count(border.begin(), border.end(), outer.start) == 1 &&
           std::count(border.begin(), border.end(), outer.exit) == 1 &&
           shortest_path(maze, outer.start, outer.exit).size() > 1));
  }
}

TEST_CASE("the border is the outer wall, without enclosed holes, seams or stairs") {
  using Cells = std::vector<Cell>;
  Mask mask{6, 5};
  mask.set(1, 0, false); // a notch two deep
  mask.set(1, 1, false);
  mask.set(3, 2, false); // an enclosed hole
  CHECK(border_cells(Masked{RectGrid{6, 5}, mask}) ==
        Cells{0, 2, 3, 4, 5, 6, 8, 11, 12, 13, 17, 18, 23, 24, 25, 26, 27, 28, 29});
  CHECK(border_cells(PolarGrid{4, 2}) == Cells{4, 5, 6, 7, 8, 9, 10, 11});
  CHECK(border_cells(TriangleGrid{4, 2}) == Cells{0, 1, 3, 4, 5, 7});
  CHECK(border_cells(Floors{Wrapped{RectGrid{2, 3}, Wrap::x}, 2}) ==
        Cells{0, 1, 4, 5, 6, 7, 10, 11});
  CHECK(border_cells(Wrapped{RectGrid{3, 3}, Wrap::xy}).empty());
}

TEMPLATE_TEST_CASE("distances and routes are right with loops and islands", "", RectGrid, HexGrid) {
  for (Seed seed = 0; seed < 100; ++seed) {
    const auto maze = support::random_walls(TestType{7, 6}, seed, 10 + 10 * static_cast<int>(seed));
    const Cell from = Random{seed}.below(42);
    const auto expected = support::oracle_distances(maze, from);
    const auto steps = distances(maze, from);
    bool right = true;
    for (Cell to = 0; to < 42; ++to) {
      const auto path = shortest_path(maze, from, to);
      right = right && static_cast<int>(steps[to]) == expected[to] &&
              std::ssize(path) == expected[to] + 1;
      right = right && (path.empty() || (path.front() == from && path.back() == to));
      for (std::size_t place = 1; place < path.size(); ++place)
        right = right && support::oracle_distances(maze, path[place - 1])[path[place]] == 1;
    }
    CHECK(right);
  }
}

} // namespace endpoints_test
