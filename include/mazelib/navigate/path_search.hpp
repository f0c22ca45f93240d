// A* (Hart, Nilsson and Raphael, 1968) with a callback for costs, doors and obstacles.
// A search object holds 22 bytes a cell, and a search costs only the cells that it looks at.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/navigate/radix_queue.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace mazelib {

/// What a step costs, 1 or more; empty where the step is blocked.
using Cost = std::optional<std::uint32_t>;

/// Gives the `Cost` of going through a passage into a cell: `cost(passage, cell)`.
template <class F>
concept CostFunction = requires(F& cost, Passage passage, Cell cell) {
  { cost(passage, cell) } -> std::convertible_to<Cost>;
  // `false` would be a free step, where a blocked one was meant.
  requires !std::same_as<std::remove_cvref_t<decltype(cost(passage, cell))>, bool>;
};

/// The cost function by which every step costs 1.
struct UnitCost {
  MAZELIB_INLINE constexpr Cost operator()(Passage /*passage*/, Cell /*cell*/) const { return 1U; }
};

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
  std::span<const Cell> find(const Maze<T>& maze, Cell from, Cell to, F&& cost = {}) & {
    start(maze, from, to);
    advance(maze, (std::numeric_limits<std::int64_t>::max)(), cost);
    return path();
  }

  /// Drops the last search and begins another, for `advance` to carry out.
  template <Topology T>
  void start(const Maze<T>& maze, Cell from, Cell to) {
    MAZELIB_ASSERT(is_cell(maze.topology(), from) && is_cell(maze.topology(), to),
                   "the cell is outside the maze");
    // No label is more than one step above the last key, so this leaves them all behind.
    base_ += last_key_ + (std::uint64_t{1} << 33);
    if (const Cell count = maze.topology().index_count();
        labels_.size() < count || base_ > std::uint64_t{1} << 62) {
      labels_.assign(count, 0);
      backs_.resize(count);
      links_.resize(count + detail::RadixQueue::bucket_count);
      path_.resize(count);
      directions_.resize(count);
      base_ = 1;
    }
    goal_ = to;
    state_ = SearchState::searching;
    length_ = 0;
    expanded_ = 0;
    last_key_ = 0;
    labels_[from] = base_;
    backs_[from] = no_way_back;
    detail::RadixQueue queue{links_.data(), last_key_};
    queue.clear();
    queue.push(from, 0);
  }

  /// Looks at up to `budget` more cells of the maze that `start` was given. If passages or costs
  /// change between calls, start again: the route may use the old ones.
  template <Topology T, CostFunction F = UnitCost>
  SearchState advance(const Maze<T>& maze, std::int64_t budget, F&& cost = {}) {
    if (state_ != SearchState::searching) return state_;
    MAZELIB_ASSERT(maze.masks().size() <= labels_.size(), "the search began in another maze");
    // Locals stay in registers, where members would be read again after each store of a byte.
    const T& topology = maze.topology();
    const std::uint8_t* const masks = maze.masks().data();
    std::uint64_t* const labels = labels_.data();
    std::uint8_t* const backs = backs_.data();
    const std::uint64_t base = base_;
    const Cell goal = goal_;
    const auto key_of = [&](Cell cell) -> std::uint64_t {
      return labels[cell] - base + min_steps(topology, cell, goal);
    };
    detail::RadixQueue queue{links_.data(), last_key_};
    std::int64_t count = 0;
    state_ = SearchState::failed; // and so it stays, should `cost` throw
    last_key_ = std::uint64_t{1} << 62;
    Cell cell = no_cell;
    for (; count < budget; ++count) {
      cell = queue.pop(key_of);
      if (cell == no_cell || cell == goal) break;
      const std::uint64_t so_far = labels[cell] - base;
      for (const Direction direction : DirectionSet{masks[cell]}.without(Direction{backs[cell]})) {
        const Cell next = step(topology, cell, direction);
        const Cost price = cost(Passage{cell, direction}, next);
        if (!price) continue;
        MAZELIB_ASSERT(*price > 0, "a step costs at least 1");
        const std::uint64_t total = so_far + (*price > 0 ? *price : 1);
        const std::uint64_t label = labels[next];
        if (label >= base) {
          if (label - base <= total) continue;
          queue.remove(next);
        }
        const std::uint64_t key = total + min_steps(topology, next, goal);
        labels[next] = base + total;
        backs[next] = topology.back(cell, direction);
        queue.push(next, key);
      }
    }
    last_key_ = queue.last_key();
    expanded_ += count;
    if (count >= budget) state_ = SearchState::searching;
    if (cell == goal) trace_route(topology);
    return state_;
  }

  /// How far the search has got; `failed` before the first.
  [[nodiscard]] SearchState state() const { return state_; }
  /// The cells of the route that was found, with both ends; otherwise empty.
  [[nodiscard]] std::span<const Cell> path() const {
    return {path_.data() + (path_.size() - length_), length_};
  }
  /// The direction of each step of `path()`.
  [[nodiscard]] std::span<const Direction> directions() const {
    const Cell steps = length_ == 0 ? 0 : length_ - 1;
    return {directions_.data() + (directions_.size() - steps), steps};
  }
  /// What the route that was found costs; otherwise 0.
  [[nodiscard]] std::uint64_t cost() const { return length_ == 0 ? 0 : labels_[goal_] - base_; }
  /// How many cells the search has looked at, which is what a budget counts.
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
  static constexpr std::uint8_t no_way_back = max_directions;

  // Fills the buffers from their ends, as the route is known from the goal backward.
  template <Topology T>
  void trace_route(const T& topology) {
    Cell* const last = &path_.back();
    Cell* first = last;
    Direction* direction = directions_.data() + directions_.size();
    const std::uint8_t* const backs = backs_.data();
    Cell cell = *first = goal_;
    while (backs[cell] != no_way_back) {
      const Direction back{backs[cell]};
      *--direction = topology.back(cell, back);
      *--first = cell = step(topology, cell, back);
    }
    length_ = static_cast<Cell>(last - first) + 1;
    state_ = SearchState::found;
  }

  std::vector<std::uint64_t> labels_; // `base_` plus the cost so far; lower if not yet reached
  std::vector<std::uint8_t> backs_;   // the direction that each cell was reached from
  std::vector<detail::RadixQueue::Link> links_;
  std::vector<Cell> path_;
  std::vector<Direction> directions_;
  std::uint64_t base_ = 0;
  std::uint64_t last_key_ = 0;
  std::int64_t expanded_ = 0;
  Cell goal_ = 0;
  Cell length_ = 0;
  SearchState state_ = SearchState::failed;
};

/// The cells of a cheapest route, with both ends; empty if there is none. For many searches, keep
/// a `PathSearch`.
template <Topology T, CostFunction F = UnitCost>
[[nodiscard]] std::vector<Cell> cheapest_path(const Maze<T>& maze, Cell from, Cell to,
                                              F&& cost = {}) {
  PathSearch search;
  const std::span<const Cell> path = search.find(maze, from, to, cost);
  return {path.begin(), path.end()};
}

} // namespace mazelib
