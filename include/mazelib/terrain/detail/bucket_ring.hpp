// The open list of the jump point search: a stack for each of the next 64 keys, in a ring. One word
// says which have an item, so neither adding nor taking one has a loop.
#pragma once

#include <mazelib/core/config.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace mazelib::detail {

// Items are numbers from 1, and each keeps its own link to the next in its stack.
class BucketRing {
public:
  BucketRing() = default;
  explicit BucketRing(std::uint64_t first_key) : key_(first_key) {}

  [[nodiscard]] MAZELIB_INLINE bool empty() const { return filled_ == 0; }

  // Gives the link for the item to keep. A key beyond the ring counts as its last, so the item
  // comes out early, to be pushed again.
  MAZELIB_INLINE std::uint32_t push(std::uint32_t item, std::uint64_t key) {
    const auto bucket = static_cast<unsigned>((std::min)(key, key_ + 63) % 64);
    const std::uint32_t link = tops_[bucket];
    tops_[bucket] = item;
    filled_ |= std::uint64_t{1} << bucket;
    return link;
  }

  // Moves on to the lowest key that has an item, and gives it. The ring must not be empty.
  MAZELIB_INLINE std::uint64_t lowest_key() {
    const std::uint64_t from_here = filled_ >> key_ % 64 | filled_ << (0 - key_) % 64;
    return key_ += static_cast<unsigned>(std::countr_zero(from_here));
  }
  // The latest item with that key.
  [[nodiscard]] MAZELIB_INLINE std::uint32_t top() const { return tops_[key_ % 64]; }
  // Takes it out, given its link.
  MAZELIB_INLINE void pop(std::uint32_t link) {
    tops_[key_ % 64] = link;
    filled_ ^= std::uint64_t{link == 0} << key_ % 64;
  }

private:
  std::uint32_t tops_[64]{};
  std::uint64_t filled_ = 0;
  std::uint64_t key_ = 0;
};

} // namespace mazelib::detail
