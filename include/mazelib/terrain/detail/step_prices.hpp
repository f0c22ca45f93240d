// What one step costs a unit on a terrain, in whole numbers, so that routes are the same
// everywhere.
#pragma once

#include <mazelib/navigate/cost.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace mazelib::detail {

// 1393 / 985 is within 4 in 10 million of the square root of 2.
inline constexpr std::uint32_t straight_length = 985, diagonal_length = 1393;

MAZELIB_INLINE constexpr std::uint32_t step_length(unsigned way) {
  return way % 2 == 0 ? straight_length : diagonal_length;
}

// The direction whose parts have the same signs; 8 for no move.
MAZELIB_INLINE Direction way_toward(Coord move) {
  constexpr std::uint8_t ways[3][3] = {{3, 2, 1}, {4, 8, 0}, {5, 6, 7}};
  return to_direction(ways[1 + (move.y > 0) - (move.y < 0)][1 + (move.x > 0) - (move.x < 0)]);
}

// The highest power of 2 that no step costs less than.
inline unsigned grain_of(const Terrain& level) {
  return static_cast<unsigned>(
             std::bit_width(TerrainParts::census(level).least() * straight_length)) -
         1;
}

inline Validity validate_unit_size(std::int64_t size) {
  return validate_range("unit_size", size, 1, max_cells);
}

// A `CostFunction` for the terrain's maze: length, times the ground's cost, times the callback's.
template <CostFunction F>
class StepPrices {
public:
  StepPrices(const Terrain& level, std::int64_t unit_size, F& callback)
      : level_(level), costs_(TerrainParts::costs(level)), size_(unit_size), callback_(callback) {}

  MAZELIB_INLINE Cost operator()(Passage passage, Cell next) const {
    const std::uint64_t price = price_alone(passage, next);
    if (price == 0) return std::nullopt;
    if constexpr (!std::is_same_v<std::remove_cv_t<F>, UnitCost>)
      if (passage.direction % 2 == 1 && !has_ways_round(passage, next)) return std::nullopt;
    return static_cast<std::uint32_t>((std::min<std::uint64_t>)(price, 0xFFFF'FFFF));
  }

  // The price of any step from a tile that the unit fits on; 0 if it is blocked.
  [[nodiscard]] std::uint32_t of_step(Coord from, Direction way) const {
    const Cell cell = level_.cell(from);
    if (!level_.maze().is_open(cell, way)) return 0;
    return price_of(*this, {cell, way}, level_.grid().step(cell, way));
  }

private:
  [[nodiscard]] MAZELIB_INLINE std::uint64_t price_alone(Passage passage, Cell next) const {
    const std::uint64_t ground = size_ == 1 ? costs_[next] : under_front(passage);
    if (ground == 0) return 0;
    return ground * step_length(passage.direction) * price_of(callback_, passage, next);
  }

  // The corner rule holds for what the callback blocks too. Of the two ways round a diagonal in
  // straight steps, as many must be free as it needs open tiles.
  [[nodiscard]] bool has_ways_round(Passage diagonal, Cell next) const {
    const auto is_free = [&](unsigned first, unsigned second) {
      const Passage out{diagonal.cell, to_direction((diagonal.direction + first) % 8)};
      if (!level_.maze().is_open(out.cell, out.direction)) return false;
      const Cell beside = level_.grid().step(out.cell, out.direction);
      return price_alone(out, beside) > 0 &&
             price_alone({beside, to_direction((diagonal.direction + second) % 8)}, next) > 0;
    };
    const CornerRule rule = level_.options().corners;
    if (rule == CornerRule::both_open) return is_free(1, 7) && is_free(7, 1);
    return rule == CornerRule::any || is_free(1, 7) || is_free(7, 1);
  }

  // A large unit pays for the costliest tile that it steps onto; 0 if it cannot make the step.
  //
  //     u u c      u  the unit, going south-east
  //     u u n      n  the tiles that it steps onto
  //     c n n      c  the two corners that it passes between
  [[nodiscard]] std::uint64_t under_front(Passage passage) const {
    const Coord from = level_.tile(passage.cell);
    const Coord move = EightWayGrid::adjacent({}, passage.direction);
    const Coord to = from + move;
    const Coord front = to + Coord{move.x > 0 ? size_ - 1 : 0, move.y > 0 ? size_ - 1 : 0};
    std::int64_t highest = 0;
    const auto tread = [&](Coord at) {
      highest = (std::max)(highest, level_.cost(at));
      return !level_.is_solid(at);
    };
    for (std::int64_t lane = 0; lane < size_; ++lane)
      if ((move.x != 0 && !tread({front.x, to.y + lane})) ||
          (move.y != 0 && !tread({to.x + lane, front.y})))
        return 0;
    if (move.x != 0 && move.y != 0) {
      const int walls = int{level_.is_solid({front.x, front.y - size_ * move.y})} +
                        int{level_.is_solid({front.x - size_ * move.x, front.y})};
      if (walls > static_cast<int>(level_.options().corners)) return 0; // the rules allow 0, 1, 2
    }
    return static_cast<std::uint64_t>(highest);
  }

  const Terrain& level_;
  const std::uint16_t* costs_;
  std::int64_t size_;
  F& callback_;
};

} // namespace mazelib::detail
