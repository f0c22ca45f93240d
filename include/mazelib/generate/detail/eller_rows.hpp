// One row of Eller's algorithm. Cells that are connected so far share a set, lettered here.
//
//   a   b   c   c      the row, as the one above left it
//   a---a   c   c      join_along: some neighbours of different sets are joined, so no loop forms
//       |   |   |
//   d   a   c   c      join_down: each set goes down at least once; the other cells start new sets
#pragma once

#include <mazelib/generate/detail/disjoint_sets.hpp>
#include <mazelib/generate/detail/draws.hpp>
#include <mazelib/generate/detail/square_rows.hpp>

#include <bit>
#include <cstdint>

namespace mazelib::detail {

// Joins neighbours in a row that are not yet connected: half of them, or in the last row all.
template <Topology T, Observer O>
void join_along(Maze<T>& maze, const Row<T>& row, bool last, DisjointSets sets, Random& random,
                O& observer) {
  Coins coins;
  for (Cell cell = row.first; cell < row.end; ++cell)
    for (const Direction direction : row.links(cell).beside()) {
      if (!coins.flip(random) && !last) continue;
      const Cell own = sets.find_near(cell);
      const Cell other = sets.find_near(step(maze.topology(), cell, direction));
      if (own == other) continue;
      sets.merge(own, other);
      open_and_report(maze, cell, direction, observer);
    }
}

// Opens half of the ways down from a row, and always the last one that a set has. `exits` has a
// word a cell, to count each set's ways down that have not been passed over.
template <Topology T, Observer O>
void join_down(Maze<T>& maze, const Row<T>& row, DisjointSets sets, std::uint32_t* exits,
               Random& random, O& observer) {
  sets.flatten(row.first, row.end);
  for (Cell cell = row.first; cell < row.end; ++cell) exits[sets.flat_root(cell)] = 0;
  for (Cell cell = row.first; cell < row.end; ++cell)
    exits[sets.flat_root(cell)] += row.links(cell).below().size();
  Coins coins;
  for (Cell cell = row.first; cell < row.end; ++cell) {
    Cell own = sets.find_near(cell);
    std::uint32_t left = exits[own];
    for (const Direction direction : row.links(cell).below()) {
      const Cell other = sets.find_near(step(maze.topology(), cell, direction));
      if ((coins.flip(random) || left == 1) && own != other) {
        left += other < row.end ? exits[other] : 0;
        own = sets.merge(own, other);
        open_and_report(maze, cell, direction, observer);
      } else {
        --left;
      }
    }
    exits[own] = left;
  }
}

// The sets of a row of squares, each as a ring of its columns in order. Sets never cross, so two
// neighbours share one exactly when they are next to each other in its ring. For the sets
// `a b b a c`, `after` is 3 2 1 0 4.
struct ColumnRings {
  Cell* before;
  Cell* after;

  // Puts each column in a set of its own.
  void separate(Cell width) const {
    for (Cell x = 0; x < width; ++x) before[x] = after[x] = x;
  }

  // Both of these change nothing when they return false, so neither needs a branch.
  [[nodiscard]] MAZELIB_INLINE bool join_to_next(Cell x) const {
    const Cell head = after[x];
    const Cell tail = before[x + 1];
    after[tail] = head;
    before[head] = tail;
    after[x] = x + 1;
    before[x + 1] = x;
    return head != x + 1;
  }
  [[nodiscard]] MAZELIB_INLINE bool leave_unless_alone(Cell x) const {
    const Cell head = after[x];
    const Cell tail = before[x];
    after[tail] = head;
    before[head] = tail;
    after[x] = before[x] = x;
    return head != x;
  }
};

// Calls `attempt(column)` for each cell of `candidates`, and gives those where it succeeded.
template <class Attempt>
MAZELIB_INLINE std::uint64_t try_each(Strip strip, std::uint64_t candidates, Attempt attempt) {
  std::uint64_t kept = 0;
  for (; candidates != 0; candidates &= candidates - 1) {
    const auto bit = static_cast<Cell>(std::countr_zero(candidates));
    kept |= std::uint64_t{attempt(strip.x + bit)} << bit;
  }
  return kept;
}

// Does what `join_along` and `join_down` do, with the same draws, for a row of squares.
template <std::same_as<RectGrid> T>
MAZELIB_INLINE void join_squares(Maze<T>& maze, Cell row, bool last, ColumnRings rings,
                                 Random& random) {
  const auto join = [rings](Cell x) { return rings.join_to_next(x); };
  const auto leave = [rings](Cell x) { return rings.leave_unless_alone(x); };
  for_each_strip(maze, row, [&](Strip strip) {
    if (strip.not_last() == 0) return;
    const std::uint64_t coins = random.next() | (last ? ~std::uint64_t{0} : 0);
    strip.open(try_each(strip, coins & strip.not_last(), join), T::east);
  });
  if (last) return;
  for_each_strip(maze, row, [&](Strip strip) {
    strip.open(~try_each(strip, ~random.next() & strip.cells(), leave), T::south);
  });
}

} // namespace mazelib::detail
