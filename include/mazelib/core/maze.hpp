// A maze: a topology and one byte an index, whose bits are the open passages.
#pragma once

#include <mazelib/core/random.hpp>
#include <mazelib/core/topology.hpp>

#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

namespace mazelib {

/// A value that owns its topology and its passages. A passage always leads to a cell, and is open
/// from both sides or from neither.
template <Topology T>
class Maze {
public:
  /// A maze with every wall standing. A bad topology goes through the failure point.
  explicit Maze(T topology)
      : topology_(std::move(topology)), masks_(detail::checked_index_count(topology_)) {}

  /// Takes over the passages of a maze whose topology has the same cells and directions.
  template <Topology Other>
  Maze(T topology, Maze<Other> maze)
      : topology_(std::move(topology)), masks_(std::move(maze.masks_)) {
    MAZELIB_ASSERT(masks_.size() == topology_.index_count(), "the topologies differ");
  }

  /// The shape.
  [[nodiscard]] MAZELIB_INLINE const T& topology() const { return topology_; }

  /// The directions that are open from a cell.
  [[nodiscard]] MAZELIB_INLINE DirectionSet passages(Cell cell) const {
    MAZELIB_ASSERT(cell < masks_.size(), "the cell is outside the maze");
    return {masks_[cell]};
  }

  /// Whether there is a passage from a cell in a direction.
  [[nodiscard]] MAZELIB_INLINE bool is_open(Cell cell, Direction direction) const {
    return passages(cell).contains(direction);
  }

  /// The cell at the other end of an open passage.
  [[nodiscard]] MAZELIB_INLINE Cell follow(Cell cell, Direction direction) const {
    MAZELIB_ASSERT(is_open(cell, direction), "the passage is closed");
    return step(topology_, cell, direction);
  }

  /// Opens a passage from both sides. There must be a neighbour in that direction.
  void open(Cell cell, Direction direction) {
    MAZELIB_ASSERT(is_cell(topology_, cell), "the cell is outside the maze");
    MAZELIB_ASSERT(direction < topology_.direction_count() &&
                       topology_.neighbour(cell, direction) != no_cell,
                   "a passage must lead to a cell");
    masks_[cell] |= bit_of(direction);
    masks_[step(topology_, cell, direction)] |= bit_of(topology_.back(cell, direction));
  }

  /// Closes a passage from both sides, if it is open.
  void close(Cell cell, Direction direction) {
    if (!is_open(cell, direction)) return;
    masks_[follow(cell, direction)] ^= bit_of(topology_.back(cell, direction));
    masks_[cell] ^= bit_of(direction);
  }

  /// Raises every wall.
  void close_all() { std::memset(masks_.data(), 0, masks_.size()); }

  /// One byte an index, with bit `d` set where direction `d` is open.
  [[nodiscard]] std::span<const std::uint8_t> masks() const {
    return {masks_.data(), masks_.size()};
  }

  /// The same bytes, for carvers and readers that write in bulk and keep both sides in step.
  [[nodiscard]] std::span<std::uint8_t> mutable_masks() { return {masks_.data(), masks_.size()}; }

  friend bool operator==(const Maze&, const Maze&) = default;

private:
  template <Topology>
  friend class Maze;

  T topology_;
  std::vector<std::uint8_t> masks_;
};

/// Calls `visit(passage, other_cell)` once for each open passage, from its lower cell.
template <Topology T, std::invocable<Passage, Cell> Visit>
void for_each_passage(const Maze<T>& maze, Visit&& visit) {
  for (Cell cell = 0, end = maze.topology().index_count(); cell < end; ++cell)
    for (const Direction direction : maze.passages(cell))
      if (const Cell other = maze.follow(cell, direction); cell < other)
        visit(Passage{cell, direction}, other);
}

/// A 64-bit hash of the passages, the same on every platform and in every release.
template <Topology T>
[[nodiscard]] std::uint64_t fingerprint(const Maze<T>& maze) {
  std::uint64_t hash = maze.masks().size();
  std::uint64_t word = 0;
  unsigned count = 0;
  for (const std::uint8_t mask : maze.masks()) {
    word = word << 8 | mask;
    if (++count % 8 == 0) hash = Random{hash ^ word}.next();
  }
  return derive_seed(hash, word);
}

} // namespace mazelib
