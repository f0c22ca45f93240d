// The refinements that give a topology a place in the plane, for drawing, sight and collision.
#pragma once

#include <mazelib/core/topology.hpp>
#include <mazelib/core/vec2.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace mazelib {

/// Names a point where sides meet. Cells that share the point share the id, and so do the floors
/// above it. Ids need not be consecutive.
using CornerId = std::uint64_t;

/// One stretch of a cell's outline, running counter-clockwise on screen. It faces one direction.
struct Side {
  Direction direction{};
  CornerId from = 0;
  CornerId to = 0;
  /// For a circular arc, the radians that it turns through, counter-clockwise; 0 when straight.
  double bend = 0;
};

/// A cell's outline: its sides in order, each starting where the last one ends. Stairs have none.
class Sides {
public:
  /// No side yet.
  constexpr Sides() : unset_() {
    if (std::is_constant_evaluated()) *this = Sides{Side{}};
  }

  /// Adds the next side.
  constexpr void push_back(const Side& side) {
    MAZELIB_ASSERT(count_ < max_directions, "a cell has at most 8 sides");
    sides_[count_++] = side;
  }
  [[nodiscard]] constexpr unsigned size() const { return count_; }
  [[nodiscard]] constexpr const Side& operator[](unsigned index) const {
    return index < count_ ? sides_[index] : no_side;
  }
  [[nodiscard]] constexpr const Side* begin() const { return sides_; }
  [[nodiscard]] constexpr const Side* end() const { return sides_ + count_; }

private:
  static constexpr Side no_side{};

  // A constant expression may not assign to sides that were never made.
  constexpr explicit Sides(Side first) : sides_{first} {}

  // Left unset until they are added, since clearing them takes longer than finding an outline.
  union {
    bool unset_;
    Side sides_[max_directions];
  };
  unsigned count_ = 0;
};

/// The coordinates from `low` up to, but not including, `high`.
struct CoordRange {
  Coord low;
  Coord high;
};

/// A topology laid out in the plane. Floors lie over each other, and `cell_at` answers for floor
/// 0, with `no_cell` where there is none. Across a wrap's seam, neighbours share no corner.
/// Outside the topology a cell has no sides, and its centre lies in no cell.
/// A `Grid` may add `coords_in(box)`, a `CoordRange` that has every cell that touches the box.
template <class T>
concept Planar = Topology<T> && requires(const T& topology, Cell cell, CornerId id, Vec2 point) {
  { topology.bounds() } -> std::convertible_to<Box>;
  { topology.centre(cell) } -> std::convertible_to<Vec2>;
  { topology.sides(cell) } -> std::convertible_to<Sides>;
  { topology.corner(id) } -> std::convertible_to<Vec2>;
  { topology.cell_at(point) } -> std::convertible_to<Cell>;
};

/// A planar topology whose centres and corners lie on whole coordinates, once each axis is scaled,
/// so that whether a line meets a corner has an exact answer.
template <class T>
concept Lattice = Planar<T> && requires(const T& topology, Cell cell, CornerId id) {
  { topology.lattice_centre(cell) } -> std::convertible_to<Coord>;
  { topology.lattice_corner(id) } -> std::convertible_to<Coord>;
};

namespace detail {

// How far apart a wrap's copies of the maze lie; 0 on an axis that does not wrap.
template <Planar T>
Vec2 period_of([[maybe_unused]] const T& topology) {
  if constexpr (requires { topology.period(); })
    return topology.period();
  else
    return {};
}

} // namespace detail

/// Calls `visit(cell)` for each cell of a floor that touches the box, and perhaps for others. With
/// `coords_in` the cost follows the box, and otherwise the maze.
template <Planar T, std::invocable<Cell> Visit>
void for_each_cell_in(const T& topology, const Box& box, Cell floor, Visit&& visit) {
  if constexpr (Grid<T> && requires { topology.coords_in(box); }) {
    const CoordRange range = topology.coords_in(box);
    for (std::int64_t y = range.low.y; y < range.high.y; ++y)
      for (std::int64_t x = range.low.x; x < range.high.x; ++x)
        if (const Cell cell = on_floor(topology, topology.cell(x, y), floor);
            is_cell(topology, cell))
          visit(cell);
  } else {
    for_each_cell(topology, [&](Cell cell) {
      if (floor_of(topology, cell) == floor) visit(cell);
    });
  }
}

} // namespace mazelib
