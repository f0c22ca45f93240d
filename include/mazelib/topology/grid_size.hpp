// Rows and columns: the numbering and the limits that all grids share.
#pragma once

#include <mazelib/core/planar.hpp>

#include <bit>
#include <cstdint>
#include <string>

namespace mazelib {

/// The base of a grid whose cell at (x, y) has the index `y * width + x`. Any size can be stored;
/// only a valid one can be used.
class GridSize {
public:
  constexpr GridSize(std::int64_t width, std::int64_t height) : width_(width), height_(height) {
    if (!fits()) return;
    // Division by a multiplication (Granlund and Montgomery, 1994), exact for indices below 2^30.
    const auto divisor = static_cast<std::uint64_t>(width);
    shift_ = 94 - static_cast<unsigned>(std::countl_zero(divisor));
    reciprocal_ = (std::uint64_t{1} << shift_) / divisor + 1;
    count_ = static_cast<Cell>(width * height);
  }

  /// An error unless both sides are at least 1 and there are at most 2^30 cells.
  Validity validate() const {
    if (fits()) return {};
    std::string cause = "size ";
    cause.append(std::to_string(width_)).append("x").append(std::to_string(height_));
    return Error{cause.append(width_ < 1 || height_ < 1
                                  ? " is too small: width and height must be at least 1"
                                  : " is too large: a maze holds at most 1073741824 cells")};
  }

  /// Cells in a row.
  [[nodiscard]] MAZELIB_INLINE constexpr std::int64_t width() const { return width_; }
  /// Cells in a column.
  [[nodiscard]] MAZELIB_INLINE constexpr std::int64_t height() const { return height_; }
  /// Width times height.
  [[nodiscard]] MAZELIB_INLINE constexpr Cell index_count() const { return count_; }

  /// The cell at these coordinates, or `no_cell` outside the grid.
  [[nodiscard]] MAZELIB_INLINE constexpr Cell cell(std::int64_t x, std::int64_t y) const {
    if (x < 0 || x >= width_ || y < 0 || y >= height_) return no_cell;
    return static_cast<Cell>(y) * static_cast<Cell>(width_) + static_cast<Cell>(x);
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell cell(Coord at) const { return cell(at.x, at.y); }

  /// A cell's coordinates. Outside the grid they are (-1, -1), where there is no cell.
  [[nodiscard]] MAZELIB_INLINE constexpr Coord coord(Cell index) const {
    if (index < count_) [[likely]]
      return unchecked_coord(index);
    return {-1, -1};
  }

  friend constexpr bool operator==(const GridSize&, const GridSize&) = default;

protected:
  // Outside the grid it is meaningless, but harmless.
  [[nodiscard]] MAZELIB_INLINE constexpr Coord unchecked_coord(Cell index) const {
    const auto y = static_cast<std::int64_t>(index * reciprocal_ >> shift_);
    return {index - y * width_, y};
  }

  // What to add to an index to move by `move`.
  [[nodiscard]] constexpr std::int32_t index_offset(Coord move) const {
    return count_ == 0 ? 0 : static_cast<std::int32_t>(move.y * width_ + move.x);
  }

  // Times an index, it has the parity of the cell's x, its y or their sum as its top bit. A row's
  // is the top bit of index * 2^63 / width, and a column is index - row * width.
  [[nodiscard]] constexpr std::uint64_t parity_factor(bool of_x, bool of_y) const {
    constexpr std::uint64_t top_bit = std::uint64_t{1} << 63;
    const bool by_row = width_ > 0 && of_y != (of_x && width_ % 2 == 1);
    return (of_x ? top_bit : 0) + (by_row ? top_bit / static_cast<std::uint64_t>(width_) + 1 : 0);
  }

  // The cells under a box, when they are `pitch` apart and overhang by up to `margin` cells.
  [[nodiscard]] CoordRange coords_under(const Box& box, Vec2 pitch, std::int64_t margin) const {
    const auto line = [](double position, std::int64_t shift, std::int64_t count) {
      const std::int64_t index = floor_to_int(position) + shift;
      return index < 0 ? 0 : index > count ? count : index;
    };
    return {
        {line(box.low.x / pitch.x, -margin, width_), line(box.low.y / pitch.y, -margin, height_)},
        {line(box.high.x / pitch.x, 1, width_), line(box.high.y / pitch.y, 1, height_)}};
  }

  // Rounds down. What is huge or not a number comes out far from any grid.
  static std::int64_t floor_to_int(double value) {
    constexpr double limit = 1e15;
    return static_cast<std::int64_t>(value > limit    ? limit
                                     : value > -limit ? detail::floor(value)
                                                      : -limit);
  }

  // A corner's id is its lattice point, whose parts are never negative and fit 32 bits.
  static constexpr CornerId corner_id(Coord point) {
    return static_cast<CornerId>(point.y) << 32 | static_cast<CornerId>(point.x);
  }
  static constexpr Coord corner_point(CornerId id) {
    return {static_cast<std::int64_t>(id & 0xFFFF'FFFF), static_cast<std::int64_t>(id >> 32)};
  }
  static constexpr Vec2 to_world(Coord point, Vec2 unit) {
    return {static_cast<double>(point.x) * unit.x, static_cast<double>(point.y) * unit.y};
  }

  // The outline round a lattice point, where side `d` runs from `corners[d]` to the next corner.
  template <unsigned Count>
  static constexpr Sides outline(Coord centre, const Coord (&corners)[Count]) {
    Sides sides;
    MAZELIB_UNROLL
    for (unsigned d = 0; d < Count; ++d)
      sides.push_back({to_direction(d), corner_id(centre + corners[d]),
                       corner_id(centre + corners[(d + 1) % Count])});
    return sides;
  }

private:
  [[nodiscard]] constexpr bool fits() const {
    return width_ >= 1 && height_ >= 1 && width_ <= max_cells / height_;
  }

  std::int64_t width_;
  std::int64_t height_;
  std::uint64_t reciprocal_ = 0;
  unsigned shift_ = 0;
  Cell count_ = 0;
};

namespace detail {

// Divides an index that is known to be in range by the width: the quotient is y, the remainder x.
struct Divider : GridSize {
  using GridSize::GridSize;
  using GridSize::index_offset;
  using GridSize::parity_factor;
  using GridSize::unchecked_coord;
};

// Whether a grid's steps go at most one column and one row, and repeat every two of each. It holds
// for exact types only, since a class that derives from one may have other moves.
template <class T>
inline constexpr bool has_short_steps = false;

} // namespace detail
} // namespace mazelib
