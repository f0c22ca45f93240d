// What is seen from a tile of a terrain, walls included, in whole numbers. Whatever the size of the
// map, a look costs the tiles within a small radius, or else the outline of the view's shadows.
#pragma once

#include <mazelib/geometry/detail/view_search.hpp>
#include <mazelib/geometry/line_of_sight.hpp>
#include <mazelib/terrain/detail/near_view.hpp>
#include <mazelib/terrain/detail/shadowcast.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazelib {

namespace detail {

// The square of a radius. Rounding must not hide a tile on the very rim.
inline std::int64_t squared_reach(double radius) {
  const double held = (std::min)(radius, double{deepest_ring});
  return static_cast<std::int64_t>(held * held * (1 + 1e-14));
}

// A point on the face of a solid tile or of the map, as a hit is, lies in the open tile before it.
inline Position position_on(const Terrain& level, Vec2 point) {
  constexpr double hair = 1e-6;
  for (const Vec2 shift : {Vec2{}, {-hair, -hair}, {hair, hair}, {-hair, hair}, {hair, -hair}})
    if (const Cell cell = level.grid().cell_at(point + shift); !level.is_solid(level.tile(cell)))
      return {cell, point};
  return position_at(level.grid(), point);
}

} // namespace detail

/// A snapshot of the tiles that an eye sees. Two open tiles see each other or neither does, cones
/// apart. It allocates only for a larger view than any before.
class TerrainSight {
public:
  /// Sees nothing until it looks.
  TerrainSight() = default;
  /// Looks at once.
  TerrainSight(const Terrain& level, Coord eye, const SightOptions& options = {}) {
    look(level, eye, options);
  }
  template <std::same_as<Vec2> Point>
  TerrainSight(const Terrain& level, Point eye, const SightOptions& options = {}) {
    look(level, eye, options);
  }

  /// Looks afresh. The eye's own tile is seen and never blocks; from outside the map nothing is
  /// seen. Bad options go through the failure point.
  void look(const Terrain& level, Coord eye, const SightOptions& options = {}) {
    options.validate().or_fail();
    grid_ = level.grid();
    eye_ = eye;
    if (!has_eye()) return;
    const std::int64_t reach = detail::squared_reach(options.radius);
    kind_ =
        options.angle >= full_turn && detail::NearView::covers(reach) ? Kind::close : Kind::wide;
    if (kind_ == Kind::close) return near_.run(level, eye, reach);
    light_.run(level, eye, reach, options.facing, options.angle);
  }

  /// The same from a `Vec2`, but it sees every tile, open or solid, that a ray can reach. From
  /// inside a solid tile, that is the only one.
  template <std::same_as<Vec2> Point>
  void look(const Terrain& level, Point eye, const SightOptions& options = {}) {
    options.validate().or_fail();
    grid_ = level.grid();
    const Position from = detail::position_on(level, eye);
    eye_ = level.tile(from.cell);
    kind_ = Kind::listed;
    cells_.clear();
    const auto see = [&](Cell cell) {
      if (cell != no_cell) cells_.push_back(cell);
    };
    if (level.is_solid(eye_)) return see(from.cell);
    detail::light_from(search_, level.maze(), from, options, see,
                       [&](Passage wall) { see(grid_.neighbour(wall.cell, wall.direction)); });
    detail::sorted_once<EightWayGrid>(cells_);
  }

  /// Whether a tile is seen.
  [[nodiscard]] bool sees(Coord tile) const {
    if (!has_eye() || grid_.cell(tile) == no_cell) return false;
    if (kind_ == Kind::listed)
      return std::binary_search(cells_.begin(), cells_.end(), grid_.cell(tile));
    return kind_ == Kind::close ? near_.is_lit(tile - eye_)
                                : tile == eye_ || light_.is_lit(tile - eye_);
  }

  /// Calls `visit(tile)` once for each tile that is seen, in no promised order.
  template <std::invocable<Coord> Visit>
  void for_each_tile(Visit&& visit) const {
    if (!has_eye()) return;
    if (kind_ == Kind::listed) {
      for (const Cell cell : cells_) visit(grid_.coord(cell));
      return;
    }
    if (kind_ == Kind::close)
      return near_.for_each_tile([&](Coord offset, bool is_lit) {
        if (is_lit) visit(eye_ + offset);
      });
    visit(Coord{eye_});
    for (const detail::LitStretch& lit : light_.stretches()) {
      Coord tile = eye_ + detail::ring_offset(lit.side, lit.depth, lit.column());
      for (int left = lit.end - lit.first; left > 0; --left) {
        visit(Coord{tile});
        tile = tile + detail::side_along[lit.side];
      }
    }
  }
  /// Those tiles as a list.
  [[nodiscard]] std::vector<Coord> tiles() const {
    std::vector<Coord> all;
    for_each_tile([&](Coord tile) { all.push_back(tile); });
    return all;
  }

  /// The same as cells of `Terrain::grid`, for `fog.look(sight.cells())`. They last until the next
  /// call.
  [[nodiscard]] std::span<const Cell> cells() & {
    if (!has_eye()) return {};
    if (kind_ == Kind::listed) return {cells_.data(), cells_.size()};
    const std::size_t size = kind_ == Kind::close ? list_near_cells() : list_far_cells();
    return {cells_.data(), size};
  }

private:
  // Which of `near_`, `light_` and `cells_` holds the view.
  enum class Kind : std::uint8_t { close, wide, listed };

  [[nodiscard]] bool has_eye() const { return grid_.cell(eye_) != no_cell; }

  std::size_t list_near_cells() {
    Cell* const out = cells_.at_least(detail::NearView::most_tiles);
    const Coord pitch{1, grid_.width()};
    const std::int64_t eye = grid_.cell(eye_);
    std::size_t size = 0;
    near_.for_each_tile([&](Coord offset, bool is_lit) {
      out[size] = static_cast<Cell>(eye + detail::whole_dot(offset, pitch));
      size += is_lit;
    });
    return size;
  }

  std::size_t list_far_cells() {
    // Writing whole batches, and a little too much, spares most stretches a loop.
    constexpr std::size_t batch = 8;
    std::size_t size = 1;
    for (const detail::LitStretch& lit : light_.stretches())
      size += static_cast<std::size_t>(lit.end - lit.first);
    Cell* out = cells_.at_least(size + batch > cells_.size() ? 2 * size + batch : 0);
    const Cell eye = *out++ = grid_.cell(eye_);
    const auto row = static_cast<Cell>(grid_.width());
    const Cell steps[] = {1, row, 0 - 1U, 0 - row, 1}; // [side] is outward, and [side + 1] along
    for (const detail::LitStretch& lit : light_.stretches()) {
      const Cell along = steps[lit.side + 1];
      Cell cell = eye + static_cast<Cell>(lit.depth) * steps[lit.side] +
                  static_cast<Cell>(lit.column()) * along;
      Cell* const end = out + (lit.end - lit.first);
      do {
        MAZELIB_UNROLL
        for (std::size_t index = 0; index < batch; ++index, cell += along) *out++ = cell;
      } while (out < end);
      out = end;
    }
    return size;
  }

  EightWayGrid grid_{1, 1};
  Coord eye_{-1, -1};
  Kind kind_ = Kind::listed;
  detail::NearView near_;
  detail::Shadowcast light_;
  detail::ViewSearch search_;
  detail::Buffer<Cell> cells_;
};

/// Whether a `TerrainSight` from one tile would see another, which may be solid. It costs the tiles
/// between them, and allocates nothing. Bad options go through the failure point.
[[nodiscard]] inline bool line_of_sight(const Terrain& level, Coord from, Coord to,
                                        const SightOptions& options = {}) {
  options.validate().or_fail();
  if (level.cell(from) == no_cell || level.cell(to) == no_cell) return false;
  if (detail::whole_dot(to - from, to - from) > detail::squared_reach(options.radius)) return false;
  bool seen = from == to;
  detail::for_each_first_beam(options.facing, options.angle, [&](detail::Beam beam) {
    seen = seen || detail::beam_lights(level, from, to, beam);
  });
  return seen;
}

/// Whether a ray from one `Vec2` reaches another, within a radius and a cone. What is inside a
/// solid tile or outside the map is hidden from everywhere else, but a wall's face is not.
template <std::same_as<Vec2> Point>
[[nodiscard]] bool line_of_sight(const Terrain& level, Point from, Point to,
                                 const SightOptions& options = {}) {
  return line_of_sight(level.maze(), detail::position_on(level, from),
                       detail::position_on(level, to), options);
}

} // namespace mazelib
