// The library's path finding, behind plain functions so that it is compiled once.
#pragma once

#include "scene.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace mazegen {

/// Coordinates and a floor, which need not be those of a cell.
struct Place {
  mazelib::Coord at;
  mazelib::Cell floor = 0;
};

/// Who walks, and how near is near enough.
struct Travel {
  std::int64_t unit_size = 1;
  bool nearest = false;
  /// Goals on walls or outside, which only `nearest` can aim at.
  std::vector<Place> blocked_goals{};
  /// Asks for a `Walk` where the maze's passages would do.
  bool on_tiles = false;
};

/// Whether a route must be found on the tiles, since the maze's passages do not hold its moves.
inline bool needs_tiles(const mazelib::MazeFile& file, const Travel& travel) {
  return travel.on_tiles || file.moves == mazelib::Moves::eight || travel.unit_size > 1;
}

/// Gives a scene a shortest route from its start to the nearest goal.
void find_route(Scene& scene, const Travel& travel = {});

/// A line for each row of a Moving AI scenario: the route's length, or "none".
std::string run_scenario(const mazelib::MazeFile& map, const std::string& path,
                         const Travel& travel);

/// What a scene's route is like, or why there is none.
std::string route_news(const Scene& scene, const Travel& travel = {});

/// A length with this many decimals.
std::string length_text(double length, int decimals = 4);

/// A cell as --from and --to name it.
std::string place_text(const mazelib::AnyGrid& grid, mazelib::Cell cell);

} // namespace mazegen
