// Weaving: tunnels that lead under corridors. Near-linear time, and 5 to 9 bytes a cell.
#pragma once

#include <mazelib/generate/detail/weaver.hpp>
#include <mazelib/topology/woven.hpp>

#include <cstring>
#include <span>
#include <utility>

namespace mazelib {
namespace detail {

// Weaves `plain`, which is spoilt, into a maze on `with_bridges(bridges)`.
template <Grid T, class WithBridges>
auto weave_onto(Maze<T>& plain, Seed seed, Share share, Workspace& workspace,
                WithBridges with_bridges) {
  require_unwoven(plain.topology(), "weaving");
  validate_squares(plain.topology()).or_fail();
  constexpr Seed tag = seed_from_word("weave");
  const Buffer<Passage> bridges =
      Weaver<T>{plain, workspace}.dig(Random{derive_seed(seed, tag)}, share);
  Maze woven{with_bridges(span_of(bridges.data(), bridges.size()))};
  std::memcpy(mask_bytes(woven), mask_bytes(plain), plain.topology().index_count());
  return woven;
}

} // namespace detail

/// A carved maze of squares with tunnels under up to `share` thousandths of the straight corridor
/// cells that have room for one. Each takes the place of a passage, so a perfect maze stays
/// perfect, and rooms, their doors and solid rock stay as they are. The result is on `Woven<T>`, or
/// for an `AnyGrid` on another. Other shapes, and a weave, go through the failure point.
template <Grid T>
[[nodiscard]] auto weave(Maze<T> maze, Seed seed, Share share, Workspace& workspace) {
  return detail::weave_onto(maze, seed, share, workspace, [&](auto bridges) {
    if constexpr (detail::Weavable<T> && requires { T{maze.topology(), bridges}; })
      return T{maze.topology(), bridges};
    else
      return Woven<T>{maze.topology(), bridges};
  });
}

/// The same, with memory of its own.
template <Grid T>
[[nodiscard]] auto weave(Maze<T> maze, Seed seed, Share share) {
  Workspace workspace;
  return weave(std::move(maze), seed, share, workspace);
}

} // namespace mazelib
