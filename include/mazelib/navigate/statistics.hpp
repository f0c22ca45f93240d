// Counts that describe a maze, and a score for how hard it is. Linear time and 10 bytes a cell;
// loops add a search for the route, and up to 64 walks for the score.
#pragma once

#include <mazelib/navigate/detail/difficulty.hpp>
#include <mazelib/navigate/detail/flood.hpp>
#include <mazelib/navigate/shortest_path.hpp>

#include <cstdint>
#include <utility>

namespace mazelib {

/// What `statistics` finds. The route's figures and the difficulty are 0 when there is no route.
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
  /// The cells of a weave that have a tunnel under them, with or without a route.
  std::int64_t crossings = 0;

  friend constexpr bool operator==(const Statistics&, const Statistics&) = default;
};

namespace detail {

// Takes the statistics of one maze after another, and keeps its memory between them.
class Census {
public:
  // With loops the difficulty costs far more than the rest, so a caller may leave it at 0.
  template <Topology T>
  Statistics take(const Maze<T>& maze, Endpoints ends, bool with_difficulty = true) {
    Statistics found;
    flood_.reset(maze.topology().index_count());
    if (is_cell(maze.topology(), ends.start) && is_cell(maze.topology(), ends.exit)) {
      count_island(maze, ends.exit, found);
      found.solvable = flood_.reached(ends.start);
    }
    if (found.solvable && found.loops == 0) {
      measure_tree_route(maze, ends, found);
    } else if (found.solvable) {
      const auto route = shortest_path(maze, ends.start, ends.exit);
      found.route_length = static_cast<std::int64_t>(route.size() - 1);
      for (const Cell cell : route) found.route_junctions += maze.passages(cell).size() > 2 ? 1 : 0;
      if (with_difficulty)
        found.difficulty = static_cast<std::int64_t>(
            sampled_difficulty(maze, ends, static_cast<Cell>(found.cells)));
    }
    if (found.cells < maze.topology().index_count())
      for (Cell cell = 0; cell < maze.topology().index_count(); ++cell)
        if (!flood_.reached(cell) && is_cell(maze.topology(), cell))
          count_island(maze, cell, found);
    if (is_woven(maze.topology()))
      for (Cell cell = 0; cell < maze.topology().index_count(); ++cell)
        found.crossings += is_crossing(maze.topology(), cell) ? 1 : 0;
    return found;
  }

private:
  // Floods a new cell's island, and adds its counts.
  template <Topology T>
  void count_island(const Maze<T>& maze, Cell from, Statistics& found) {
    const Cell before = flood_.count();
    flood_.add_source(from);
    flood_.spread(maze, [](Reached) { return true; });
    std::int64_t sides = 0;
    std::int64_t dead_ends = 0;
    std::int64_t junctions = 0;
    for (Cell place = before; place < flood_.count(); ++place) {
      const unsigned passages = DirectionSet{mask_bytes(maze)[flood_.order()[place]]}.size();
      sides += passages;
      dead_ends += passages == 1 ? 1 : 0;
      junctions += passages > 2 ? 1 : 0;
    }
    found.cells += flood_.count() - before;
    found.passages += sides / 2;
    found.isolated += sides == 0 ? 1 : 0;
    found.dead_ends += dead_ends;
    found.junctions += junctions;
    found.corridors = found.cells - found.isolated - found.dead_ends - found.junctions;
    found.loops = found.passages - found.cells + ++found.components;
  }

  // The flood must hold the exit's island alone. In a tree, a wrong branch costs two steps a cell,
  // and is tried before the right one by the odds of their appeals.
  template <Topology T>
  void measure_tree_route(const Maze<T>& maze, Endpoints ends, Statistics& found) {
    const auto toward_exit = [&](Cell cell) {
      return step(maze.topology(), cell, flood_.way_back(cell));
    };
    // For each cell, those from it outward that are not dead ends
    branch_sizes_.assign(maze.topology().index_count(), 0);
    const Cell* const order = flood_.order();
    for (Cell place = flood_.count() - 1; place > 0; --place) {
      const Cell cell = order[place];
      branch_sizes_[toward_exit(cell)] += branch_sizes_[cell] +=
          DirectionSet{mask_bytes(maze)[cell]}.is_single() ? 0U : 1U;
    }

    std::uint64_t half_steps = 0;
    for (Cell cell = ends.start, previous = no_cell;; ++found.route_length) {
      const DirectionSet ways = maze.passages(cell);
      found.route_junctions += ways.size() > 2 ? 1 : 0;
      if (cell == ends.exit) break;
      const Cell next = toward_exit(cell);
      for (const Direction direction : ways.without(flood_.way_back(cell)))
        if (const Cell branch = step(maze.topology(), cell, direction); branch != previous) {
          const unsigned wrong = appeal(maze, cell, branch, ends.exit);
          const unsigned right = appeal(maze, cell, next, ends.exit);
          half_steps += std::uint64_t{branch_sizes_[branch]} * (wrong == right ? 2 : wrong);
        }
      previous = std::exchange(cell, next);
    }
    found.difficulty = found.route_length + static_cast<std::int64_t>((half_steps + 1) / 2);
  }

  Flood flood_;
  Buffer<Cell> branch_sizes_;
};

} // namespace detail

/// Describes any maze, with loops and islands too, and the route between two of its cells.
template <Topology T>
[[nodiscard]] Statistics statistics(const Maze<T>& maze, Endpoints ends) {
  return detail::Census{}.take(maze, ends);
}

} // namespace mazelib
