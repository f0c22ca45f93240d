// Mazes chosen at run time: Recipe, AnyGrid, build() and the search by difficulty.
#pragma once

#include <mazelib/mazelib.hpp>

#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/any_shape.hpp>
