// The walls round a circle, kept from step to step. A short move that comes clear of them after a
// push or two needs no look at the maze; any other is left to the `Slider`.
#pragma once

#include <mazelib/geometry/detail/slider.hpp>

#include <cstdint>

namespace mazelib::detail {

class Surroundings {
public:
  // Whether a passage that they depend on has opened or shut.
  template <Planar T>
  [[nodiscard]] MAZELIB_INLINE bool have_changed(const Maze<T>& maze) const {
    const std::uint8_t* const masks = mask_bytes(maze);
    unsigned changes = 0;
    for (unsigned place = 0; place < cell_count_; ++place)
      changes |= unsigned{masks[cells_[place]]} ^ masks_[place];
    return changes != 0;
  }

  // Notes the walls that the circle can touch while it stays in its cell, and within `range` of
  // here.
  template <Planar T>
  void survey(const Maze<T>& maze, Position at, double radius, double width) {
    centre_ = maze.topology().centre(at.cell);
    play_ = (std::max)(width_of(maze.topology(), at.cell) / 2 - radius, 0.0);
    // Nearer the cell's centre, they hold for longer.
    const Vec2 inward = centre_ - at.point;
    const double shift = 0.2 * width;
    at.point = anchor_ = at.point + inward * (shift / (std::max)(length(inward), shift));
    wall_count_ = cell_count_ = 0;
    // From elsewhere in the cell, a larger circle may reach walls that are hidden from here.
    is_whole_ = radius <= width / 2;
    const auto on_wall = [&](const NearWall& wall) {
      const Vec2 jump = at.point - wall.centre;
      is_whole_ = is_whole_ && wall_count_ < most_walls;
      if (is_whole_)
        walls_[wall_count_++] = {wall.curve.from + jump, wall.curve.to + jump, wall.curve.bend};
    };
    const auto on_cell = [&](Cell cell) {
      is_whole_ = is_whole_ && cell_count_ < most_cells;
      if (cell_count_ == most_cells) return;
      cells_[cell_count_] = cell;
      masks_[cell_count_++] = mask_bytes(maze)[cell];
    };
    for_each_wall_near(maze, at, radius + range * width, touching * width, on_wall, on_cell);
  }

  // Whether they are too many to keep, so that only a slide can tell if a wall has shut on it.
  [[nodiscard]] bool are_partial() const { return !is_whole_; }

  // Moves the circle as `slide` does, by at most a quarter of the `width`. It gives what the point
  // has gained, with a seam's jump.
  template <Planar T>
  MAZELIB_INLINE Vec2 move(const Maze<T>& maze, Position& at, Vec2 motion, double radius,
                           double width) {
    const Vec2 from = at.point;
    Vec2 to = from + motion;
    if (dot(to - centre_, to - centre_) < play_ * play_) {
      at.point = to;
      return motion;
    }
    if (dot(to - anchor_, to - anchor_) > 0.9 * range * range * width * width)
      survey(maze, at, radius, width);
    const bool is_clear = is_whole_ && push_clear(to, radius, width);
    if (is_clear && is_in_its_cell(maze.topology(), {at.cell, to})) {
      at.point = to;
      return to - from;
    }
    const Cell cell = at.cell;
    if (!is_clear || !cross_over(maze, at, to - from, radius))
      at = Slider<T>{maze, cell, radius, 0}.move(at, motion);
    if (at.cell != cell) survey(maze, at, radius, width);
    return at.point - from;
  }

private:
  static constexpr unsigned most_walls = 8, most_cells = 10;
  // In widths. With more, a hexagon often has too many walls near it.
  static constexpr double range = 0.35;

  MAZELIB_INLINE bool push_clear(Vec2& point, double radius, double width) const {
    for (int round = 0; round < 4; ++round) {
      const Vec2 before = point;
      for (unsigned place = 0; place < wall_count_; ++place) {
        const Vec2 gap = gap_to(walls_[place], point);
        if (dot(gap, gap) >= radius * radius * (1 - touching)) continue;
        if (gap == Vec2{}) return false;
        point = point + gap * (radius / length(gap) - 1);
      }
      if (point == before)
        return dot(point - anchor_, point - anchor_) <= range * range * width * width;
    }
    return false;
  }

  // Into another cell; false if a wall or too narrow a gap is in the way.
  template <Planar T>
  static bool cross_over(const Maze<T>& maze, Position& at, Vec2 motion, double radius) {
    const double distance = length(motion);
    if (distance == 0) return true;
    const RayEnd end =
        trace_ray(maze, at, motion / distance, distance, 2 * radius * (1 - touching));
    if (!end.hit) at = end.position;
    return !end.hit;
  }

  Vec2 centre_;
  double play_ = 0; // this near to the centre, the circle lies wholly in its cell
  Vec2 anchor_;
  std::uint8_t wall_count_ = 0;
  std::uint8_t cell_count_ = 0;
  bool is_whole_ = false;
  std::uint8_t masks_[most_cells]{};
  Cell cells_[most_cells]{};
  Curve walls_[most_walls];
};

} // namespace mazelib::detail
