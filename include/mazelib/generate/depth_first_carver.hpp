// Depth-first carving in slices, for a frame budget or an animation.
#pragma once

#include <mazelib/generate/depth_first.hpp>

namespace mazelib {

/// Carves the maze that `generate` would, a few passages at a time. It owns its memory.
class DepthFirstCarver {
public:
  explicit DepthFirstCarver(Seed seed, const DepthFirst& options = {})
      : walk_(detail::carving_stream(seed), options) {
    options.validate().or_fail();
  }

  /// Begins another maze in the same memory.
  void restart(Seed seed, const DepthFirst& options = {}) {
    walk_ = DepthFirstCarver{seed, options}.walk_;
  }

  /// Opens up to `passages` more, and tells whether the maze is finished. The first call also
  /// raises every wall. Give each call the same maze; between calls, read it but do not change it.
  template <Topology T, Observer O = NoObserver>
  bool advance(Maze<T>& maze, std::uint32_t passages, O&& observer = {}) {
    if (!walk_.started()) maze.close_all();
    return walk_.advance(maze, workspace_, passages, observer);
  }

private:
  detail::DepthFirstWalk walk_;
  Workspace workspace_;
};

} // namespace mazelib
