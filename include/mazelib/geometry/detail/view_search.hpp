// Spreads light from an eye through open sides. No memory or time follows the size of the maze.
//
//     +---+---+ .-'       Each open side is a window, to which a shaft of light narrows.
//     |   |  .-'          The light goes out a fan at a time. A fan is at most a quarter
//     | o <               turn wide, so a direction in it is one number: its slope.
//     +---+  `-.
#pragma once

#include <mazelib/geometry/detail/shaft_queue.hpp>
#include <mazelib/geometry/detail/sight_line.hpp>
#include <mazelib/geometry/sight_options.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <type_traits>

namespace mazelib::detail {

class ViewSearch {
public:
  // Calls `lit(shaft, sides)` for the light in each cell, and `stopped(passage)` for each wall that
  // it falls on, both perhaps several times. A shaft no wider than `hair` is dropped.
  template <Planar T, class Lit, class Stopped = std::nullptr_t>
  void run(const Maze<T>& maze, Position eye, const SightOptions& options, double hair, Lit lit,
           Stopped stopped = nullptr) {
    const bool all_round = options.angle >= full_turn;
    if (!all_round && heading_of(options) == Vec2{}) return;
    eye_ = eye.point;
    period_ = period_of(maze.topology());
    reach_ = options.radius * (1 + leeway);
    hair_ = hair;
    cracks_.reserve(16);
    const double angle = all_round ? full_turn : options.angle + 4 * (hair + leeway);
    const int fans = static_cast<int>(detail::ceil(angle / (full_turn / 4)));
    const double edge = all_round ? 1 : detail::tan(angle / fans / 2);
    const double first = -detail::atan2(options.facing.y, options.facing.x) - angle / 2;
    axis_ = {9999.0 / 10001, 200.0 / 10001}; // tilted, so that no row of centres lies on an edge
    for (int fan = 0; fan < fans; ++fan) {
      axis_ = all_round ? left_of(axis_) : unit_vector(first + angle * (fan + 0.5) / fans);
      cracks_.clear();
      queue_.restart(hair);
      queue_.offer({eye.cell, Shaft::any_entrance, {}, -edge, edge}, 0);
      while (!queue_.empty()) {
        const Shaft shaft = queue_.take();
        const Sides sides = maze.topology().sides(shaft.cell);
        plain_ = is_plain(maze.topology(), sides, eye_of(shaft));
        lit(shaft, sides);
        spread(maze, shaft, sides, stopped);
      }
    }
  }

  // Whether the point at `line` from the eye, which is in the shaft's cell, lies in that shaft.
  // Only a line of sight can tell at its very edge, or in a cell that is not convex. Ask for every
  // shaft.
  enum class Verdict { no, perhaps, yes };
  template <Planar T>
  [[nodiscard]] Verdict holds(const Maze<T>& maze, const Shaft& shaft, const Sides& sides,
                              Vec2 line) {
    const T& topology = maze.topology();
    const Vec2 eye = eye_of(shaft);
    for (const Side& side : sides)
      if (!maze.is_open(shaft.cell, side.direction) && side.bend == 0) {
        const Vec2 from = topology.corner(side.from) - eye, to = topology.corner(side.to) - eye;
        if (detail::abs(cross(from, to)) < touching * dot(from, to) && dot(to, axis_) > 0 &&
            !is_in_crack(slope_of(to, 0)))
          cracks_.push_back(slope_of(to, 0));
      }
    const double slope = slope_of(line, unlimited);
    const double margin = (std::min)(slope - shaft.low, shaft.high - slope);
    if (margin < -touching) return Verdict::no;
    if (margin < touching || is_in_crack(slope)) return Verdict::perhaps;
    if (plain_) return Verdict::yes;
    const auto [before, exit] = crossing(topology, shaft, sides, slope);
    const double inside = length(line) - before;
    return inside > 0 && inside < exit.distance ? Verdict::yes : Verdict::perhaps;
  }

private:
  // Whether the eye sees none of a cell's arcs edge on, so that their chords can stand for them.
  template <Planar T>
  static bool is_plain(const T& topology, const Sides& sides, Vec2 eye) {
    for (const Side& side : sides) {
      if (side.bend == 0) continue;
      const Curve arc = curve_of(topology, side);
      const Vec2 from = arc.from - eye, to = arc.to - eye, chord = (to - from) * (side.bend / 2);
      if (cross(from, to) * cross(from, to) <=
          dot(chord, chord) * (std::max)(dot(from, from), dot(to, to)))
        return false;
    }
    return true;
  }

  [[nodiscard]] bool is_in_crack(double slope) const {
    for (const double crack : cracks_)
      if (detail::abs(slope - crack) < 2 * touching) return true;
    return false;
  }

  [[nodiscard]] double slope_of(Vec2 line, double if_behind) const {
    const double ahead = dot(line, axis_);
    return ahead > 0 ? cross(line, axis_) / ahead : if_behind;
  }
  [[nodiscard]] Vec2 way_of(double slope) const {
    return (axis_ + left_of(axis_) * slope) / detail::sqrt(1 + slope * slope);
  }
  [[nodiscard]] Vec2 eye_of(const Shaft& shaft) const {
    return eye_ - copy_offset(period_, shaft.copy);
  }

  // How far one ray of a shaft goes before it enters the cell, and where it leaves it.
  struct Crossing {
    double before;
    WayOut exit;
  };
  template <Planar T>
  [[nodiscard]] Crossing crossing(const T& topology, const Shaft& shaft, const Sides& sides,
                                  double slope) const {
    const Vec2 eye = eye_of(shaft), way = way_of(slope);
    double before = 0;
    for (const Side& side : sides)
      if (side.direction == shaft.entrance) {
        const Curve curve = curve_of(topology, side);
        before = distance_to_leave({curve.to, curve.from, -curve.bend}, eye, way, 0);
      }
    return {before, way_out(topology, sides, eye + way * before, way)};
  }

  // Shares a shaft out among the sides that it leaves its cell by.
  template <Planar T, class Stopped>
  void spread(const Maze<T>& maze, const Shaft& shaft, const Sides& sides, Stopped& stopped) {
    constexpr bool walls_matter = !std::is_null_pointer_v<Stopped>;
    const T& topology = maze.topology();
    const Vec2 eye = eye_of(shaft);
    const auto matters = [&](const Side& side) {
      return walls_matter || maze.is_open(shaft.cell, side.direction);
    };
    const auto leave = [&](const Side& side, const Curve& curve, double low, double high) {
      if (!(high - low > hair_) || !is_in_reach(curve, eye, low, high)) return;
      if constexpr (walls_matter)
        if (!maze.is_open(shaft.cell, side.direction))
          return stopped(Passage{shaft.cell, side.direction});
      const Coord copy = shaft.copy + seams_crossed(topology, shaft.cell, side);
      if (copy.x * copy.x > 1 || copy.y * copy.y > 1) return;
      const Direction entrance =
          is_lattice(topology) ? Shaft::any_entrance : topology.back(shaft.cell, side.direction);
      const Shaft next{step(topology, shaft.cell, side.direction), entrance, copy, low, high};
      const Vec2 line = topology.centre(next.cell) - eye_of(next);
      queue_.offer(next, dot(line, line));
    };

    if (plain_) {
      for (const Side& side : sides) {
        if (side.direction == shaft.entrance || !matters(side)) continue;
        const Curve curve = curve_of(topology, side);
        const Vec2 from = curve.from - eye, to = curve.to - eye;
        if (cross(from, to) < 0 && (dot(from, axis_) > 0 || dot(to, axis_) > 0))
          leave(side, curve, (std::max)(shaft.low, slope_of(from, -unlimited)),
                (std::min)(shaft.high, slope_of(to, unlimited)));
      }
      return;
    }

    // An arc may hide part of another side. The way out changes only at a corner or a tangent, so
    // one ray tells it for all that lie between two of those.
    double cuts[3 * max_directions];
    unsigned count = 0;
    for (const Side& side : sides) {
      const Curve curve = curve_of(topology, side);
      cuts[count++] = slope_of(curve.from - eye, unlimited);
      if (side.bend >= 0) continue;
      const Vec2 arm = curve.pivot() - eye;
      const double radius = curve.radius();
      const double tangent = detail::sqrt((std::max)(dot(arm, arm) - radius * radius, 0.0));
      for (const double aside : {-radius, radius})
        cuts[count++] = slope_of(arm * tangent + left_of(arm) * aside, unlimited);
    }
    for (double low = shaft.low, high = 0; low < shaft.high; low = high) {
      high = shaft.high;
      for (unsigned cut = 0; cut < count; ++cut)
        if (cuts[cut] > low && cuts[cut] < high) high = cuts[cut];
      const WayOut exit = crossing(topology, shaft, sides, (low + high) / 2).exit;
      if (exit.distance < unlimited && matters(sides[exit.index]))
        leave(sides[exit.index], exit.curve, low, high);
    }
  }

  // Whether the part of a side that lies between two slopes comes within reach.
  [[nodiscard]] bool is_in_reach(const Curve& side, Vec2 eye, double low, double high) const {
    const Vec2 from = side.from - eye, to = side.to - eye;
    if (reach_ == unlimited ||
        (side.bend == 0 && (std::max)(dot(from, from), dot(to, to)) <= reach_ * reach_))
      return true;
    const double nearest = std::clamp(slope_of(closest_point(side, eye) - eye, low), low, high);
    for (const double slope : {nearest, low, high})
      if (distance_to_leave(side, eye, way_of(slope), 0) <= reach_) return true;
    return false;
  }

  template <Planar T>
  [[nodiscard]] Coord seams_crossed(const T& topology, Cell cell, const Side& side) const {
    if (period_ == Vec2{} || is_inland(topology, cell)) return {};
    const Vec2 jump = seam_jump(topology, side, across(topology, cell, side.direction).side());
    return {period_.x > 0 ? -detail::llround(jump.x / period_.x) : 0,
            period_.y > 0 ? -detail::llround(jump.y / period_.y) : 0};
  }

  Vec2 eye_, axis_, period_;
  double reach_ = 0, hair_ = 0;
  bool plain_ = true;     // the cell in hand
  Buffer<double> cracks_; // the slopes of walls that are seen edge on, whose shadows have no width
  ShaftQueue queue_;
};

// Calls `see(cell)` for each cell of which any part is seen from a point, perhaps several times.
template <Planar T, class See, class Stopped = std::nullptr_t>
void light_from(ViewSearch& search, const Maze<T>& maze, Position from, const SightOptions& options,
                See see, Stopped stopped = nullptr) {
  const Position eye = within_its_cell(maze, from);
  if (eye.cell == no_cell) return;
  see(eye.cell);
  // Moving the eye opens cracks between corners that were in line with it.
  constexpr double hair = 10 * touching;
  search.run(
      maze, eye, options, hair, [&](const Shaft& shaft, const Sides&) { see(shaft.cell); },
      stopped);
}

// Sorts the cells that were seen, and drops those that were seen again. `T` puts off compiling it.
template <Planar T, class Item>
std::span<const Item> sorted_once(Buffer<Item>& seen) {
  std::sort(seen.begin(), seen.end());
  seen.resize(static_cast<std::size_t>(std::unique(seen.begin(), seen.end()) - seen.begin()));
  return {seen.data(), seen.size()};
}

} // namespace mazelib::detail
