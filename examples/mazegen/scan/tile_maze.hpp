// Bitmaps as the library's maps of tiles.
#pragma once

#include "outline.hpp"

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>

namespace mazegen {

/// It has a cell for each pixel of the floor, whose box must begin at 0,0.
mazelib::Maze<mazelib::AnyGrid> maze_of(const Bitmap& floor);

/// For blocks with a wall round `box`, whose gaps are as in any map of tiles.
Outline outline_of_map(const Bitmap& walls, const CoordRange& box);

} // namespace mazegen
