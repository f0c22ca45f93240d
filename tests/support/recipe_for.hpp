// The recipe for a plain maze on a grid.
#pragma once

#include <mazelib/recipe/recipe.hpp>

namespace support {

using namespace mazelib;

inline Recipe recipe_for(const AnyGrid& grid, Seed seed) {
  return {.shape = grid.shape(),
          .width = grid.size().x,
          .height = grid.size().y,
          .seed = seed,
          .mask = grid.options().mask,
          .wrap = grid.wrap(),
          .floors = grid.floor_count()};
}

} // namespace support
