// A part of a whole. It is counted in thousandths, so that no rounding decides what a seed gives.
#pragma once

#include <concepts>
#include <cstdint>

namespace mazelib {

/// A share in whole thousandths: 500 for a half. It converts from and to an integer. A fraction
/// does not compile, since it would become 0.
struct Share {
  /// The number itself, for a slider to hold on to.
  std::int32_t thousandths = 0;

  Share() = default;
  constexpr Share(std::int32_t count) : thousandths(count) {}
  Share(std::floating_point auto) = delete; // give thousandths: 500 for a half

  constexpr operator std::int32_t() const { return thousandths; }
  constexpr Share& operator+=(Share more) { return *this = thousandths + more; }
  constexpr Share& operator-=(Share less) { return *this = thousandths - less; }
  constexpr Share& operator*=(double factor) {
    return *this = static_cast<std::int32_t>(thousandths * factor);
  }
  constexpr Share& operator/=(double divisor) {
    return *this = static_cast<std::int32_t>(thousandths / divisor);
  }
};

} // namespace mazelib
