// Random numbers that are the same on every platform and in every release.
// The generator is SplitMix64 (Steele, Lea and Flood, 2014); the bounded draw is Lemire's (2019).
#pragma once

#include <mazelib/core/config.hpp>
#include <mazelib/core/share.hpp>

#include <cstdint>
#include <string_view>
#include <utility>

namespace mazelib {

/// Everything random in the library follows from one of these.
using Seed = std::uint64_t;

/// The whole, in the integer thousandths that every share is given in.
inline constexpr std::int32_t whole_share = 1000;

/// A stream of random numbers: 8 bytes, which can be copied and stored.
class Random {
public:
  constexpr explicit Random(Seed seed = 0) : state_(seed) {}

  /// The next 64 bits.
  MAZELIB_INLINE constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
    return bits ^ (bits >> 31);
  }

  /// An exactly uniform number from 0 to `bound - 1`, or 0 for a `bound` of 0.
  MAZELIB_INLINE constexpr std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      const std::uint64_t scaled = (next() >> 32) * bound;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= bound || fraction >= (0U - bound) % bound) [[likely]]
        return static_cast<std::uint32_t>(scaled >> 32);
    }
  }

  /// True `share` times in a thousand.
  constexpr bool chance(Share share) {
    return static_cast<std::int32_t>(below(whole_share)) < share;
  }

  /// Puts an array, vector or span in a uniformly random order (Fisher and Yates).
  template <class Items>
    requires requires(Items& items) { items[items.size()]; }
  constexpr void shuffle(Items&& items) {
    for (auto count = static_cast<std::uint32_t>(items.size()); count > 1; --count) {
      const std::uint32_t chosen = below(count);
      std::swap(items[count - 1], items[chosen]);
    }
  }

  /// What to store: `Random{state()}` continues this stream.
  [[nodiscard]] constexpr Seed state() const { return state_; }

  friend constexpr bool operator==(Random, Random) = default;

private:
  std::uint64_t state_;
};

/// A seed unrelated to `seed` and to that of any other tag, such as a level's number.
constexpr Seed derive_seed(Seed seed, std::uint64_t tag) {
  return Random{Random{seed}.next() ^ tag}.next();
}

/// A seed from the bytes of a word. Letter case matters.
constexpr Seed seed_from_word(std::string_view word) {
  Seed seed = word.size();
  for (const char letter : word) seed = derive_seed(seed, static_cast<unsigned char>(letter));
  return seed;
}

/// A seed for one named purpose. Each pass draws from its own, so that none disturbs another.
constexpr Seed derive_seed(Seed seed, std::string_view tag) {
  return derive_seed(seed, seed_from_word(tag));
}

} // namespace mazelib
