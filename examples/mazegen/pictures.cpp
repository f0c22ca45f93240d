// The formats svg and png.
#include "codecs.hpp"
#include "render.hpp"

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>

namespace mazegen {

std::string render_picture(const Scene& scene, const Output& output) {
  mazelib::PictureOptions options = scene.marked(output.picture);
  options.gaps = output.gaps;
  if (output.format == Format::svg) return *mazelib::write_svg(scene.file.maze, options);
  return write_png(*mazelib::render_picture(scene.file.maze, options));
}

std::string render_on_original(const Scene& scene, const Output& output) {
  std::vector<Coord> route;
  for (const mazelib::Cell cell : scene.route_cells())
    route.push_back(scene.file.maze.topology().coord(cell));
  return write_png(trace_route(*scene.original, route, output.picture.palette.route));
}

} // namespace mazegen
