// A lock that waits by spinning. <atomic> alone would be a tenth of the time that mazelib.hpp takes
// to compile, so it comes from the compiler where it has one.
#pragma once

#ifndef __GNUC__
#include <atomic>
#endif

namespace mazelib::detail {

// Holds a flag from its construction to its end.
class SpinLock {
public:
#ifdef __GNUC__
  using Flag = bool;
  explicit SpinLock(Flag& flag) : flag_(flag) {
    while (__atomic_test_and_set(&flag_, __ATOMIC_ACQUIRE))
      while (__atomic_load_n(&flag_, __ATOMIC_RELAXED)) continue;
  }
  ~SpinLock() { __atomic_clear(&flag_, __ATOMIC_RELEASE); }
#else
  using Flag = std::atomic_flag;
  explicit SpinLock(Flag& flag) : flag_(flag) {
    while (flag_.test_and_set(std::memory_order_acquire))
      while (flag_.test(std::memory_order_relaxed)) continue;
  }
  ~SpinLock() { flag_.clear(std::memory_order_release); }
#endif

  SpinLock(const SpinLock&) = delete;
  SpinLock& operator=(const SpinLock&) = delete;

private:
  Flag& flag_;
};

} // namespace mazelib::detail
