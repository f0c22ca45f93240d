// Cells for enemies, keys and coins, chosen from a seed by a rule. Linear time.
#pragma once

#include <mazelib/navigate/distances.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace mazelib {

/// Which cells may be spawn points. The start, the exit and cells cut off from the start never are.
struct SpawnRule {
  /// Only cells with one passage.
  bool dead_ends_only = false;
  /// Only cells at least this many steps from the start.
  std::int64_t min_distance = 0;
  /// Only cells that no shortest route from the start to the exit passes.
  bool off_route = false;

  /// An error for a distance below 0 or above 2^30.
  Validity validate() const {
    return validate_range("the spawn points' min_distance", min_distance, 0, max_cells);
  }

  friend constexpr bool operator==(SpawnRule, SpawnRule) = default;
};

/// Every cell that fits the rule, in rising order. Filter it further for a rule of your own.
template <Topology T>
[[nodiscard]] std::vector<Cell> spawn_candidates(const Maze<T>& maze, Endpoints ends,
                                                 SpawnRule rule = {}) {
  rule.validate().or_fail();
  const auto from_start = distances(maze, ends.start);
  const std::uint32_t route = from_start[ends.exit];
  const bool avoid_route = rule.off_route && route != unreachable;
  const auto from_exit = avoid_route ? distances(maze, ends.exit) : CellMap<std::uint32_t>{};
  std::vector<Cell> cells(from_start.size());
  std::size_t count = 0;
  for (Cell cell = 0; cell < from_start.size(); ++cell) {
    const std::uint32_t steps = from_start[cell];
    if (steps == unreachable || cell == ends.start || cell == ends.exit) continue;
    // These tests would mispredict as branches.
    bool fits = steps >= rule.min_distance;
    if (rule.dead_ends_only) fits &= DirectionSet{mask_bytes(maze)[cell]}.is_single();
    if (avoid_route) fits &= steps + from_exit.begin()[cell] != route;
    cells[count] = cell;
    count += fits ? 1 : 0;
  }
  cells.resize(count);
  return cells;
}

/// `count` of the candidates, chosen uniformly; an error if there are too few. Asking for more
/// keeps the earlier ones.
template <class = void>
Result<std::vector<Cell>> spawn_points(std::vector<Cell> candidates, std::int64_t count,
                                       Seed seed) {
  const auto available = static_cast<Cell>(candidates.size());
  if (count < 0 || count > available)
    return Error{"cannot choose " + std::to_string(count) + " spawn points: the rule allows " +
                 std::to_string(available)};
  Random random{derive_seed(seed, "spawn")};
  for (Cell rank = 0; rank < count; ++rank)
    std::swap(candidates[rank], candidates[rank + random.below(available - rank)]);
  return detail::vector_of(
      detail::span_of<const Cell>(candidates.data(), static_cast<std::size_t>(count)));
}

/// `count` distinct cells that fit the rule, the same everywhere; an error if there are too few.
template <Topology T>
Result<std::vector<Cell>> spawn_points(const Maze<T>& maze, Endpoints ends, std::int64_t count,
                                       Seed seed, SpawnRule rule = {}) {
  if (const Validity valid = rule.validate(); !valid) return valid.error();
  return spawn_points(spawn_candidates(maze, ends, rule), count, seed);
}

} // namespace mazelib
