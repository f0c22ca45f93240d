// Hexagonal cells, in a rectangle. The two ways up are two types, because their directions differ.
#pragma once

#include <mazelib/topology/compass.hpp>
#include <mazelib/topology/grid_size.hpp>

#include <cstdint>

namespace mazelib {

/// Hexagon coordinates along two straight axes, which can be added and subtracted.
struct Axial {
  std::int64_t q = 0;
  std::int64_t r = 0;

  friend constexpr bool operator==(Axial, Axial) = default;
};

/// Flat tops, with odd columns half a cell lower.
struct FlatTops : Compass<6, 30> {
  /// The type of the directions below, which a maze of another shape refuses.
  using OwnDirection = NamedDirection<Compass<6, 30>>;
  /// The directions, numbered 0 to 5.
  static constexpr OwnDirection north_east{0}, north{1}, north_west{2}, south_west{3}, south{4},
      south_east{5};
  static constexpr bool pointy = false;

protected:
  static constexpr Coord moves[2][6] = {{{1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {0, 1}, {1, 0}},
                                        {{1, 0}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
  static constexpr Coord corners[6] = {{2, 0}, {1, -1}, {-1, -1}, {-2, 0}, {-1, 1}, {1, 1}};
};

/// Pointy tops, with odd rows half a cell to the right.
struct PointyTops : Compass<6> {
  /// The type of the directions below, which a maze of another shape refuses.
  using OwnDirection = NamedDirection<Compass<6>>;
  /// The directions, numbered 0 to 5.
  static constexpr OwnDirection east{0}, north_east{1}, north_west{2}, west{3}, south_west{4},
      south_east{5};
  static constexpr bool pointy = true;

protected:
  static constexpr Coord moves[2][6] = {{{1, 0}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}},
                                        {{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {0, 1}, {1, 1}}};
  static constexpr Coord corners[6] = {{1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}, {0, 2}};
};

/// A grid of regular hexagons whose centres are 1 apart. Use `HexGrid` or `PointyHexGrid`.
template <class Tops>
  requires std::same_as<Tops, FlatTops> || std::same_as<Tops, PointyTops>
class BasicHexGrid : public GridSize, public Tops {
public:
  constexpr BasicHexGrid(std::int64_t width, std::int64_t height) : GridSize(width, height) {
    for (unsigned d = 0; d < 6; ++d) {
      offsets_[d][0] = index_offset(Tops::moves[0][d]);
      offsets_[d][1] = index_offset(Tops::moves[1][d]);
    }
  }

  /// The coordinates next to `from`, on a grid without borders.
  MAZELIB_INLINE static constexpr Coord adjacent(Coord from, Direction direction) {
    if (direction >= Tops::direction_count()) return from;
    const Coord& move = Tops::moves[stagger(from)][direction];
    return {from.x + move.x, from.y + move.y};
  }
  /// From offset coordinates to axial ones, below zero too.
  MAZELIB_INLINE static constexpr Axial to_axial(Coord at) {
    return Tops::pointy ? Axial{at.x - (at.y >> 1), at.y} : Axial{at.x, at.y - (at.x >> 1)};
  }
  /// From axial coordinates to offset ones, below zero too.
  static constexpr Coord from_axial(Axial at) {
    return Tops::pointy ? Coord{at.q + (at.r >> 1), at.r} : Coord{at.q, at.r + (at.q >> 1)};
  }
  /// The steps between two places when no wall is in the way.
  MAZELIB_INLINE static constexpr std::int64_t steps_between(Coord a, Coord b) {
    const std::int64_t q = to_axial(a).q - to_axial(b).q;
    const std::int64_t r = to_axial(a).r - to_axial(b).r;
    return (detail::abs(q) + detail::abs(r) + detail::abs(q + r)) >> 1;
  }

  // Topology
  [[nodiscard]] MAZELIB_INLINE constexpr Cell neighbour(Cell from, Direction direction) const {
    if (from >= index_count() || direction >= Tops::direction_count()) return no_cell;
    return cell(adjacent(unchecked_coord(from), direction));
  }
  [[nodiscard]] MAZELIB_INLINE constexpr Cell step(Cell from, Direction direction) const {
    return from + static_cast<Cell>(offset(from, direction));
  }
  // What a step adds to the index, whether or not it leaves the grid.
  [[nodiscard]] MAZELIB_INLINE constexpr std::int32_t offset(Cell from, Direction direction) const {
    return offsets_[direction][stagger(from)];
  }
  // 1 for a cell in a shifted column or row, and otherwise 0.
  [[nodiscard]] MAZELIB_INLINE constexpr std::size_t stagger(Cell index) const {
    return static_cast<std::size_t>(index * stagger_factor_ >> 63);
  }
  [[nodiscard]] MAZELIB_INLINE constexpr std::uint32_t min_steps(Cell from, Cell to) const {
    return static_cast<std::uint32_t>(steps_between(unchecked_coord(from), unchecked_coord(to)));
  }

  // Lattice, where a hexagon is 4 from corner to corner and 2 from side to side
  [[nodiscard]] constexpr Coord lattice_centre(Cell index) const {
    return lattice_point(coord(index));
  }
  static constexpr Coord lattice_corner(CornerId id) { return corner_point(id); }

  // Planar
  [[nodiscard]] constexpr Box bounds() const {
    const Coord size = as_flat(Coord{width(), height()});
    return {{},
            to_world(as_flat(Coord{3 * size.x + 1, 2 * size.y + (size.x > 1 ? 1 : 0)}), unit())};
  }
  [[nodiscard]] constexpr Vec2 centre(Cell index) const {
    return to_world(lattice_centre(index), unit());
  }
  static constexpr Vec2 corner(CornerId id) { return to_world(corner_point(id), unit()); }
  [[nodiscard]] constexpr Sides sides(Cell index) const {
    return index < index_count() ? outline(lattice_centre(index), Tops::corners) : Sides{};
  }
  [[nodiscard]] Cell cell_at(Vec2 point) const {
    // Only two columns reach over any point, and the nearer centre wins.
    const Vec2 flat = as_flat(point);
    const auto nearest_in = [&](std::int64_t column) {
      return as_flat(Coord{column, floor_to_int(flat.y - ((column & 1) != 0 ? 0.5 : 0.0))});
    };
    const auto distance = [&](Coord at) {
      const Vec2 gap = to_world(lattice_point(at), unit()) - point;
      return dot(gap, gap);
    };
    const std::int64_t column = floor_to_int(flat.x / column_pitch);
    const Coord left = nearest_in(column - 1);
    const Coord right = nearest_in(column);
    return cell(distance(left) < distance(right) ? left : right);
  }
  [[nodiscard]] CoordRange coords_in(const Box& box) const {
    return coords_under(box, as_flat(Vec2{column_pitch, 1}), 1);
  }

  friend constexpr bool operator==(const BasicHexGrid& a, const BasicHexGrid& b) {
    return a.width() == b.width() && a.height() == b.height();
  }

private:
  static constexpr double column_pitch = 0.8660254037844386; // the square root of 3, halved

  // Pointy tops are flat tops with the axes swapped, so this converts in both directions.
  template <class Pair>
  static constexpr Pair as_flat(Pair pair) {
    return Tops::pointy ? Pair{pair.y, pair.x} : pair;
  }
  MAZELIB_INLINE static constexpr unsigned stagger(Coord at) {
    return static_cast<unsigned>((Tops::pointy ? at.y : at.x) & 1);
  }
  static constexpr Vec2 unit() { return as_flat(Vec2{column_pitch / 3, 0.5}); }
  static constexpr Coord lattice_point(Coord at) {
    const Coord flat = as_flat(at);
    return as_flat(Coord{3 * flat.x + 2, 2 * flat.y + 1 + stagger(at)});
  }

  std::uint64_t stagger_factor_ = parity_factor(!Tops::pointy, Tops::pointy);
  std::int32_t offsets_[6][2]{};
};

template <class Tops>
inline constexpr bool detail::has_short_steps<BasicHexGrid<Tops>> = true;

/// Hexagons with flat tops; odd columns are half a cell lower.
using HexGrid = BasicHexGrid<FlatTops>;

/// Hexagons with pointy tops; odd rows are half a cell to the right.
using PointyHexGrid = BasicHexGrid<PointyTops>;

} // namespace mazelib
