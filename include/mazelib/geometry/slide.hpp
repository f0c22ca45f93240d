// Free movement: a circle that slides along walls. Its centre moves only along rays, so no speed
// takes it through one. It costs the distance moved, and allocates nothing.
#pragma once

#include <mazelib/geometry/detail/slider.hpp>

#include <string>

namespace mazelib {

/// The circle that `slide` moves.
struct SlideOptions {
  /// In world units, and at most two cells. For thick walls, add half their thickness.
  double radius = 0.25;
  /// A circle that would fit through a gap if it were up to this share of a cell to one side is
  /// steered there. 0 turns that off.
  double help = 0.2;

  /// An error unless the radius is positive and finite, and the help is from 0 to 1.
  Validity validate() const {
    if (!(radius > 0 && radius < unlimited))
      return Error{"the radius is " + std::to_string(radius) + ", but must be positive and finite"};
    if (!(help >= 0 && help <= 1))
      return Error{"the help is " + std::to_string(help) + ", but must be from 0 to 1"};
    return {};
  }

  friend constexpr bool operator==(SlideOptions, SlideOptions) = default;
};

/// Where a circle ends that tries to move by `motion`, sliding along the walls that it meets. It
/// crosses seams and stays on its floor. One call moves it at most 8,000 cells or so. A position
/// outside the maze comes back as it is. A weave goes through the failure point.
template <Planar T>
[[nodiscard]] Position slide(const Maze<T>& maze, Position from, Vec2 motion,
                             const SlideOptions& options = {}) {
  options.validate().or_fail();
  detail::require_unwoven(maze.topology(), "slide");
  const Position start = detail::settled(maze, from);
  if (start.cell == no_cell) return from;
  return detail::Slider<T>{maze, start.cell, options.radius, options.help}.move(start, motion);
}

} // namespace mazelib
