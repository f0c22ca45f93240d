// Finds the cells that may be in view, by spreading from the eye through open sides for as long as
// some cone of directions gets through. No memory or time follows the size of the maze.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/geometry/line_of_sight.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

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

// The part of a cone that may leave a cell by a side within reach.
inline std::optional<Cone> cone_beyond(const Cone& cone, const Curve& side, Vec2 eye,
                                       double reach) {
  const Cone window = window_of(side, eye);
  const Cone beyond = cone.through(window);
  if (window.is_empty() || beyond.is_empty()) return std::nullopt;
  const Vec2 gap = closest_point(side, eye) - eye;
  if (dot(gap, gap) > reach * reach) return std::nullopt;
  return beyond;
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
  std::span<const Candidate> run(const Maze<T>& maze, Cell from, double reach) {
    const T& topology = maze.topology();
    const Vec2 eye = topology.centre(from);
    restart();
    offer({from, true, {}, {}});
    for (std::size_t head = 0; head < queue_.size(); ++head) {
      candidate(queue_[head]).waiting = false;
      const Candidate here = candidate(queue_[head]);
      const Vec2 eye_here = eye - copy_offset(topology, here.copy);
      for (const Side& side : topology.sides(here.cell)) {
        if (!maze.is_open(here.cell, side.direction)) continue;
        const auto cone = cone_beyond(here.cone, curve_of(topology, side), eye_here, reach);
        if (!cone) continue;
        const Coord copy = here.copy + seams_crossed(topology, here.cell, side);
        if (copy.x * copy.x <= 1 && copy.y * copy.y <= 1)
          offer({maze.follow(here.cell, side.direction), true, copy, *cone});
      }
    }
    return {candidates_.data(), count_};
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

  [[nodiscard]] Candidate& candidate(std::uint32_t number) { return candidates_.data()[number]; }

  void restart() {
    count_ = 0;
    candidates_.at_least(usual_size);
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
      if (candidate(place).cell == wanted.cell && candidate(place).copy == wanted.copy)
        return place;
    }
  }

  void offer(const Candidate& offered) {
    std::uint32_t& place = place_of(offered);
    if (place != vacant) {
      Candidate& known = candidate(place);
      if (!known.cone.widen(offered.cone) || known.waiting) return;
      known.waiting = true;
      queue_.push_back(place);
      return;
    }
    queue_.push_back(place = count_++);
    candidate(place) = offered;
    if (count_ < table_.size() / 2) return;
    candidates_.at_least(table_.size(), count_);
    table_.assign(2 * table_.size(), vacant);
    for (std::uint32_t number = 0; number < count_; ++number) place_of(candidate(number)) = number;
  }

  Buffer<Candidate> candidates_; // room for half as many as the table has places
  std::uint32_t count_ = 0;
  std::vector<std::uint32_t> queue_; // their numbers; one comes again when its cone has grown
  std::vector<std::uint32_t> table_; // their numbers, hashed by cell
};

} // namespace mazelib::detail
