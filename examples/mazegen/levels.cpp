#include "levels.hpp"

#include <mazelib/navigate/components.hpp>

#include <algorithm>

namespace mazegen {

using namespace mazelib;

MazeFile make_maze(const Recipe& recipe) {
  Level level = *build(recipe);
  const auto moved = [](Cell given, Cell placed) { return given != no_cell && given != placed; };
  if (moved(recipe.endpoints.start, level.ends.start) ||
      moved(recipe.endpoints.exit, level.ends.exit))
    throw Error{std::string{"no route can lead from that start to that goal"} +
                (recipe.mask ? ": --bridges joins the parts of a mask" : "")};
  return to_maze_file(std::move(level), recipe);
}

std::optional<std::string> parts_news(const MazeFile& file) {
  if (file.maze.topology().mask() == nullptr) return std::nullopt;
  // Pruning leaves single cells, but at least two of each part that had them.
  const Cell least = file.recipe && file.recipe->prune > 0 ? 2 : 1;
  const std::vector<Cell> sizes = components(file.maze).sizes;
  const auto parts =
      std::count_if(sizes.begin(), sizes.end(), [&](Cell size) { return size >= least; });
  if (parts < 2) return std::nullopt;
  return "the mask has " + std::to_string(parts) +
         " parts, and the route leaves out all but one: --bridges joins them";
}

Mask stretch_mask(const AnyGrid& grid, const Mask& picture) { return fit_mask(grid, picture); }

Finding search_here(const Recipe& recipe, SeedRange seeds, const Target& target) {
  return *search(recipe, seeds, target);
}

Statistics statistics_of(const MazeFile& file, Endpoints ends) {
  return statistics(file.maze, ends);
}

} // namespace mazegen
