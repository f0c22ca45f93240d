// Counts that describe a maze, and a score for how hard it is. Linear time, and about 6 bytes a
// cell beside the search for the route.
#pragma once

#include <mazelib/navigate/difficulty.hpp>
#include <mazelib/navigate/flood.hpp>
#include <mazelib/navigate/shortest_path.hpp>

#include <cstdint>
#include <vector>

namespace mazelib {

/// What `statistics` finds. The figures from `route_length` on are 0 when there is no route.
struct Statistics {
  /// The cells, holes left out: the sum of `isolated`, `dead_ends`, `corridors` and `junctions`.
  std::int64_t cells = 0;
  /// The open passages, each counted once.
  std::int64_t passages = 0;
  /// The cells with no passage, such as those that pruning has walled up.
  std::int64_t isolated = 0;
  /// The cells with one passage.
  std::int64_t dead_ends = 0;
  /// The cells with two passages.
  std::int64_t corridors = 0;
  /// The cells with three passages or more.
  std::int64_t junctions = 0;
  /// The independent loops: how many passages must close for none to remain.
  std::int64_t loops = 0;
  /// The groups of connected cells. An isolated cell is one.
  std::int64_t components = 0;
  /// Whether a route leads from the start to the exit.
  bool solvable = false;
  /// The steps of a shortest route.
  std::int64_t route_length = 0;
  /// The junctions among the cells of the route that `shortest_path` gives, its ends included.
  std::int64_t route_junctions = 0;
  /// The mean steps of an explorer who knows where the exit lies but not the way there. It is exact
  /// without loops, and with them the mean of a fixed sample. docs/difficulty.md has the model.
  std::int64_t difficulty = 0;

  friend constexpr bool operator==(const Statistics&, const Statistics&) = default;
};

namespace detail {

// Visits each cell once, a connected group at a time, and counts what it meets.
template <Topology T>
class Census {
public:
  explicit Census(const Maze<T>& maze) : maze_(maze), flood_(maze.topology().index_count()) {}

  [[nodiscard]] bool has(Cell cell) const { return flood_.reached(cell); }

  // Counts a new cell and, if `onward`, all new cells that it leads to. Returns how many of those
  // are not dead ends.
  Cell take(Cell from, bool onward) {
    Cell deep = 0;
    flood_.add_source(from);
    flood_.spread(maze_, [&](Reached reached) {
      const unsigned passages = maze_.passages(reached.cell).size();
      ++by_passages_[passages];
      deep += passages > 1 ? 1 : 0;
      return onward;
    });
    return deep;
  }

  // The counts so far, which must cover `components` whole groups.
  [[nodiscard]] Statistics totals(std::int64_t components) const {
    Statistics found{.isolated = by_passages_[0],
                     .dead_ends = by_passages_[1],
                     .corridors = by_passages_[2],
                     .components = components};
    for (unsigned size = 0; size <= max_directions; ++size) {
      found.cells += by_passages_[size];
      found.passages += std::int64_t{by_passages_[size]} * size;
    }
    found.passages /= 2;
    found.junctions = found.cells - found.isolated - found.dead_ends - found.corridors;
    found.loops = found.passages - found.cells + components;
    return found;
  }

private:
  const Maze<T>& maze_;
  Flood flood_;
  Cell by_passages_[max_directions + 1]{};
};

// Takes the census of the route's island, and returns its difficulty. In a tree, a wrong branch
// costs two steps a cell, and is tried before the right one by the odds of their appeals.
template <Topology T>
std::uint64_t survey_route(const Maze<T>& maze, const std::vector<Cell>& route, Census<T>& census) {
  const Endpoints ends{route.front(), route.back()};
  for (const Cell cell : route) census.take(cell, false);
  std::uint64_t half_steps = 2 * std::uint64_t{route.size() - 1};
  for (std::size_t index = 0; index < route.size(); ++index) {
    const Cell cell = route[index];
    for (const Direction direction : maze.passages(cell)) {
      const Cell branch = maze.follow(cell, direction);
      if (census.has(branch)) continue;
      const std::uint64_t cells = census.take(branch, true);
      if (cell == ends.exit) continue;
      const unsigned wrong = appeal(maze, cell, branch, ends.exit);
      const unsigned right = appeal(maze, cell, route[index + 1], ends.exit);
      half_steps += cells * (wrong == right ? 2 : wrong);
    }
  }
  const Statistics island = census.totals(1);
  if (island.loops == 0) return (half_steps + 1) / 2;
  return sampled_difficulty(maze, ends, static_cast<Cell>(island.cells));
}

} // namespace detail

/// Describes any maze, with loops and islands too, and the route between two of its cells.
template <Topology T>
[[nodiscard]] Statistics statistics(const Maze<T>& maze, Endpoints ends) {
  const std::vector<Cell> route = shortest_path(maze, ends.start, ends.exit);
  detail::Census<T> census{maze};
  const std::uint64_t difficulty = route.empty() ? 0 : detail::survey_route(maze, route, census);
  std::int64_t components = route.empty() ? 0 : 1;
  for_each_cell(maze.topology(), [&](Cell cell) {
    if (census.has(cell)) return;
    census.take(cell, true);
    ++components;
  });

  Statistics found = census.totals(components);
  if (route.empty()) return found;
  found.solvable = true;
  found.route_length = static_cast<std::int64_t>(route.size() - 1);
  for (const Cell cell : route) found.route_junctions += maze.passages(cell).size() > 2 ? 1 : 0;
  found.difficulty = static_cast<std::int64_t>(difficulty);
  return found;
}

} // namespace mazelib
