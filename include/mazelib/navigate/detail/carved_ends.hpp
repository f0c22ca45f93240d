// The ends that `tree_diameter` would find, worked out while a depth-first walk carves the maze.
// A step only notes its cell's depth; arms move once for each dead end. About 4 bytes a cell.
//
//   R - a - F - b - G - c - D      The walk from R ends at D and backs up to G, where D's arm
//           |       |              waits. It ends again at E and backs up to F. On the way E's arm
//           .       E              meets D's, for the route D..E, and the better one waits at F.
#pragma once

#include <mazelib/generate/detail/depth_first_walk.hpp>
#include <mazelib/navigate/detail/tree_diameter.hpp>

#include <cstdint>

namespace mazelib::detail {

// The observer of one walk.
class CarvedEnds : public RetreatObserver {
public:
  CarvedEnds(Cell index_count, bool count_junctions)
      : junction_(count_junctions ? std::int64_t{1} << LargeArm::bits : 0) {
    depths_.at_least(index_count);
    waiting_.reserve(64);
  }

  // `no_ends` if the maze has no passage.
  [[nodiscard]] Endpoints ends() const { return best_.ends; }

  MAZELIB_INLINE void operator()(Passage passage) { depths_[passage.cell] = depth_++; }

  MAZELIB_NOINLINE void follow(Retreat retreat) {
    const Cell fork = depths_[retreat.to];
    waiting_.push_back({climb(retreat.from, fork), fork});
    depth_ = fork;
  }

  // The root is the one cell where arms may meet that is not always a junction.
  void finish(Retreat to_root) {
    LargeArm arm = climb(to_root.from, 0);
    if (waiting_.empty()) best_.meet(arm, LargeArm::make(0, to_root.to), 1);
    for (const Waiting& other : waiting_)
      arm = best_.meet(arm, other.arm, waiting_.size() > 1 ? junction_ + 1 : 1);
    waiting_.clear();
    depth_ = 0;
  }

private:
  struct Waiting {
    LargeArm arm;
    Cell depth;
  };

  // The best arm into the cell at depth `goal` from the branch that has just been finished.
  MAZELIB_INLINE LargeArm climb(Cell dead_end, Cell goal) {
    LargeArm arm = LargeArm::make(0, dead_end);
    Cell depth = depth_;
    std::int64_t passed = 0; // what the cell at `depth` adds beyond its step
    for (; !waiting_.empty() && waiting_.back().depth > goal; waiting_.pop_back()) {
      const Waiting& other = waiting_.back();
      arm = best_.meet(arm.plus(depth == other.depth ? 0 : depth - other.depth + passed), other.arm,
                       junction_ + 1);
      depth = other.depth;
      passed = junction_;
    }
    return arm.plus(depth - goal + passed);
  }

  Buffer<Cell> depths_;     // from the root, of the cells that the walk has left
  Buffer<Waiting> waiting_; // at the forks between the root and the walk, the deepest last
  Cell depth_ = 0;
  std::int64_t junction_;
  BestPair best_;
};

} // namespace mazelib::detail
