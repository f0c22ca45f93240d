// Writes fractions as text, the same whatever the locale.
#pragma once

#include <mazelib/core/detail/maths.hpp>

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>

namespace mazelib::detail {

// A number in units of 1 / `Scale`, which is a power of ten.
template <std::int64_t Scale>
struct Decimal {
  // The most characters that `write` needs.
  static constexpr std::size_t room = 24;

  std::int64_t units = 0;

  // Rounds. What is huge or not a number comes out large, with room left to subtract.
  static constexpr Decimal from(double value) {
    const double scaled = value * Scale;
    if (!(scaled > -1e18 && scaled < 1e18)) return {1'000'000'000'000'000'000};
    return {static_cast<std::int64_t>(scaled < 0 ? scaled - 0.5 : scaled + 0.5)};
  }

  // Writes the shortest form, and gives its end.
  char* write(char* out) const {
    if (units < 0) *out++ = '-';
    const auto size = static_cast<std::uint64_t>(detail::abs(units));
    out = std::to_chars(out, out + 20, size / Scale).ptr;
    std::uint64_t rest = size % Scale;
    if (rest != 0) *out++ = '.';
    for (; rest != 0; rest = rest * 10 % Scale) *out++ = static_cast<char>('0' + rest * 10 / Scale);
    return out;
  }
  [[nodiscard]] std::string text() const {
    char buffer[room];
    return {buffer, write(buffer)};
  }

  friend constexpr bool operator==(Decimal, Decimal) = default;
};

} // namespace mazelib::detail
