// What Masked, Wrapped and Floors share: each member of the base, passed on where it exists.
#pragma once

#include <mazelib/topology/crossings.hpp>
#include <mazelib/topology/heading.hpp>

#include <concepts>
#include <cstdint>
#include <utility>

namespace mazelib {

/// A grid whose pattern goes on past its borders, which is what a wrap needs.
template <class T>
concept Tiling = Grid<T> && requires(const T& grid, Coord at, Direction direction) {
  { grid.adjacent(at, direction) } -> std::convertible_to<Coord>;
  { grid.steps_between(at, at) } -> std::convertible_to<std::int64_t>;
};

/// A topology whose directions mean the same at every cell, as those of a `Compass` do.
template <class T>
concept Oriented = Topology<T> && requires(const T& topology, Direction direction) {
  { topology.next(direction) } -> std::convertible_to<Direction>;
  { topology.previous(direction) } -> std::convertible_to<Direction>;
  { topology.opposite(direction) } -> std::convertible_to<Direction>;
  { topology.angle(direction) } -> std::convertible_to<double>;
  { topology.unit_vector(direction) } -> std::convertible_to<Vec2>;
};

/// A topology that behaves as another does. Derive from it, and hide the members that differ.
/// One that hides `neighbour` does not inherit `step` or `min_steps`, which knew the old
/// neighbours.
template <Topology T>
class Adaptor {
public:
  /// The type of the named directions underneath, if there are any.
  using OwnDirection = typename detail::DirectionsOf<T>::Type;

  constexpr explicit Adaptor(T base) : base_(std::move(base)) {}

  /// The topology underneath.
  [[nodiscard]] MAZELIB_INLINE constexpr const T& base() const { return base_; }

  // clang-format off
  // Topology
  Validity validate() const { return validate_topology(base_); }
  MAZELIB_INLINE constexpr Cell index_count() const { return base_.index_count(); }
  MAZELIB_INLINE constexpr unsigned direction_count() const { return base_.direction_count(); }
  MAZELIB_INLINE constexpr bool contains(Cell index) const requires Holed<T> {
    return base_.contains(index);
  }
  MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction way) const {
    return detail::beside(base_, from, way);
  }
  MAZELIB_INLINE constexpr Direction back(Cell from, Direction way) const {
    return base_.back(from, way);
  }
  MAZELIB_INLINE constexpr Cell step(Cell from, Direction way) const {
    return mazelib::step(base_, from, way);
  }
  constexpr std::uint32_t min_steps(Cell a, Cell b) const { return mazelib::min_steps(base_, a, b); }
  constexpr Cell floor_count() const { return mazelib::floor_count(base_); }
  constexpr bool is_stairs(Direction way) const { return mazelib::is_stairs(base_, way); }
  Vec2 heading(Cell from, Direction way) const { return mazelib::heading(base_, from, way); }
  const detail::Crossings* crossings() const requires detail::Weavable<T> {
    return base_.crossings();
  }

  // Oriented
  constexpr Direction next(Direction way) const requires Oriented<T> { return base_.next(way); }
  constexpr Direction previous(Direction way) const requires Oriented<T> {
    return base_.previous(way);
  }
  constexpr Direction opposite(Direction way) const requires Oriented<T> {
    return base_.opposite(way);
  }
  constexpr double angle(Direction way) const requires Oriented<T> { return base_.angle(way); }
  Vec2 unit_vector(Direction way) const requires Oriented<T> { return base_.unit_vector(way); }

  // Grid and Tiling
  constexpr std::int64_t width() const requires Grid<T> { return base_.width(); }
  constexpr std::int64_t height() const requires Grid<T> { return base_.height(); }
  constexpr Cell cell(std::int64_t x, std::int64_t y) const requires Grid<T> {
    return base_.cell(x, y);
  }
  constexpr Cell cell(Coord at) const requires Grid<T> { return base_.cell(at.x, at.y); }
  MAZELIB_INLINE constexpr Coord coord(Cell index) const requires Grid<T> {
    return base_.coord(index);
  }
  constexpr Coord adjacent(Coord from, Direction way) const requires Tiling<T> {
    return base_.adjacent(from, way);
  }
  constexpr std::int64_t steps_between(Coord a, Coord b) const requires Tiling<T> {
    return base_.steps_between(a, b);
  }

  // Planar and Lattice
  Box bounds() const requires Planar<T> { return base_.bounds(); }
  Vec2 centre(Cell index) const requires Planar<T> { return base_.centre(index); }
  Vec2 corner(CornerId id) const requires Planar<T> { return base_.corner(id); }
  Sides sides(Cell index) const requires Planar<T> { return base_.sides(index); }
  Cell cell_at(Vec2 point) const requires Planar<T> { return base_.cell_at(point); }
  CoordRange coords_in(const Box& box) const requires requires(const T& t) { t.coords_in(box); } {
    return base_.coords_in(box);
  }
  Vec2 period() const requires requires(const T& t) { t.period(); } { return base_.period(); }
  Coord lattice_centre(Cell index) const requires Lattice<T> { return base_.lattice_centre(index); }
  Coord lattice_corner(CornerId id) const requires Lattice<T> { return base_.lattice_corner(id); }
  bool has_exact_lattice() const requires requires(const T& t) { t.has_exact_lattice(); } {
    return base_.has_exact_lattice();
  }
  // clang-format on

  friend bool operator==(const Adaptor&, const Adaptor&) = default;

private:
  T base_;
};

} // namespace mazelib
