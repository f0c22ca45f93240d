#include "routes.hpp"

#include "files.hpp"
#include "scan/lanes.hpp"

#include <mazelib/io/file_terrain.hpp>
#include <mazelib/io/scenario.hpp>
#include <mazelib/navigate/distances.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/terrain/terrain_flow.hpp>
#include <mazelib/terrain/terrain_search.hpp>

#include <algorithm>
#include <cstdio>
#include <limits>
#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;

Terrain tiles_for(const std::string& purpose, const MazeFile& file) {
  Result<Terrain> level = terrain_of(file);
  if (!level) throw Error{purpose + " cannot be used here: " + level.error().cause()};
  return *std::move(level);
}

// Outside the grid, its rows and columns go on as they were.
Vec2 point_of(const AnyGrid& grid, Coord at) {
  const Coord inside{std::clamp<std::int64_t>(at.x, 0, grid.width() - 1),
                     std::clamp<std::int64_t>(at.y, 0, grid.height() - 1)};
  const Cell index =
      grid.visit_shape([&](const auto& bare) { return bare.cell(inside.x, inside.y); });
  if (index == no_cell || (grid.shape() == GridShape::polar && inside != at))
    throw Error{"the goal must be on one of the rings: they have no place " + std::to_string(at.x) +
                "," + std::to_string(at.y)};
  const Vec2 size = grid.bounds().size();
  return grid.centre(index) +
         Vec2{static_cast<double>(at.x - inside.x) * size.x / static_cast<double>(grid.width()),
              static_cast<double>(at.y - inside.y) * size.y / static_cast<double>(grid.height())};
}

// Of the goals, none of which can be reached, the one that a route gets nearest to. `approach`
// searches toward a place, and gives the cell where it ends and its length.
template <std::invocable<Place> Approach>
Place closest_goal(const MazeFile& file, const Travel& travel, Approach approach) {
  const AnyGrid& grid = file.maze.topology();
  std::vector<Place> goals = travel.blocked_goals;
  for (const Cell goal : file.goals) goals.push_back({grid.coord(goal), floor_of(grid, goal)});
  if (goals.size() == 1) return goals.front();
  if (goals.size() * std::uint64_t{grid.index_count()} > max_cells / 4)
    throw Error{"none of the " + std::to_string(goals.size()) +
                " goals can be reached, which is too many for --nearest to try: give --to X,Y"};
  Place best;
  std::pair least{std::numeric_limits<double>::infinity(), 0.0};
  for (const Place goal : goals) {
    const auto [end, way] = approach(goal);
    const double flat = length(grid.centre(end) - point_of(grid, goal.at));
    const double rise = static_cast<double>(floor_of(grid, end)) - goal.floor;
    if (const std::pair outcome{length({flat, rise}), way}; outcome < least) {
      least = outcome;
      best = goal;
    }
  }
  return best;
}

std::vector<Cell> route_in_maze(const MazeFile& file, const Travel& travel) {
  Cell goal = file.goals.empty() ? no_cell : file.goals.front();
  if (file.goals.size() > 1) {
    const CellMap<std::uint32_t> steps = distances(file.maze, file.start);
    goal = *std::min_element(file.goals.begin(), file.goals.end(),
                             [&](Cell one, Cell other) { return steps[one] < steps[other]; });
  }
  std::vector<Cell> route = shortest_path(file.maze, file.start, goal);
  if (!route.empty() || !travel.nearest) return route;

  PathSearch search;
  const auto approach = [&](Place place) {
    const Vec2 point = point_of(file.maze.topology(), place.at);
    const auto cells = search.find(file.maze, file.start, Destination::nearest(point, place.floor));
    return std::pair{cells.back(), static_cast<double>(cells.size())};
  };
  approach(closest_goal(file, travel, approach));
  return {search.path().begin(), search.path().end()};
}

Route route_on_tiles(const Terrain& level, const MazeFile& file, const Travel& travel) {
  const Coord start = level.tile(file.start);
  std::vector<Coord> goals;
  goals.reserve(file.goals.size());
  for (const Cell goal : file.goals) goals.push_back(level.tile(goal));
  Coord goal = goals.empty() ? Coord{-1, -1} : goals.front();
  if (goals.size() > 1)
    if (const TerrainFlow flow{level, goals, {.unit_size = travel.unit_size}}; flow.cost(start))
      for (goal = start; flow.next_tile(level, goal) != goal;) goal = flow.next_tile(level, goal);
  TerrainSearch search;
  search.find(level, start, goal, {.unit_size = travel.unit_size});
  if (search.route() || !travel.nearest || !level.fits(start, travel.unit_size))
    return search.route();

  const auto approach = [&](Place place) {
    const Route& route =
        search.find(level, start, place.at, {.unit_size = travel.unit_size, .nearest = true});
    return std::pair{level.cell(route.points().back()), route.length()};
  };
  approach(closest_goal(file, travel, approach));
  return search.route();
}

} // namespace

void find_route(Scene& scene, const Travel& travel) {
  const MazeFile& file = scene.file;
  if (!needs_tiles(file, travel)) {
    const bool is_drawing = scene.original && !scene.original->has_blocks;
    scene.route = is_drawing ? route_over(file.maze, scene.original->inside, scene.ends())
                             : route_in_maze(file, travel);
    return;
  }
  Terrain level = tiles_for(travel.unit_size > 1 ? "--unit-size" : "--moves 8", file);
  Route route = route_on_tiles(level, file, travel);
  scene.route.emplace();
  route.for_each_tile([&](Coord tile) { scene.route->push_back(level.cell(tile)); });
  scene.walk = {std::move(level), std::move(route)};
}

std::string run_scenario(const MazeFile& map, const std::string& path, const Travel& travel) {
  const Terrain level = tiles_for("--scenario", map);
  TerrainSearch search;
  std::string lengths;
  for (const Endpoints row : from_file(path, read_scenario(read(path), level))) {
    const Route& route = search.find(level, level.tile(row.start), level.tile(row.exit),
                                     {.unit_size = travel.unit_size, .nearest = travel.nearest});
    lengths.append(route ? length_text(route.length(), 8) : "none").append("\n");
  }
  return lengths;
}

std::string route_news(const Scene& scene, const Travel& travel) {
  const MazeFile& file = scene.file;
  if (scene.route->empty()) {
    std::string none = "mazegen: no route leads from the start to a goal";
    const auto fits = [&](Cell cell) {
      return !scene.walk || scene.walk->level.fits(scene.walk->level.tile(cell), travel.unit_size);
    };
    if (fits(file.start) && std::any_of(file.goals.begin(), file.goals.end(), fits)) return none;
    if (fits(file.start) && file.goals.empty()) return none + ": the goal is on a wall";
    return none + ": a unit of size " + std::to_string(travel.unit_size) + " does not fit on the " +
           (fits(file.start) ? "goal" : "start");
  }
  const std::size_t steps = scene.route->size() - 1;
  std::string news = "route: " + std::to_string(steps) + (steps == 1 ? " step" : " steps");
  if (file.moves == Moves::eight) news += ", length " + length_text(scene.walk->route.length());
  if (travel.nearest) news += ", to " + place_text(file.maze.topology(), scene.route->back());
  return scene.reaches_goal() ? news : news + ", which is the nearest to the goal";
}

std::string length_text(double length, int decimals) {
  char digits[32];
  std::snprintf(digits, sizeof digits, "%.*f", decimals, length);
  return digits;
}

std::string place_text(const AnyGrid& grid, Cell cell) {
  const Coord at = grid.coord(cell);
  return std::to_string(at.x) + "," + std::to_string(at.y) +
         (grid.floor_count() > 1 ? "," + std::to_string(floor_of(grid, cell)) : "");
}

} // namespace mazegen
