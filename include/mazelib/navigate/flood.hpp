// The one breadth-first loop behind distances, routes and flow fields. 5 bytes a cell.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/core/scratch.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

namespace mazelib::detail {

// A cell as the flood gets to it.
struct Reached {
  Cell cell;
  std::uint32_t steps; // from the nearest source
  Direction way_back;  // toward that source; `Flood::at_source` on one
};

class Flood {
public:
  static constexpr Direction at_source{max_directions};

  Flood() = default;
  explicit Flood(Cell index_count) { reset(index_count); }

  // Forgets every cell. At an unchanged size, it costs only as much as the last flood reached.
  void reset(Cell index_count) {
    if (index_count == marks_.size() && tail_ < index_count / 16)
      for (const Cell cell : order()) marks_[cell] = unreached;
    else
      marks_.assign(index_count, unreached);
    queue_.at_least(std::size_t{index_count} + 1);
    head_ = tail_ = 0;
  }

  // Adds a cell to start the next `spread` from, unless it has been reached.
  void add_source(Cell cell) {
    MAZELIB_ASSERT(cell < marks_.size(), "the cell is outside the maze");
    if (reached(cell)) return;
    marks_[cell] = at_source;
    queue_.data()[tail_++] = cell;
  }

  [[nodiscard]] bool reached(Cell cell) const { return marks_[cell] != unreached; }
  [[nodiscard]] Direction way_back(Cell cell) const { return marks_[cell]; }
  // The cells reached since the last reset, nearest first within each `spread`.
  [[nodiscard]] std::span<const Cell> order() const { return {queue_.data(), tail_}; }

  // Visits the sources and all that they lead to, nearest first, until `visit` returns false.
  template <Topology T, std::predicate<Reached> Visit>
  void spread(const Maze<T>& maze, Visit visit) {
    const LocalCopy<T> topology = maze.topology();
    const std::uint8_t* const masks = maze.masks().data();
    Direction* const marks = marks_.data();
    Cell* head = queue_.data() + head_;
    Cell* tail = queue_.data() + tail_;
    const Cell* ring_end = tail;
    std::uint32_t steps = 0;
    for (; head != tail; ++head) {
      steps += head == ring_end;
      ring_end = head == ring_end ? tail : ring_end;
      const Cell cell = *head;
      const Direction way_back = marks[cell];
      if (!visit(Reached{cell, steps, way_back})) break;

      // No processor can predict how many ways lead on, so the first and the last are always
      // offered, without a branch. In a corridor they are the same, and at a dead end they go back.
      const unsigned open = masks[cell];
      if (open == 0) continue;
      const unsigned onward = open & ~(1U << way_back);
      const unsigned ways = onward != 0 ? onward : open;
      const auto last = static_cast<Direction>(std::bit_width(ways) - 1);
      DirectionSet rest{static_cast<std::uint8_t>(ways)};
      do {
        offer(topology, marks, tail, cell, rest.front());
        ++rest;
      } while ((rest.bits & (rest.bits - 1)) != 0);
      offer(topology, marks, tail, cell, last);
    }
    head_ = static_cast<Cell>(head - queue_.data());
    tail_ = static_cast<Cell>(tail - queue_.data());
  }

private:
  static constexpr Direction unreached{0xFF};

  template <Topology T>
  MAZELIB_INLINE static void offer(const T& topology, Direction* marks, Cell*& tail, Cell from,
                                   Direction direction) {
    const Cell cell = step(topology, from, direction);
    const unsigned mark = marks[cell];
    const unsigned fresh = mark >> 7;
    marks[cell] = static_cast<Direction>(mark & (topology.back(from, direction) | (fresh - 1)));
    *tail = cell;
    tail += fresh;
  }

  std::vector<Direction> marks_;
  Scratch<Cell> queue_;
  Cell head_ = 0;
  Cell tail_ = 0;
};

} // namespace mazelib::detail
