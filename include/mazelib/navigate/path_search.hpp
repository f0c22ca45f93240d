// A* (Hart, Nilsson and Raphael, 1968) with a callback for costs, doors and obstacles.
// A search object holds 22 bytes a cell, and a search costs only the cells that it looks at.
#pragma once

#include <mazelib/navigate/destination.hpp>
#include <mazelib/navigate/detail/a_star.hpp>
#include <mazelib/navigate/detail/closest.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace mazelib {

/// How far a search or a bot has got.
enum class SearchState : std::uint8_t {
  searching, ///< it needs more steps
  found,     ///< it has reached the goal
  failed     ///< it has ended without reaching the goal
};

/// A reusable A* search. It allocates only when it meets a larger maze than before, starts afresh
/// in constant time, and can be spread over frames. It keeps no reference to a maze.
class PathSearch {
public:
  /// The cells of a cheapest route, with both ends; empty if there is none. They last until the
  /// next search starts.
  template <Topology T, CostFunction F = UnitCost>
  std::span<const Cell> find(const Maze<T>& maze, Cell from, Destination to, F&& cost = {}) & {
    start(maze, from, to);
    advance(maze, INT64_MAX, cost);
    return path();
  }

  /// Drops the last search and begins another, for `advance` to carry out. It fails at once unless
  /// both ends are in the maze.
  template <Topology T>
  void start(const Maze<T>& maze, Cell from, Destination to) {
    const T& topology = maze.topology();
    state_ = SearchState::failed;
    length_ = 0;
    expanded_ = 0;
    to_ = to.on(topology);
    if (!is_cell(topology, from) || to_.kind_ == Destination::Kind::nowhere) return;
    path_.at_least(topology.index_count());
    directions_.at_least(topology.index_count());
    search_.restart(topology.index_count());
    search_.add_source(from);
    end_ = {};
    if (to_.settles()) end_.offer(to_.gap(topology, from), 0, from);
    signature_ = signature_of(topology);
    state_ = SearchState::searching;
  }

  /// Explores up to `budget` more junctions, with their corridors, of the maze that `start` was
  /// given. If passages or costs change between calls, start again: the route may use the old
  /// costs, and the search fails if the route meets a new wall or the maze has another size.
  template <Topology T, CostFunction F = UnitCost>
  SearchState advance(const Maze<T>& maze, std::int64_t budget, F&& cost = {}) {
    if (state_ != SearchState::searching) return state_;
    state_ = SearchState::failed; // which stands if `cost` throws
    if (signature_of(maze.topology()) != signature_) return state_;
    std::int64_t left = budget;
    const detail::MazeGraph graph{maze, cost};
    const bool over =
        to_.settles()
            ? search_.advance(graph, ToDestination<T, true>{maze.topology(), *this}, left)
            : search_.advance(graph, ToDestination<T, false>{maze.topology(), *this}, left);
    expanded_ += budget - left;
    if (!over) return state_ = SearchState::searching;
    if (end_.node != no_cell) trace_route(maze);
    return state_;
  }

  /// How far the search has got; `failed` before the first.
  [[nodiscard]] SearchState state() const { return state_; }
  /// The cells of the route that was found, with both ends; otherwise empty.
  template <class = void>
  [[nodiscard]] std::span<const Cell> path() const {
    return detail::span_of(path_.end() - length_, length_);
  }
  /// The direction of each step of `path()`.
  template <class = void>
  [[nodiscard]] std::span<const Direction> directions() const {
    const Cell steps = length_ == 0 ? 0 : length_ - 1;
    return detail::span_of(directions_.end() - steps, steps);
  }
  /// What the route that was found costs; otherwise 0.
  [[nodiscard]] std::uint64_t cost() const { return length_ == 0 ? 0 : end_.cost; }
  /// How many junctions the search has explored, which is what a budget counts.
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
  // A search for the nearest cell is one for the goal that notes the best cell on its way.
  template <Topology T, bool Settles>
  struct ToDestination {
    static constexpr unsigned grain = 0;

    detail::LocalCopy<T> topology;
    PathSearch& owner;
    Cell goal = owner.to_.cell_;

    [[nodiscard]] MAZELIB_INLINE std::uint64_t key(Cell cell, std::uint64_t cost) const {
      return Settles && goal == no_cell ? cost : cost + min_steps(topology, cell, goal);
    }
    MAZELIB_INLINE bool labelled(Cell cell, std::uint64_t cost) {
      if constexpr (Settles) owner.end_.offer(owner.to_.gap(topology, cell), cost, cell);
      return cell == goal;
    }
    [[nodiscard]] MAZELIB_INLINE detail::Verdict verdict(Cell cell, std::uint64_t cost) const {
      if (cell != goal) return detail::Verdict::expand;
      owner.end_ = {0, cost, cell};
      return detail::Verdict::stop;
    }
  };

  // Differs between topologies that differ in their indices, directions or width.
  template <Topology T>
  static std::uint64_t signature_of(const T& topology) {
    const std::uint64_t counts =
        std::uint64_t{topology.index_count()} * max_directions + topology.direction_count() - 1;
    if constexpr (Grid<T>) return counts ^ static_cast<std::uint64_t>(topology.width()) << 33;
    return counts;
  }

  // Fills the buffers from their ends, as the route is known from the goal backward.
  template <Topology T>
  void trace_route(const Maze<T>& maze) {
    using detail::far_side;
    // Locals, since a store to a direction might change any member.
    const detail::LocalCopy<T> topology = maze.topology();
    const std::uint8_t* const masks = mask_bytes(maze);
    const Cell* const room = path_.begin();
    Cell* first = path_.end();
    Direction* direction = directions_.end();
    Cell cell = *--first = end_.node;
    for (Direction back; (back = search_.way_back(cell)) != detail::AStar::at_source;) {
      if ((masks[cell] >> back & 1) == 0 || first == room) return;
      const Passage onward = far_side(topology, cell, back);
      *--direction = onward.direction;
      *--first = cell = onward.cell;
    }
    length_ = static_cast<Cell>(path_.end() - first);
    state_ = SearchState::found;
  }

  detail::AStar search_;
  detail::Buffer<Cell> path_;
  detail::Buffer<Direction> directions_;
  Destination to_ = no_cell;
  detail::Closest end_;
  std::int64_t expanded_ = 0;
  std::uint64_t signature_ = 0;
  Cell length_ = 0;
  SearchState state_ = SearchState::failed;
};

/// The cells of a cheapest route, with both ends; empty if there is none. For many searches, keep
/// a `PathSearch`.
template <Topology T, CostFunction F = UnitCost>
[[nodiscard]] std::vector<Cell> cheapest_path(const Maze<T>& maze, Cell from, Destination to,
                                              F&& cost = {}) {
  PathSearch search;
  return detail::vector_of(search.find(maze, from, to, cost));
}

} // namespace mazelib
