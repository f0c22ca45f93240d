// A value for each pixel, and the two things that are done with them: filling and measuring.
#pragma once

#include <mazelib/core/planar.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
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

/// It covers any box, so that a part of a picture or a margin round it keeps its coordinates.
template <class Value>
struct Plane {
  CoordRange box;
  std::vector<Value> values;

  explicit Plane(const CoordRange& covered, Value value = {})
      : box(covered), values(static_cast<std::size_t>(area_of(covered)), value) {}

  Value& operator[](Coord at) { return values[index(at)]; }
  Value operator[](Coord at) const { return values[index(at)]; }
  /// False outside.
  [[nodiscard]] bool is(Coord at, Value value) const {
    return holds(box, at) && values[index(at)] == value;
  }

private:
  [[nodiscard]] std::size_t index(Coord at) const {
    return static_cast<std::size_t>((at.y - box.low.y) * size_of(box).x + at.x - box.low.x);
  }
};

/// Pixels of one value that touch.
struct Patch {
  Coord seed;
  CoordRange box;
  std::int64_t area = 0;
};

/// A corner joins two pixels of a wall, and so does not join two of the floor.
enum class Touch : std::uint8_t { sides, corners };

/// Gives the patch at `seed` another value, and calls `visit(pixel)` for each of its pixels.
template <class Value, std::invocable<Coord> Visit>
Patch fill(Plane<Value>& plane, Coord seed, Value to, Touch touch, Visit visit) {
  const Value from = plane[seed];
  Patch patch{seed, {seed, seed}};
  std::vector<CoordRange> runs;
  const auto take_run = [&](Coord at) {
    while (plane.is(at - Coord{1, 0}, from)) --at.x;
    const Coord first = at;
    for (; plane.is(at, from); ++at.x) {
      plane[at] = to;
      visit(at);
    }
    patch.area += at.x - first.x;
    patch.box = joined(patch.box, runs.emplace_back(CoordRange{first, at + Coord{0, 1}}));
  };
  const std::int64_t reach = touch == Touch::corners ? 1 : 0;
  for (take_run(seed); !runs.empty();) {
    const CoordRange run = runs.back();
    runs.pop_back();
    for (const std::int64_t y : {run.low.y - 1, run.low.y + 1})
      for (std::int64_t x = run.low.x - reach; x < run.high.x + reach; ++x)
        if (plane.is({x, y}, from)) take_run({x, y});
  }
  return patch;
}

template <class Value>
Patch fill(Plane<Value>& plane, Coord seed, Value to, Touch touch) {
  return fill(plane, seed, to, touch, [](Coord) {});
}

/// The length of a straight step in `distances_to`. A diagonal one is 4.
inline constexpr std::int64_t pixel_length = 3;

/// How far each pixel is from one with this value, in two sweeps (Borgefors, 1986).
template <class Value>
Plane<std::uint16_t> distances_to(const Plane<Value>& plane, Value value) {
  constexpr std::uint16_t beyond = 0xFFF0;
  Plane<std::uint16_t> found{plane.box};
  std::transform(plane.values.begin(), plane.values.end(), found.values.begin(),
                 [&](Value each) { return each == value ? std::uint16_t{0} : beyond; });
  const auto width = static_cast<std::size_t>(size_of(plane.box).x);
  for (int sweep = 0; sweep < 2; ++sweep) {
    std::vector<std::uint16_t> above(width + 2, beyond);
    for (std::size_t first = 0; first < found.values.size(); first += width) {
      std::uint16_t* const row = &found.values[first];
      int left = beyond;
      for (std::size_t x = 0; x < width; ++x) {
        const int from_above = (std::min)(above[x + 1] + 3, (std::min)(above[x], above[x + 2]) + 4);
        left = (std::min)(left + 3, (std::min<int>)(row[x], from_above));
        row[x] = static_cast<std::uint16_t>(left);
      }
      std::copy_n(row, width, above.begin() + 1);
    }
    std::reverse(found.values.begin(), found.values.end());
  }
  return found;
}

} // namespace mazegen
