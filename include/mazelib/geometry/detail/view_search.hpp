// Finds the cells that may be in view, by spreading from the eye through open sides for as long as
// some cone of directions gets through. No memory or time follows the size of the maze.
//
//     +---+---+ .-'       Each open side is a window, and the cone narrows to it. A cell that is
//     |   |  .-'          reached through two windows keeps one cone that holds both, so the cells
//     | o <               found are those in view and a few more.
//     +---+  `-.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/geometry/detail/sight_line.hpp>

#include <cstdint>

namespace mazelib::detail {

// The directions from `right` counter-clockwise to `left`; all of them when both are zero. Rounding
// always errs toward a wider cone.
struct Cone {
  Vec2 right;
  Vec2 left;

  static bool clearly_right_of(Vec2 a, Vec2 b) {
    return cross(b, a) > touching * detail::abs(dot(a, b));
  }

  [[nodiscard]] bool is_whole() const { return right == Vec2{}; }
  [[nodiscard]] bool is_empty() const { return clearly_right_of(left, right); }
  [[nodiscard]] bool contains(Vec2 way) const {
    return !clearly_right_of(way, right) && !clearly_right_of(left, way);
  }
  // The part that also lies in `window`, or all if that is whole. Like `widen`, it needs both to
  // lie within half a turn.
  [[nodiscard]] Cone through(const Cone& window) const {
    return {cross(right, window.right) > 0 ? right : window.right,
            cross(left, window.left) < 0 ? left : window.left};
  }
  // Grows to hold another, and tells whether it had to.
  bool widen(const Cone& other) {
    if (is_whole()) return false;
    const bool rightward = other.is_whole() || clearly_right_of(other.right, right);
    const bool leftward = other.is_whole() || clearly_right_of(left, other.left);
    if (rightward) right = other.right;
    if (leftward) left = other.left;
    return rightward || leftward;
  }
};

// Holds every direction in which a ray from the eye leaves a cell by a side. It is empty if the
// side faces the other way.
inline Cone window_of(const Curve& side, Vec2 eye) {
  const Vec2 from = side.from - eye;
  const Vec2 to = side.to - eye;
  if (side.bend == 0) return {from, to};
  if (detail::abs(side.bend) > 1 || length(from) < 3 * length(to - from)) return {};
  // An arc lies between its chord and the tangents at its ends.
  const Vec2 apex = (from + to - left_of(to - from) * detail::tan(side.bend / 2)) / 2;
  if (Cone{from, apex}.is_empty() && Cone{apex, to}.is_empty()) return {from, to};
  Cone window{from, from};
  window.widen({apex, apex});
  window.widen({to, to});
  return window;
}

// Narrows a cone to the part that may leave a cell by a side within reach; false if none may.
inline bool pass_through(Cone& cone, const Curve& side, Vec2 eye, double reach) {
  const Cone window = window_of(side, eye);
  cone = cone.through(window);
  if (window.is_empty() || cone.is_empty()) return false;
  const Vec2 gap = closest_point(side, eye) - eye;
  return dot(gap, gap) <= reach * reach;
}

class ViewSearch {
public:
  // A cell in one of the nine copies that a wrap shows.
  struct Candidate {
    Cell cell;
    bool waiting;
    Coord copy;
    Cone cone;
  };

  // Every cell in view, and some that are not. They last until the next call.
  template <Planar T>
  const Buffer<Candidate>& run(const Maze<T>& maze, Cell from, double reach) {
    const T& topology = maze.topology();
    const Vec2 eye = topology.centre(from);
    restart();
    offer({from, true, {}, {}});
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      candidates_[queue_[head]].waiting = false;
      const Candidate here = candidates_[queue_[head]];
      const Vec2 eye_here = eye - copy_offset(topology, here.copy);
      for (const Side& side : topology.sides(here.cell)) {
        if (!maze.is_open(here.cell, side.direction)) continue;
        Cone cone = here.cone;
        if (!pass_through(cone, curve_of(topology, side), eye_here, reach)) continue;
        const Coord copy = here.copy + seams_crossed(topology, here.cell, side);
        if (copy.x * copy.x <= 1 && copy.y * copy.y <= 1)
          offer({step(topology, here.cell, side.direction), true, copy, cone});
      }
    }
    return candidates_;
  }

  // Room for the view down any ordinary corridors.
  static constexpr std::size_t usual_size = 256;

private:
  static constexpr std::uint32_t vacant = no_cell;

  template <Planar T>
  static Coord seams_crossed(const T& topology, Cell cell, const Side& side) {
    const Vec2 period = period_of(topology);
    if (period == Vec2{}) return {};
    const Vec2 jump = seam_jump(topology, side, across(topology, cell, side.direction).side());
    return {period.x > 0 ? -detail::llround(jump.x / period.x) : 0,
            period.y > 0 ? -detail::llround(jump.y / period.y) : 0};
  }

  void restart() {
    candidates_.clear();
    candidates_.reserve(usual_size);
    queue_.clear();
    queue_.reserve(2 * usual_size);
    table_.reserve(2 * usual_size);
    table_.assign(64, vacant);
  }

  // Where a candidate's number is in the table, or where it would go.
  std::uint32_t& place_of(const Candidate& wanted) {
    auto index = static_cast<std::size_t>(wanted.cell * 0x9E37'79B9'7F4A'7C15ULL >> 32);
    for (;; ++index) {
      std::uint32_t& place = table_[index & (table_.size() - 1)];
      if (place == vacant) return place;
      if (candidates_[place].cell == wanted.cell && candidates_[place].copy == wanted.copy)
        return place;
    }
  }

  void offer(const Candidate& offered) {
    std::uint32_t& place = place_of(offered);
    if (place != vacant) {
      Candidate& known = candidates_[place];
      if (!known.cone.widen(offered.cone) || known.waiting) return;
      known.waiting = true;
      queue_.push_back(place);
      return;
    }
    queue_.push_back(place = static_cast<std::uint32_t>(candidates_.size()));
    candidates_.push_back(offered);
    if (candidates_.size() < table_.size() / 2) return;
    table_.assign(2 * table_.size(), vacant);
    for (std::uint32_t number = 0; number < candidates_.size(); ++number)
      place_of(candidates_[number]) = number;
  }

  Buffer<Candidate> candidates_;
  Buffer<std::uint32_t> queue_; // their numbers; one comes again when its cone has grown
  Buffer<std::uint32_t> table_; // their numbers, hashed by cell
};

} // namespace mazelib::detail
