// Loading mazes and masks, and the formats json and tiled: the one unit that compiles
// nlohmann/json.
#include "documents.hpp"

#include "files.hpp"
#include "png.hpp"
#include "render.hpp"

#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/text_mask.hpp>
#include <mazelib/io/tiled.hpp>
#include <mazelib/io/write_json.hpp>

namespace mazegen {

using namespace mazelib;

MazeFile load_maze(const std::string& path) {
  const std::string bytes = read(path);
  if (is_png(bytes)) throw Error{input_name(path) + " is a picture, which can only be a --mask"};
  return from_file(path, read_maze(bytes));
}

Mask load_mask(const std::string& path) {
  const std::string bytes = read(path);
  return from_file(path, is_png(bytes) ? read_png_mask(bytes) : read_mask(bytes));
}

std::string render_json(const Scene& scene) { return *write_json(scene.file, scene.route); }

Rendered render_tiled(const Scene& scene, const Output& output, const std::string& image_name) {
  TiledOptions options =
      scene.marked(TiledOptions{.tiles = output.tiles, .palette = output.picture.palette});
  if (!image_name.empty()) options.image = image_name;
  if (output.tile_size) options.tile_size = *output.tile_size;
  TiledMap map = *write_tiled(scene.file.maze, options);
  return {std::move(map.json),
          write_png(map.tile_set.colours, map.tile_set.width, map.tile_set.height)};
}

} // namespace mazegen
