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
  return write_png(mazelib::render_picture(scene.file.maze, options)->pixels());
}

} // namespace mazegen
