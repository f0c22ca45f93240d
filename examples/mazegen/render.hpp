// From a maze to the bytes of a file.
#pragma once

#include "output_options.hpp"

#include <mazelib/io/maze_file.hpp>

#include <optional>
#include <string>
#include <vector>

namespace mazegen {

/// A maze with all that is shown on it.
struct Scene {
  mazelib::MazeFile file;
  /// Missing if none was asked for, and empty if there is none.
  std::optional<std::vector<mazelib::Cell>> route;

  [[nodiscard]] std::span<const mazelib::Cell> route_cells() const {
    return route ? std::span{*route} : std::span<const mazelib::Cell>{};
  }

  /// The start, with the goal that the route leads to or else the first. Either may be `no_cell`.
  [[nodiscard]] mazelib::Endpoints ends() const {
    if (!route_cells().empty()) return {file.start, route->back()};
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

/// A file, and for a Tiled map the PNG of its tile set.
struct Rendered {
  std::string bytes;
  std::string tile_set;
};

/// Any format but `tiled`, which has two files.
std::string render(const Scene& scene, const Output& output);

std::string render_json(const Scene& scene);
std::string render_picture(const Scene& scene, const Output& output);
Rendered render_tiled(const Scene& scene, const Output& output, const std::string& image_name);

} // namespace mazegen
