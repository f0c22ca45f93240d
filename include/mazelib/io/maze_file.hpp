// What every reader of mazes gives, and what the JSON writer takes.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/recipe.hpp>
#include <mazelib/terrain/terrain.hpp>
#include <mazelib/topology/woven.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mazelib {

/// A maze with what its file says about it.
struct MazeFile {
  Maze<AnyGrid> maze;
  /// `no_cell` if the file marks none.
  Cell start = no_cell;
  /// Every goal, in rising order; empty if the file marks none.
  std::vector<Cell> goals{};
  /// How the maze was made, if the file says and has not been edited since.
  std::optional<Recipe> recipe{};
  /// Eight ways only for a map of tiles that says so, as `type octile` does. `terrain_of` follows
  /// it; the maze's own passages always go four ways.
  Moves moves = Moves::four;
  /// One line for a person: what the reader took for walls, start and goal where the file did not
  /// say. It is not compared.
  std::string assumed{};

  friend bool operator==(const MazeFile& a, const MazeFile& b) {
    return a.maze == b.maze && a.start == b.start && a.goals == b.goals && a.recipe == b.recipe &&
           a.moves == b.moves;
  }
};

namespace detail {

constexpr GridShape shape_of(const RectGrid& /*grid*/) { return GridShape::rect; }
constexpr GridShape shape_of(const HexGrid& /*grid*/) { return GridShape::hex; }
constexpr GridShape shape_of(const PointyHexGrid& /*grid*/) { return GridShape::pointy_hex; }
constexpr GridShape shape_of(const TriangleGrid& /*grid*/) { return GridShape::triangle; }
constexpr GridShape shape_of(const PolarGrid& /*grid*/) { return GridShape::polar; }

// The crossings whose bridges run this way, in rising order.
template <Topology T>
std::vector<Cell> bridges_of(const T& grid, Direction over) {
  std::vector<Cell> bridges;
  for (Cell cell = 0; cell < grid.index_count(); ++cell)
    if (is_crossing(grid, cell) && grid.neighbour(cell, over) != no_cell) bridges.push_back(cell);
  return bridges;
}

} // namespace detail

/// A level as a file's content, with the recipe that made it if there is one.
inline MazeFile to_maze_file(Level level, std::optional<Recipe> recipe = {}) {
  std::vector<Cell> goals;
  if (level.ends.exit != no_cell) goals.push_back(level.ends.exit);
  return {std::move(level.maze), level.ends.start, std::move(goals), std::move(recipe)};
}

/// The same for a maze on one of the five bare grids. A file does not keep a `RectGrid`'s cell
/// size.
template <Grid T>
  requires requires(const T& grid) { detail::shape_of(grid); }
MazeFile to_maze_file(Maze<T> maze, Endpoints ends) {
  const T grid = maze.topology();
  std::int64_t width = grid.width();
  if constexpr (requires { grid.first_ring(); }) width = grid.first_ring();
  return to_maze_file(
      Level{{AnyGrid{detail::shape_of(grid), width, grid.height()}, std::move(maze)}, ends});
}

/// The same for a weave of bare squares.
template <std::same_as<RectGrid> T>
MazeFile to_maze_file(Maze<Woven<T>> maze, Endpoints ends) {
  const Woven<T>& grid = maze.topology();
  std::vector<Passage> bridges;
  for (const Direction over : DirectionSet::all(2))
    for (const Cell cell : detail::bridges_of(grid, over)) bridges.push_back({cell, over});
  AnyGrid woven{{GridShape::rect, grid.width(), grid.height()}, bridges};
  return to_maze_file(Level{{std::move(woven), std::move(maze)}, ends});
}

} // namespace mazelib
