// Loading mazes and masks, and the formats json, tiled and tmx: the one file that compiles
// nlohmann/json.
#include "documents.hpp"

#include "codecs.hpp"
#include "files.hpp"
#include "render.hpp"

#include <mazelib/io/read_maze.hpp>
#include <mazelib/io/read_tiled.hpp>
#include <mazelib/io/text_mask.hpp>
#include <mazelib/io/tiled.hpp>
#include <mazelib/io/write_json.hpp>

namespace mazegen {

using namespace mazelib;

namespace {

std::optional<bool> has_light_walls(const Legend& legend) {
  const std::string wall = common::plain(legend.wall);
  const std::string floor = common::plain(legend.floor);
  const auto says = [&](std::string_view walls, std::string_view floors) {
    return (wall.empty() || wall == walls) && (floor.empty() || floor == floors) &&
           legend.start.empty() && legend.goal.empty();
  };
  if (says("", "")) return std::nullopt;
  if (says("light", "dark") || says("dark", "light")) return says("light", "dark");
  throw Error{"a picture has no symbols: its --wall or --floor is dark or light, and its ends are "
              "--from and --to"};
}

} // namespace

Scene load_maze(const std::string& path, std::string_view bytes, const Reading& reading) {
  const bool is_picture = is_png(bytes) || is_jpeg(bytes);
  if (!is_picture && is_tiled(bytes))
    return {from_file(path, read_tiled(bytes, reading.legend, reading.layer))};
  if (!reading.layer.empty()) throw Error{"--layer is only for a Tiled map"};
  if (!is_picture) return {from_file(path, read_maze(bytes, reading.legend))};
  const ScanHints hints{has_light_walls(reading.legend), reading.from, reading.to};
  Scan scan = scan_picture(from_file(path, read_picture(bytes)), is_jpeg(bytes), hints);
  return {.file = std::move(scan.file), .original = std::move(scan.original)};
}

Mask load_mask(const std::string& path) {
  const std::string bytes = read(path);
  if (is_png(bytes) || is_jpeg(bytes)) return mask_of(from_file(path, read_picture(bytes)));
  return from_file(path, read_mask(bytes));
}

std::string render_json(const Scene& scene) { return *write_json(scene.file, scene.route); }

Rendered render_tiled(const Scene& scene, const Output& output, const std::string& image_name) {
  TiledOptions options = scene.marked(
      TiledOptions{.tiles = tile_options(scene, output), .palette = output.picture.palette});
  if (!image_name.empty()) options.image = image_name;
  if (output.tile_size) options.tile_size = *output.tile_size;
  if (output.format == Format::tmx) {
    TmxMap map = *write_tmx(scene.file.maze, options);
    return {std::move(map.xml), write_tile_set(map.tile_set.pixels())};
  }
  TiledMap map = *write_tiled(scene.file.maze, options);
  return {std::move(map.json), write_tile_set(map.tile_set.pixels())};
}

} // namespace mazegen
