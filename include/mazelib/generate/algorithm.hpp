// What a carving algorithm is, and how it reports its work.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/generate/workspace.hpp>

#include <concepts>
#include <type_traits>

namespace mazelib {

/// Is called with each passage, in the order of carving. The maze is whole only after carving.
template <class O>
concept Observer = std::invocable<O&, Passage>;

/// The observer that costs nothing.
struct NoObserver {
  constexpr void operator()(Passage /*passage*/) const {}
};

namespace detail {
template <Observer O>
inline constexpr bool observed = !std::same_as<std::remove_cvref_t<O>, NoObserver>;

constexpr Random carving_stream(Seed seed) {
  constexpr Seed tag = seed_from_word("carve");
  return Random{derive_seed(seed, tag)};
}
} // namespace detail

/// A way to carve topology `T`. Its `carve` gets a maze with every wall standing, and makes each
/// island a perfect maze. It may have options and a `validate()`.
template <class A, class T>
concept Algorithm = Topology<T> && requires(const A& algorithm, Maze<T>& maze, Random random,
                                            Workspace& workspace, NoObserver& observer) {
  algorithm.carve(maze, random, workspace, observer);
};

} // namespace mazelib
