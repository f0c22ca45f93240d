#include "levels.hpp"

namespace mazegen {

using namespace mazelib;

MazeFile make_maze(const Recipe& recipe) { return to_maze_file(*build(recipe), recipe); }

Mask stretch_mask(const AnyGrid& grid, const Mask& picture) { return fit_mask(grid, picture); }

Finding search_here(const Recipe& recipe, SeedRange seeds, const Target& target) {
  return *search(recipe, seeds, target);
}

Statistics statistics_of(const MazeFile& file, Endpoints ends) {
  return statistics(file.maze, ends);
}

} // namespace mazegen
