// Finds the seed that gives a recipe a wanted difficulty. A search shares nothing with any other,
// so callers run parts of a range on their own threads and merge the results.
#pragma once

#include <mazelib/navigate/statistics.hpp>
#include <mazelib/recipe/build.hpp>
#include <mazelib/recipe/names.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>

namespace mazelib {

/// The figure of `Statistics` that a search goes by.
enum class Measure : std::uint8_t {
  difficulty,
  route_length,
  route_junctions,
  dead_ends,
  junctions
};

/// Which of the seeds that meet a target is taken. Ties go to the lowest seed.
enum class Pick : std::uint8_t {
  first,   ///< the lowest seed, where the search stops
  highest, ///< the one with the highest figure
  lowest   ///< the one with the lowest figure
};

/// What a search looks for. Every maze meets the default bounds.
struct Target {
  /// The figure that the bounds and the pick go by.
  Measure measure = Measure::difficulty;
  /// The lowest figure that meets the target.
  std::int64_t at_least = 0;
  /// The highest figure that meets the target.
  std::int64_t at_most = (std::numeric_limits<std::int64_t>::max)();
  /// Which seed is taken when several meet it.
  Pick pick = Pick::first;

  /// An error unless the bounds are in order and not negative.
  Validity validate() const {
    if (measure > Measure::junctions || pick > Pick::lowest)
      return Error{"unknown measure or pick"};
    if (at_least >= 0 && at_least <= at_most) return {};
    return Error{"the target is " + std::to_string(at_least) + " to " + std::to_string(at_most) +
                 ", but its bounds must be in order and not negative"};
  }
};

/// `count` seeds, rising from `first`.
struct SeedRange {
  /// The lowest seed.
  Seed first = 0;
  /// How many seeds.
  std::uint64_t count = 0;

  /// An error for a range that is empty or runs past the last seed.
  Validity validate() const {
    if (count == 0) return Error{"there are no seeds to search"};
    if (count - 1 <= ~first) return {};
    return Error{std::to_string(count) + " seeds from " + std::to_string(first) +
                 " run past the last seed, 18446744073709551615"};
  }
};

/// The seed that a search chose.
struct Finding {
  /// To put in the recipe.
  Seed seed = 0;
  /// Its figure, by the target's measure.
  std::int64_t value = 0;
  /// False when no seed met the target; this one then came nearest.
  bool meets_target = false;

  friend constexpr bool operator==(Finding, Finding) = default;
};

/// The figure that a measure names.
constexpr std::int64_t measured(const Statistics& found, Measure measure) {
  switch (measure) {
  case Measure::route_length: return found.route_length;
  case Measure::route_junctions: return found.route_junctions;
  case Measure::dead_ends: return found.dead_ends;
  case Measure::junctions: return found.junctions;
  default: return found.difficulty;
  }
}

/// What one search over the seeds of two would have found, whatever their order.
constexpr Finding merge(const Finding& one, const Finding& other, const Target& target) {
  const auto rank = [&](const Finding& finding) {
    // Figures and bounds are never negative, and one that is must not overflow.
    const auto figure = [](std::int64_t number) { return (std::max)(number, std::int64_t{0}); };
    const std::int64_t value = figure(finding.value);
    const std::int64_t miss =
        figure((std::max)(figure(target.at_least) - value, value - figure(target.at_most)));
    const std::int64_t order = target.pick == Pick::highest ? -value : value;
    return std::tuple{miss, target.pick == Pick::first ? 0 : order, finding.seed};
  };
  return rank(other) < rank(one) ? other : one;
}

/// Tries the recipe with each seed of the range in place of its own, in one maze and workspace.
/// The limit is that of `build`, for each seed.
template <class = void>
Result<Finding> search(const Recipe& recipe, SeedRange seeds, const Target& target,
                       std::int64_t cell_limit = max_cells) {
  if (const Validity valid = detail::first_error(seeds.validate(), target.validate()); !valid)
    return valid.error();
  const Result<AnyGrid> grid = grid_of(recipe, cell_limit);
  if (!grid) return grid.error();
  const Result<Mirror> mirror = Mirror::create(*grid, recipe.symmetry);
  if (!mirror) return mirror.error();
  return detail::with_blank_maze(*grid, [&](auto maze) {
    Workspace workspace;
    detail::Census census;
    const auto measure = [&](const auto& made, Endpoints ends) {
      return measured(census.take(made, ends, target.measure == Measure::difficulty),
                      target.measure);
    };
    const auto value_of = [&](Seed seed) {
      if (detail::is_plain(recipe))
        return measure(maze, detail::carve_with_ends(maze, recipe, seed, workspace));
      const auto woven = detail::remake(maze, *grid, recipe, *mirror, seed, workspace);
      return woven ? measure(*woven, place_endpoints(*woven, recipe.endpoints, *mirror))
                   : measure(maze, place_endpoints(maze, recipe.endpoints, *mirror));
    };
    Finding best;
    for (std::uint64_t index = 0; index < seeds.count; ++index) {
      const Seed seed = seeds.first + index;
      const std::int64_t value = value_of(seed);
      const Finding finding{seed, value, value >= target.at_least && value <= target.at_most};
      best = index == 0 ? finding : merge(best, finding, target);
      if (best.meets_target && target.pick == Pick::first) break;
    }
    return best;
  });
}

namespace detail {

template <>
struct Names<Measure> {
  static constexpr const char* kind = "measure";
  static constexpr std::string_view list[] = {"difficulty", "route-length", "route-junctions",
                                              "dead-ends", "junctions"};
};

} // namespace detail
} // namespace mazelib
