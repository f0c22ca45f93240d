// Play has no clock of its own: the caller says how much time has passed.
#pragma once

#include <cstdint>

namespace mazelib {

/// A time or a duration, in whole milliseconds.
using Millis = std::int64_t;

/// How far along something is that lasts `duration` and began `elapsed` ago, from 0 to 1.
constexpr double progress(Millis elapsed, Millis duration) {
  if (elapsed >= duration) return 1;
  return elapsed <= 0 ? 0 : static_cast<double>(elapsed) / static_cast<double>(duration);
}

} // namespace mazelib
