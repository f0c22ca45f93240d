// The best pair of cells in a maze without loops, in one linear pass: peel the dead ends off, and
// carry each one's score inward. 9 bytes a cell, or 13 on mazes of over 2^20 cells.
//
//   A - b - J - c - d - D
//           |
//           C
//
// Each dead end sends an *arm* inward, which counts the steps and the junctions that it passes. C's
// reaches J first, with 1 step, and waits. A's comes with 2, and the two make the route A..C of 3
// steps. One way is now left at J, so the better arm, A's, goes on to c.
//
// There it meets D's, for the route A..D of 5 steps. Every route has one cell where its two halves
// meet, and the best arm into a cell is all that a best route could want from that side.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/maze.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

inline constexpr Endpoints no_ends{no_cell, no_cell};

// An arm is the best way from a possible end to some cell. Its score has the junctions above the
// steps, and is negative while there is no such way. Between equal scores the lower end wins.
struct SmallArm {
  static constexpr int bits = 20;
  static constexpr Cell cell_limit = Cell{1} << bits;

  std::int64_t key = -(std::int64_t{1} << 61);

  MAZELIB_INLINE static SmallArm make(std::int64_t score, Cell end) {
    return {score << bits | (cell_limit - 1 - end)};
  }
  [[nodiscard]] MAZELIB_INLINE std::int64_t score() const { return key >> bits; }
  [[nodiscard]] Cell end() const { return ~static_cast<Cell>(key) % cell_limit; }
  [[nodiscard]] MAZELIB_INLINE SmallArm plus(std::int64_t more) const {
    return {key + (more << bits)};
  }
  [[nodiscard]] MAZELIB_INLINE SmallArm or_better(SmallArm other) const {
    return {key > other.key ? key : other.key};
  }
};

// The same, where the three parts do not fit one word.
struct LargeArm {
  static constexpr int bits = 30;

  std::int32_t high = -(1 << 29);
  std::uint32_t low = 0;
  Cell cell = 0;

  static LargeArm make(std::int64_t score, Cell end) {
    return {static_cast<std::int32_t>(score >> 32), static_cast<std::uint32_t>(score), end};
  }
  [[nodiscard]] std::int64_t score() const { return std::int64_t{high} << 32 | low; }
  [[nodiscard]] Cell end() const { return cell; }
  [[nodiscard]] LargeArm plus(std::int64_t more) const { return make(score() + more, cell); }
  [[nodiscard]] LargeArm or_better(LargeArm other) const {
    return score() + (cell < other.cell) > other.score() ? *this : other;
  }
};

// The pair with the highest score so far, and of those the lowest.
struct BestPair {
  std::int64_t score = 1;
  Endpoints ends = no_ends;

  void consider(std::int64_t offered, Cell a, Cell b) {
    const Endpoints pair = a < b ? Endpoints{a, b} : Endpoints{b, a};
    if (offered > score || pair.start < ends.start ||
        (pair.start == ends.start && pair.exit < ends.exit))
      *this = {offered, pair};
  }
};

// The two cells, of the dead ends or else of the `candidates`, whose route scores best. They are
// `no_cell` if the maze has a loop, or no route between two of them.
template <class Arm, Topology T>
Endpoints tree_diameter(const Maze<T>& maze, bool count_junctions, const Buffer<Cell>& candidates) {
  const LocalCopy<T> topology = maze.topology();
  const std::uint8_t* const masks = mask_bytes(maze);
  const Cell count = topology.index_count();
  Buffer<std::uint8_t> unpeeled;
  Buffer<Arm> arm_store(count);
  std::uint8_t* const open = unpeeled.at_least(count);
  std::memcpy(open, masks, count);
  Arm* const arms = arm_store.data();
  for (const Cell cell : candidates) arms[cell] = Arm::make(0, cell);

  // What a cell adds to a score, by its passages
  const std::int64_t junction = count_junctions ? std::int64_t{1} << Arm::bits : 0;
  std::int64_t worth[1U << direction_limit<T>()];
  for (unsigned bits = 0; bits < 1U << topology.direction_count(); ++bits)
    worth[bits] = DirectionSet{static_cast<std::uint8_t>(bits)}.size() > 2 ? junction + 1 : 1;

  // Arms wait in a ring and move in turn, so that the processor works on several at once. They are
  // started a stretch of cells at a time, so that they stay in the cache.
  struct Arrival {
    Arm arm;
    Cell cell;
    Direction way_back;
  };
  constexpr Cell ring_size = 1024;
  constexpr Cell stragglers = 16;
  constexpr Cell stretch = ring_size - stragglers - 1;
  Buffer<Arrival> ring_store;
  Arrival* const ring = ring_store.at_least((std::min)(ring_size, count + 1));
  Cell head = 0;
  Cell tail = 0;
  const auto send = [&](Arm arm, Cell cell, Direction way) MAZELIB_INLINE_FOR_SPEED {
    const auto [next, back] = far_side(topology, cell, way);
    ring[tail % ring_size] = {arm.plus(worth[masks[cell]]), next, back};
  };

  BestPair best;
  Cell in_use = 0;
  for (Cell first = 0; first < count; first += stretch) {
    const Cell end = (std::min)(count, first + stretch);
    Cell dead_ends[stretch];
    Cell found = 0;
    for (Cell cell = first; cell < end; ++cell) {
      dead_ends[found] = cell;
      found += DirectionSet{masks[cell]}.is_single();
      in_use += masks[cell] != 0;
    }
    for (Cell place = 0; place < found; ++place) {
      const Cell cell = dead_ends[place];
      if (candidates.empty()) arms[cell] = Arm::make(0, cell);
      // A dead end that an arm has already reached holds that arm, which must not go back.
      send(candidates.empty() || open[cell] != 0 ? arms[cell] : Arm{}, cell,
           DirectionSet{masks[cell]}.front());
      ++tail;
    }
    for (const Cell keep = end < count ? stragglers : 0; tail - head > keep; ++head) {
      const Arrival& arrival = ring[head % ring_size];
      const Cell cell = arrival.cell;
      const Arm waiting = arms[cell];
      const std::int64_t score = arrival.arm.score() + waiting.score() + worth[masks[cell]];
      if (score >= best.score) [[unlikely]]
        best.consider(score, arrival.arm.end(), waiting.end());
      const Arm arm = arms[cell] = arrival.arm.or_better(waiting);
      const DirectionSet rest = ways_on(open[cell], arrival.way_back);
      open[cell] = rest.bits;
      // The arm goes on if one way is left. Writing it in any case saves a branch.
      send(arm, cell, rest.front_or(arrival.way_back));
      tail += rest.is_single();
    }
  }
  return tail == in_use ? best.ends : no_ends; // no arm leaves a cell of a loop
}

} // namespace mazelib::detail
