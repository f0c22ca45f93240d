// Every choice that makes a level, as plain data. build.hpp turns one into a maze.
#pragma once

#include <mazelib/generate/bridges.hpp>
#include <mazelib/generate/depth_first.hpp>
#include <mazelib/generate/growing_tree.hpp>
#include <mazelib/generate/rooms.hpp>
#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/detail/mask_runs.hpp>
#include <mazelib/recipe/detail/slow_shapes.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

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
  /// What the maze keeps through every pass: see `make_symmetric`.
  Symmetry symmetry = Symmetry::none;
  /// One path through every cell, which winds as the algorithm does: see `Unicursal`.
  bool unicursal = false;
  /// Joins the parts of the mask: see `bridged_mask`.
  bool bridges = false;
  /// The pass between `prune` and `braid`: the share of crossings, of those that fit. See `weave`.
  Share weave = 0;

  /// The error that `build` would give. A limit below `max_cells` bounds the work too. With none,
  /// the symmetry of a large mask is left for `build` to check.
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

inline AnyGrid unmasked_grid(const Recipe& recipe) {
  return {
      recipe.shape, recipe.width, recipe.height, {.wrap = recipe.wrap, .floors = recipe.floors}};
}

// One floor, with no bridges. Neither changes which symmetries a mask has.
inline AnyGrid mask_parts(const Recipe& recipe) {
  return {
      recipe.shape, recipe.width, recipe.height, {MaskRuns::as_bits(*recipe.mask), recipe.wrap}};
}

inline AnyGrid masked_grid(const Recipe& recipe) {
  GridOptions options{.wrap = recipe.wrap, .floors = recipe.floors};
  if (recipe.mask) options.mask = MaskRuns::as_bits(*recipe.mask);
  if (recipe.mask && recipe.bridges) {
    const AnyGrid parts = mask_parts(recipe);
    const Result<Mirror> mirror = Mirror::create(parts, recipe.symmetry);
    if (mirror) options.mask = bridged_mask(parts, *mirror);
  }
  return {recipe.shape, recipe.width, recipe.height, std::move(options)};
}

inline Validity validate_size(const AnyGrid& grid, std::int64_t cell_limit) {
  if (Validity valid = grid.validate(); !valid || grid.index_count() <= cell_limit) return valid;
  return Error{"size " + std::to_string(grid.size().x) + "x" + std::to_string(grid.size().y) +
               " is too large: it makes " + std::to_string(grid.index_count()) +
               " cells, and the limit here is " + std::to_string(cell_limit)};
}

// What the masked grid would say, without the cost of making it.
inline Validity validate_mask(const Recipe& recipe, const AnyGrid& grid) {
  if (!recipe.mask) return {};
  const std::int64_t width = grid.width();
  if (recipe.mask->width() != width || recipe.mask->height() != grid.height())
    return masked_grid(recipe).validate();
  // An inner ring has cells in only the first places of its row.
  const auto has_cell = [&](Cell first, Cell end) {
    return grid.cell(first % width, first / width) != no_cell || (end - 1) / width > first / width;
  };
  return MaskRuns::any_run(*recipe.mask, has_cell) ? Validity{} : empty_mask();
}

inline Validity validate_carving(const Recipe& recipe, const AnyGrid& grid) {
  if (recipe.algorithm > AlgorithmKind::division ||
      recipe.endpoints.placement > Placement::centre || recipe.symmetry > Symmetry::turn)
    return Error{"unknown algorithm, placement or symmetry"};
  if (recipe.bridges && !recipe.mask) return Error{"bridges are an option of a mask only"};
  if (recipe.algorithm != AlgorithmKind::depth_first && recipe.depth_first != DepthFirst{})
    return Error{"straightness and bias are options of the dfs algorithm only"};
  if (recipe.algorithm != AlgorithmKind::growing_tree && recipe.growing_tree != GrowingTree{})
    return Error{"newest is an option of the growing-tree algorithm only"};
  return first_error(recipe.depth_first.validate(), recipe.growing_tree.validate(),
                     validate_range("the bias direction", recipe.depth_first.bias_direction, 0,
                                    grid.direction_count() - 1),
                     recipe.rooms.validate(), validate_range("prune", recipe.prune, 0, whole_share),
                     validate_range("braid", recipe.braid, 0, whole_share),
                     validate_range("loops", recipe.loops, 0, whole_share));
}

inline Validity validate_given_ends(const Recipe& recipe, const AnyGrid& grid) {
  const EndpointOptions& ends = recipe.endpoints;
  for (const Cell cell : {ends.start, ends.exit})
    if (cell != no_cell &&
        (!grid.contains(cell) || (recipe.mask && !recipe.bridges &&
                                  !recipe.mask->at(grid.coord(cell).x, grid.coord(cell).y))))
      return Error{std::string{cell == ends.start ? "the start " : "the exit "} +
                   std::to_string(cell) + " is not a cell of the maze"};
  if (ends.start != ends.exit || ends.start == no_cell) return {};
  return Error{"the start and the exit must be different cells"};
}

inline Validity validate_unicursal(const Recipe& recipe, const AnyGrid& grid) {
  if (!recipe.unicursal) return {};
  if (recipe.shape > GridShape::pointy_hex || recipe.mask || !grid.is_bare())
    return Error{
        "a unicursal maze needs the shape rect, hex or pointy-hex, with no mask, wrap or floors"};
  if (recipe.symmetry != Symmetry::none ||
      recipe.rooms.count + recipe.prune + recipe.braid + recipe.loops > 0)
    return Error{"a unicursal maze is one path through every cell, so it cannot have symmetry, "
                 "rooms, prune, braid or loops"};
  const EndpointOptions& ends = recipe.endpoints;
  if (ends.placement <= Placement::longest_path && ends.start == no_cell && ends.exit == no_cell)
    return {};
  return Error{
      "a unicursal maze starts and ends where its path does, so its ends cannot be placed"};
}

inline Validity validate_weave(const Recipe& recipe, const AnyGrid& grid) {
  if (recipe.weave == 0) return {};
  if (recipe.unicursal) return Error{"a weave cannot be unicursal"};
  if (recipe.symmetry != Symmetry::none) return Error{"a weave cannot have symmetry"};
  return first_error(validate_range("weave", recipe.weave, 0, whole_share), validate_squares(grid));
}

inline Validity validate_symmetry(const Recipe& recipe, const AnyGrid& grid,
                                  std::int64_t cell_limit) {
  if (recipe.symmetry == Symmetry::none) return {};
  if (recipe.mask) {
    // A short string can spell a huge mask, which reading it must not have to look through.
    if (cell_limit >= max_cells && grid.width() * grid.height() > 1 << 14) return {};
    return first_error(Mirror::create(mask_parts(recipe), recipe.symmetry));
  }
  const std::string name{symmetry_names[static_cast<unsigned>(recipe.symmetry)]};
  // All that matters of a side is whether it is 1, even or odd.
  const auto fits = [&](Coord size) {
    const auto least = [](std::int64_t side) { return (std::min)(side, 2 + side % 2); };
    const AnyGrid sample{recipe.shape, least(size.x), least(size.y), {.wrap = recipe.wrap}};
    return static_cast<bool>(Mirror::create(sample, recipe.symmetry));
  };
  const auto spelt = [](Coord size) {
    return std::to_string(size.x) + "x" + std::to_string(size.y);
  };
  const Coord size = grid.size();
  if (fits(size)) return {};
  const std::int64_t wider = recipe.shape == GridShape::polar && size.x == 1 ? 5 : 1;
  for (const Coord more : {Coord{wider, 0}, Coord{0, 1}, Coord{wider, 1}})
    if (fits(size + more))
      return Error{"this shape lacks the symmetry " + name + " at size " + spelt(size) +
                   ", but has it at " + spelt(size + more)};
  return Error{std::string{"this shape "} + (recipe.wrap == Wrap::none ? "" : "with this wrap ") +
               "lacks the symmetry " + name + " at any size: choose another shape or symmetry"};
}

// Bounds the steps that a shape adds to carving, each of which takes 1 to 3 ns. A mask is surveyed
// only if it has enough cells to matter.
inline Validity validate_work(const Recipe& recipe, const AnyGrid& grid, std::int64_t cell_limit) {
  if (cell_limit >= max_cells) return {};
  const std::int64_t steps = (std::int64_t{1} << 30) + 64 * cell_limit;
  const auto cells = [&] {
    return recipe.bridges ? std::int64_t{grid.index_count()} : recipe.mask->count() * recipe.floors;
  };
  const auto survey = [&] { return survey_islands(masked_grid(recipe)); };
  if (recipe.algorithm == AlgorithmKind::hunt_and_kill) {
    const std::int64_t indices = 128 * steps;
    if (!recipe.mask || cells() * grid.index_count() <= indices ||
        survey().indices_spanned <= indices)
      return {};
    return Error{"hunt-and-kill would take too long on a mask of so many islands: choose another "
                 "algorithm, such as dfs"};
  }
  const bool covers = recipe.algorithm == AlgorithmKind::aldous_broder;
  if (!covers && recipe.algorithm != AlgorithmKind::wilson) return {};
  // A move tries every direction, though a triangle has half of them. Covering is there and back.
  const std::int64_t moves = steps / grid.direction_count() /
                             (recipe.shape == GridShape::triangle ? 2 : 1) / (covers ? 2 : 1);
  if (recipe.mask ? cells() * cells() <= moves || survey().crossing_moves <= moves
                  : crossing_moves(grid) <= moves)
    return {};
  return Error{std::string{covers ? "aldous-broder" : "wilson"} +
               " would take too long on so long and thin a " + (recipe.mask ? "mask" : "shape") +
               ": make it shorter, or choose another algorithm, such as kruskal"};
}

// `grid` is the recipe's, without its mask.
inline Validity validate_recipe(const Recipe& recipe, const AnyGrid& grid,
                                std::int64_t cell_limit) {
  return first_error(
      validate_size(grid, cell_limit), [&] { return validate_mask(recipe, grid); },
      [&] { return validate_carving(recipe, grid); },
      [&] { return validate_given_ends(recipe, grid); },
      [&] { return validate_weave(recipe, grid); },
      [&] { return validate_unicursal(recipe, grid); },
      [&] { return validate_symmetry(recipe, grid, cell_limit); },
      [&] { return validate_work(recipe, grid, cell_limit); });
}

} // namespace detail

inline Validity Recipe::validate(std::int64_t cell_limit) const {
  return detail::validate_recipe(*this, detail::unmasked_grid(*this), cell_limit);
}

/// The grid of a recipe, or the error of any of its parts. Holes count towards the limit.
inline Result<AnyGrid> grid_of(const Recipe& recipe, std::int64_t cell_limit = max_cells) {
  AnyGrid grid = detail::unmasked_grid(recipe);
  if (const Validity valid = detail::validate_recipe(recipe, grid, cell_limit); !valid)
    return valid.error();
  if (recipe.mask) return detail::masked_grid(recipe);
  return grid;
}

} // namespace mazelib
