// A maze: a topology and one byte an index, whose bits are the open passages.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/random.hpp>
#include <mazelib/core/topology.hpp>

#include <concepts>
#include <cstdint>
#include <span>
#include <utility>

namespace mazelib {

namespace detail {

// Tells where two topologies are sure to have the same neighbours, without asking each cell.
template <class T, class Other>
struct Likeness {
  static bool is_certain(const T& /*topology*/, const Other& /*other*/) { return false; }
};

} // namespace detail

/// A value that owns its topology and its passages. A passage always leads to a cell, and is open
/// from both sides or from neither. Any cell and direction may be given: where the maze has no such
/// thing, a query answers "none" and an edit changes nothing.
template <Topology T>
class Maze {
public:
  /// A maze with every wall standing. A bad topology goes through the failure point.
  explicit Maze(T topology)
      : topology_(std::move(topology)), masks_(detail::checked_index_count(topology_), 0) {}

  /// Takes over the passages of a maze whose topology has the same cells and directions. One of
  /// another size, or with a passage that does not fit, goes through the failure point.
  template <Topology Other>
  Maze(T topology, Maze<Other> maze)
      : topology_(std::move(topology)), masks_(std::move(maze.masks_)) {
    if (masks_.size() != detail::checked_index_count(topology_) ||
        !(detail::Likeness<T, Other>::is_certain(topology_, maze.topology_) || passages_fit()))
      fail(Error{"the maze does not fit the topology: their cells or directions differ"});
  }

  /// The shape.
  [[nodiscard]] MAZELIB_INLINE const T& topology() const& { return topology_; }
  /// A copy, for a maze that is about to go.
  [[nodiscard]] T topology() && { return topology_; }

  /// The directions that are open from a cell.
  [[nodiscard]] MAZELIB_INLINE DirectionSet passages(Cell cell) const {
    if (cell < masks_.size()) [[likely]]
      return {masks_[cell]};
    return {};
  }

  /// Whether there is a passage from a cell in a direction.
  [[nodiscard]] MAZELIB_INLINE bool is_open(Cell cell, Direction direction) const {
    return passages(cell).contains(direction);
  }

  /// The cell at the other end of a passage, or `no_cell` if it is not open.
  [[nodiscard]] MAZELIB_INLINE Cell follow(Cell cell, Direction direction) const {
    return is_open(cell, direction) ? step(topology_, cell, direction) : no_cell;
  }

  /// Opens a passage from both sides, and tells whether it is now open: false where there is no
  /// neighbour, as at the border.
  bool open(Cell cell, Direction direction) {
    const Cell other = mazelib::neighbour(topology_, cell, direction);
    if (other == no_cell) return false;
    masks_[cell] |= bit_of(direction);
    masks_[other] |= bit_of(topology_.back(cell, direction));
    return true;
  }

  /// Closes a passage from both sides, and tells whether there is now a wall between two cells:
  /// false where there is no neighbour.
  bool close(Cell cell, Direction direction) {
    if (!is_open(cell, direction)) return mazelib::neighbour(topology_, cell, direction) != no_cell;
    masks_[step(topology_, cell, direction)] ^= bit_of(topology_.back(cell, direction));
    masks_[cell] ^= bit_of(direction);
    return true;
  }

  // Another shape's direction, such as `RectGrid::south` on hexagons, would lead elsewhere.
  bool is_open(Cell, ForeignDirection<T> auto) const = delete;
  Cell follow(Cell, ForeignDirection<T> auto) const = delete;
  bool open(Cell, ForeignDirection<T> auto) = delete;
  bool close(Cell, ForeignDirection<T> auto) = delete;

  /// Raises every wall.
  void close_all() { masks_.assign(topology_.index_count(), 0); }

  /// One byte an index, with bit `d` set where direction `d` is open.
  [[nodiscard]] std::span<const std::uint8_t> masks() const {
    return detail::span_of(masks_.data(), masks_.size());
  }

  /// The same bytes, for carvers and readers that write in bulk and keep both sides in step.
  [[nodiscard]] std::span<std::uint8_t> mutable_masks() {
    return detail::span_of(masks_.data(), masks_.size());
  }

  friend bool operator==(const Maze&, const Maze&) = default;

private:
  template <Topology>
  friend class Maze;

  // For hot loops: `masks().data()`, without a span to compile or, in a debug build, to call.
  MAZELIB_INLINE friend const std::uint8_t* mask_bytes(const Maze& maze) {
    return maze.masks_.data();
  }
  MAZELIB_INLINE friend std::uint8_t* mask_bytes(Maze& maze) { return maze.masks_.data(); }

  [[nodiscard]] bool passages_fit() const {
    for (Cell cell = 0; cell < masks_.size(); ++cell)
      for (const Direction way : passages(cell))
        if (const Cell other = mazelib::neighbour(topology_, cell, way);
            other == no_cell || !is_open(other, topology_.back(cell, way)))
          return false;
    return true;
  }

  T topology_;
  detail::Buffer<std::uint8_t> masks_;
};

namespace detail {

// `Maze::open` for a carver, which knows that the neighbour exists.
template <Topology T>
MAZELIB_INLINE void open_unchecked(Maze<T>& maze, Cell cell, Direction direction) {
  std::uint8_t* const masks = mask_bytes(maze);
  masks[cell] |= bit_of(direction);
  masks[step(maze.topology(), cell, direction)] |= bit_of(maze.topology().back(cell, direction));
}

} // namespace detail

/// Calls `visit(passage, other_cell)` once for each open passage, from its lower cell.
template <Topology T, std::invocable<Passage, Cell> Visit>
void for_each_passage(const Maze<T>& maze, Visit&& visit) {
  for (Cell cell = 0, end = maze.topology().index_count(); cell < end; ++cell)
    for (const Direction direction : maze.passages(cell))
      if (const Cell other = step(maze.topology(), cell, direction); cell < other)
        visit(Passage{cell, direction}, other);
}

/// A 64-bit hash of the passages, the same on every platform and in every release.
template <Topology T>
[[nodiscard]] std::uint64_t fingerprint(const Maze<T>& maze) {
  std::uint64_t hash = maze.topology().index_count();
  std::uint64_t word = 0;
  unsigned count = 0;
  for (const std::uint8_t mask : maze.masks()) {
    word = word << 8 | mask;
    if (++count % 8 == 0) hash = Random{hash ^ word}.next();
  }
  return derive_seed(hash, word);
}

} // namespace mazelib
