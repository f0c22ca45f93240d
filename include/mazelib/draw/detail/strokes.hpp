// The strokes that walls, routes and trails are made of.
#pragma once

#include <mazelib/draw/shape.hpp>
#include <mazelib/draw/view.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>

namespace mazelib::detail {

template <Canvas C>
void draw_stroke(C& canvas, const Pen& pen, Layer layer, Colour colour, const Curve& pixels,
                 double width) {
  const Vec2 points[] = {pixels.from, pixels.to};
  const bool square = layer == Layer::wall && pen.rectangular();
  canvas.add(
      Shape{square ? ShapeKind::box : ShapeKind::line, layer, colour, points, width, pixels.bend});
}

// A wall or a corner shows as much as the most visible cell that it touches.
template <Visibility V>
MAZELIB_INLINE double visibility_of(const Wall& wall, const V& visibility) {
  const double shown = visibility(wall.passage.cell);
  return wall.other == no_cell ? shown : (std::max<double>)(shown, visibility(wall.other));
}
template <Visibility V>
MAZELIB_INLINE double visibility_of(const Corner& corner, const V& visibility) {
  double shown = 0;
  for (const Cell cell : corner.cells()) shown = (std::max<double>)(shown, visibility(cell));
  return shown;
}

// The measures of a weave's walls, in pixels: the width of their outline, and how far its middle is
// from theirs. When crisp, its edges lie on the pixel grid as those of a plain wall do.
struct HollowWall {
  double line;
  double inset;

  explicit HollowWall(const Pen& pen)
      : line(pen.width((std::min)(pen.style().wall_width, 0.2) * 2 / 3)), inset(pen.width(0.15)) {
    if (pen.style().crisp && detail::fmod(pen.wall_pixels() - line, 2) != 0)
      inset += inset > line ? -0.5 : 0.5;
  }
};

// Calls `stroke(curve)` for what shows of a line from a mouth to `to`, a point on its way through
// the tunnel. The round ends stop short of the bridge.
template <Planar T, class Stroke>
void trace_tunnel(const Pen& pen, const T& topology, Passage tunnel, Vec2 to, Stroke&& stroke) {
  const HollowWall hollow{pen};
  const Vec2 from = topology.centre(tunnel.cell);
  const Vec2 way = heading(topology, tunnel.cell, tunnel.direction);
  const double pitch = length(topology.centre(crossing_over(topology, tunnel)) - from);
  const double clear =
      pitch / 2 + (hollow.inset - hollow.line / 2 - pen.route_pixels() / 2) / pen.view().scale;
  const double gone = dot(to - from, way);
  stroke(Curve{from, from + way * (std::min)(gone, clear)});
  if (gone > 2 * pitch - clear) stroke(Curve{from + way * (2 * pitch - clear), to});
}

// The open tunnel from a cell that a point lies in or at the far end of; else one from `no_cell`.
template <Planar T>
Passage tunnel_toward(const Maze<T>& maze, Cell from, Vec2 point) {
  const T& topology = maze.topology();
  if (is_woven(topology))
    for (const Direction way : maze.passages(from)) {
      if (crossing_over(topology, {from, way}) == no_cell) continue;
      const Vec2 whole = topology.centre(maze.follow(from, way)) - topology.centre(from);
      const Vec2 part = point - topology.centre(from);
      if (length(part) + length(whole - part) < length(whole) * (1 + 1e-6)) return {from, way};
    }
  return {no_cell};
}

// The middle of the side that leads from one cell to another; there is none for stairs.
template <Planar T>
auto doorway(const Maze<T>& maze, Cell from, Cell to) {
  struct Doorway {
    Vec2 at;
    bool on_seam = false;
  };
  const T& topology = maze.topology();
  std::optional<Doorway> found;
  for (const Side& side : topology.sides(from))
    if (maze.follow(from, side.direction) == to && to != no_cell && (!found || found->on_seam))
      found =
          Doorway{curve_of(topology, side).at(0.5), cell_behind(topology, from, side) == no_cell};
  return found;
}

// Whether a passage joins two cells of one floor. Between tiles it may cross a corner, and no side.
template <Planar T>
bool is_level_step(const Maze<T>& maze, Cell from, Cell to) {
  for (const Direction direction : maze.passages(from))
    if (maze.follow(from, direction) == to)
      return floor_of(maze.topology(), from) == floor_of(maze.topology(), to);
  return false;
}

// A route on rings keeps to arcs and spokes. It leaves a cell outward in line with the next cell's
// centre, so it may turn off before it reaches its own.
//
//     outer ring     a       b         From c to b, the route goes round c's ring until it is
//     inner ring         c---'         under b, and then straight out.
struct RingPlace {
  Vec2 pivot;
  Vec2 centre;

  // Radians counter-clockwise round the pivot.
  [[nodiscard]] double turn(Vec2 from, Vec2 to) const {
    return -detail::atan2(cross(from - pivot, to - pivot), dot(from - pivot, to - pivot));
  }
  // Where the route toward one centre leaves this ring's middle, when it came from the other.
  [[nodiscard]] Vec2 spot(Vec2 toward, Vec2 other) const {
    const double radius = length(centre - pivot);
    if (detail::abs(length(toward - pivot) - radius) < 0.25) toward = other;
    const double reach = length(toward - pivot);
    return reach > radius + 0.25 ? between(pivot, toward, radius / reach) : centre;
  }
};

// Calls `stroke(curve)` for the step that ends at `centres[2]`. The first and the last centre are
// those before and after it, or repeat their neighbours at the ends of the route.
template <class Stroke>
void trace_ring_step(Vec2 pivot, const Vec2 (&centres)[4], Vec2 door, Stroke&& stroke) {
  const RingPlace from{pivot, centres[1]};
  const RingPlace to{pivot, centres[2]};
  const auto within = [&](Vec2 a, Vec2 b) {
    if (length(b - a) > 1e-6) stroke(Curve{a, b, from.turn(a, b)});
  };
  const Vec2 out = from.spot(centres[2], centres[0]);
  const Vec2 in = to.spot(centres[1], centres[3]);
  const bool along = detail::abs(length(out - pivot) - length(in - pivot)) < 0.25;
  within(centres[0] == centres[1] ? centres[1] : from.spot(centres[0], centres[2]), out);
  stroke(Curve{out, in, along ? from.turn(out, door) + from.turn(door, in) : 0});
  if (centres[2] == centres[3]) within(in, centres[2]);
}

template <Canvas C, Planar T, Visibility V>
void draw_steps(C& canvas, const Pen& pen, const Maze<T>& maze, std::span<const Cell> cells,
                Layer layer, Colour colour, const V& visibility) {
  const T& topology = maze.topology();
  const Box reach = pen.view().world().grown(4 * pen.cell_pixels() / pen.view().scale);
  const auto shows = [&](Cell cell) {
    return reach.contains(topology.centre(cell)) && floor_of(topology, cell) == pen.view().floor;
  };
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const Cell from = cells[index - 1];
    const Cell to = cells[index];
    if (!is_cell(topology, from) || !is_cell(topology, to) || (!shows(from) && !shows(to)))
      continue;
    const double shown = (std::min<double>)(visibility(from), visibility(to));
    const auto door = doorway(maze, from, to);
    if (!(door || is_level_step(maze, from, to)) || !(shown > 0)) continue;

    const auto stroke = [&](const Curve& world) {
      draw_stroke(canvas, pen, layer, pen.faded(colour, shown),
                  {pen.at(world.from), pen.at(world.to), world.bend}, pen.route_pixels());
    };
    if (const Passage tunnel = tunnel_toward(maze, from, topology.centre(to));
        maze.follow(tunnel.cell, tunnel.direction) == to) {
      trace_tunnel(pen, topology, tunnel, topology.centre(to), stroke);
    } else if (door && door->on_seam) {
      stroke({topology.centre(from), door->at});
      stroke({doorway(maze, to, from)->at, topology.centre(to)});
    } else if (door && pen.pivot()) {
      const auto centre_at = [&](std::size_t other, Cell otherwise) {
        const bool there = other < cells.size() && is_cell(topology, cells[other]);
        return Vec2{topology.centre(there ? cells[other] : otherwise)};
      };
      const Vec2 centres[] = {centre_at(index - 2, from), topology.centre(from),
                              topology.centre(to), centre_at(index + 1, to)};
      trace_ring_step(*pen.pivot(), centres, door->at, stroke);
    } else {
      stroke({topology.centre(from), topology.centre(to)});
    }
  }
}

} // namespace mazelib::detail
