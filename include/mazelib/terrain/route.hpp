// A way over a terrain, kept as the few tiles where it turns.
#pragma once

#include <mazelib/core/cell.hpp>
#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/vec2.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazelib {

/// What a `TerrainSearch` finds. It is a value of its own, and does not follow later edits.
class Route {
public:
  /// Whether there is a route.
  explicit operator bool() const { return !empty(); }
  /// Whether there is none.
  [[nodiscard]] bool empty() const { return points_.empty(); }

  /// The start, each tile where it turns, and the end. A unit walks straight from one to the next.
  [[nodiscard]] std::span<const Coord> points() const { return {points_.data(), points_.size()}; }
  /// Its length in tiles, whatever they cost.
  [[nodiscard]] double length() const {
    double sum = 0;
    for (std::size_t place = 1; place < points_.size(); ++place)
      sum += length_of(points_[place] - points_[place - 1]);
    return sum;
  }
  /// What it costs, turns included. Where every tile costs 1, that is its length.
  [[nodiscard]] double cost() const { return cost_; }

  /// Calls `visit(tile)` for every tile in order, with both ends. Each is one move from the last;
  /// along a smoothed line they are those nearest to it.
  template <std::invocable<Coord> Visit>
  void for_each_tile(Visit&& visit) const {
    if (!empty()) visit(Coord{points_[0]});
    for (std::size_t place = 1; place < points_.size(); ++place) {
      const Coord line = points_[place] - points_[place - 1];
      const Coord size{detail::abs(line.x), detail::abs(line.y)};
      std::int64_t error = size.x - size.y; // Bresenham's
      for (Coord at = points_[place - 1]; at != points_[place]; visit(Coord{at})) {
        const bool across = 2 * error > -size.y;
        const bool down = 2 * error < size.x;
        if (across) at.x += line.x < 0 ? -1 : 1;
        if (across && down && !has_diagonals_) visit(Coord{at});
        if (down) at.y += line.y < 0 ? -1 : 1;
        error += (down ? size.x : 0) - (across ? size.y : 0);
      }
    }
  }
  /// Those tiles as a list.
  [[nodiscard]] std::vector<Coord> tiles() const {
    std::vector<Coord> all;
    for_each_tile([&](Coord tile) { all.push_back(tile); });
    return all;
  }

  friend bool operator==(const Route&, const Route&) = default;

private:
  friend class TerrainSearch;

  static double length_of(Coord line) {
    return detail::sqrt(static_cast<double>(line.x * line.x + line.y * line.y));
  }

  void clear() {
    points_.clear();
    cost_ = 0;
  }

  // Goes on to a tile, which moves the last point if that would be no turn.
  MAZELIB_INLINE void extend(Coord tile) {
    const std::size_t count = points_.size();
    if (count > 0 && tile == points_[count - 1]) return;
    if (count > 1) {
      const Coord before = points_[count - 1] - points_[count - 2];
      const Coord after = tile - points_[count - 1];
      if (before.x * after.y == before.y * after.x && before.x * after.x + before.y * after.y > 0) {
        points_[count - 1] = tile;
        return;
      }
    }
    points_.push_back(tile);
  }

  detail::Buffer<Coord> points_;
  double cost_ = 0;
  bool has_diagonals_ = true;
};

} // namespace mazelib
