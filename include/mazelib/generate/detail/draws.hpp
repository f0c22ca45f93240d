// Ways to get several exactly fair choices from one 64-bit draw.
#pragma once

#include <mazelib/core/random.hpp>

#include <cstdint>

namespace mazelib::detail {

// Coin flips: the bits of one draw after another, lowest first.
class Coins {
public:
  MAZELIB_INLINE bool flip(Random& random) {
    if (flips_++ % 64 == 0) bits_ = random.next();
    const bool heads = (bits_ & 1) != 0;
    bits_ >>= 1;
    return heads;
  }

private:
  std::uint64_t bits_ = 0;
  unsigned flips_ = 0;
};

// Two bounded numbers for one draw. A half that would bias its number gives way to a new draw.
class TwoDice {
public:
  MAZELIB_INLINE explicit TwoDice(Random& random) : bits_(random.next()) {}

  MAZELIB_INLINE std::uint32_t first(std::uint32_t bound, Random& random) const {
    return scale(bits_ >> 32, bound, random);
  }
  MAZELIB_INLINE std::uint32_t second(std::uint32_t bound, Random& random) const {
    return scale(bits_ & 0xFFFF'FFFF, bound, random);
  }

private:
  MAZELIB_INLINE static std::uint32_t scale(std::uint64_t half, std::uint32_t bound,
                                            Random& random) {
    const std::uint64_t scaled = half * bound;
    const auto fraction = static_cast<std::uint32_t>(scaled);
    if (fraction < bound && fraction < (0U - bound) % bound) [[unlikely]]
      return random.below(bound);
    return static_cast<std::uint32_t>(scaled >> 32);
  }

  std::uint64_t bits_;
};

} // namespace mazelib::detail
