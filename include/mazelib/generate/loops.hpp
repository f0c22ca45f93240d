// Extra loops, from walls opened anywhere in the maze. Linear time, and 5 to 7 bytes a cell.
#pragma once

#include <mazelib/generate/detail/field.hpp>
#include <mazelib/generate/detail/pass.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {
namespace detail {

// Gives each index the directions of its walls to cells that are not rock, and counts them all.
template <Topology T, class Finder = typename FastestFinder<T>::Type>
std::uint64_t list_walls(const Maze<T>& maze, std::uint32_t* walls, Workspace& workspace) {
  const T& topology = maze.topology();
  if constexpr (Weavable<T> && !std::same_as<Finder, AskingFinder<T>>)
    if (is_woven(topology)) return list_walls<T, AskingFinder<T>>(maze, walls, workspace);
  const Cell count = topology.index_count();
  const std::uint8_t* const masks = mask_bytes(maze);
  const Field<T, Finder> field{topology, workspace.bytes(Field<T, Finder>::bytes_for(topology))};
  field.reset();
  for (Cell cell = 0; cell < count; ++cell)
    if (masks[cell] == 0 && is_cell(topology, cell)) field.claim(cell);

  std::uint64_t sides = 0;
  for (Cell cell = 0; cell < count; ++cell) {
    walls[cell] = masks[cell] == 0 ? 0U : field.free(cell).bits & ~unsigned{masks[cell]};
    sides += DirectionSet{static_cast<std::uint8_t>(walls[cell])}.size();
  }
  return sides;
}

} // namespace detail

/// Opens `share` thousandths of the walls between cells, rounded up; every such set of walls is as
/// likely as any other. Walls of solid rock do not count.
template <Topology T>
void add_loops(Maze<T>& maze, Seed seed, Share share, Workspace& workspace,
               const Mirror& mirror = {}) {
  const T& topology = maze.topology();
  const detail::Flips flips = flips_on(mirror, topology);
  const Cell count = topology.index_count();
  std::uint8_t* const masks = mask_bytes(maze);
  std::uint32_t* const walls = workspace.words(count);
  const std::uint64_t sides = detail::list_walls(maze, walls, workspace);
  const auto total = static_cast<Cell>(sides / 2);
  const Cell wanted = detail::share_of("loops", share, total);

  // Hitting the last walls at random would take long, so past half it picks those that stay.
  constexpr Seed tag = seed_from_word("loops");
  Random random{derive_seed(seed, tag)};
  const bool picks_those_that_stay = wanted > total / 2;
  for (Cell picks = picks_those_that_stay ? total - wanted : wanted; picks > 0;) {
    const Cell cell = random.below(count);
    const Direction direction = to_direction(random.below(topology.direction_count()));
    if ((walls[cell] & ~unsigned{masks[cell]} & bit_of(direction)) == 0) continue;
    detail::open_unchecked(maze, cell, direction);
    Cell opened = 1;
    if (flips.count > 0)
      detail::open_twins(maze, flips, {cell, direction}, [&](Cell, Cell) { ++opened; });
    picks -= (std::min)(picks, opened);
  }
  if (picks_those_that_stay)
    for (Cell cell = 0; cell < count; ++cell) masks[cell] ^= static_cast<std::uint8_t>(walls[cell]);
}

/// The same, with memory of its own.
template <Topology T>
void add_loops(Maze<T>& maze, Seed seed, Share share, const Mirror& mirror = {}) {
  Workspace workspace;
  add_loops(maze, seed, share, workspace, mirror);
}

} // namespace mazelib
