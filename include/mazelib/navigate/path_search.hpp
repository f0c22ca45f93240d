// A* (Hart, Nilsson and Raphael, 1968) with a callback for costs, doors and obstacles.
// A search object holds 22 bytes a cell, and a search costs only the cells that it looks at.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/navigate/detail/a_star.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

namespace mazelib {

/// What a step costs, where 0 counts as 1; empty where the step is blocked.
using Cost = std::optional<std::uint32_t>;

namespace detail {
// `false` would be taken for a cost where a block was meant, and 1.5 would be cut to 1.
template <class N>
concept WholeNumber = std::integral<N> && !std::same_as<N, bool>;
template <class N>
concept WholeCost =
    std::convertible_to<N, Cost> && (WholeNumber<std::remove_cvref_t<N>> ||
                                     WholeNumber<typename std::remove_cvref_t<N>::value_type>);
} // namespace detail

/// Gives the `Cost` of going through a passage into a cell, `cost(passage, cell)`, as an integer or
/// an optional one.
template <class F>
concept CostFunction = requires(F& cost, Passage passage, Cell cell) {
  { cost(passage, cell) } -> detail::WholeCost;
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
    if (prepare(maze.topology(), from, to)) explore(maze, INT64_MAX, cost);
    return path();
  }

  /// Drops the last search and begins another, for `advance` to carry out. It fails at once unless
  /// both ends are cells.
  template <Topology T>
  void start(const Maze<T>& maze, Cell from, Cell to) {
    if (prepare(maze.topology(), from, to)) signature_ = detail::signature_of(maze.topology());
  }

  /// Explores up to `budget` more junctions, with their corridors, of the maze that `start` was
  /// given. If passages or costs change between calls, start again: the route may use the old
  /// costs, and the search fails if the route meets a new wall or the maze has another size.
  template <Topology T, CostFunction F = UnitCost>
  SearchState advance(const Maze<T>& maze, std::int64_t budget, F&& cost = {}) {
    if (state_ == SearchState::searching && detail::signature_of(maze.topology()) != signature_)
      state_ = SearchState::failed;
    if (state_ == SearchState::searching) explore(maze, budget, cost);
    return state_;
  }

  /// How far the search has got; `failed` before the first.
  [[nodiscard]] SearchState state() const { return state_; }
  /// The cells of the route that was found, with both ends; otherwise empty.
  template <class = void>
  [[nodiscard]] std::span<const Cell> path() const {
    return detail::span_of(path_.data() + (labels_.size() - length_), length_);
  }
  /// The direction of each step of `path()`.
  template <class = void>
  [[nodiscard]] std::span<const Direction> directions() const {
    const Cell steps = length_ == 0 ? 0 : length_ - 1;
    return detail::span_of(directions_.data() + (labels_.size() - steps), steps);
  }
  /// What the route that was found costs; otherwise 0.
  [[nodiscard]] std::uint64_t cost() const { return length_ == 0 ? 0 : labels_[goal_] - base_; }
  /// How many junctions the search has explored, which is what a budget counts.
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }

private:
  static constexpr std::uint64_t label_limit = std::uint64_t{1} << 62;

  // Tells whether there is anything to search for.
  template <Topology T>
  bool prepare(const T& topology, Cell from, Cell to) {
    state_ = SearchState::failed;
    length_ = 0;
    expanded_ = 0;
    if (!is_cell(topology, from) || !is_cell(topology, to)) return false;
    // No label is more than one run above the last key, so this leaves them all behind.
    base_ += last_key_ + (std::uint64_t{detail::AStar<T>::longest_run} << 32);
    if (const Cell count = topology.index_count(); labels_.size() < count || base_ > label_limit) {
      backs_.at_least(count);
      links_.at_least(count + detail::RadixQueue::bucket_count);
      path_.at_least(count);
      directions_.at_least(count);
      labels_.assign(count, 0);
      base_ = 1;
    }
    goal_ = to;
    state_ = SearchState::searching;
    last_key_ = 0;
    labels_[from] = base_;
    backs_.data()[from] = detail::AStar<T>::no_way_back | detail::AStar<T>::queued;
    detail::RadixQueue queue{links_.data(), last_key_};
    queue.clear();
    queue.push(from, 0);
    return true;
  }

  template <Topology T, CostFunction F>
  void explore(const Maze<T>& maze, std::int64_t budget, F& cost) {
    detail::AStar<T> explorer{
        maze.topology(), mask_bytes(maze),          labels_.data(), backs_.data(), base_,
        goal_,           {links_.data(), last_key_}};
    // Should `cost` throw, the search has failed, and the next one clears the labels.
    state_ = SearchState::failed;
    last_key_ = label_limit;
    std::int64_t count = 0;
    Cell cell = no_cell;
    for (; count < budget; ++count) {
      cell = explorer.take_best();
      if (cell == no_cell || cell == goal_) break;
      for (const Direction direction : explorer.ways_on(cell)) explorer.run(cell, direction, cost);
    }
    last_key_ = explorer.queue.last_key();
    expanded_ += count;
    if (count >= budget) state_ = SearchState::searching;
    if (cell == goal_) trace_route(maze);
  }

  // Fills the buffers from their ends, as the route is known from the goal backward.
  template <Topology T>
  void trace_route(const Maze<T>& maze) {
    const T& topology = maze.topology();
    Cell* const last = path_.data() + labels_.size() - 1;
    Cell* first = last;
    Direction* direction = directions_.data() + labels_.size();
    const std::uint8_t* const backs = backs_.data();
    Cell cell = *first = goal_;
    while (backs[cell] != detail::AStar<T>::no_way_back) {
      const Direction back = to_direction(backs[cell] % max_directions);
      if (!maze.is_open(cell, back) || first == path_.data()) return;
      *--direction = topology.back(cell, back);
      *--first = cell = step(topology, cell, back);
    }
    length_ = static_cast<Cell>(last - first) + 1;
    state_ = SearchState::found;
  }

  detail::Buffer<std::uint64_t> labels_;
  detail::Buffer<std::uint8_t> backs_;
  detail::Buffer<detail::RadixQueue::Link> links_;
  detail::Buffer<Cell> path_;
  detail::Buffer<Direction> directions_;
  std::uint64_t base_ = 0;
  std::uint64_t last_key_ = 0;
  std::int64_t expanded_ = 0;
  std::uint64_t signature_ = 0;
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
  return detail::vector_of(search.find(maze, from, to, cost));
}

} // namespace mazelib
