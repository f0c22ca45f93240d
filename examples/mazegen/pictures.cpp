// The formats svg and png.
#include "png.hpp"
#include "render.hpp"

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>

namespace mazegen {

std::string render_picture(const Scene& scene, const Output& output) {
  mazelib::PictureOptions options = scene.marked(output.picture);
  options.gaps = output.gaps;
  if (output.format == Format::svg) return *mazelib::write_svg(scene.file.maze, options);
  const mazelib::Picture picture = *mazelib::render_picture(scene.file.maze, options);
  return write_png(picture.colours, picture.width, picture.height);
}

} // namespace mazegen
