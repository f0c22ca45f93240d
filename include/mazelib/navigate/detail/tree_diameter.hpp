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
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace mazelib::detail {

inline constexpr Endpoints no_ends{no_cell, no_cell};

// An arm is the best way from a possible end to some cell. Its score has the junctions above the
// steps, and is negative while there is no such way. Between equal scores the lower end wins.
struct SmallArm {
  static constexpr int bits = 20;
  static constexpr Cell cell_limit = Cell{1} << bits;

  std::int64_t key;

  MAZELIB_INLINE static SmallArm none() { return {-(std::int64_t{1} << 61)}; }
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

  std::int32_t high;
  std::uint32_t low;
  Cell cell;

  static LargeArm none() { return {-(1 << 29), 0, 0}; }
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

  // Offers the route of two arms into a cell that adds `worth`, and gives the better arm.
  template <class Arm>
  MAZELIB_INLINE Arm meet(Arm one, Arm other, std::int64_t worth) {
    if (const std::int64_t offered = one.score() + other.score() + worth; offered >= score)
        [[unlikely]]
      consider(offered, one.end(), other.end());
    return one.or_better(other);
  }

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
  Buffer<Arm> arm_store(count, Arm::none());
  std::uint8_t* const open = unpeeled.at_least(count);
  std::memcpy(open, masks, count);
  Arm* const arms = arm_store.data();
  const bool any_end = candidates.empty();
  for (const Cell cell : candidates) arms[cell] = Arm::make(0, cell);

  // By a set of directions: what a cell with those passages adds to a score, and 1 if it is single
  const std::int64_t junction = count_junctions ? std::int64_t{1} << Arm::bits : 0;
  std::int64_t worth[1U << direction_limit<T>()];
  std::size_t single[1U << direction_limit<T>()];
  for (unsigned bits = 0; bits < 1U << topology.direction_count(); ++bits) {
    const unsigned ways = DirectionSet{static_cast<std::uint8_t>(bits)}.size();
    worth[bits] = ways > 2 ? junction + 1 : 1;
    single[bits] = ways == 1 ? 1 : 0;
  }

  // Arms move in rounds, a step each, so that the processor works on several at once. They are
  // started a stretch of cells at a time, so that they stay in the cache.
  struct Arrival {
    Arm arm;
    Cell cell;
    Direction way_back;
  };
  constexpr Cell stretch = 1024;
  constexpr Cell stragglers = 16;
  Buffer<Arrival> store;
  Arrival* const moving = store.at_least((std::min)(count, stretch) + stragglers);
  Arrival* tail = moving;
  const auto send = [&](Arm arm, Cell cell, DirectionSet ways) MAZELIB_INLINE_FOR_SPEED {
    const auto [next, back] = far_side(topology, cell, ways.front());
    *tail = {arm, next, back};
  };

  BestPair best;
  Cell unmoved = 0; // cells with a passage, less the arms that have left one
  for (Cell first = 0; first < count; first += stretch) {
    const Cell end = (std::min)(count, first + stretch);
    Cell dead_ends[stretch];
    std::size_t found = 0;
    MAZELIB_UNROLL
    for (std::size_t index = first; index < end; ++index) {
      dead_ends[found] = static_cast<Cell>(index);
      found += single[masks[index]];
      unmoved += masks[index] != 0;
    }
    for (std::size_t place = 0; place < found; ++place, ++tail) {
      const Cell cell = dead_ends[place];
      if (any_end) arms[cell] = Arm::make(0, cell);
      // A dead end that an arm has already reached holds that arm, which must not go back.
      send((any_end || open[cell] != 0 ? arms[cell] : Arm::none()).plus(1), cell, {masks[cell]});
    }
    while (tail > moving + (end < count ? stragglers : 0)) {
      const Arrival* const last = std::exchange(tail, moving);
      unmoved -= static_cast<Cell>(last - moving);
      for (const Arrival* arrival = moving; arrival != last; ++arrival) {
        const Cell cell = arrival->cell;
        const std::int64_t own = worth[masks[cell]];
        const Arm arm = arms[cell] = best.meet(arrival->arm, arms[cell], own);
        const DirectionSet rest = ways_on(open[cell], arrival->way_back);
        open[cell] = rest.bits;
        if (rest.empty()) [[unlikely]]
          continue;
        // The arm goes on if one way is left. Writing it in any case saves a branch.
        send(arm.plus(own), cell, rest);
        tail += single[rest.bits];
      }
    }
  }
  return unmoved == 0 ? best.ends : no_ends; // no arm leaves a cell of a loop
}

} // namespace mazelib::detail
