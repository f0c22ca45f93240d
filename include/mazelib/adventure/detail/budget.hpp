// How much work a proof may still do. It is counted and not timed, so that a limit gives the same
// answer on every machine. Running out never changes a choice: it only ends the search.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace mazelib::adventure::detail {

class Budget {
public:
  // What each thing costs. They are in proportion to measured times.
  static constexpr std::int64_t per_look = 4;   // at a cell, in a pass over the maze
  static constexpr std::int64_t per_place = 40; // of a board that is set up
  static constexpr std::int64_t per_state = 24; // that the solver reaches
  static constexpr std::int64_t per_tick = 8, per_actor = 2;

  // 0 for no limit.
  explicit Budget(std::int64_t limit)
      : limit_(limit), left_(limit > 0 ? limit : (std::numeric_limits<std::int64_t>::max)()) {}

  // False if that was more than is left.
  bool spend(std::int64_t work) {
    left_ -= work;
    return !spent();
  }
  [[nodiscard]] bool spent() const { return left_ < 0; }

  [[nodiscard]] std::string reason() const {
    return "it takes more work than the limit of " + std::to_string(limit_);
  }

private:
  std::int64_t limit_, left_;
};

} // namespace mazelib::adventure::detail
