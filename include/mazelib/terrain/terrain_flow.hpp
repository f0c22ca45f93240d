// One search that serves a whole crowd on a terrain. 27 bytes a tile, and an update costs only the
// tiles that it reaches.
#pragma once

#include <mazelib/core/kept_span.hpp>
#include <mazelib/crowd/detail/ground.hpp>
#include <mazelib/geometry/side_geometry.hpp>
#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/terrain/detail/step_prices.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace mazelib {

/// Who follows a `TerrainFlow`, and how far it spreads.
struct FlowOptions {
  /// The unit is this many tiles across and down, and is named by its top left one.
  std::int64_t unit_size = 1;
  /// Tiles whose route costs more are left out.
  double range = unlimited;

  /// An error for a size below 1.
  Validity validate() const { return detail::validate_unit_size(unit_size); }
};

/// A snapshot of the cheapest way from every tile to a goal, by the terrain's costs.
class TerrainFlow {
public:
  /// A field to `update` later.
  TerrainFlow() = default;

  /// The field toward one tile, or the cheapest to reach of several. A goal that the unit does not
  /// fit on is left out. `cost(passage, cell)` multiplies a step's cost, or blocks it. Bad options
  /// go through the failure point.
  template <CostFunction F = UnitCost>
  TerrainFlow(const Terrain& level, Coord goal, const FlowOptions& options = {}, F&& cost = {}) {
    update(level, goal, options, cost);
  }
  template <CostFunction F = UnitCost>
  TerrainFlow(const Terrain& level, const KeptSpan<Coord>& goals, const FlowOptions& options = {},
              F&& cost = {}) {
    update(level, goals, options, cost);
  }

  /// Makes the field afresh. It allocates only for a larger terrain than before.
  template <CostFunction F = UnitCost>
  void update(const Terrain& level, Coord goal, const FlowOptions& options = {}, F&& cost = {}) {
    update(level, KeptSpan<Coord>{goal}, options, cost);
  }
  template <CostFunction F = UnitCost>
  void update(const Terrain& level, const KeptSpan<Coord>& goals, const FlowOptions& options = {},
              F&& cost = {}) {
    options.validate().or_fail();
    grid_ = level.grid();
    unit_size_ = options.unit_size;

    const detail::StepPrices prices{level, unit_size_, cost};
    // The search comes from the tile that a step leads to, so the unit may not fit where it begins.
    const auto price = [&](Passage passage, Cell next) -> Cost {
      if (unit_size_ > 1 &&
          !can_step(level, level.tile(next), EightWayGrid::opposite(passage.direction)))
        return std::nullopt;
      return prices(passage, next);
    };
    const double range = options.range * detail::straight_length;
    field_.spread(level.maze(), UsableGoals{level, goals, options}, price,
                  range >= 0 && range < 1e18 ? static_cast<std::uint64_t>(range) : UINT64_MAX,
                  detail::grain_of(level));
  }

  /// The tile one step closer; `tile` itself on a goal, if none is in range, or if a wall has been
  /// built in the way.
  [[nodiscard]] Coord next_tile(const Terrain& level, Coord tile) const {
    const std::optional<Direction> way = field_.next_direction(grid_.cell(tile));
    return way && can_step(level, tile, *way) ? EightWayGrid::adjacent(tile, *way) : tile;
  }

  /// What the route from a tile costs; empty if no goal is in range.
  [[nodiscard]] std::optional<double> cost(Coord tile) const {
    const Cell cell = grid_.cell(tile);
    if (field_.distance(cell) == unreachable) return std::nullopt;
    return static_cast<double>(field_.cost(cell)) / detail::straight_length;
  }

  /// The same field by the cells of `Terrain::maze`, for the steps to a goal and the cells in
  /// range, which are in order only to within a step.
  [[nodiscard]] const FlowField& field() const& { return field_; }

private:
  friend detail::Ground<Terrain>;

  struct UsableGoals {
    const Terrain& level;
    const KeptSpan<Coord>& tiles;
    const FlowOptions& options;

    template <std::invocable<Cell> Visit>
    void for_each(const EightWayGrid& grid, Visit visit) const {
      for (const Coord tile : tiles)
        if (level.fits(tile, options.unit_size) && options.range >= 0) visit(grid.cell(tile));
    }
  };

  [[nodiscard]] bool can_step(const Terrain& level, Coord from, Direction way) const {
    UnitCost no_doors;
    return detail::StepPrices{level, unit_size_, no_doors}.of_step(from, way) > 0;
  }

  FlowField field_;
  EightWayGrid grid_{1, 1};
  std::int64_t unit_size_ = 1;
};

} // namespace mazelib
