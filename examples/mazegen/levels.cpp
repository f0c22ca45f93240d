#include "levels.hpp"

#include <mazelib/navigate/distances.hpp>

#include <algorithm>

namespace mazegen {

using namespace mazelib;

MazeFile make_maze(const Recipe& recipe) { return to_maze_file(*build(recipe), recipe); }

Mask stretch_mask(const AnyGrid& grid, const Mask& picture) { return fit_mask(grid, picture); }

Finding search_here(const Recipe& recipe, SeedRange seeds, const Target& target) {
  return *search(recipe, seeds, target);
}

std::vector<Cell> route_of(const MazeFile& file) {
  Cell nearest = file.goals.front();
  if (file.goals.size() > 1) {
    const CellMap<std::uint32_t> steps = distances(file.maze, file.start);
    nearest = *std::min_element(file.goals.begin(), file.goals.end(),
                                [&](Cell one, Cell other) { return steps[one] < steps[other]; });
  }
  return shortest_path(file.maze, file.start, nearest);
}

Statistics statistics_of(const MazeFile& file, Endpoints ends) {
  return statistics(file.maze, ends);
}

} // namespace mazegen
