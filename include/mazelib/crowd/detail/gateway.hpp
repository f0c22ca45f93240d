// Where a circle can go through a passage, if it can.
//
//     ---+              A gateway is the stretch of a side that keeps the circle off the walls'
//        :| left        ends. It is set a little beyond the side, so that whoever heads for it
//     o  :| right       leaves the cell.
//     ---+
#pragma once

#include <mazelib/geometry/detail/near_walls.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

struct Gateway {
  enum class Kind : std::uint8_t { shut, level, stairs };

  Kind kind = Kind::shut;
  Vec2 left{}; // for stairs, both are the cell's centre
  Vec2 right{};
  Vec2 jump{};        // what a point gains in going through
  double bulge = 0;   // of a curved side, which the line between the ends would cut off; a slope
  double lane = 0.75; // where those who keep to the right go, from 0 on the left to 1

  explicit operator bool() const { return kind != Kind::shut; }

  // The point to head for, from 0 on the left to 1 on the right.
  [[nodiscard]] MAZELIB_INLINE Vec2 at(double part) const {
    return between(left, right, part) + left_of(right - left) * (bulge * part * (1 - part));
  }

  // Where the line between two points meets the gateway's, from 0 on the left to 1 on the right.
  [[nodiscard]] MAZELIB_INLINE double crossing(Vec2 from, Vec2 to) const {
    const Vec2 span = right - left;
    if (span == Vec2{}) return -1;
    const double rate = cross(to - from, span);
    // In a bulge, the line may have met it behind `from`.
    const bool is_ahead = rate > 0 && cross(left - from, span) >= 0;
    return is_ahead ? cross(to - from, from - left) / rate : dot(to - left, span) / dot(span, span);
  }
};

template <Planar T>
class Gateways {
public:
  Gateways(const Maze<T>& maze, double radius)
      : maze_(maze), topology_(maze.topology()), radius_(radius), fit_(radius * (1 - touching)) {}

  [[nodiscard]] Gateway of(Cell cell, Direction way) const {
    if (!maze_.is_open(cell, way)) return {};
    const Sides sides = topology_.sides(cell);
    for (unsigned index = 0; index < sides.size(); ++index)
      if (sides[index].direction == way) return in_side(cell, sides, index);
    return without_side(cell, sides, step(topology_, cell, way));
  }

private:
  [[nodiscard]] Gateway in_side(Cell cell, const Sides& sides, unsigned index) const {
    const Side& side = sides[index];
    const Curve curve = curve_of(topology_, side);
    const CellSide facing = across(topology_, cell, side.direction);
    const Vec2 jump = seam_jump(topology_, side, facing.side());
    const Vec2 chord = curve.to - curve.from;
    const double span = length(chord);
    const Vec2 beyond = left_of(chord) * (-radius_ / 4 / span);
    const Vec2 to_centre = topology_.centre(cell) - curve.from;
    if (span >= 2 * fit_ && detail::abs(cross(chord, to_centre)) >= fit_ * span) {
      const double margin = (std::min)(1.2 * radius_ / span, 0.5);
      const bool left_post = wall_at_corner(maze_, cell, sides, index + 1).has_value();
      const Side& before = sides[index == 0 ? sides.size() - 1 : index - 1];
      const bool right_post =
          !maze_.is_open(cell, before.direction) || wall_at_corner(maze_, cell, sides, index);
      const double bend = (std::max)(side.bend, 0.0);
      return {Gateway::Kind::level,
              curve.at(1 - (left_post ? margin : 0.02)) + beyond,
              curve.at(right_post ? margin : 0.02) + beyond,
              jump,
              bend * (0.5 + bend * bend / 10),
              right_post ? 1 : 0.75};
    }
    // A circle that is large for its cell goes from a spot in each, by the side's middle or an end.
    for (const double part : {0.5, 0.0, 1.0})
      if (const Vec2 point = curve.at(part);
          leads_in({cell, point}) && leads_in({facing.cell, point + jump}))
        return {Gateway::Kind::level, point + beyond, point + beyond, jump};
    return {};
  }

  // Stairs, or a terrain's diagonal, which goes through a corner.
  [[nodiscard]] Gateway without_side(Cell cell, const Sides& sides, Cell next) const {
    const Vec2 centre = topology_.centre(cell);
    const Vec2 line = topology_.centre(next) - centre;
    const Vec2 middle = centre + line / 2;
    for (unsigned index = 0; index < sides.size(); ++index) {
      const Vec2 gap = topology_.corner(sides[index].from) - middle;
      if (dot(gap, gap) >= touching * dot(line, line)) continue;
      const double play = 0.5 - radius_ / length(line);
      if (play < 0.14 || wall_at_corner(maze_, cell, sides, index)) return {};
      return {Gateway::Kind::level, middle + left_of(line) * play, middle - left_of(line) * play};
    }
    if (!is_clear({cell, centre}) || !is_clear({next, centre + line})) return {};
    return {Gateway::Kind::stairs, centre, centre, line};
  }

  // Whether the circle can go straight from a point on a cell's outline to the cell's spot: the
  // first that is clear of its centre, its corners and its sides' middles.
  [[nodiscard]] bool leads_in(Position from) const {
    if (!is_clear(from)) return false;
    const Sides sides = topology_.sides(from.cell);
    Position spot = position_of(topology_, from.cell);
    for (unsigned tried = 0; !is_clear(spot); ++tried) {
      if (tried == 2 * sides.size()) return false;
      spot.point = curve_of(topology_, sides[tried / 2]).at(tried % 2 * 0.5);
    }
    return is_clear({from.cell, between(from.point, spot.point, 0.5)});
  }

  [[nodiscard]] bool is_clear(Position at) const {
    bool clear = true;
    for_each_wall_near(maze_, at, fit_, touching * fit_, [&](const NearWall&) { clear = false; });
    return clear;
  }

  const Maze<T>& maze_;
  const T& topology_;
  double radius_;
  double fit_; // a circle that just touches a wall may pass
};

} // namespace mazelib::detail
