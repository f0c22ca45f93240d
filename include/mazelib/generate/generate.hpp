// From a topology and a seed to a maze.
#pragma once

#include <mazelib/generate/algorithm.hpp>
#include <mazelib/generate/depth_first.hpp>
#include <mazelib/topology/crossings.hpp>

#include <utility>

namespace mazelib {

/// Carves a maze afresh in place. With a warm workspace it allocates nothing.
template <Topology T, Algorithm<T> A = DepthFirst, Observer O = NoObserver>
void carve(Maze<T>& maze, Seed seed, Workspace& workspace, const A& algorithm = {},
           O&& observer = {}) {
  validate(algorithm).or_fail();
  detail::require_unwoven(maze.topology(), "carving");
  maze.close_all();
  algorithm.carve(maze, detail::carving_stream(seed), workspace, observer);
}

/// A perfect maze, one on each island. The same arguments give the same maze everywhere.
template <Topology T, Algorithm<T> A = DepthFirst, Observer O = NoObserver>
[[nodiscard]] Maze<T> generate(T topology, Seed seed, const A& algorithm = {}, O&& observer = {}) {
  Maze<T> maze{std::move(topology)};
  Workspace workspace;
  carve(maze, seed, workspace, algorithm, observer);
  return maze;
}

} // namespace mazelib
