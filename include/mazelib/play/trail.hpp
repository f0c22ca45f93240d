// The way from the start to the player, with no loop and no detour in it.
// One byte an index and four a cell on the trail; a step takes amortised constant time.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace mazelib {

/// The cells behind a player. Walking back along it shortens it, and closing a loop cuts the loop.
class Trail {
public:
  Trail() = default;

  /// A trail of one cell, or of none if `start` is not a cell.
  template <Topology T>
  Trail(const T& topology, Cell start) : back_(detail::checked_index_count(topology), off_trail) {
    if (is_cell(topology, start)) extend(start, at_start);
  }

  /// The cells in order, from the start to the player. A step invalidates the span.
  template <class = void>
  [[nodiscard]] std::span<const Cell> cells() const {
    return detail::span_of(cells_.data(), cells_.size());
  }
  /// The player's cell, or `no_cell` if the trail is empty.
  [[nodiscard]] Cell head() const { return head_; }
  /// Whether a cell is on the trail.
  [[nodiscard]] bool contains(Cell cell) const {
    return cell < back_.size() && back_[cell] != off_trail;
  }

  /// The direction in which the trail leads back from a cell; nothing at the start or off it.
  /// With this, drawing the trail costs only the cells on screen.
  [[nodiscard]] std::optional<Direction> way_back(Cell cell) const {
    if (cell >= back_.size() || back_[cell] >= max_directions) return {};
    return to_direction(back_[cell]);
  }

  /// Moves the head to its neighbour in a direction. False if there is none.
  template <Topology T>
  bool walk(const T& topology, Direction direction) {
    const Cell next = mazelib::neighbour(topology, head_, direction);
    if (next != no_cell) move_head(topology, direction, next);
    return next != no_cell;
  }
  /// Moves the head through a passage. False if there is a wall.
  template <Topology T>
  MAZELIB_INLINE bool walk(const Maze<T>& maze, Direction direction) {
    if (!maze.is_open(head_, direction)) return false;
    move_head(maze.topology(), direction, step(maze.topology(), head_, direction));
    return true;
  }
  template <Topology T>
  bool walk(const T&, ForeignDirection<T> auto) = delete;
  template <Topology T>
  bool walk(const Maze<T>&, ForeignDirection<T> auto) = delete;

  /// Whether the trail is for a maze of this size, and keeps to its passages.
  template <Topology T>
  [[nodiscard]] bool fits(const Maze<T>& maze) const {
    for (std::size_t rank = 1; rank < cells_.size(); ++rank)
      if (maze.follow(cells_[rank], to_direction(back_[cells_[rank]])) != cells_[rank - 1])
        return false;
    return back_.size() == maze.topology().index_count() &&
           (cells_.empty() || is_cell(maze.topology(), head_));
  }

  /// Makes room for a trail of this many cells, so that no step up to there allocates.
  void reserve(Cell count) { cells_.reserve(count < back_.size() ? count : back_.size()); }

  friend bool operator==(const Trail&, const Trail&) = default;

private:
  static constexpr std::uint8_t at_start = 0xFE, off_trail = 0xFF;

  template <Topology T>
  MAZELIB_INLINE void move_head(const T& topology, Direction direction, Cell next) {
    if (next >= back_.size()) [[unlikely]]
      return extend_outside(next, topology.back(head_, direction), topology.index_count());
    if (back_[next] == off_trail) [[likely]]
      return extend(next, topology.back(head_, direction));
    for (; cells_.back() != next; cells_.pop_back()) back_[cells_.back()] = off_trail;
    head_ = next;
  }

  // A walker's maze can be replaced by a larger one. In line, this would cost every step registers.
  MAZELIB_NOINLINE void extend_outside(Cell cell, std::uint8_t back, Cell index_count) {
    back_.resize(index_count, off_trail);
    extend(cell, back);
  }

  MAZELIB_INLINE void extend(Cell cell, std::uint8_t back) {
    back_[cell] = back;
    head_ = cell;
    cells_.push_back(cell);
  }

  detail::Buffer<Cell> cells_;
  detail::Buffer<std::uint8_t> back_;
  Cell head_ = no_cell;
};

} // namespace mazelib
