// Symmetric mazes, from any carver's. Linear time, and 5 bytes a cell beside the mirror.
#pragma once

#include <mazelib/generate/detail/folding.hpp>

namespace mazelib {

/// Copies one half or quarter of a freshly carved maze over the rest, and connects each island with
/// as few loops as the symmetry allows. Give the mirror to the passes that follow too.
template <detail::Patterned T>
void make_symmetric(Maze<T>& maze, Seed seed, const Mirror& mirror, Workspace& workspace) {
  constexpr Seed tag = seed_from_word("symmetry");
  if (const detail::Flips flips = flips_on(mirror, maze.topology()); flips.count > 0)
    detail::Folding<T>{maze, flips, workspace}.fold(Random{derive_seed(seed, tag)});
}

/// The same, with memory of its own.
template <detail::Patterned T>
void make_symmetric(Maze<T>& maze, Seed seed, const Mirror& mirror) {
  Workspace workspace;
  make_symmetric(maze, seed, mirror, workspace);
}

} // namespace mazelib
