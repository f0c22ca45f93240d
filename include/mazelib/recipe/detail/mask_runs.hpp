// A mask as runs of cells. A recipe can spell 16 million places in nine letters, so its mask stays
// in that form, and takes no memory, until a grid is made of it.
//
//   places  . # # . . #      turns  1, 3, 5, 6      runs  [1, 3) and [5, 6)
#pragma once

#include <mazelib/topology/mask.hpp>

#include <cstddef>
#include <utility>

namespace mazelib::detail {

inline Error empty_mask() { return Mask{1, 1, false}.validate().error(); }

struct MaskRuns {
  // `turns` rise strictly, and there is at least one run.
  static Mask mask_of(GridSize size, Buffer<Cell> turns) {
    Mask mask{0, 0};
    mask.size_ = size;
    mask.turns_ = std::move(turns);
    return mask.turns_.size() < size.index_count() / 32 ? mask : mask.as_bits();
  }

  static Mask as_bits(const Mask& mask) { return mask.as_bits(); }

  // Calls `visit(first, end)` for each run in turn, until it returns true. Tells whether it did.
  template <class Visit>
  static bool any_run(const Mask& mask, Visit&& visit) {
    for (std::size_t end = 1; end < mask.turns_.size(); end += 2)
      if (visit(mask.turns_[end - 1], mask.turns_[end])) return true;
    for (Cell end = 0; end < mask.bit_count_; ++end) {
      const Cell first = end;
      while (mask[end]) ++end;
      if (end > first && visit(first, end)) return true;
    }
    return false;
  }
};

} // namespace mazelib::detail
