// The walls between cells, open or not: visiting them, listing them, and joining the cells that
// the open ones connect.
#pragma once

#include <mazelib/generate/detail/disjoint_sets.hpp>
#include <mazelib/generate/detail/draws.hpp>
#include <mazelib/generate/detail/row.hpp>

#include <cstdint>
#include <utility>

namespace mazelib::detail {

// Calls `visit(cell, links)` for each index of any topology. One without a pattern is a single row.
template <Topology T, class Visit>
MAZELIB_INLINE void for_each_linked(const T& topology, Visit&& visit) {
  for (Cell first = 0, end = topology.index_count(); first < topology.index_count(); first = end) {
    if constexpr (Patterned<T>) end = row_end(topology, first);
    const Row row{topology, first, end};
    for (Cell cell = first; cell < end; ++cell) visit(cell, row.links(cell));
  }
}

// Walls in borrowed memory, a cell and a direction each.
struct WallList {
  Cell* cells;
  std::uint8_t* directions;
  std::uint32_t count = 0;

  MAZELIB_INLINE void add(Cell cell, Direction direction) {
    cells[count] = cell;
    directions[count++] = direction;
  }

  [[nodiscard]] MAZELIB_INLINE Passage operator[](std::uint32_t index) const {
    return {cells[index], to_direction(directions[index])};
  }

  // Fisher and Yates's shuffle, with one draw for two swaps.
  void shuffle(Random random) const {
    const auto swap = [list = *this](std::uint32_t one, std::uint32_t other) {
      std::swap(list.cells[one], list.cells[other]);
      std::swap(list.directions[one], list.directions[other]);
    };
    for (std::uint32_t left = count; left > 1; left -= 2) {
      const TwoDice dice{random};
      swap(left - 1, dice.first(left, random));
      swap(left - 2, dice.second(left - 1, random));
    }
  }
};

// Puts a cell that is in no set yet with the earlier ones that it is open to, and returns how many
// merges that took.
template <Topology T>
MAZELIB_INLINE Cell connect_to_earlier(const T& topology, DisjointSets sets, Cell cell, Links links,
                                       std::uint8_t mask) {
  const DirectionSet walls = links.earlier();
  if (walls.empty()) {
    sets.attach(cell, cell);
    return 0;
  }
  // Most cells have at most one passage to an earlier cell, which takes no branch and no search.
  DirectionSet open{static_cast<std::uint8_t>(walls.bits & mask)};
  Cell merges = open.empty() ? 0 : 1;
  sets.attach(cell, cell + (step(topology, cell, open.front_or(*walls)) - cell) * merges);
  for (const Direction direction : ++open)
    merges += sets.join(cell, step(topology, cell, direction)) ? 1U : 0U;
  return merges;
}

// Makes a set of each group of connected cells, and returns how many merges that took.
template <Topology T>
Cell connect_passages(const Maze<T>& maze, DisjointSets sets) {
  const T& topology = maze.topology();
  const std::uint8_t* const masks = mask_bytes(maze);
  Cell merges = 0;
  for_each_linked(topology, [&](Cell cell, Links links) MAZELIB_INLINE_FOR_SPEED {
    merges += connect_to_earlier(topology, sets, cell, links, masks[cell]);
  });
  sets.flatten(0, topology.index_count());
  return merges;
}

} // namespace mazelib::detail
