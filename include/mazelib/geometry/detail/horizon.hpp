// How far it is from an eye to the nearest wall, in each of a fan of directions. It errs toward
// nearer walls, so a point inside it is in sight with no line to walk.
#pragma once

#include <mazelib/geometry/detail/view_search.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace mazelib::detail {

class Horizon {
public:
  // From the cells that light may reach, which have every wall that a line can touch first. A seam
  // counts as a wall. Round a few cells it is not worth finding, and holds nothing.
  template <Planar T>
  void survey(const Maze<T>& maze, Vec2 eye, const Buffer<ViewSearch::Candidate>& lit) {
    const T& topology = maze.topology();
    squares_.clear();
    if (lit.size() < ViewSearch::usual_size) return;
    squares_.assign(32 * static_cast<std::size_t>(detail::sqrt(static_cast<double>(lit.size()))),
                    unlimited);
    for (const ViewSearch::Candidate& candidate : lit) {
      if (candidate.copy != Coord{}) continue;
      const DirectionSet clear{static_cast<std::uint8_t>(
          maze.passages(candidate.cell).bits & ~seam_passages(maze, candidate.cell).bits)};
      for (const Side& side : topology.sides(candidate.cell)) {
        if (clear.contains(side.direction)) continue;
        // Short arcs have tighter windows.
        const unsigned parts = side.bend == 0 ? 1 : 8;
        curve_of(topology, side).for_each_piece(parts, [&](Vec2 from, Vec2 to) {
          add_wall({from, to, side.bend / parts}, eye);
        });
      }
    }
  }

  // Whether the point at `line` from the eye is nearer than any wall that way.
  [[nodiscard]] bool holds(Vec2 line) const {
    return !squares_.empty() && line != Vec2{} &&
           dot(line, line) < squares_[slice_of(line) % squares_.size()];
  }

private:
  // It rises counter-clockwise on screen, as an angle does, up to the number of slices.
  [[nodiscard]] std::size_t slice_of(Vec2 way) const {
    const double east = way.x / (detail::abs(way.x) + detail::abs(way.y));
    const double turns = (way.y < 0 ? 1 - east : 3 + east) / 4;
    return static_cast<std::size_t>(turns * static_cast<double>(squares_.size()));
  }

  void add_wall(const Curve& wall, Vec2 eye) {
    const Cone window = window_of(wall, eye);
    if (window.is_empty()) return;
    const Vec2 gap = closest_point(wall, eye) - eye;
    const std::size_t size = squares_.size();
    // A slice more on each side allows for rounding.
    const std::size_t first = window.is_whole() ? 0 : slice_of(window.right) + size - 1;
    const std::size_t count =
        window.is_whole() ? size : (slice_of(window.left) + 2 * size + 1 - first) % size + 1;
    for (std::size_t slice = first; slice < first + count; ++slice)
      squares_[slice % size] = (std::min)(squares_[slice % size], dot(gap, gap) * (1 - touching));
  }

  Buffer<double> squares_; // of the distance in each slice
};

} // namespace mazelib::detail
