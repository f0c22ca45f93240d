// Every choice that makes a level, as plain data. build.hpp turns one into a maze.
#pragma once

#include <mazelib/generate/depth_first.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/rooms.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace mazelib {

/// The carving algorithms, as a choice made at run time.
enum class AlgorithmKind : std::uint8_t {
  depth_first,
  kruskal,
  prim,
  wilson,
  aldous_broder,
  hunt_and_kill,
  growing_tree,
  eller,
  sidewinder,
  binary_tree,
  division
};

/// All that a level follows from. Shares are in thousandths, and a pass at 0 does not run.
struct Recipe {
  /// The shape of the cells.
  GridShape shape = GridShape::rect;
  /// Cells in a row; for `polar`, cells in the first ring.
  std::int64_t width = 10;
  /// Cells in a column; for `polar`, the number of rings.
  std::int64_t height = 10;
  /// What the carving and every pass draw from.
  Seed seed = 0;
  /// How the maze is carved.
  AlgorithmKind algorithm = AlgorithmKind::depth_first;
  /// The options of `depth_first`; another algorithm must leave them alone.
  DepthFirst depth_first{};
  /// The options of `growing_tree`; another algorithm must leave them alone.
  GrowingTree growing_tree{};
  /// As wide and as high as the grid; `fit_mask` makes one from any picture.
  std::optional<Mask> mask{};
  /// The edges that are joined.
  Wrap wrap = Wrap::none;
  /// How many floors; with 1 there are no stairs.
  std::int64_t floors = 1;
  /// The first pass: see `add_rooms`.
  RoomOptions rooms{};
  /// The second pass: the share of cells that are walled up.
  Share prune = 0;
  /// The third pass: the share of dead ends that are removed.
  Share braid = 0;
  /// The last pass: the share of walls that are opened.
  Share loops = 0;
  /// How the start and the exit are placed, after the passes.
  EndpointOptions endpoints{};

  /// The error that `build` would give.
  Validity validate(std::int64_t cell_limit = max_cells) const;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// A maze with its start and exit.
struct Level {
  /// The grid and its passages.
  Maze<AnyGrid> maze;
  /// Connected, and different whenever the maze has a passage.
  Endpoints ends;

  friend bool operator==(const Level&, const Level&) = default;
};

namespace detail {

inline Validity validate_grid(const AnyGrid& grid, std::int64_t cell_limit) {
  if (Validity valid = grid.validate(); !valid || grid.index_count() <= cell_limit) return valid;
  return Error{"size " + std::to_string(grid.size().x) + "x" + std::to_string(grid.size().y) +
               " is too large: it makes " + std::to_string(grid.index_count()) +
               " cells, and the limit here is " + std::to_string(cell_limit)};
}

inline Validity validate_carving(const Recipe& recipe, const AnyGrid& grid) {
  if (recipe.algorithm > AlgorithmKind::division ||
      recipe.endpoints.placement > Placement::opposite_corners)
    return Error{"unknown algorithm or placement"};
  if (recipe.algorithm != AlgorithmKind::depth_first && recipe.depth_first != DepthFirst{})
    return Error{"straightness and bias are options of the dfs algorithm only"};
  if (recipe.algorithm != AlgorithmKind::growing_tree && recipe.growing_tree != GrowingTree{})
    return Error{"newest is an option of the growing-tree algorithm only"};
  for (const Validity& valid :
       {recipe.depth_first.validate(), recipe.growing_tree.validate(),
        validate_range("the bias direction", recipe.depth_first.bias_direction, 0,
                       grid.direction_count() - 1),
        recipe.rooms.validate(), validate_range("prune", recipe.prune, 0, whole_share),
        validate_range("braid", recipe.braid, 0, whole_share),
        validate_range("loops", recipe.loops, 0, whole_share)})
    if (!valid) return valid;
  return {};
}

} // namespace detail

/// The grid of a recipe, or the error of any of its parts. Holes count towards the limit.
inline Result<AnyGrid> grid_of(const Recipe& recipe, std::int64_t cell_limit = max_cells) {
  AnyGrid grid{
      recipe.shape, recipe.width, recipe.height, {recipe.mask, recipe.wrap, recipe.floors}};
  if (const Validity valid = detail::validate_grid(grid, cell_limit); !valid) return valid.error();
  if (const Validity valid = detail::validate_carving(recipe, grid); !valid) return valid.error();
  return grid;
}

inline Validity Recipe::validate(std::int64_t cell_limit) const {
  const Result<AnyGrid> grid = grid_of(*this, cell_limit);
  return grid ? Validity{} : grid.error();
}

} // namespace mazelib
