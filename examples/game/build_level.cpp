#include "stage.hpp"

#include <mazelib/recipe/build.hpp>

mazelib::Level game::build_level(const Recipe& recipe) { return *build(recipe); }
