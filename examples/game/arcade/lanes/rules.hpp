// The rules of Lanes: hop forward over rows of sliding blocks. Lengths are in the player's widths,
// and x is 0 in the middle of the field.
#pragma once

#include <mazelib/core/random.hpp>
#include <mazelib/play/time.hpp>

#include <array>

namespace game::lanes {

using namespace mazelib;

inline constexpr double edge = 6.5; // either side of the middle

struct Block {
  double left = 0, right = 0;
  bool star = false; // in its middle

  [[nodiscard]] double middle() const { return (left + right) / 2; }
};

// A loop of blocks, longer than the field is wide.
struct Row {
  int number = 0;
  double speed = 0; // a second, to the right
  double loop = 0;
  std::array<Block, 6> blocks{};
};

// Row 0 is the block that stands still. Later rows are faster and their blocks shorter, up to a
// limit at which a block still takes 160 ms to pass the player, and one comes before the edge does.
Row make_row(Seed seed, int number);

class Run {
public:
  enum class End { none, missed, carried_off };

  static constexpr int row_count = 5;
  static constexpr Millis hop_time = 130, slow_time = 5000;
  // A hop that falls this short of a block still catches it.
  static constexpr double grace = 0.2;

  explicit Run(Seed seed);

  // It is judged by where the blocks are now. In mid-hop it does nothing.
  void hop();
  void advance(Millis elapsed);

  // The rows that have been reached.
  [[nodiscard]] int count() const { return number_ - (end_ == End::missed ? 1 : 0); }
  [[nodiscard]] End end() const { return end_; }
  // The row that the player is on, or has missed.
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] double x() const { return x_; }
  [[nodiscard]] Millis since_hop() const { return since_hop_; }
  // What is left of a star's effect, and the share of their speed that it leaves the rows.
  [[nodiscard]] Millis slow_left() const { return slow_left_; }
  [[nodiscard]] double pace() const { return 1 - 0.4 * progress(slow_left_, 1500); }

  // The nearest of the five rows. The one before it has been dropped, or is the start.
  [[nodiscard]] int first() const { return number_ > 1 ? number_ : 1; }
  // From `first() - 1` to the last of the five.
  [[nodiscard]] const Row& row(int number) const {
    return number < first() ? dropped_ : ring_[slot(number)];
  }

private:
  static std::size_t slot(int number) { return static_cast<std::size_t>(number % row_count); }

  Seed seed_;
  std::array<Row, row_count> ring_;
  Row dropped_;
  int number_ = 0;
  double x_ = 0;
  Millis since_hop_ = 1000, slow_left_ = 0;
  End end_ = End::none;
};

} // namespace game::lanes
