// A maze with all that is shown on it.
#pragma once

#include "scan/scan.hpp"

#include <mazelib/io/maze_file.hpp>
#include <mazelib/terrain/route.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace mazegen {

/// A route with diagonals or for a large unit, which a maze's own passages cannot show.
struct Walk {
  mazelib::Terrain level;
  mazelib::Route route;
};

struct Scene {
  mazelib::MazeFile file;
  /// Missing if none was asked for, and empty if there is none.
  std::optional<std::vector<mazelib::Cell>> route{};
  /// The same route, where it had to be found on the tiles.
  std::optional<Walk> walk{};
  /// The picture that the maze came from, while the route is to be drawn on that.
  std::optional<Original> original{};

  [[nodiscard]] std::span<const mazelib::Cell> route_cells() const {
    return route ? std::span{*route} : std::span<const mazelib::Cell>{};
  }

  [[nodiscard]] bool reaches_goal() const {
    return !route_cells().empty() &&
           std::binary_search(file.goals.begin(), file.goals.end(), route->back());
  }

  /// The start, with the goal that the route leads to or else the first. Either may be `no_cell`.
  [[nodiscard]] mazelib::Endpoints ends() const {
    if (reaches_goal()) return {file.start, route->back()};
    return {file.start, file.goals.empty() ? mazelib::no_cell : file.goals.front()};
  }

  /// Puts the markers and the route into a writer's options.
  template <class Options>
  [[nodiscard]] Options marked(Options options) const {
    options.ends = ends();
    options.goals = file.goals;
    options.route = route_cells();
    return options;
  }
};

} // namespace mazegen
