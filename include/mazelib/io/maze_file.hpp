// What every reader of mazes gives, and what the JSON writer takes.
#pragma once

#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>
#include <mazelib/recipe/recipe.hpp>

#include <optional>
#include <vector>

namespace mazelib {

/// A maze with what its file says about it.
struct MazeFile {
  Maze<AnyGrid> maze;
  /// `no_cell` if the file marks none.
  Cell start = no_cell;
  /// Every goal, in rising order; empty if the file marks none.
  std::vector<Cell> goals{};
  /// How the maze was made, if the file says.
  std::optional<Recipe> recipe{};

  friend bool operator==(const MazeFile&, const MazeFile&) = default;
};

} // namespace mazelib
