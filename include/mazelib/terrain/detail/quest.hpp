// Where a search of a terrain may end, and a lower bound on what is left to walk.
#pragma once

#include <mazelib/terrain/detail/step_prices.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

class Quest {
public:
  Quest() = default;

  // For the goal itself.
  Quest(const Terrain& level, Coord goal)
      : goal_{std::clamp(goal.x, -max_cells, max_cells), std::clamp(goal.y, -max_cells, max_cells)},
        aim_{std::clamp<std::int64_t>(goal.x, 0, level.width() - 1),
             std::clamp<std::int64_t>(goal.y, 0, level.height() - 1)},
        diagonal_(level.options().moves == Moves::eight ? diagonal_length : 2 * straight_length) {}

  // From now on the nearest tile will do. A look round the goal tells how near the unit could get
  // at best, so a search that gets there need not try the rest of the map.
  void settle_for_nearest(const Terrain& level, std::int64_t unit_size) {
    constexpr std::int64_t widest_look = 32;
    settles_ = true;
    least_gap_ = gap(aim_) + widest_look * widest_look;
    std::int64_t ring = 0;
    for (; gap(aim_) + ring * ring <= least_gap_; ++ring)
      for (std::int64_t y = -ring; y <= ring; ++y)
        for (std::int64_t x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring)
          if (const Coord at = aim_ + Coord{x, y};
              gap(at) < least_gap_ && level.fits(at, unit_size))
            least_gap_ = gap(at);
    slack_ = (ring - 1) * diagonal_;
  }

  [[nodiscard]] MAZELIB_INLINE Coord goal() const { return goal_; }
  [[nodiscard]] MAZELIB_INLINE bool settles() const { return settles_; }
  // The square of the straight distance to the goal.
  [[nodiscard]] MAZELIB_INLINE std::int64_t gap(Coord at) const {
    const Coord apart = goal_ - at;
    return apart.x * apart.x + apart.y * apart.y;
  }
  // No tile that the unit fits on has a smaller one.
  [[nodiscard]] MAZELIB_INLINE std::int64_t least_gap() const { return least_gap_; }

  // The length of the way to any tile with the least gap, if no wall were in it, or less.
  [[nodiscard]] MAZELIB_INLINE std::uint64_t estimate(Coord at) const {
    const std::int64_t across = abs(aim_.x - at.x);
    const std::int64_t down = abs(aim_.y - at.y);
    const std::int64_t slant = (std::min)(across, down);
    const std::int64_t length = (across + down - 2 * slant) * straight_length + slant * diagonal_;
    return static_cast<std::uint64_t>((std::max<std::int64_t>)(length - slack_, 0));
  }

private:
  Coord goal_;
  Coord aim_; // the tile of the map that is nearest to the goal
  std::int64_t diagonal_ = 0;
  std::int64_t least_gap_ = 0;
  std::int64_t slack_ = 0;
  bool settles_ = false;
};

} // namespace mazelib::detail
