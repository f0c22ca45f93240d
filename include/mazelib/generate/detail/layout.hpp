// How a built-in grid lies in the plane, whatever its adaptors.
#pragma once

#include <mazelib/generate/detail/pattern.hpp>

#include <algorithm>

namespace mazelib::detail {

// Whether no direction points east, as on flat hexagons and triangles.
template <Patterned T>
bool is_tilted(const T& grid) {
  return heading(grid, 0, Direction{}).y < 0;
}

// Rings are the one built-in shape with an odd number of directions.
template <Grid T>
bool is_round(const T& grid) {
  return grid.direction_count() % 2 == 1;
}

// The corners of the box round some cells.
struct Extent {
  Coord low{max_cells, max_cells}, high{-1, -1};

  void take(Coord at) {
    low = {(std::min)(low.x, at.x), (std::min)(low.y, at.y)};
    high = {(std::max)(high.x, at.x), (std::max)(high.y, at.y)};
  }
  [[nodiscard]] bool empty() const { return high.x < 0; }
};

} // namespace mazelib::detail
