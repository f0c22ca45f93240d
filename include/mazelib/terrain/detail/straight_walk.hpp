// Whether a unit can walk a straight line between two tiles, and at what cost. It is as wide as its
// tiles, so on its way it overlaps every place that is less than one tile from the line:
//
//     A x x . . .      From A to B it must fit on each x. The line is checked as the straight steps
//     x x x x x .      between those, so the unit's size, the ground's costs and the caller's doors
//     . x x x x x      all count just as they do in a search.
//     . . . x x B
#pragma once

#include <mazelib/terrain/detail/step_prices.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

// The price of the dearest straight step under the line; 0 if it is blocked. The unit must fit on
// `from`.
template <CostFunction F>
std::uint32_t dearest_step_between(const StepPrices<F>& prices, Coord from, Coord to) {
  const Coord line = to - from;
  const Direction across = line.x < 0 ? EightWayGrid::west : EightWayGrid::east;
  const Direction down = line.y < 0 ? EightWayGrid::north : EightWayGrid::south;
  const bool steep = abs(line.y) > abs(line.x);
  const Direction ahead = steep ? down : across;
  const Direction aside = steep ? across : down;
  const std::int64_t run = abs(steep ? line.y : line.x);
  const std::int64_t rise = abs(steep ? line.x : line.y);

  std::uint32_t dearest = 0;
  const auto can_step = [&](std::int64_t along, std::int64_t off, Direction way) {
    const Coord forward = EightWayGrid::adjacent({}, ahead);
    const Coord sideways = EightWayGrid::adjacent({}, aside);
    const std::uint32_t price = prices.of_step(
        from + Coord{forward.x * along + sideways.x * off, forward.y * along + sideways.y * off},
        way);
    dearest = (std::max)(dearest, price);
    return price > 0;
  };
  for (std::int64_t along = 0, last_high = -1; along <= run; ++along) {
    const std::int64_t low = (std::max<std::int64_t>)(along - 1, 0) * rise / run;
    const std::int64_t high = ((std::min)(along + 1, run) * rise + run - 1) / run;
    for (std::int64_t off = low; off <= high; ++off)
      if ((off <= last_high && !can_step(along - 1, off, ahead)) ||
          (off > low && !can_step(along, off - 1, aside)))
        return 0;
    last_high = high;
  }
  return dearest;
}

} // namespace mazelib::detail
