// Play has no clock of its own: the caller says how much time has passed.
#pragma once

#include <concepts>
#include <cstdint>

namespace mazelib {

/// A time or a duration, in whole milliseconds.
using Millis = std::int64_t;

namespace detail {

// Any std::chrono::duration, known by its members because <chrono> is slow to compile.
template <class D>
concept ChronoDuration = requires(const D& duration) {
  static_cast<double>(duration.count());
  D::period::num / D::period::den;
};

constexpr double progress(double elapsed, double duration) {
  return elapsed >= duration ? 1 : elapsed <= 0 ? 0 : elapsed / duration;
}

} // namespace detail

/// How every call takes time: whole milliseconds, or any `std::chrono` duration. A bare fraction
/// does not compile, since it might be seconds or milliseconds. NaN counts as 0.
class TimeSpan {
public:
  TimeSpan() = default;
  constexpr TimeSpan(Millis millis) : millis_(bounded(static_cast<double>(millis))) {}
  template <detail::ChronoDuration Duration>
  constexpr TimeSpan(Duration duration)
      : millis_(bounded(static_cast<double>(duration.count()) * 1000 * Duration::period::num /
                        Duration::period::den)) {}
  TimeSpan(std::floating_point auto) = delete; // give std::chrono::duration<double>{seconds}

  /// Its whole milliseconds, which is what arithmetic and comparisons see.
  constexpr operator Millis() const {
    return static_cast<Millis>(millis_ < 0 ? millis_ : millis_ + rounding_error);
  }
  /// Its milliseconds, with their fraction.
  [[nodiscard]] constexpr double exact_millis() const { return millis_; }

  /// For a clock that counts `Millis`: adds a frame's time, gives back the whole milliseconds, and
  /// keeps the rest for the next frame. A frame counts as no less than 0, and at most 30 years.
  constexpr Millis carry(TimeSpan frame) {
    constexpr double longest_frame = 1e12;
    if (frame.millis_ > 0) millis_ += frame.millis_ < longest_frame ? frame.millis_ : longest_frame;
    const Millis whole = *this;
    millis_ -= static_cast<double>(whole);
    return whole;
  }

  constexpr TimeSpan& operator+=(TimeSpan more) { return set(millis_ + more.millis_); }
  constexpr TimeSpan& operator-=(TimeSpan less) { return set(millis_ - less.millis_); }
  constexpr TimeSpan& operator*=(double factor) { return set(millis_ * factor); }
  constexpr TimeSpan& operator/=(double divisor) { return set(millis_ / divisor); }

private:
  // 144 times 1/144 s can fall short of a second by this much, if the frames are floats.
  static constexpr double rounding_error = 1.0 / 4096;

  // Up to here a double holds every whole number, and no sum of a few times overflows.
  static constexpr double bounded(double millis) {
    constexpr double most = 4e15;
    return millis > most ? most : millis >= -most ? millis : millis < 0 ? -most : 0;
  }
  constexpr TimeSpan& set(double millis) {
    millis_ = bounded(millis);
    return *this;
  }

  double millis_ = 0;
};

/// How far along something is that lasts `duration` and began `elapsed` ago, from 0 to 1.
constexpr double progress(TimeSpan elapsed, TimeSpan duration) {
  return detail::progress(elapsed.exact_millis(), duration.exact_millis());
}

} // namespace mazelib
