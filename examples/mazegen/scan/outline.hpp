// Where in a picture the maze is, what lies outside it, and the gaps between the two.
#pragma once

#include "bitmap.hpp"

#include <vector>

namespace mazegen {

struct Outline {
  /// The floor inside the maze.
  Bitmap inside;
  /// A pixel of the inside for each gap.
  std::vector<Coord> gaps;
};

/// The share of a box's outermost pixels that are wall.
double walled_share(const Bitmap& walls, const CoordRange& box);

/// The box of the maze, without a title, arrows or a frame round the page.
CoordRange maze_box(const Bitmap& walls);

/// About how many pixels a corridor is across; 2 for any that is narrower.
std::int64_t corridor_width(const Bitmap& walls, const CoordRange& box);

/// For a maze of any shape. An open field with obstacles has no outside.
Outline outline_of(const Bitmap& walls, const CoordRange& box, std::int64_t corridor);

} // namespace mazegen
