// A shortest route over a drawing, which has far fewer lanes worth turning in than pixels.
#pragma once

#include "bitmap.hpp"

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>

namespace mazegen {

/// `maze` must be `maze_of(floor)`.
std::vector<mazelib::Cell> route_over(const mazelib::Maze<mazelib::AnyGrid>& maze,
                                      const Bitmap& floor, mazelib::Endpoints ends);

} // namespace mazegen
