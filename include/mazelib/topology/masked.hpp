// A grid with holes, for mazes in the shape of a picture. Two bits a cell.
#pragma once

#include <mazelib/topology/adaptor.hpp>
#include <mazelib/topology/mask.hpp>

#include <cstdint>
#include <string>
#include <utility>

namespace mazelib {

namespace detail {

// Whether a grid's indices are known to be those of its mask.
template <class T>
constexpr bool is_rectangle(const T& /*grid*/) {
  return has_short_steps<T>;
}

} // namespace detail

/// The cells of a grid that a mask of the same width and height keeps. Indices stay as they were,
/// and each island gets a maze of its own.
template <Grid T>
class Masked : public Adaptor<T> {
public:
  Masked(T grid, Mask mask) : Adaptor<T>(std::move(grid)), mask_(std::move(mask)) {
    const T& whole = this->base();
    if (!validate_topology(whole) || !sizes_match()) return;
    if (detail::is_rectangle(whole)) {
      cells_ = mask_.as_bits();
      return;
    }
    cells_ = Mask{whole.index_count(), 1, false};
    for_each_cell(whole, [&](Cell index) {
      const Coord at = whole.coord(index);
      cells_.set(index, 0, mask_.at(at.x, at.y));
    });
  }

  /// An error for a bad grid, a mask of another size, or a mask that leaves no cell.
  Validity validate() const {
    if (Validity grid = Adaptor<T>::validate(); !grid) return grid;
    if (sizes_match()) return cells_.validate();
    return Error{"the mask is " + std::to_string(mask_.width()) + "x" +
                 std::to_string(mask_.height()) + ", but the grid is " +
                 std::to_string(this->width()) + "x" + std::to_string(this->height())};
  }

  /// The mask, as it was given.
  [[nodiscard]] const Mask& mask() const { return mask_; }

  // What the holes change
  [[nodiscard]] MAZELIB_INLINE bool contains(Cell index) const { return cells_[index]; }
  [[nodiscard]] MAZELIB_INLINE Cell neighbour(Cell from, Direction direction) const {
    return cells_[from] ? kept(Adaptor<T>::neighbour(from, direction)) : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE Cell step(Cell from, Direction direction) const {
    return mazelib::step(this->base(), from, direction);
  }
  [[nodiscard]] std::uint32_t min_steps(Cell from, Cell to) const {
    return mazelib::min_steps(this->base(), from, to);
  }
  [[nodiscard]] Cell cell(std::int64_t x, std::int64_t y) const {
    return kept(this->base().cell(x, y));
  }
  [[nodiscard]] Cell cell(Coord at) const { return cell(at.x, at.y); }
  [[nodiscard]] Cell cell_at(Vec2 point) const
    requires Planar<T>
  {
    return kept(this->base().cell_at(point));
  }

  friend bool operator==(const Masked&, const Masked&) = default;

private:
  [[nodiscard]] bool sizes_match() const {
    return mask_.width() == this->width() && mask_.height() == this->height();
  }
  [[nodiscard]] MAZELIB_INLINE Cell kept(Cell index) const {
    return cells_[index] ? index : no_cell;
  }

  Mask mask_;
  Mask cells_{0, 0}; // by index, which on rings and floors is not the mask's order
};

/// The mask for a grid that stretches `picture`, of any size, over the grid's bounds.
template <Grid T>
  requires Planar<T>
[[nodiscard]] Mask fit_mask(const T& grid, const Mask& picture) {
  validate_topology(grid).or_fail();
  const Box bounds = grid.bounds();
  const auto pixel = [](double position, double extent, std::int64_t count) {
    return static_cast<std::int64_t>(position / extent * static_cast<double>(count));
  };
  Mask mask{grid.width(), grid.height(), false};
  for_each_cell(grid, [&](Cell cell) {
    const Vec2 point = grid.centre(cell) - bounds.low;
    const Coord at = grid.coord(cell);
    mask.set(at.x, at.y,
             picture.at(pixel(point.x, bounds.size().x, picture.width()),
                        pixel(point.y, bounds.size().y, picture.height())));
  });
  return mask;
}

} // namespace mazelib
