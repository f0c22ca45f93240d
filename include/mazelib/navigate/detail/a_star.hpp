// The steps of A* in a maze. Most cells lie in corridors, where there is nothing to decide, so a
// step runs along a whole corridor, and only junctions wait in the queue.
#pragma once

#include <mazelib/core/topology.hpp>
#include <mazelib/navigate/detail/radix_queue.hpp>

#include <bit>
#include <cstdint>
#include <optional>

namespace mazelib::detail {

// The working set of A*, as a local value so that it can stay in registers.
template <Topology T>
struct AStar {
  static constexpr std::uint8_t no_way_back = max_directions;
  static constexpr std::uint8_t queued = 0x10;
  // A longer corridor waits its turn in the queue, so a slice of the search has a bounded cost.
  static constexpr int longest_run = 32;

  LocalCopy<T> topology;
  const std::uint8_t* masks;
  std::uint64_t* labels; // `base` plus the cost so far; lower if not yet reached
  std::uint8_t* backs;   // the direction that each cell was reached from, and `queued`
  std::uint64_t base;
  Cell goal;
  RadixQueue queue;

  [[nodiscard]] MAZELIB_INLINE std::uint64_t key_of(Cell cell) const {
    return labels[cell] - base + min_steps(topology, cell, goal);
  }

  MAZELIB_INLINE Cell take_best() {
    const Cell cell = queue.pop([this](Cell waiting) { return key_of(waiting); });
    if (cell != no_cell) backs[cell] ^= queued;
    return cell;
  }

  [[nodiscard]] MAZELIB_INLINE DirectionSet ways_on(Cell cell) const {
    return detail::ways_on(masks[cell], Direction{backs[cell]});
  }

  // Labels a corridor for as long as that is an improvement. Only its far junction is queued.
  template <class F>
  MAZELIB_INLINE void run(Cell cell, Direction direction, F& cost) {
    std::uint64_t label = labels[cell];
    for (int left = longest_run;;) {
      const Cell next = step(topology, cell, direction);
      const Direction back = topology.back(cell, direction);
      const unsigned onward = masks[next] ^ (1U << back);
      const std::optional<std::uint32_t> price = cost(Passage{cell, direction}, next);
      if (!price) return;
      label += *price > 0 ? *price : 1;
      if (labels[next] >= base) {
        if (labels[next] <= label) return;
        if ((backs[next] & queued) != 0) queue.remove(next);
      }
      labels[next] = label;
      if ((onward & (onward - 1)) != 0 || next == goal || --left == 0) {
        queue.push(next, key_of(next));
        backs[next] = back | queued;
        return;
      }
      backs[next] = back;
      if (onward == 0) return;
      direction = to_direction(static_cast<unsigned>(std::countr_zero(onward)));
      cell = next;
    }
  }
};

} // namespace mazelib::detail
