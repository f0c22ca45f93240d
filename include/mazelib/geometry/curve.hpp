// A straight line or a circular arc: where a side or a wall lies.
#pragma once

#include <mazelib/core/vec2.hpp>

#include <algorithm>
#include <span>

namespace mazelib {

/// The smallest box round some points; round none, a point at the origin.
constexpr Box extent_of(std::span<const Vec2> points) {
  if (points.empty()) return {};
  Box box{points[0], points[0]};
  for (const Vec2 *point = points.data(), *end = point + points.size(); point != end; ++point)
    box = {{(std::min)(box.low.x, point->x), (std::min)(box.low.y, point->y)},
           {(std::max)(box.high.x, point->x), (std::max)(box.high.y, point->y)}};
  return box;
}

/// The line from `from` to `to`, or the arc that turns through `bend` radians counter-clockwise.
struct Curve {
  Vec2 from;
  Vec2 to;
  double bend = 0;

  /// The centre of an arc's circle; `bend` must not be 0.
  [[nodiscard]] Vec2 pivot() const {
    const Vec2 half = (to - from) / 2;
    return from + half + Vec2{half.y, -half.x} / detail::tan(bend / 2);
  }
  /// The radius of an arc's circle; `bend` must not be 0.
  [[nodiscard]] double radius() const { return length(from - pivot()); }

  /// The point that is `part` of the way along. The ends are exact.
  [[nodiscard]] Vec2 at(double part) const {
    if (part == 1) return to;
    if (bend == 0 || part == 0) return between(from, to, part);
    const Vec2 centre = pivot();
    const Vec2 arm = from - centre;
    const Vec2 turn = unit_vector(bend * part);
    return centre + Vec2{arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
  }

  /// How many equal straight pieces, from 1 to `most`, stay within `tolerance` of it.
  [[nodiscard]] unsigned pieces(double tolerance, unsigned most = 32) const {
    // A gentle arc strays by about an eighth of its chord times its bend, which spares the radius.
    if (bend == 0 ||
        (detail::abs(bend) < 1 && detail::abs(bend) * length(to - from) < 7.5 * tolerance))
      return 1;
    const double needed = detail::abs(bend) * detail::sqrt(radius() / (8 * tolerance));
    return needed < most ? static_cast<unsigned>(needed) + 1 : most;
  }

  /// Calls `visit(from, to)` for each of `count` equal straight pieces.
  template <class Visit>
  void for_each_piece(unsigned count, Visit&& visit) const {
    Vec2 last = from;
    for (unsigned piece = 1; piece <= count; ++piece) {
      const Vec2 next = at(static_cast<double>(piece) / count);
      visit(last, next);
      last = next;
    }
  }

  friend constexpr bool operator==(const Curve&, const Curve&) = default;
};

} // namespace mazelib
