// The way from the start to the player, with no loop and no detour in it.
// One byte an index and four a cell on the trail; a step takes amortised constant time.
#pragma once

#include <mazelib/core/cell_map.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace mazelib {

/// The cells behind a player. Walking back along it shortens it, and closing a loop cuts the loop.
class Trail {
public:
  Trail() = default;

  /// A trail of one cell.
  template <Topology T>
  Trail(const T& topology, Cell start) : cells_{start}, back_{topology, off_trail} {
    MAZELIB_ASSERT(is_cell(topology, start), "the start is outside the maze");
    back_[start] = at_start;
  }

  /// The cells in order, from the start to the player. A step invalidates the span.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  /// The player's cell.
  [[nodiscard]] Cell head() const { return cells_.back(); }
  /// Whether a cell is on the trail.
  [[nodiscard]] bool contains(Cell cell) const { return back_[cell] != off_trail; }

  /// The direction in which the trail leads back from a cell; nothing at the start or off it.
  /// With this, drawing the trail costs only the cells on screen.
  [[nodiscard]] std::optional<Direction> way_back(Cell cell) const {
    if (back_[cell] >= max_directions) return {};
    return to_direction(back_[cell]);
  }

  /// Moves the head to its neighbour in a direction.
  template <Topology T>
  void walk(const T& topology, Direction direction) {
    const Cell next = step(topology, head(), direction);
    if (contains(next)) {
      for (; head() != next; cells_.pop_back()) back_[head()] = off_trail;
    } else {
      back_[next] = topology.back(head(), direction);
      cells_.push_back(next);
    }
  }

  /// Makes room for a trail of this many cells, so that no step up to there allocates.
  void reserve(Cell count) { cells_.reserve(count); }

  friend bool operator==(const Trail&, const Trail&) = default;

private:
  static constexpr std::uint8_t at_start = 0xFE, off_trail = 0xFF;

  std::vector<Cell> cells_;
  CellMap<std::uint8_t> back_;
};

} // namespace mazelib
