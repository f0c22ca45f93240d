// The everyday grid: rectangular cells with four neighbours.
#pragma once

#include <mazelib/topology/compass.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstdint>
#include <string>

namespace mazelib {

/// A grid of rectangular cells, 1 by 1 in the world unless `cell_size` says otherwise.
class RectGrid : public GridSize, public Compass<4> {
public:
  /// The type of the directions below, which a maze of another shape refuses.
  using OwnDirection = NamedDirection<Compass<4>>;
  /// The directions, numbered 0 to 3.
  static constexpr OwnDirection east{0}, north{1}, west{2}, south{3};

  constexpr RectGrid(std::int64_t width, std::int64_t height, Vec2 cell_size = {1, 1})
      : GridSize(width, height), cell_size_(cell_size) {
    for (unsigned d = 0; d < 4; ++d) offsets_[d] = index_offset(moves[d]);
  }

  /// An error for a bad size, or for a cell size that is not positive and finite.
  Validity validate() const {
    const auto usable = [](double side) { return side > 0 && side < 1e100; };
    if (usable(cell_size_.x) && usable(cell_size_.y)) return GridSize::validate();
    std::string cause = "cell size ";
    cause.append(std::to_string(cell_size_.x)).append(" by ").append(std::to_string(cell_size_.y));
    return Error{cause.append(" must be positive and finite")};
  }

  /// The coordinates next to `from`, on a grid without borders.
  MAZELIB_INLINE static constexpr Coord adjacent(Coord from, Direction direction) {
    if (direction >= direction_count()) return from;
    return {from.x + moves[direction].x, from.y + moves[direction].y};
  }
  /// The steps between two places when no wall is in the way.
  MAZELIB_INLINE static constexpr std::int64_t steps_between(Coord a, Coord b) {
    return detail::abs(a.x - b.x) + detail::abs(a.y - b.y);
  }
  /// A cell's width and height in the world.
  [[nodiscard]] constexpr Vec2 cell_size() const { return cell_size_; }

  // Topology
  [[nodiscard]] MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction direction) const {
    if (from >= index_count() || direction >= direction_count()) return no_cell;
    return cell(adjacent(unchecked_coord(from), direction));
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    return from + static_cast<Cell>(offsets_[direction]);
  }
  // What a step adds to the index, whether or not it leaves the grid.
  [[nodiscard]] MAZELIB_INLINE constexpr std::int32_t offset(Cell /*from*/,
                                                             Direction direction) const {
    return offsets_[direction];
  }
  [[nodiscard]] MAZELIB_INLINE constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    return static_cast<std::uint32_t>(steps_between(unchecked_coord(from), unchecked_coord(to)));
  }

  // Lattice, in half cells
  [[nodiscard]] constexpr Coord lattice_centre(Cell index) const {
    const Coord at = coord(index);
    return {2 * at.x + 1, 2 * at.y + 1};
  }
  static constexpr Coord lattice_corner(CornerId id) { return corner_point(id); }

  // Planar
  [[nodiscard]] constexpr Box bounds() const {
    return {{}, to_world({width(), height()}, cell_size_)};
  }
  [[nodiscard]] constexpr Vec2 centre(Cell index) const {
    return to_world(lattice_centre(index), cell_size_ / 2);
  }
  [[nodiscard]] constexpr Vec2 corner(CornerId id) const {
    return to_world(corner_point(id), cell_size_ / 2);
  }
  [[nodiscard]] constexpr Sides sides(Cell index) const {
    return index < index_count() ? outline(lattice_centre(index), corners) : Sides{};
  }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    return cell(floor_to_int(point.x / cell_size_.x), floor_to_int(point.y / cell_size_.y));
  }
  [[nodiscard]] CoordRange coords_in(const Box& box) const {
    return coords_under(box, cell_size_, 0);
  }

  friend constexpr bool operator==(const RectGrid&, const RectGrid&) = default;

private:
  static constexpr Coord moves[4] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
  static constexpr Coord corners[4] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

  Vec2 cell_size_;
  std::int32_t offsets_[4]{};
};

template <>
inline constexpr bool detail::has_short_steps<RectGrid> = true;

} // namespace mazelib
