// Mazes chosen at run time: Recipe, AnyGrid, build() and the search by difficulty.
#pragma once

#include <mazelib/mazelib.hpp>

#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/any_shape.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/names.hpp>
#include <mazelib/recipe/quote.hpp>
#include <mazelib/recipe/recipe.hpp>
#include <mazelib/recipe/recipe_string.hpp>
#include <mazelib/recipe/search.hpp>
#include <mazelib/recipe/typed_values.hpp>
