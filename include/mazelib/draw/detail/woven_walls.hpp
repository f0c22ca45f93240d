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

// The strip of a crossing from one of its sides to `inward` of that, where the bridge begins. It is
// in pixels, and belongs to the tunnel.
struct Threshold {
  Cell bridge, mouth;
  Direction way; // from the one to the other
  Curve side;
  Vec2 inward;
};

// Calls `visit(threshold)` for both of each crossing in view.
template <Planar T, class Visit>
void for_each_threshold(const Pen& pen, const T& topology, const WallQuery& query, Visit&& visit) {
  const Crossings& crossings = *crossings_of(topology);
  constexpr Vec2 outward[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
  const double inset = HollowWall{pen}.inset;
  for_each_cell_in(topology, query, [&](Cell cell) {
    if (!is_crossing(topology, cell)) return;
    for (const Side& side : topology.sides(cell))
      if (crossings.tunnel_under(cell).contains(side.direction))
        visit(Threshold{
            cell,
            crossings.touching(cell, side.direction),
            side.direction,
            {pen.corner_at(topology.corner(side.from)), pen.corner_at(topology.corner(side.to))},
            outward[side.direction] * -inset});
  });
}

// The floor of each mouth runs on up to the bridge.
template <Canvas C, Planar T, class ColourOf, Visibility V>
void draw_thresholds(C& canvas, const Pen& pen, const T& topology, const ColourOf& colour_of,
                     const V& visibility) {
  for_each_threshold(pen, topology, pen.query(), [&](const Threshold& strip) {
    const auto& [bridge, mouth, way, side, inward] = strip;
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
  bool foggy = false;
  for_each_cell_in(topology, query, [&](Cell cell) {
    foggy = foggy || (visibility(cell) < 1 && !maze.passages(cell).empty());
  });
  const auto add_walls = [&](Colour colour, double width) {
    for_each_wall(maze, query, [&](const Wall& wall) {
      if (crossings.tunnel_under(wall.passage.cell).contains(wall.passage.direction)) return;
      stroke(pen.corner_at(wall.curve.from), pen.corner_at(wall.curve.to), colour,
             visibility_of(wall, visibility), width);
    });
    // Unless some walls are hidden, only a corner of a bridge can be one that no wall covers.
    if (foggy)
      return for_each_corner(maze, query, [&](const Corner& corner) {
        const Vec2 at = pen.corner_at(corner.position);
        if (corner.has_wall) stroke(at, at, colour, visibility_of(corner, visibility), width);
      });
    for_each_threshold(pen, topology, query, [&](const Threshold& strip) {
      for (const unsigned turn : {3U, 1U})
        if (const Vec2 at = turn == 3 ? strip.side.from : strip.side.to;
            maze.is_open(strip.mouth, to_direction((strip.way + turn) % 4)))
          stroke(at, at, colour, 1, width);
    });
  };

  const Palette& palette = pen.palette();
  add_walls(palette.wall, 2 * hollow.inset + hollow.line);
  add_walls(mix(palette.floor, palette.wall, 0.22), 2 * hollow.inset - hollow.line);
  for_each_threshold(pen, topology, query, [&](const Threshold& strip) {
    const auto& [bridge, mouth, way, side, inward] = strip;
    const Vec2 along{-inward.y, inward.x};
    stroke(side.from + inward + along, side.to + inward - along, palette.wall,
           (std::max<double>)(visibility(bridge), visibility(mouth)), hollow.line);
  });
}

} // namespace mazelib::detail
