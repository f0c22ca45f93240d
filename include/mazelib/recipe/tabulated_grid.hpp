// An AnyGrid with its neighbours in a table, for the length of one big job. A look-up then costs
// the same whatever the shape, mask, wrap and floors. Three bytes an index, shared by copies.
#pragma once

#include <mazelib/generate/layouts.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <cstdint>
#include <memory>

namespace mazelib::detail {

class TabulatedGrid : public Adaptor<AnyGrid> {
public:
  // The grid must be valid.
  explicit TabulatedGrid(const AnyGrid& grid)
      : Adaptor(grid), bytes_(new std::uint8_t[grid.index_count() + Stencils::bytes_for(grid)]),
        stencils_(grid, bytes_.get() + grid.index_count()) {
    StencilLayout<AnyGrid>{grid, bytes_.get() + grid.index_count()}.reset(bytes_.get());
  }

  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction way) const {
    return (bytes_.get()[from] & bit_of(way)) != 0 ? step(from, way) : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way) const {
    return stencils_.step(from, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell from, Direction way) const {
    return stencils_[from].backs[way];
  }

private:
  std::shared_ptr<std::uint8_t[]> bytes_; // each cell's neighbours, and then the stencils
  Stencils stencils_;
};

template <>
struct Pattern<TabulatedGrid> {
  static auto of(const TabulatedGrid& grid) { return Pattern<AnyGrid>::of(grid.base()); }
};

} // namespace mazelib::detail
