// A line on standard error that counts through long work, if that is a terminal.
#pragma once

#include "files.hpp"

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

namespace mazegen {

/// Shows nothing for the first half second, and wipes its line when it goes.
class Progress {
public:
  Progress(const char* work, std::uint64_t total) : work_(work), total_(total) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (shown_ > 0) std::fprintf(stderr, "\r%*s\r", shown_, "");
  }

  void update(std::uint64_t done) {
    if (!wanted_ || Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds{100};
    const std::string count = std::to_string(done) + " of " + std::to_string(total_);
    shown_ = std::fprintf(stderr, "\r%s: %s", work_, count.c_str());
  }

private:
  using Clock = std::chrono::steady_clock;

  const char* work_;
  std::uint64_t total_;
  bool wanted_ = is_terminal(2);
  Clock::time_point due_ = Clock::now() + std::chrono::milliseconds{500};
  int shown_ = 0;
};

} // namespace mazegen
