// Depth-first carving in slices, for a frame budget or an animation.
#pragma once

#include <mazelib/generate/depth_first.hpp>

namespace mazelib {

/// Carves the maze that `generate` would, a few passages at a time. It owns its memory.
class DepthFirstCarver {
public:
  explicit DepthFirstCarver(Seed seed, const DepthFirst& options = {})
      : unstarted_(detail::carving_stream(seed), options) {
    options.validate().or_fail();
  }

  /// Begins another maze in the same memory.
  void restart(Seed seed, const DepthFirst& options = {}) {
    walk_ = unstarted_ = DepthFirstCarver{seed, options}.unstarted_;
  }

  /// Opens up to `passages` more, and tells whether the maze is finished. The first call also
  /// raises every wall. Give each call the same maze; between calls, read it but do not change it.
  /// A maze of another size or shape is begun afresh.
  template <Topology T, Observer O = NoObserver>
  bool advance(Maze<T>& maze, std::uint32_t passages, O&& observer = {}) {
    const std::uint64_t signature = derive_seed(detail::signature_of(maze.topology()),
                                                detail::Field<T>::bytes_for(maze.topology()));
    if (!walk_.started() || signature != signature_) {
      walk_ = unstarted_;
      signature_ = signature;
      maze.close_all();
    }
    return walk_.advance(maze, workspace_, passages, observer);
  }

private:
  detail::DepthFirstWalk unstarted_;
  detail::DepthFirstWalk walk_ = unstarted_;
  std::uint64_t signature_ = 0; // of the maze that the workspace describes
  Workspace workspace_;
};

} // namespace mazelib
