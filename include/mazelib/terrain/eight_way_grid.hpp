// Square tiles that also meet at their corners.
#pragma once

#include <mazelib/topology/compass.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib {

/// Squares of 1 by 1 with eight neighbours: the topology of a `Terrain`. The diagonals have the odd
/// numbers and no side, so walls, sight and sliding know only of the other four.
class EightWayGrid : public GridSize, public Compass<8> {
public:
  /// The type of the directions below, which a maze of another shape refuses.
  using OwnDirection = NamedDirection<Compass<8>>;
  /// The directions, numbered 0 to 7.
  static constexpr OwnDirection east{0}, north_east{1}, north{2}, north_west{3}, west{4},
      south_west{5}, south{6}, south_east{7};

  constexpr EightWayGrid(std::int64_t width, std::int64_t height) : GridSize(width, height) {
    for (unsigned d = 0; d < 8; ++d) offsets_[d] = index_offset(moves[d]);
  }

  /// The coordinates next to `from`, on a grid without borders.
  MAZELIB_INLINE static constexpr Coord adjacent(Coord from, Direction direction) {
    return direction < 8 ? from + moves[direction] : from;
  }

  // Topology
  [[nodiscard]] MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction direction) const {
    if (from >= index_count() || direction >= 8) return no_cell;
    return cell(adjacent(unchecked_coord(from), direction));
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    return from + static_cast<Cell>(offsets_[direction]);
  }
  [[nodiscard]] MAZELIB_INLINE constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    const Coord apart = coord(to) - coord(from);
    return static_cast<std::uint32_t>((std::max)(detail::abs(apart.x), detail::abs(apart.y)));
  }

  // Planar and Lattice, where the corners are those of the tiles
  [[nodiscard]] constexpr Coord lattice_centre(Cell index) const {
    const Coord at = coord(index);
    return {2 * at.x + 1, 2 * at.y + 1};
  }
  static constexpr Coord lattice_corner(CornerId id) { return corner_point(id); }
  [[nodiscard]] constexpr Box bounds() const { return {{}, to_world({width(), height()}, {1, 1})}; }
  [[nodiscard]] constexpr Vec2 centre(Cell index) const {
    return to_world(lattice_centre(index), {0.5, 0.5});
  }
  static constexpr Vec2 corner(CornerId id) { return to_world(corner_point(id), {0.5, 0.5}); }
  [[nodiscard]] constexpr Sides sides(Cell index) const {
    const Coord middle = lattice_centre(index);
    Sides sides;
    for (unsigned d = 0; d < 8 && index < index_count(); d += 2)
      sides.push_back({to_direction(d), corner_id(middle + moves[(d + 7) % 8]),
                       corner_id(middle + moves[d + 1])});
    return sides;
  }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    return cell(floor_to_int(point.x), floor_to_int(point.y));
  }
  [[nodiscard]] CoordRange coords_in(const Box& box) const { return coords_under(box, {1, 1}, 0); }

  friend constexpr bool operator==(const EightWayGrid&, const EightWayGrid&) = default;

private:
  static constexpr Coord moves[8] = {{1, 0},  {1, -1}, {0, -1}, {-1, -1},
                                     {-1, 0}, {-1, 1}, {0, 1},  {1, 1}};

  std::int32_t offsets_[8]{};
};

} // namespace mazelib
