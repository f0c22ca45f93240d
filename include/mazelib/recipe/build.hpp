// From a recipe to a level. A unit that calls build() compiles every algorithm, which takes a few
// seconds, so call it from one.
#pragma once

#include <mazelib/generate/aldous_broder.hpp>
#include <mazelib/generate/binary_tree.hpp>
#include <mazelib/generate/braid.hpp>
#include <mazelib/generate/division.hpp>
#include <mazelib/generate/eller.hpp>
#include <mazelib/generate/generate.hpp>
#include <mazelib/generate/hunt_and_kill.hpp>
#include <mazelib/generate/kruskal.hpp>
#include <mazelib/generate/loops.hpp>
#include <mazelib/generate/prim.hpp>
#include <mazelib/generate/prune.hpp>
#include <mazelib/generate/sidewinder.hpp>
#include <mazelib/generate/symmetric.hpp>
#include <mazelib/generate/unicursal.hpp>
#include <mazelib/generate/weave.hpp>
#include <mazelib/generate/wilson.hpp>
#include <mazelib/navigate/detail/carved_ends.hpp>
#include <mazelib/recipe/detail/tabulated_grid.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <cstdint>
#include <optional>
#include <utility>

namespace mazelib {
namespace detail {

template <Topology T>
void carve_recipe(Maze<T>& maze, const Recipe& recipe, Seed seed, Workspace& workspace) {
  const auto with = [&](const auto& algorithm) { carve(maze, seed, workspace, algorithm); };
  switch (recipe.algorithm) {
  case AlgorithmKind::depth_first: return with(recipe.depth_first);
  case AlgorithmKind::kruskal: return with(Kruskal{});
  case AlgorithmKind::prim: return with(Prim{});
  case AlgorithmKind::wilson: return with(Wilson{});
  case AlgorithmKind::aldous_broder: return with(AldousBroder{});
  case AlgorithmKind::hunt_and_kill: return with(HuntAndKill{});
  case AlgorithmKind::growing_tree: return with(recipe.growing_tree);
  case AlgorithmKind::eller: return with(Eller{});
  case AlgorithmKind::sidewinder: return with(Sidewinder{});
  case AlgorithmKind::binary_tree: return with(BinaryTree{});
  case AlgorithmKind::division: return with(Division{});
  }
}

// Makes a recipe's maze afresh in place, with a seed of the caller's. A weave has a grid of its
// own, so it is returned, and `maze` is then of no use until it is remade.
template <Topology T>
std::optional<Maze<AnyGrid>> remake(Maze<T>& maze, const AnyGrid& grid, const Recipe& recipe,
                                    const Mirror& mirror, Seed seed, Workspace& workspace) {
  if (recipe.unicursal) {
    maze.close_all();
    carve_path(maze, [&](auto& plan) { carve_recipe(plan, recipe, seed, workspace); });
    return {};
  }
  carve_recipe(maze, recipe, seed, workspace);
  make_symmetric(maze, seed, mirror, workspace);
  if (recipe.rooms.count > 0) add_rooms(maze, seed, recipe.rooms, workspace, mirror);
  if (recipe.prune > 0) {
    // Pruning could take every cell where the ends may lie, so two are set aside first.
    const EndpointOptions& ends = recipe.endpoints;
    std::optional<Endpoints> keep;
    if (ends.on_border || is_zoned(ends.placement) || ends.start != no_cell || ends.exit != no_cell)
      keep = place_endpoints(maze, ends, mirror);
    prune(maze, seed, recipe.prune, keep, workspace, mirror);
  }
  const auto open_walls = [&](auto& made) {
    if (recipe.braid > 0) braid(made, seed, recipe.braid, workspace, mirror);
    if (recipe.loops > 0) add_loops(made, seed, recipe.loops, workspace, mirror);
  };
  if constexpr (!std::same_as<T, HexGrid>)
    if (recipe.weave > 0) {
      Maze woven = weave_onto(maze, seed, recipe.weave, workspace,
                              [&](auto crossings) { return AnyGrid{grid, crossings}; });
      open_walls(woven);
      return woven;
    }
  open_walls(maze);
  return {};
}

// Whether a recipe's maze stays as depth-first carves it, and has its ends at any two dead ends.
inline bool is_plain(const Recipe& recipe) {
  const Placement placement = recipe.endpoints.placement;
  return recipe.algorithm == AlgorithmKind::depth_first && !recipe.unicursal &&
         recipe.symmetry == Symmetry::none &&
         recipe.rooms.count + recipe.prune + recipe.weave + recipe.braid + recipe.loops == 0 &&
         placement <= Placement::longest_path && recipe.endpoints == EndpointOptions{placement};
}

// Makes a plain recipe's maze afresh in place, and gives the ends that `place_endpoints` would.
template <Topology T>
Endpoints carve_with_ends(Maze<T>& maze, const Recipe& recipe, Seed seed, Workspace& workspace) {
  CarvedEnds follower{maze.topology().index_count(),
                      recipe.endpoints.placement == Placement::most_junctions};
  carve(maze, seed, workspace, recipe.depth_first, follower);
  return follower.ends() != no_ends ? follower.ends() : place_endpoints(maze, recipe.endpoints);
}

// Returns `action(maze)` for a maze with every wall standing, on the fastest type that fits.
template <class Action>
auto with_blank_maze(const AnyGrid& grid, Action&& action) {
  if (grid.is_bare() && grid.shape() == GridShape::rect)
    return action(Maze{RectGrid{grid.width(), grid.height()}});
  if (grid.is_bare() && grid.shape() == GridShape::hex)
    return action(Maze{HexGrid{grid.width(), grid.height()}});
  return action(Maze{TabulatedGrid{grid}});
}

} // namespace detail

/// The level that the templates would give, or the recipe's error. More cells than `cell_limit`,
/// or far more work than so many need, are refused at once. It is a template only so that including
/// it costs little.
template <class = void>
Result<Level> build(const Recipe& recipe, std::int64_t cell_limit = max_cells) {
  const Result<AnyGrid> grid = grid_of(recipe, cell_limit);
  if (!grid) return grid.error();
  if (detail::is_plain(recipe))
    return detail::with_blank_maze(*grid, [&](auto maze) {
      Workspace workspace;
      const Endpoints ends = detail::carve_with_ends(maze, recipe, recipe.seed, workspace);
      return Level{{*grid, std::move(maze)}, ends};
    });
  const Result<Mirror> mirror = Mirror::create(*grid, recipe.symmetry);
  if (!mirror) return mirror.error();
  return detail::with_blank_maze(*grid, [&](auto maze) {
    auto woven = [&] {
      Workspace workspace; // freed before placement takes memory of its own
      return detail::remake(maze, *grid, recipe, *mirror, recipe.seed, workspace);
    }();
    const Endpoints ends = woven ? place_endpoints(*woven, recipe.endpoints)
                                 : place_endpoints(maze, recipe.endpoints, *mirror);
    return woven ? Level{*std::move(woven), ends} : Level{{*grid, std::move(maze)}, ends};
  });
}

} // namespace mazelib
