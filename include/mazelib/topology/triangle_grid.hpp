// Triangular cells, pointing up and down in turn. A grid 1 wide falls apart into pairs of cells.
#pragma once

#include <mazelib/topology/compass.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstdint>

namespace mazelib {

/// A grid of equilateral triangles whose centres are 1 apart. The top left one points up, and each
/// has three of the six directions.
class TriangleGrid : public GridSize, public Compass<6, 30> {
public:
  /// The type of the directions below, which is that of `HexGrid`.
  using OwnDirection = NamedDirection<Compass<6, 30>>;
  /// The directions: a triangle that points up has the even ones, and the others the odd ones.
  static constexpr OwnDirection north_east{0}, north{1}, north_west{2}, south_west{3}, south{4},
      south_east{5};

  constexpr TriangleGrid(std::int64_t width, std::int64_t height) : GridSize(width, height) {
    for (unsigned d = 0; d < 6; ++d) offsets_[d] = index_offset(moves[d]);
  }

  /// Whether the triangle at these coordinates points up.
  MAZELIB_INLINE static constexpr bool points_up(Coord at) { return ((at.x + at.y) & 1) == 0; }
  /// The coordinates next to `from`, on a grid without borders; `from` if it has no such side.
  MAZELIB_INLINE static constexpr Coord adjacent(Coord from, Direction direction) {
    return has_side(from, direction) ? from + moves[direction] : from;
  }
  /// The steps between two places when no wall is in the way.
  MAZELIB_INLINE static constexpr std::int64_t steps_between(Coord a, Coord b) {
    // Each step crosses one line, of one of the three families.
    const std::int64_t level = a.y - b.y;
    const std::int64_t rising = ((a.x + a.y) >> 1) - ((b.x + b.y) >> 1);
    const std::int64_t falling = ((a.x - a.y + 1) >> 1) - ((b.x - b.y + 1) >> 1);
    return detail::abs(level) + detail::abs(rising) + detail::abs(falling);
  }

  // Topology
  [[nodiscard]] MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction direction) const {
    const Coord at = unchecked_coord(from);
    return from < index_count() && has_side(at, direction) ? cell(at + moves[direction]) : no_cell;
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    return from + static_cast<Cell>(offsets_[direction]);
  }
  [[nodiscard]] MAZELIB_INLINE constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    return static_cast<std::uint32_t>(steps_between(unchecked_coord(from), unchecked_coord(to)));
  }

  // Lattice, where a triangle is 2 wide and 3 high
  [[nodiscard]] constexpr Coord lattice_centre(Cell index) const {
    const Coord at = coord(index);
    return {at.x + 1, 3 * at.y + (points_up(at) ? 2 : 1)};
  }
  static constexpr Coord lattice_corner(CornerId id) { return corner_point(id); }

  // Planar
  [[nodiscard]] constexpr Box bounds() const {
    return {{}, to_world({width() + 1, 3 * height()}, unit)};
  }
  [[nodiscard]] constexpr Vec2 centre(Cell index) const {
    return to_world(lattice_centre(index), unit);
  }
  static constexpr Vec2 corner(CornerId id) { return to_world(corner_point(id), unit); }
  [[nodiscard]] constexpr Sides sides(Cell index) const {
    Sides sides; // the only thing returned, so that it is never copied
    if (index >= index_count()) return sides;
    const Coord middle = lattice_centre(index);
    for (unsigned d = points_up(coord(index)) ? 0 : 1; d < 6; d += 2)
      sides.push_back({to_direction(d), corner_id(middle + corners[d]),
                       corner_id(middle + corners[(d + 2) % 6])});
    return sides;
  }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    const double across = point.x / pitch.x;
    const double down = point.y / pitch.y;
    return cell(floor_to_int((across + down - 1) / 2) + floor_to_int((across - down + 1) / 2),
                floor_to_int(down));
  }
  [[nodiscard]] CoordRange coords_in(const Box& box) const { return coords_under(box, pitch, 1); }

  friend constexpr bool operator==(const TriangleGrid&, const TriangleGrid&) = default;

private:
  static constexpr Vec2 unit{0.8660254037844386, 0.5};
  static constexpr Vec2 pitch{unit.x, 3 * unit.y};
  static constexpr Coord moves[6] = {{1, 0}, {0, -1}, {-1, 0}, {-1, 0}, {0, 1}, {1, 0}};
  static constexpr Coord corners[6] = {{1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}, {0, 2}};

  MAZELIB_INLINE static constexpr bool has_side(Coord at, Direction direction) {
    return direction < direction_count() && ((at.x + at.y + direction) & 1) == 0;
  }

  std::int32_t offsets_[6]{};
};

template <>
inline constexpr bool detail::has_short_steps<TriangleGrid> = true;

} // namespace mazelib
