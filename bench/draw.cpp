// The writers at 1000x1000, and one frame of a game, whose cost must not follow the maze's size.
#include "harness.hpp"

#include <mazelib/draw/picture.hpp>
#include <mazelib/draw/svg.hpp>
#include <mazelib/draw/text.hpp>
#include <mazelib/draw/tile_text.hpp>
#include <mazelib/geometry/colliders.hpp>
#include <mazelib/geometry/mesh.hpp>
#include <mazelib/topology/hex_grid.hpp>
#include <mazelib/topology/rect_grid.hpp>

namespace draw_bench {

using namespace mazelib;

// 200x100 pixels, full of cells that are all in the middle of a fade.
template <class T>
void add_frame(const std::string& shape, int side, int cell_pixels) {
  const std::string name =
      "frame_" + std::to_string(cell_pixels) + "px/" + shape + "/" + std::to_string(side);
  bench::add_prepared(name, {"textbook_carve/" + shape + "/100"}, [=] {
    return [=, maze = generate(T{side, side}, 1), picture = Picture::filled(200, 100, {}),
            shapes = ShapeList{}, rasteriser = Rasteriser{}](Seed seed) mutable {
      const T& grid = maze.topology();
      const Vec2 player = grid.centre(Random{seed}.below(grid.index_count()));
      const View view{{{}, {200, 100}}, player, 1.0 * cell_pixels};
      const Pen pen{grid, view.kept_within(grid.bounds())};
      shapes.clear();
      draw_maze(shapes, pen, maze, [](Cell cell) { return (cell % 7 + 1) / 8.0; });
      draw_player(shapes, pen, player, 1);
      rasteriser.paint(picture.pixels(), shapes, pen.palette().background);
      return picture.colours[0];
    };
  });
}

template <class T>
void add_jobs(const std::string& shape) {
  const auto add = [&](const std::string& job, int side, auto write) {
    const std::string suffix = "/" + shape + "/" + std::to_string(side);
    bench::add_on_mazes(job + suffix, {"textbook_carve" + suffix}, T{side, side}, write);
  };
  for (const int side : {100, 1000}) {
    add("write_text", side, [](const Maze<T>& maze) { return to_text(maze); });
    add("write_svg", side, [](const Maze<T>& maze) { return write_svg(maze); });
    add("write_tiles", side, [](const Maze<T>& maze) { return write_tiles(maze); });
    add_frame<T>(shape, side, 4);
    add_frame<T>(shape, side, 16);
  }
  add("render_picture", 100, [](const Maze<T>& maze) { return render_picture(maze); });
  add("colliders", 100, [](const Maze<T>& maze) { return colliders(maze); });
  add("build_mesh", 100, [](const Maze<T>& maze) { return build_mesh(maze); });
}

const bench::Suite suite{[] {
  add_jobs<RectGrid>("rect");
  add_jobs<HexGrid>("hex");
}};

} // namespace draw_bench
