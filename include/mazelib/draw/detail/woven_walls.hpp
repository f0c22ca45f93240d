// The look of a weave. Among thin walls a tunnel would look like two dead ends, so its walls are
// broad and hollow, and only the sides of a bridge are a single line.
//
//     ###   ###
//     ###___###       Every wall is drawn twice: broad in its own colour, and then narrower in a
//                     pale one, which leaves an outline with no joints in it. The outline runs on
//     ###---###       over the bridge, and the corridor beneath meets it with no wall of its own.
//     ###   ###
#pragma once

#include <mazelib/draw/detail/strokes.hpp>

#include <algorithm>
#include <span>

namespace mazelib::detail {

// Calls `visit(bridge, mouth, side, inward)` for both sides of each crossing in view, in pixels.
// The strip from the side to `inward` of it is the tunnel's, and the bridge begins there.
template <Planar T, class Visit>
void for_each_threshold(const Pen& pen, const T& topology, Visit&& visit) {
  const Crossings& crossings = *crossings_of(topology);
  const double inset = HollowWall{pen}.inset;
  for_each_cell_in(topology, pen.query(), [&](Cell cell) {
    if (!is_crossing(topology, cell)) return;
    for (const Side& side : topology.sides(cell))
      if (crossings.tunnel_under(cell).contains(side.direction))
        visit(cell, crossings.touching(cell, side.direction),
              Curve{pen.corner_at(topology.corner(side.from)),
                    pen.corner_at(topology.corner(side.to))},
              heading(topology, cell, side.direction) * -inset);
  });
}

// The floor of each mouth runs on up to the bridge.
template <Canvas C, Planar T, class ColourOf, Visibility V>
void draw_thresholds(C& canvas, const Pen& pen, const T& topology, const ColourOf& colour_of,
                     const V& visibility) {
  for_each_threshold(pen, topology, [&](Cell, Cell mouth, const Curve& side, Vec2 inward) {
    const Vec2 points[] = {side.from, side.to, side.to + inward, side.from + inward};
    if (const double shown = is_cell(topology, mouth) ? visibility(mouth) : 0; shown > 0)
      canvas.add(Shape{ShapeKind::patch, Layer::floor, pen.faded(colour_of(mouth), shown), points});
  });
}

template <Canvas C, Planar T, Visibility V>
void draw_woven_walls(C& canvas, const Pen& pen, const Maze<T>& maze, const V& visibility,
                      std::span<const Passage> gaps) {
  const T& topology = maze.topology();
  const Crossings& crossings = *crossings_of(topology);
  const HollowWall hollow{pen};
  WallQuery query = pen.query(gaps);
  query.box = query.box->grown(hollow.inset / pen.view().scale);
  const auto stroke = [&](Vec2 from, Vec2 to, Colour colour, double shown, double width) {
    if (shown > 0)
      draw_stroke(canvas, pen, Layer::wall, pen.faded(colour, shown), {from, to}, width);
  };
  const auto add_walls = [&](Colour colour, double width) {
    for_each_wall(maze, query, [&](const Wall& wall) {
      if (crossings.tunnel_under(wall.passage.cell).contains(wall.passage.direction)) return;
      stroke(pen.corner_at(wall.curve.from), pen.corner_at(wall.curve.to), colour,
             visibility_of(wall, visibility), width);
    });
    // A corner needs a shape of its own beside a bridge, and where its walls may be hidden.
    for_each_corner(maze, query, [&](const Corner& corner) {
      bool needed = false;
      for (const Cell cell : corner.cells())
        needed = needed || is_crossing(topology, cell) || visibility(cell) < 1;
      const Vec2 at = pen.corner_at(corner.position);
      if (needed && corner.has_wall)
        stroke(at, at, colour, visibility_of(corner, visibility), width);
    });
  };

  const Palette& palette = pen.palette();
  add_walls(palette.wall, 2 * hollow.inset + hollow.line);
  add_walls(mix(palette.floor, palette.wall, 0.22), 2 * hollow.inset - hollow.line);
  for_each_threshold(pen, topology, [&](Cell bridge, Cell mouth, const Curve& side, Vec2 inward) {
    const Vec2 along{-inward.y, inward.x};
    stroke(side.from + inward + along, side.to + inward - along, palette.wall,
           (std::max<double>)(visibility(bridge), visibility(mouth)), hollow.line);
  });
}

} // namespace mazelib::detail
