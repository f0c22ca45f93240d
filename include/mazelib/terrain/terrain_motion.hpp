// Rays and sliding among solid tiles. Both are those of the terrain's maze, from a plain point.
#pragma once

#include <mazelib/geometry/ray_cast.hpp>
#include <mazelib/geometry/slide.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <algorithm>
#include <optional>

namespace mazelib {

/// Where a ray met a solid tile, or the map's edge.
struct TileHit : RayHit {
  /// The tile that stopped it. If `outer` is true, it lies just outside the map.
  Coord tile;
};

/// The first solid tile within `reach`, in a direction of any length but 0. Touching a corner is a
/// hit. From inside a solid tile it hits that at once, and from outside the map nothing.
[[nodiscard]] inline std::optional<TileHit> cast_ray(const Terrain& level, Vec2 from,
                                                     Vec2 direction, double reach = unlimited) {
  const double size = length(direction);
  if (!(size > 0 && size < unlimited && reach >= 0)) return {};
  const EightWayGrid& grid = level.grid();
  const Vec2 way = direction / size;
  Position start{grid.cell_at(from), from};
  // A ray that rebounds from a hit starts on the wall's very face, and is not inside it.
  if (level.is_solid(level.tile(start.cell)))
    if (const Cell ahead = grid.cell_at(from + way * 1e-6); !level.is_solid(level.tile(ahead)))
      start.cell = ahead;
  if (start.cell == no_cell) return {};
  if (const Coord tile = level.tile(start.cell); level.is_solid(tile))
    return TileHit{{0, start, -way, {start.cell, EightWayGrid::east}}, tile};

  const std::optional<RayHit> hit = cast_ray(level.maze(), start, way, reach);
  if (!hit) return {};
  return TileHit{*hit, EightWayGrid::adjacent(level.tile(hit->wall.cell), hit->wall.direction)};
}

/// Where a circle ends that tries to move by `motion`, sliding along solid tiles. From inside one
/// it first steps out to the nearest open tile of the eight round it. With none, or outside the
/// map, it stays where it is.
[[nodiscard]] inline Vec2 slide(const Terrain& level, Vec2 from, Vec2 motion,
                                const SlideOptions& options = {}) {
  options.validate().or_fail();
  Position start = position_at(level.grid(), from);
  if (const Coord tile = level.tile(start.cell); start.cell != no_cell && level.is_solid(tile)) {
    const double play = (std::max)(0.5 - options.radius, 0.0);
    start.cell = no_cell;
    for (const Direction way : directions(level.grid())) {
      const Coord next = EightWayGrid::adjacent(tile, way);
      if (level.is_solid(next)) continue;
      const Vec2 middle = level.grid().centre(level.cell(next));
      const Vec2 spot = middle + Vec2{std::clamp(from.x - middle.x, -play, play),
                                      std::clamp(from.y - middle.y, -play, play)};
      if (start.cell == no_cell || length(spot - from) < length(start.point - from))
        start = {level.cell(next), spot};
    }
  }
  return slide(level.maze(), start, motion, options).point;
}

} // namespace mazelib
