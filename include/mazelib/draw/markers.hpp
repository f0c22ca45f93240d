// Small figures that stand on a maze: the start, the exit, the player, and a game's own.
#pragma once

#include <mazelib/draw/shape.hpp>
#include <mazelib/draw/view.hpp>

#include <cstdint>

namespace mazelib {

/// A marker's outline. At angle 0 one of its points faces east.
enum class Glyph : std::uint8_t { disc, triangle, diamond, hexagon, star, pinwheel, arrow };

/// A glyph somewhere in the world.
struct Marker {
  Glyph glyph = Glyph::disc;
  Vec2 position{};
  Colour colour{};
  /// Radians counter-clockwise.
  double angle = 0;
  /// From tip to tip, as a share of a cell's breadth.
  double size = 0.7;
};

/// Adds a glyph, in pixels.
template <Canvas C>
void draw_glyph(C& canvas, Glyph glyph, Vec2 centre, double radius, double angle, Colour colour,
                Layer layer = Layer::overlay) {
  if (glyph == Glyph::disc || glyph > Glyph::arrow)
    return draw_disc(canvas, centre, radius, colour, layer);
  // Tips are evenly spaced. After each may come a notch: how far out, and how far to the next tip.
  struct Outline {
    unsigned tips;
    double notch_radius, notch_at;
  };
  constexpr Outline outlines[] = {
      {}, {3, 0, 0}, {4, 0, 0}, {6, 0, 0}, {5, 0.5, 0.5}, {4, 0.62, 0.25}, {3, 0.2, 0.5}};
  const Outline& outline = outlines[static_cast<unsigned>(glyph)];
  Vec2 points[10];
  std::size_t count = 0;
  const auto add = [&](double tip, double reach) {
    points[count++] = centre + unit_vector(angle + tip * full_turn / outline.tips) * reach;
  };
  for (unsigned tip = 0; tip < outline.tips; ++tip) {
    add(tip, radius);
    if (outline.notch_radius > 0 && (glyph != Glyph::arrow || tip == 1))
      add(tip + outline.notch_at, radius * outline.notch_radius);
  }
  canvas.add(Shape{ShapeKind::polygon, layer, colour, detail::span_of<const Vec2>(points, count)});
}

/// Adds a cell's stairs, in pixels: a triangle that points up, one that points down, or both.
template <Canvas C>
void draw_flights(C& canvas, Stairs stairs, Vec2 centre, double breadth, Colour colour) {
  const bool both = stairs.up && stairs.down;
  const auto flight = [&](double sense) {
    draw_glyph(canvas, Glyph::triangle, centre + Vec2{0, (both ? -0.14 : 0.04) * sense * breadth},
               (both ? 0.22 : 0.27) * breadth, sense * full_turn / 4, colour, Layer::marker);
  };
  if (stairs.up) flight(1);
  if (stairs.down) flight(-1);
}

/// Adds a marker, unless it is out of view.
template <Canvas C>
void draw_marker(C& canvas, const Pen& pen, const Marker& marker) {
  const Vec2 centre = pen.at(marker.position);
  const double radius = marker.size * pen.cell_pixels() / 2;
  if (radius > 0 && pen.view().screen.grown(radius).contains(centre))
    draw_glyph(canvas, marker.glyph, centre, radius, marker.angle, marker.colour, Layer::marker);
}

/// Adds the start: a disc.
template <Canvas C>
void draw_start(C& canvas, const Pen& pen, Vec2 position) {
  draw_marker(canvas, pen, {Glyph::disc, position, pen.palette().start, 0, 0.56});
}

/// Adds the exit: a star, turned by `angle`.
template <Canvas C>
void draw_exit(C& canvas, const Pen& pen, Vec2 position, double angle = 0) {
  draw_marker(canvas, pen, {Glyph::star, position, pen.palette().exit, angle + full_turn / 4, 0.8});
}

/// Adds the player: a ball with eyes, turned by `angle`, which shrinks away as `size` falls to 0.
template <Canvas C>
void draw_player(C& canvas, const Pen& pen, Vec2 position, double angle = 0, double size = 1) {
  draw_marker(canvas, pen, {Glyph::disc, position, pen.palette().player, 0, 0.72 * size});
  const double reach = size * pen.cell_pixels() / pen.view().scale / 6;
  if (size * pen.cell_pixels() < 6) return; // they would only dim it
  for (const double eye : {0.09, 0.41})
    draw_marker(canvas, pen,
                {Glyph::disc, position + unit_vector(angle + eye * full_turn) * reach,
                 pen.palette().background, 0, 0.16 * size});
}

} // namespace mazelib
