// An AnyGrid with its neighbours in a table, for the length of one big job. A look-up then costs
// the same whatever the shape, mask, wrap and floors. Three bytes an index, shared by copies.
#pragma once

#include <mazelib/generate/detail/finders.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>

namespace mazelib::detail {

class TabulatedGrid : public Adaptor<AnyGrid> {
public:
  // The grid must be valid.
  explicit TabulatedGrid(const AnyGrid& grid)
      : Adaptor(grid), bytes_(new std::uint8_t[grid.index_count() + Stencils::bytes_for(grid)]),
        stencils_(grid, stencil_bytes()) {
    StencilFinder<AnyGrid>{grid, stencil_bytes()}.reset(bytes_.get());
  }

  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction way) const {
    return from < index_count() && neighbours(from).contains(way) ? step(from, way) : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction way) const {
    return stencils_.step(from, way);
  }
  [[nodiscard]] MAZELIB_INLINE Direction back(Cell from, Direction way) const {
    return stencils_[from].backs[way];
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    return base().min_steps(from, to);
  }
  [[nodiscard]] MAZELIB_INLINE Links links(Cell cell) const {
    return stencils_[cell].links.among(neighbours(cell));
  }
  [[nodiscard]] MAZELIB_INLINE DirectionSet neighbours(Cell cell) const {
    return {bytes_.get()[cell]};
  }

  // Lets a field use this table in place of filling one of its own.
  class Finder : public StencilFinder<AnyGrid> {
  public:
    static std::size_t bytes_before(const TabulatedGrid& /*grid*/) { return 0; }
    static std::size_t bytes_after(const TabulatedGrid& /*grid*/) { return 0; }

    Finder(const TabulatedGrid& grid, std::uint8_t* /*before*/)
        : StencilFinder(grid.base(), grid.stencil_bytes()), grid_(grid) {}

    void reset(std::uint8_t* free) const {
      std::memcpy(free, grid_.bytes_.get(), grid_.index_count());
    }

  private:
    const TabulatedGrid& grid_;
  };

private:
  [[nodiscard]] std::uint8_t* stencil_bytes() const { return bytes_.get() + index_count(); }

  std::shared_ptr<std::uint8_t[]> bytes_; // each cell's neighbours, and then the stencils
  Stencils stencils_;
};

template <>
struct Pattern<TabulatedGrid> {
  static auto of(const TabulatedGrid& grid) { return Pattern<AnyGrid>::of(grid.base()); }
};

template <>
struct Likeness<AnyGrid, TabulatedGrid> {
  static bool is_certain(const AnyGrid& grid, const TabulatedGrid& table) {
    return grid == table.base();
  }
};

template <>
struct FastestFinder<TabulatedGrid> {
  using Type = TabulatedGrid::Finder;
};

} // namespace mazelib::detail
