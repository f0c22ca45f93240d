// Small grids of every shape and composition, for tests that loop over them.
#pragma once

#include <mazelib/core/random.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <string>
#include <vector>

namespace support {

using namespace mazelib;

inline constexpr GridShape all_shapes[] = {GridShape::rect, GridShape::hex, GridShape::pointy_hex,
                                           GridShape::triangle, GridShape::polar};

// A third of the places are holes, which leaves several islands. The first is always a cell.
template <class T>
Mask speckled_mask(const T& grid, Seed seed = 1) {
  Mask mask{grid.width(), grid.height()};
  Random random{seed};
  for (std::int64_t y = 0; y < mask.height(); ++y)
    for (std::int64_t x = 0; x < mask.width(); ++x)
      mask.set(x, y, random.chance(667) || x + y == 0);
  return mask;
}

// Each valid choice of shape, mask, wrap and 1 or 3 floors at this size.
inline std::vector<AnyGrid> every_grid(std::int64_t width, std::int64_t height) {
  std::vector<AnyGrid> grids;
  for (const GridShape shape : all_shapes)
    for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::y, Wrap::xy})
      for (const int floors : {1, 3})
        for (const bool masked : {false, true}) {
          GridOptions options{.wrap = wrap, .floors = floors};
          if (masked) options.mask = speckled_mask(AnyGrid{shape, width, height});
          if (const AnyGrid grid{shape, width, height, options}; grid.validate())
            grids.push_back(grid);
        }
  return grids;
}

// For a failure's message.
inline std::string describe(const AnyGrid& grid) {
  return "shape " + std::to_string(static_cast<int>(grid.shape())) + ", " +
         std::to_string(grid.size().x) + "x" + std::to_string(grid.size().y) + ", wrap " +
         std::to_string(static_cast<int>(grid.wrap())) + ", floors " +
         std::to_string(grid.floor_count()) + (grid.mask() ? ", masked" : "");
}

} // namespace support
