#include "rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace game::lanes {
namespace {

// A block that has left one end of the loop comes back at the other, out of sight.
void slide(Row& row, double distance) {
  for (Block& block : row.blocks) {
    const double shift = std::remainder(block.middle() + distance, row.loop) - block.middle();
    block.left += shift;
    block.right += shift;
  }
}

} // namespace

Row make_row(Seed seed, int number) {
  if (number == 0) return {.loop = 1, .blocks = {Block{-1.5, 1.5}}};
  Random random{derive_seed(seed, static_cast<Seed>(number))};
  const auto within = [&](double low, double high) {
    return low + (high - low) * random.below(1001) / 1000;
  };
  const double hardness = number / (number + 25.0);
  const double speed = (1.1 + 2.6 * hardness) * within(0.75, 1.15);
  Row row{number, number % 2 == 0 ? -speed : speed};
  for (Block& block : row.blocks) {
    block = {row.loop, row.loop + within(2.1 - 1.1 * hardness, 4 - 2.1 * hardness)};
    row.loop = block.right + within(1.2 + 0.8 * hardness, 2.4 + hardness);
  }
  row.blocks[0].star = number > 5 && random.below(3) == 0;
  slide(row, within(0, row.loop));
  return row;
}

Run::Run(Seed seed) : seed_(seed), dropped_(make_row(seed, 0)) {
  for (int number = 1; number <= row_count; ++number) ring_[slot(number)] = make_row(seed, number);
}

void Run::hop() {
  if (end_ != End::none || since_hop_ < hop_time) return;
  since_hop_ = 0;
  if (++number_ > 1)
    dropped_ = std::exchange(ring_[slot(number_ - 1)], make_row(seed_, number_ - 1 + row_count));
  for (Block& block : ring_[slot(number_)].blocks) {
    if (x_ < block.left - grace || x_ > block.right + grace) continue;
    x_ = std::clamp(x_, block.left + grace, block.right - grace);
    if (std::abs(x_ - block.middle()) < 0.5 && std::exchange(block.star, false))
      slow_left_ = slow_time;
    return;
  }
  end_ = End::missed;
}

// A miss stops the rows, so that the player sees by how much.
void Run::advance(Millis elapsed) {
  since_hop_ += elapsed;
  if (end_ != End::none) return;
  const double seconds = pace() * static_cast<double>(elapsed) / 1000;
  slow_left_ = std::max<Millis>(0, slow_left_ - elapsed);
  for (Row& each : ring_) slide(each, each.speed * seconds);
  if (dropped_.number > 0) slide(dropped_, dropped_.speed * seconds);
  x_ += row(number_).speed * seconds;
  if (std::abs(x_) > edge) end_ = End::carried_off;
}

} // namespace game::lanes
