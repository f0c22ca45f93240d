// From a maze to the bytes of a file.
#pragma once

#include "output_options.hpp"
#include "scene.hpp"

#include <string>

namespace mazegen {

/// A file, and for a Tiled map the PNG of its tile set.
struct Rendered {
  std::string bytes;
  std::string tile_set;
};

/// The options of the tile formats, with the gaps at the scene's ends.
mazelib::TileOptions tile_options(const Scene& scene, const Output& output);

/// Any format but those of Tiled, which have two files.
std::string render(const Scene& scene, const Output& output);

/// Text is one of the things that we read, so these throw above the size that we read.
void refuse_length(std::int64_t bytes, const std::string& qualifier = {});
std::string readable(mazelib::Result<std::string> result);

std::string render_walk(const Scene& scene, const Output& output);
std::string render_json(const Scene& scene);
std::string render_picture(const Scene& scene, const Output& output);
Rendered render_tiled(const Scene& scene, const Output& output, const std::string& image_name);

} // namespace mazegen
