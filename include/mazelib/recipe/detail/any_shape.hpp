// One of the five bare grids, chosen at run time. AnyGrid adds the mask, the wrap and the floors.
#pragma once

#include <mazelib/recipe/any_shape.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/masked.hpp>
#include <mazelib/topology/polar_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>
#include <mazelib/topology/triangle_grid.hpp>
#include <mazelib/topology/wrapped.hpp>

#include <cstdint>

namespace mazelib::detail {

class AnyShape {
public:
  AnyShape(GridShape shape, Coord size) : shape_(shape), grid_(make(shape, size)) {}

  template <class Visit>
  MAZELIB_INLINE auto visit(Visit&& action) const {
    switch (shape_) {
    case GridShape::hex: return action(grid_.hex);
    case GridShape::pointy_hex: return action(grid_.pointy_hex);
    case GridShape::triangle: return action(grid_.triangle);
    case GridShape::polar: return action(grid_.polar);
    default: return action(grid_.rect);
    }
  }
  [[nodiscard]] MAZELIB_INLINE GridShape shape() const { return shape_; }
  [[nodiscard]] MAZELIB_INLINE const RectGrid& rect() const { return grid_.rect; }
  [[nodiscard]] MAZELIB_INLINE const HexGrid& hex() const { return grid_.hex; }
  [[nodiscard]] MAZELIB_INLINE const PolarGrid& polar() const { return grid_.polar; }
  [[nodiscard]] Coord size() const {
    return {shape_ == GridShape::polar ? grid_.polar.first_ring() : width(), height()};
  }

  [[nodiscard]] bool has_exact_lattice() const { return shape_ != GridShape::polar; }

  // clang-format off
#define MAZELIB_ASK(question) return visit([&](const auto& grid) { return question; })
  Validity validate() const { MAZELIB_ASK(grid.validate()); }
  Cell index_count() const { MAZELIB_ASK(grid.index_count()); }
  unsigned direction_count() const { MAZELIB_ASK(grid.direction_count()); }
  Cell neighbour(Cell from, Direction way) const { MAZELIB_ASK(grid.neighbour(from, way)); }
  Cell step(Cell from, Direction way) const { MAZELIB_ASK(mazelib::step(grid, from, way)); }
  Direction back(Cell from, Direction way) const { MAZELIB_ASK(grid.back(from, way)); }
  std::uint32_t min_steps(Cell from, Cell to) const { MAZELIB_ASK(grid.min_steps(from, to)); }
  Vec2 heading(Cell from, Direction way) const { MAZELIB_ASK(mazelib::heading(grid, from, way)); }
  std::int64_t width() const { MAZELIB_ASK(grid.width()); }
  std::int64_t height() const { MAZELIB_ASK(grid.height()); }
  Cell cell(std::int64_t x, std::int64_t y) const { MAZELIB_ASK(grid.cell(x, y)); }
  Coord coord(Cell index) const { MAZELIB_ASK(grid.coord(index)); }
  Box bounds() const { MAZELIB_ASK(grid.bounds()); }
  Vec2 centre(Cell index) const { MAZELIB_ASK(grid.centre(index)); }
  Vec2 corner(CornerId id) const { MAZELIB_ASK(grid.corner(id)); }
  Sides sides(Cell index) const { MAZELIB_ASK(grid.sides(index)); }
  Cell cell_at(Vec2 point) const { MAZELIB_ASK(grid.cell_at(point)); }
  CoordRange coords_in(const Box& box) const { MAZELIB_ASK(grid.coords_in(box)); }
  Coord adjacent(Coord from, Direction way) const { MAZELIB_ASK(adjacent_on(grid, from, way)); }
  std::int64_t steps_between(Coord a, Coord b) const { MAZELIB_ASK(steps_on(grid, a, b)); }
  Coord lattice_centre(Cell index) const { MAZELIB_ASK(centre_on(grid, index)); }
  Coord lattice_corner(CornerId id) const { MAZELIB_ASK(corner_on(grid, id)); }
#undef MAZELIB_ASK
  // clang-format on

  // It chooses the shape once, in place of six times.
  friend std::uint32_t min_steps_round(const AnyShape& any, Wrap wrap, Cell from, Cell to) {
    return any.visit([&]<class T>(const T& grid) {
      if constexpr (Tiling<T>)
        return detail::min_steps_round(grid, wrap, from, to);
      else
        return grid.min_steps(from, to);
    });
  }
  friend bool operator==(const AnyShape& a, const AnyShape& b) {
    return a.shape_ == b.shape_ && a.size() == b.size();
  }

private:
  union Storage {
    RectGrid rect;
    HexGrid hex;
    PointyHexGrid pointy_hex;
    TriangleGrid triangle;
    PolarGrid polar;
  };

  static Storage make(GridShape shape, Coord size) {
    switch (shape) {
    case GridShape::hex: return {.hex{size.x, size.y}};
    case GridShape::pointy_hex: return {.pointy_hex{size.x, size.y}};
    case GridShape::triangle: return {.triangle{size.x, size.y}};
    case GridShape::polar: return {.polar{size.x, size.y}};
    default: return {.rect{size.x, size.y}};
    }
  }

  // Rings have no pattern that goes on, which is why AnyGrid refuses to wrap them.
  template <class T>
  static Coord adjacent_on(const T& /*grid*/, Coord from, [[maybe_unused]] Direction way) {
    if constexpr (Tiling<T>) from = T::adjacent(from, way);
    return from;
  }
  template <class T>
  static std::int64_t steps_on(const T& grid, Coord a, Coord b) {
    if constexpr (Tiling<T>)
      return grid.steps_between(a, b);
    else
      return grid.min_steps(grid.cell(a), grid.cell(b));
  }

  // Nor have they a lattice, so their points are rounded to a fine one.
  static Coord rounded(Vec2 point) { return {llround(point.x * 1024), llround(point.y * 1024)}; }
  template <class T>
  static Coord centre_on(const T& grid, Cell index) {
    if constexpr (Lattice<T>)
      return grid.lattice_centre(index);
    else
      return rounded(grid.centre(index));
  }
  template <class T>
  static Coord corner_on(const T& grid, CornerId id) {
    if constexpr (Lattice<T>)
      return grid.lattice_corner(id);
    else
      return rounded(grid.corner(id));
  }

  GridShape shape_;
  Storage grid_;
};

template <>
inline bool is_rectangle(const AnyShape& grid) {
  return grid.shape() != GridShape::polar;
}

} // namespace mazelib::detail
