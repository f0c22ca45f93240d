// Where a route should end.
#pragma once

#include <mazelib/core/planar.hpp>

#include <cstdint>

namespace mazelib {

/// A cell, or the reachable cell that is nearest to a place. It converts from a `Cell`.
class Destination {
public:
  constexpr Destination(Cell cell) : cell_(cell) {}

  /// The cell itself if a route leads there. Otherwise, as for a hole or a cell that is cut off,
  /// the nearest that can be reached: in a straight line, or by `min_steps` where the topology has
  /// no place in the plane. Of cells equally near, it is the cheapest to reach.
  static constexpr Destination nearest(Cell cell) { return {Kind::near_cell, cell, {}, 0}; }
  /// The same for any point of a floor, such as a click on a hole or outside the maze.
  static constexpr Destination nearest(Vec2 point, Cell floor = 0) {
    return {Kind::near_point, no_cell, point, floor};
  }

private:
  friend class PathSearch;

  enum class Kind : std::uint8_t { exact, near_cell, near_point, nowhere };

  constexpr Destination(Kind kind, Cell cell, Vec2 point, Cell floor)
      : kind_(kind), cell_(cell), floor_(floor), point_(point) {}

  [[nodiscard]] bool settles() const { return kind_ != Kind::exact; }

  // With its cell, point and floor filled in, as far as the topology has them.
  template <Topology T>
  [[nodiscard]] Destination on(const T& topology) const {
    const Destination nowhere{Kind::nowhere, no_cell, {}, 0};
    if (kind_ == Kind::exact) return is_cell(topology, cell_) ? *this : nowhere;
    if constexpr (Planar<T>) {
      if (kind_ == Kind::near_point && floor_ < floor_count(topology) && length(point_) < 1e12)
        return {kind_, on_floor(topology, topology.cell_at(point_), floor_), point_, floor_};
      if (cell_ < topology.index_count())
        return {kind_, cell_, topology.centre(cell_), floor_of(topology, cell_)};
    }
    return cell_ < topology.index_count() ? *this : nowhere;
  }

  // How far a cell is from it: 0 only for its own. Floors are 1 apart, and rounding to a millionth
  // keeps a platform's last bits from deciding between cells that are equally near.
  template <Topology T>
  [[nodiscard]] std::int64_t gap(const T& topology, Cell cell) const {
    if (cell == cell_) return 0;
    if constexpr (Planar<T>) {
      const auto across = [](double apart, double period) {
        if (period == 0) return apart;
        return apart - period * detail::round(apart / period);
      };
      const Vec2 apart = topology.centre(cell) - point_;
      const Vec2 period = detail::period_of(topology);
      const double flat = length({across(apart.x, period.x), across(apart.y, period.y)});
      const double rise = static_cast<double>(floor_of(topology, cell)) - floor_;
      return 1 + detail::llround(length({flat, rise}) * 1e6);
    } else {
      return 1 + std::int64_t{min_steps(topology, cell, cell_)};
    }
  }

  Kind kind_ = Kind::exact;
  Cell cell_;
  Cell floor_ = 0;
  Vec2 point_;
};

} // namespace mazelib
