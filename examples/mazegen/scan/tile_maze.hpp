// From a bitmap of floor that begins at 0,0 to a maze with a cell for each of its pixels.
#pragma once

#include "bitmap.hpp"

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>

namespace mazegen {

mazelib::Maze<mazelib::AnyGrid> maze_of(const Bitmap& floor);

/// The cells of a shortest route, as `shortest_path` gives them, but sooner on a wide floor.
std::vector<mazelib::Cell> route_over(const Bitmap& floor, mazelib::Endpoints ends);

} // namespace mazegen
