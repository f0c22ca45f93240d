// What text and pictures show on a terrain besides its tiles.
#pragma once

#include <mazelib/core/kept_span.hpp>
#include <mazelib/play/fog.hpp>
#include <mazelib/terrain/route.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <concepts>
#include <optional>

namespace mazelib {

/// What is drawn on a terrain. Whatever lies outside the map is left out.
struct TerrainMarks {
  Route route{};
  /// Without it: the route's first tile.
  std::optional<Coord> start{};
  /// Without any: the route's last tile.
  KeptSpan<Coord> goals{};
  std::optional<Coord> player{};
  /// Hides the tiles that it hides, and dims those out of view, but not the marks. It is borrowed.
  const Fog* fog = nullptr;
};

namespace detail {

enum class TileMark : std::uint8_t { goal, start, player };

// Calls `visit(tile, mark)` from the bottom up.
template <std::invocable<Coord, TileMark> Visit>
void for_each_mark(const Terrain& level, const TerrainMarks& marks, Visit visit) {
  const auto put = [&](std::optional<Coord> tile, TileMark mark) {
    if (tile && level.cell(*tile) != no_cell) visit(*tile, mark);
  };
  for (const Coord goal : marks.goals) put(goal, TileMark::goal);
  if (marks.route && marks.goals.empty()) put(marks.route.points().back(), TileMark::goal);
  put(marks.route && !marks.start ? marks.route.points().front() : marks.start, TileMark::start);
  put(marks.player, TileMark::player);
}

} // namespace detail
} // namespace mazelib
