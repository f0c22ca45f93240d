// Random levels, and the slow, plain way to search them: Dijkstra on real numbers.
#pragma once

#include <mazelib/navigate/cost.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

namespace terrain_support {

using namespace mazelib;

inline constexpr TerrainOptions every_rule[] = {
    {}, {.moves = Moves::four}, {.corners = CornerRule::one_open}, {.corners = CornerRule::any}};

inline Coord random_tile(const Terrain& level, Random& random) {
  const std::int64_t x = random.below(static_cast<std::uint32_t>(level.width()));
  return {x, random.below(static_cast<std::uint32_t>(level.height()))};
}

// Scattered rocks and straight walls.
inline Terrain random_level(Coord size, Share rocks, TerrainOptions options, Random& random) {
  Terrain level{size.x, size.y, [&](auto, auto) { return random.chance(rocks); }, options};
  for (int walls = 0; walls < 3; ++walls) {
    const Coord along = random.chance(500) ? Coord{1, 0} : Coord{0, 1};
    Coord at = random_tile(level, random);
    for (std::uint32_t left = random.below(14); left > 0; --left, at = at + along)
      level.set_solid(at, true);
  }
  return level;
}

struct Oracle {
  const Terrain& level;
  std::int64_t size = 1;
  double turn_cost = 0;
  std::function<std::optional<std::uint32_t>(Passage, Cell)> callback = UnitCost{};

  [[nodiscard]] bool fits(Coord at) const {
    for (std::int64_t index = 0; index < size * size; ++index)
      if (level.is_solid(at + Coord{index % size, index / size})) return false;
    return true;
  }

  [[nodiscard]] std::optional<double> step_cost(Coord from, Coord to) const {
    const Coord move = to - from;
    if (std::max(std::abs(move.x), std::abs(move.y)) != 1 || !fits(from) || !fits(to)) return {};
    if (move.x != 0 && move.y != 0) {
      int open = 0;
      for (const Coord beside : {Coord{from.x, to.y}, Coord{to.x, from.y}})
        open += step_cost(from, beside) && step_cost(beside, to) ? 1 : 0;
      const auto [moves, corners] = level.options();
      if (moves == Moves::four || (corners == CornerRule::both_open && open < 2) ||
          (corners == CornerRule::one_open && open < 1))
        return {};
    }
    std::int64_t ground = 0;
    for (std::int64_t index = 0; index < size * size; ++index) {
      const Coord tile = to + Coord{index % size, index / size};
      if (tile.x < from.x || tile.y < from.y || tile.x >= from.x + size || tile.y >= from.y + size)
        ground = std::max(ground, level.cost(tile));
    }
    unsigned way = 0;
    while (EightWayGrid::adjacent(from, to_direction(way)) != to) ++way;
    const auto times = callback({level.cell(from), to_direction(way)}, level.cell(to));
    if (!times) return {};
    return std::hypot(move.x, move.y) * static_cast<double>(ground * *times);
  }

  // The least cost of getting to each tile that can be reached.
  [[nodiscard]] std::map<Cell, double> costs_from(Coord start) const {
    constexpr unsigned no_heading = 8;
    std::map<Cell, double> best;
    std::vector<std::array<bool, 9>> done(level.grid().index_count());
    std::set<std::tuple<double, Cell, unsigned>> open;
    if (fits(start)) open.emplace(0, level.cell(start), no_heading);
    while (!open.empty()) {
      const auto [cost, cell, heading] = open.extract(open.begin()).value();
      if (std::exchange(done[cell][heading], true)) continue;
      best.emplace(cell, cost);
      for (unsigned way = 0; way < 8; ++way) {
        const Coord to = EightWayGrid::adjacent(level.tile(cell), to_direction(way));
        const double turn = heading == no_heading || heading == way ? 0 : turn_cost;
        if (const auto price = step_cost(level.tile(cell), to))
          open.emplace(cost + *price + turn, level.cell(to), turn_cost > 0 ? way : no_heading);
      }
    }
    return best;
  }

  // What it costs to walk these tiles; nothing if a step cannot be made.
  [[nodiscard]] std::optional<double> walk(const std::vector<Coord>& tiles) const {
    double total = 0;
    for (std::size_t index = 1; index < tiles.size(); ++index) {
      const auto price = step_cost(tiles[index - 1], tiles[index]);
      if (!price) return {};
      total += *price;
      if (index > 1 && tiles[index] - tiles[index - 1] != tiles[index - 1] - tiles[index - 2])
        total += turn_cost;
    }
    return total;
  }
};

// A few doors, some of them one way, and some dear tiles.
inline std::optional<std::uint32_t> doors_and_traps(Passage passage, Cell cell) {
  const Seed dice = derive_seed(cell, 1) % 40;
  if (dice == 0 || (dice < 4 && passage.direction < 4)) return std::nullopt;
  return dice == 4 ? 6 : 1;
}

} // namespace terrain_support
