// How many open tiles have each cost, so that the lowest is known at once after any edit.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/buffer.hpp>

#include <bit>
#include <cstdint>

namespace mazelib::detail {

class CostCensus {
public:
  void add(std::uint32_t cost, Cell tiles = 1) {
    if (cost >= counts_.size()) counts_.resize(std::bit_ceil(cost + 1));
    counts_[cost] += tiles;
    total_ += tiles;
    if (total_ == tiles || cost < least_) least_ = cost;
  }

  void remove(std::uint32_t cost) {
    --counts_[cost];
    if (--total_ > 0)
      while (counts_[least_] == 0) ++least_;
  }

  [[nodiscard]] std::uint32_t least() const { return least_; }
  [[nodiscard]] bool all_alike() const { return counts_[least_] == total_; }

private:
  Buffer<Cell> counts_; // by cost
  Cell total_ = 0;
  std::uint32_t least_ = 1;
};

} // namespace mazelib::detail
