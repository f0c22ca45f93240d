// The one breadth-first loop behind distances, routes and flow fields. About 6 bytes a cell.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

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
    if (index_count == marks_.size() && reached_ < index_count / 16)
      for (Cell place = 0; place < reached_; ++place) marks_[order_[place]] = unreached;
    else
      marks_.assign(index_count, unreached);
    queue_.at_least(capacity_ = (std::max)(capacity_, std::size_t{index_count} / 8));
    waiting_ = reached_ = 0;
  }

  // Makes room for the widest front that a flood without rivals can have, if it has no more sources
  // than cells. What a flood does not need stays untouched.
  void reserve_front() { queue_.reserve(marks_.size() + least_capacity); }
  // Makes room to `note` every cell.
  void reserve_order() { order_.at_least(marks_.size(), reached_); }

  // Adds a cell of the maze to start the next `spread` from. Rival sources come after the others.
  void add_source(Cell cell, bool rival = false) {
    keep_room(waiting_)[waiting_] = {cell, at_source, rival ? rival_flag : std::uint8_t{0}};
    ++waiting_;
  }

  // Counts a cell as visited that another kind of search has reached.
  MAZELIB_INLINE void note(Cell cell, Direction way_back) {
    marks_[cell] = way_back;
    order_[reached_++] = cell;
  }

  // Whether a cell has been visited since the last reset.
  [[nodiscard]] bool reached(Cell cell) const { return marks_[cell] != unreached; }
  // It leads nowhere from a source, or from a cell that has not been visited.
  [[nodiscard]] Direction way_back(Cell cell) const {
    return static_cast<Direction>(marks_[cell] & (rival_flag - 1));
  }
  // How many have been, and those cells in the order of their visits.
  [[nodiscard]] Cell count() const { return reached_; }
  [[nodiscard]] const Cell* order() const { return order_.data(); }
  // Takes back the last visit.
  void forget_last() { marks_[order_[--reached_]] = unreached; }

  // Visits the sources and all that they lead to, nearest first, until `visit` returns false. It
  // also stops where a rival's flood first meets the others', and gives that second arrival,
  // whose cell is otherwise `no_cell`. A flood that is used once and needs no `order` can save its
  // four bytes a cell.
  template <bool KeepsOrder = true, Topology T, class Visit>
  Reached spread(const Maze<T>& maze, Visit visit) {
    const LocalCopy<T> topology = maze.topology();
    const std::uint8_t* const masks = mask_bytes(maze);
    std::uint8_t* const marks = marks_.data();
    Cell* order = KeepsOrder ? order_.at_least(marks_.size(), reached_) + reached_ : nullptr;
    Arrival* head = queue_.data();
    Arrival* tail = head + std::exchange(waiting_, 0);
    const Arrival* limit = head + capacity_ - max_directions;
    const Arrival* ring_end = tail;
    std::uint32_t steps = 0;
    Reached meeting{no_cell, 0, at_source};
    // Cells are checked as they leave the queue, not as they join it. That keeps the queue's length
    // from waiting for the check, and lets the processor work on several cells at once.
    for (; head != tail; ++head) {
      steps += head == ring_end;
      ring_end = head == ring_end ? tail : ring_end;
      const Cell cell = head->cell;
      const Direction way_back = head->way_back;
      const std::uint8_t side = head->side;
      if (marks[cell] != unreached) [[unlikely]] {
        if ((marks[cell] & rival_flag) == side) continue;
        meeting = Reached{cell, steps, way_back};
        break;
      }
      marks[cell] = static_cast<std::uint8_t>(way_back | side);
      if constexpr (KeepsOrder) *order++ = cell;
      if (!visit(Reached{cell, steps, way_back})) break;

      if (tail > limit) [[unlikely]] {
        auto ring = static_cast<std::size_t>(ring_end - head);
        auto count = static_cast<std::size_t>(tail - head);
        std::memmove(queue_.data(), head, count * sizeof(Arrival));
        if (count > marks_.size() / 2) sift(ring, count);
        head = keep_room(count);
        tail = head + count;
        ring_end = head + ring;
        limit = head + capacity_ - max_directions;
      }
      const auto arrival = [&](Direction way) MAZELIB_INLINE_FOR_SPEED {
        const Passage back = far_side(topology, cell, way);
        return Arrival{back.cell, back.direction, side};
      };
      // A dead end costs no branch: its way back is written to the queue, but not counted.
      if (masks[cell] == 0) continue;
      DirectionSet onward = ways_on(masks[cell], way_back);
      *tail = arrival(onward.front_or(way_back));
      tail += !onward.empty();
      for (const Direction way : ++onward) *tail++ = arrival(way);
    }
    if constexpr (KeepsOrder) reached_ = static_cast<Cell>(order - order_.data());
    return meeting;
  }

private:
  static constexpr std::uint8_t unreached = 0xFF;
  static constexpr std::uint8_t rival_flag = 0x10;
  static constexpr std::uint8_t awaited = 0x20; // only while the queue is sifted
  static constexpr std::size_t least_capacity = 128;

  struct Arrival {
    Cell cell;
    Direction way_back;
    std::uint8_t side;
  };

  // Drops the arrivals after the first that would be turned away, so that a side has at most one
  // for each cell. `ring` and `count` are places in the queue, and move with it.
  MAZELIB_NOINLINE void sift(std::size_t& ring, std::size_t& count) {
    const std::size_t old_ring = std::exchange(ring, 1), old_count = std::exchange(count, 1);
    for (std::size_t place = 1; place < old_count; ++place) {
      const Arrival arrival = queue_[place];
      std::uint8_t& mark = marks_[arrival.cell];
      if (mark != unreached && (mark & rival_flag) == arrival.side) continue;
      if (mark == unreached) mark = awaited | arrival.side;
      queue_[count++] = arrival;
      if (place < old_ring) ring = count;
    }
    for (std::size_t place = 1; place < count; ++place)
      if (std::uint8_t& mark = marks_[queue_[place].cell]; (mark & awaited) != 0) mark = unreached;
  }

  // Leaves the queue, which holds `count` arrivals, at most half full or with room for every cell.
  Arrival* keep_room(std::size_t count) {
    if (count > capacity_ / 2)
      capacity_ = count > marks_.size() ? 2 * capacity_
                                        : (std::min)(2 * capacity_, marks_.size() + least_capacity);
    return queue_.at_least(capacity_, count);
  }

  Buffer<std::uint8_t> marks_;
  Buffer<Cell> order_;
  Buffer<Arrival> queue_;
  std::size_t capacity_ = least_capacity;
  std::size_t waiting_ = 0;
  Cell reached_ = 0;
};

} // namespace mazelib::detail
