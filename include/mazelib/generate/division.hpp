// Recursive division (Buck, Mazes for Programmers, 2015): nested chambers with long, straight
// walls. Linear time, and no scratch memory on bare squares.
#pragma once

#include <mazelib/generate/chambers.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/square_rows.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib {
namespace detail {

// Cuts chambers across their longer side until all are corridors. The builder gets each cut as
// `door(first, second, stacked, dice, random)` and each chamber as `finish(chamber)`.
template <class Builder>
void divide(Chamber whole, Random& stream, Builder& builder) {
  Random random = stream;
  Chamber waiting[64]; // the smaller part goes first, so each entry at least halves the rest
  unsigned count = 0;
  const auto offer = [&](Chamber chamber) {
    builder.finish(chamber);
    waiting[count] = chamber;
    count += chamber.is_corridor() ? 0U : 1U;
  };
  offer(whole);
  while (count > 0) {
    const Chamber chamber = waiting[--count];
    const Cell length = (std::max)(chamber.width, chamber.height);
    const TwoDice dice{random};
    const Cell draw = dice.first(2 * (length - 1), random);
    const Cell stacked = chamber.height + (draw & 1) > chamber.width ? 1 : 0;
    const auto part = [&](Cell from, Cell size) {
      const Cell down = 0 - stacked;
      return Chamber{chamber.x + (from & ~down), chamber.y + (from & down),
                     chamber.width - ((length - size) & ~down),
                     chamber.height - ((length - size) & down)};
    };
    const Cell cut = 1 + draw / 2;
    builder.door(part(0, cut), part(cut, length - cut), stacked, dice, random);
    const Cell lesser = (std::min)(cut, length - cut);
    const Cell lesser_from = cut & (0 - Cell{lesser != cut});
    offer(part(cut - lesser_from, length - lesser));
    offer(part(lesser_from, lesser));
  }
  stream = random;
}

} // namespace detail

/// Splits the maze by a wall with one door, then does the same to both parts.
struct Division {
  template <Rows T, Observer O>
  void carve(Maze<T>& maze, Random random, Workspace& workspace, O& observer) const {
    const T& topology = maze.topology();
    if constexpr (detail::in_bulk<T, O>) {
      const auto width = static_cast<Cell>(topology.width());
      detail::SquareChamberBuilder builder{maze.mutable_masks().data(), width,
                                           topology.index_count()};
      detail::divide({0, 0, width, static_cast<Cell>(topology.height())}, random, builder);
      builder.sweep();
    } else {
      Cell rows = 0;
      Cell columns = 1;
      detail::for_each_row(topology, [&](const detail::Row<T>& row) {
        ++rows;
        columns = (std::max)(columns, row.end - row.first);
      });
      Cell* const starts = workspace.words(std::size_t{rows} + 1);
      starts[0] = 0;
      for (Cell y = 0; y < rows; ++y) starts[y + 1] = detail::row_end(topology, starts[y]);
      const Cell height = rows / floor_count(topology);
      for (Cell floor = 0; floor < floor_count(topology); ++floor) {
        detail::ChamberBuilder<T, O> builder{maze, observer, starts + std::size_t{floor} * height,
                                             columns};
        detail::divide({0, 0, columns, height}, random, builder);
      }
      detail::join_leftovers(maze, random, workspace, observer);
    }
  }
};

} // namespace mazelib
