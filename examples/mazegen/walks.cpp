// A route with diagonals or for a large unit, drawn on the tiles themselves.
#include "codecs.hpp"
#include "render.hpp"

#include <mazelib/terrain/terrain_picture.hpp>
#include <mazelib/terrain/terrain_text.hpp>

namespace mazegen {

std::string render_walk(const Scene& scene, const Output& output) {
  using namespace mazelib;
  const Terrain& level = scene.walk->level;
  std::vector<Coord> goals{{-1, -1}}; // with none, the end of the route would pass for one
  for (const Cell goal : scene.file.goals) goals.push_back(level.tile(goal));
  const TerrainMarks marks{scene.walk->route, level.tile(scene.file.start), goals};
  if (output.format == Format::svg) return *write_svg(level, marks, output.picture);
  if (output.format != Format::png)
    return readable(output.format == Format::csv ? to_csv(level, marks) : to_text(level, marks));
  return write_png(mazelib::render_picture(level, marks, output.picture)->pixels());
}

} // namespace mazegen
