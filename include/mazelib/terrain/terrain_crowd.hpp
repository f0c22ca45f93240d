// Lets a `Crowd` walk on a `Terrain`, by a `TerrainFlow`, a `Route` or the tiles' costs.
#pragma once

#include <mazelib/crowd/crowd.hpp>
#include <mazelib/terrain/route.hpp>
#include <mazelib/terrain/terrain_flow.hpp>
#include <mazelib/terrain/terrain_motion.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace mazelib {

/// The position at a tile's middle. Outside the map its cell is `no_cell`.
[[nodiscard]] inline Position position_of(const Terrain& level, Coord tile) {
  return position_of(level.grid(), level.cell(tile));
}

/// The position of a point. Outside the map its cell is `no_cell`.
[[nodiscard]] inline Position position_at(const Terrain& level, Vec2 point) {
  return position_at(level.grid(), point);
}

template <>
struct detail::Ground<Terrain> {
  using Field = TerrainFlow;
  using Route = mazelib::Route;

  const Terrain& level;
  const Maze<EightWayGrid>& maze = level.maze();

  // A flow names a large unit by its top left tile, and a crowd by the one under its middle.
  struct Guide {
    const TerrainFlow& flow;

    [[nodiscard]] std::uint32_t distance(Cell cell) const {
      return flow.field_.distance(top_left(cell));
    }
    [[nodiscard]] std::optional<Direction> next_direction(Cell cell) const {
      return flow.field_.next_direction(top_left(cell));
    }
    // The middle of an even size is a corner, so there are four to choose from.
    [[nodiscard]] Cell top_left(Cell cell) const {
      const std::int64_t size = flow.unit_size_;
      if (size == 1) return cell;
      Cell best = no_cell;
      for (std::int64_t y = (size - 1) / 2; y <= size / 2; ++y)
        for (std::int64_t x = (size - 1) / 2; x <= size / 2; ++x)
          if (const Cell other = flow.grid_.cell(flow.grid_.coord(cell) - Coord{x, y});
              flow.field_.distance(other) < flow.field_.distance(best))
            best = other;
      return best;
    }
  };

  [[nodiscard]] std::vector<Cell> cells_of(const Route& route) const {
    std::vector<Cell> cells;
    route.for_each_tile([&](Coord tile) { cells.push_back(level.cell(tile)); });
    return cells;
  }

  [[nodiscard]] auto prices() const {
    return [this](Passage passage, Cell next) {
      UnitCost no_doors;
      return StepPrices{level, 1, no_doors}(passage, next);
    };
  }
  static constexpr std::uint32_t least_price = straight_length;

  // Changes with every edit.
  [[nodiscard]] std::uint64_t edits() const { return TerrainParts::version(level); }

  // A tower's own tile is no hindrance: from a solid one it is just past the edge, if that is open.
  [[nodiscard]] Position muzzle(Position from, Vec2 line) const {
    if (from.cell == no_cell || !level.is_solid(level.tile(from.cell)) || line == Vec2{})
      return from;
    const Vec2 way = line / length(line);
    const double depth =
        way_out(level.grid(), level.grid().sides(from.cell), from.point, way).distance;
    const Position edge = position_at(level, from.point + way * (depth + 1e-6));
    return level.is_solid(level.tile(edge.cell)) ? from : edge;
  }
  [[nodiscard]] std::optional<TileHit> first_wall(Position from, Vec2 way, double reach) const {
    return cast_ray(level, from.point, way, reach);
  }
  [[nodiscard]] Position freed(Position at, double radius) const {
    at = settled(maze, at);
    const Position clear = position_at(level, slide(level, at.point, {}, {.radius = radius}));
    return clear.cell == no_cell ? at : clear;
  }
};

} // namespace mazelib
