// A grid whose opposite edges are joined: a cylinder or a torus.
#pragma once

#include <mazelib/topology/adaptor.hpp>
#include <mazelib/topology/detail/borders.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace mazelib {

/// Which edges are joined: `x` joins left to right, and `y` top to bottom.
enum class Wrap : std::uint8_t { none, x, y, xy };

/// Whether left is joined to right.
constexpr bool wraps_x(Wrap wrap) { return wrap == Wrap::x || wrap == Wrap::xy; }
/// Whether top is joined to bottom.
constexpr bool wraps_y(Wrap wrap) { return wrap == Wrap::y || wrap == Wrap::xy; }

namespace detail {

// Coordinates at most one step past a grid's edge, brought back in over any seam there.
MAZELIB_INLINE constexpr Coord folded(Coord at, Coord extent, Wrap wrap) {
  const auto fold = [](std::int64_t place, std::int64_t size) {
    return place < 0 ? place + size : place >= size ? place - size : place;
  };
  return {wraps_x(wrap) ? fold(at.x, extent.x) : at.x, wraps_y(wrap) ? fold(at.y, extent.y) : at.y};
}

// The fewest steps between two cells of a tiling, which may go over its seams.
template <Tiling T>
constexpr std::uint32_t min_steps_round(const T& grid, Wrap wrap, Cell from, Cell to) {
  if (from >= grid.index_count() || to >= grid.index_count()) return 0;
  const Coord a = grid.coord(from);
  const Coord b = grid.coord(to);
  const Coord copy{wraps_x(wrap) ? b.x + (a.x < b.x ? -grid.width() : grid.width()) : b.x,
                   wraps_y(wrap) ? b.y + (a.y < b.y ? -grid.height() : grid.height()) : b.y};
  std::int64_t steps = grid.steps_between(a, b);
  for (const Coord goal : {copy, Coord{copy.x, b.y}, Coord{b.x, copy.y}})
    steps = (std::min<std::int64_t>)(steps, grid.steps_between(a, goal));
  return static_cast<std::uint32_t>(steps);
}

} // namespace detail

/// A grid where a step over one edge comes in at the other. It is drawn as the grid is.
template <Tiling T>
class Wrapped : public Adaptor<T> {
public:
  constexpr Wrapped(T grid, Wrap wrap) : Adaptor<T>(std::move(grid)), wrap_(wrap) {
    if constexpr (detail::has_short_steps<T>) {
      borders_ = {this->base(), directions(this->base())};
      for (const Direction way : directions(this->base()))
        for (const Coord at : {Coord{0, 0}, Coord{1, 0}, Coord{0, 1}})
          borders_.add(way, T::adjacent(at, way) - at);
    }
  }

  /// An error for a bad grid, or for a wrapped side of 1, or an odd one where cells alternate.
  Validity validate() const {
    return detail::first_error(
        Adaptor<T>::validate(),
        [&] {
          return wraps_x(wrap_) ? validate_seam("x", "width", {this->width(), 0}) : Validity{};
        },
        [&] {
          return wraps_y(wrap_) ? validate_seam("y", "height", {0, this->height()}) : Validity{};
        });
  }

  /// The edges that are joined.
  [[nodiscard]] constexpr Wrap wrap() const { return wrap_; }

  /// The distance in the world after which the plane repeats; 0 along an axis that does not wrap.
  [[nodiscard]] Vec2 period() const
    requires Planar<T>
  {
    const auto row = static_cast<Cell>(this->width());
    return {wraps_x(wrap_) ? (top_left(1).x - top_left(0).x) * row : 0,
            wraps_y(wrap_) ? (top_left(row).y - top_left(0).y) * static_cast<Cell>(this->height())
                           : 0};
  }

  // What the seams change
  [[nodiscard]] MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction direction) const {
    const Cell inside = Adaptor<T>::neighbour(from, direction);
    return inside != no_cell || wrap_ == Wrap::none ? inside : over_seam(from, direction);
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    if constexpr (detail::has_short_steps<T>) {
      if (borders_.keep_in(from, direction)) [[likely]]
        return this->base().step(from, direction);
      return step_at_border(from, direction);
    } else {
      return wrap_ == Wrap::none ? Adaptor<T>::step(from, direction) : neighbour(from, direction);
    }
  }
  [[nodiscard]] constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    if (wrap_ == Wrap::none) return Adaptor<T>::min_steps(from, to);
    using detail::min_steps_round; // unqualified, since a run-time shape has its own
    // A grid that has changed its neighbours may have short cuts that `steps_between` lacks.
    return detail::StaleMinSteps<T> ? 0 : min_steps_round(this->base(), wrap_, from, to);
  }
  // It has no more borders to go past, so it is no Tiling.
  void adjacent() const = delete;

  friend bool operator==(const Wrapped&, const Wrapped&) = default;

private:
  [[nodiscard]] MAZELIB_NOINLINE constexpr Cell step_at_border(Cell from,
                                                               Direction direction) const {
    return neighbour(from, direction);
  }
  [[nodiscard]] constexpr Cell over_seam(Cell from, Direction direction) const {
    const Coord to = this->base().adjacent(this->coord(from), direction);
    const Coord inside = detail::folded(to, {this->width(), this->height()}, wrap_);
    if (inside == to) return no_cell; // no seam is crossed, so the grid's own answer stands
    const Cell other = this->cell(inside);
    if (Holed<T> && !is_cell(this->base(), other)) return no_cell;
    return other != from && is_cell(this->base(), from) ? other : no_cell;
  }

  // Of the box round a cell.
  [[nodiscard]] Vec2 top_left(Cell index) const {
    Vec2 low = this->base().centre(index);
    for (const Side& side : this->base().sides(index)) {
      const Vec2 point = this->base().corner(side.from);
      low = {(std::min)(low.x, point.x), (std::min)(low.y, point.y)};
    }
    return low;
  }

  // The pattern must repeat after `shift`, and no cell may meet itself.
  Validity validate_seam(const char* axis, const char* side, Coord shift) const {
    bool repeats = true;
    for (const Direction way : directions(this->base()))
      repeats =
          repeats && this->base().adjacent(shift, way) - shift == this->base().adjacent({}, way);
    const std::int64_t size = shift.x + shift.y;
    if (repeats && size > 1) return {};
    return Error{std::string{"cannot wrap "} + axis + " at " + side + " " + std::to_string(size) +
                 (repeats ? ": it must be at least 2" : ": with this shape it must be even")};
  }

  Wrap wrap_;
  std::conditional_t<detail::has_short_steps<T>, detail::Borders, bool> borders_{};
};

} // namespace mazelib
