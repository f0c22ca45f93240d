// Rectangles of pixels.
#pragma once

#include <mazelib/core/planar.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <vector>

namespace mazegen {

using mazelib::Coord;
using mazelib::CoordRange;

inline Coord size_of(const CoordRange& box) { return box.high - box.low; }
inline std::int64_t area_of(const CoordRange& box) { return size_of(box).x * size_of(box).y; }
inline std::int64_t extent_of(const CoordRange& box) {
  return (std::max)(size_of(box).x, size_of(box).y);
}
inline bool holds(const CoordRange& box, Coord at) {
  return at.x >= box.low.x && at.x < box.high.x && at.y >= box.low.y && at.y < box.high.y;
}
inline CoordRange joined(const CoordRange& a, const CoordRange& b) {
  return {{(std::min)(a.low.x, b.low.x), (std::min)(a.low.y, b.low.y)},
          {(std::max)(a.high.x, b.high.x), (std::max)(a.high.y, b.high.y)}};
}
/// What two boxes share, which may have no area.
inline CoordRange overlap(const CoordRange& a, const CoordRange& b) {
  const Coord low{(std::max)(a.low.x, b.low.x), (std::max)(a.low.y, b.low.y)};
  return {low,
          {(std::max)(low.x, (std::min)(a.high.x, b.high.x)),
           (std::max)(low.y, (std::min)(a.high.y, b.high.y))}};
}
inline CoordRange grown(const CoordRange& box, std::int64_t by) {
  return {box.low - Coord{by, by}, box.high + Coord{by, by}};
}
inline CoordRange box_at(Coord pixel) { return {pixel, pixel + Coord{1, 1}}; }
inline CoordRange row_of(const CoordRange& box, std::int64_t y) {
  return {{box.low.x, y}, {box.high.x, y + 1}};
}
inline std::int64_t squared(Coord apart) { return apart.x * apart.x + apart.y * apart.y; }

inline Coord middle_of(const CoordRange& box) {
  return box.low + Coord{size_of(box).x / 2, size_of(box).y / 2};
}
/// There must be at least one.
inline Coord nearest_of(const std::vector<Coord>& places, Coord to) {
  return *std::min_element(places.begin(), places.end(),
                           [&](Coord a, Coord b) { return squared(a - to) < squared(b - to); });
}

/// Row by row.
template <std::invocable<Coord> Visit>
void for_each_in(const CoordRange box, Visit visit) {
  for (std::int64_t y = box.low.y; y < box.high.y; ++y)
    for (std::int64_t x = box.low.x; x < box.high.x; ++x) visit(Coord{x, y});
}

/// The outermost pixels, row by row.
template <std::invocable<Coord> Visit>
void for_each_on_border(const CoordRange box, Visit visit) {
  const std::int64_t across = (std::max<std::int64_t>)(1, size_of(box).x - 1);
  for (std::int64_t y = box.low.y; y < box.high.y; ++y) {
    const std::int64_t step = y == box.low.y || y == box.high.y - 1 ? 1 : across;
    for (std::int64_t x = box.low.x; x < box.high.x; x += step) visit(Coord{x, y});
  }
}

} // namespace mazegen
