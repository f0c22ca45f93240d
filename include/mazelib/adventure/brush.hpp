// Draws one small figure, for items and for a Kind's own look, on any canvas.
#pragma once

#include <mazelib/adventure/position.hpp>
#include <mazelib/draw/markers.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <initializer_list>

namespace mazelib::adventure {

/// Takes shapes in a figure's own space, where (0, 0) is its middle and y is down. Keep within 3.5
/// of the middle; edges at half units are sharp in a terminal. It borrows a canvas and a pen.
class Brush {
public:
  /// The game's time, for animation.
  Ticks now = 0;
  /// The unit vector that an actor is heading along.
  Vec2 heading{1, 0};

  /// A brush at a world position, fading by a `visibility` from 0 to 1.
  template <Canvas C>
  Brush(C& canvas, const Pen& pen, Vec2 position, double visibility = 1)
      : canvas_(&canvas),
        add_([](void* target, const Shape& shape) { static_cast<C*>(target)->add(shape); }),
        pen_(&pen), centre_(pen.at(position)),
        unit_(std::clamp(1.0, pen.cell_pixels() / 10, pen.cell_pixels() / 8)),
        visibility_(visibility) {
    if (!pen.style().crisp || unit_ < 1 || unit_ > 1.4) return;
    // A figure this small is legible only with one pixel to the unit, on the pixel grid.
    centre_ = {std::floor(centre_.x) + 0.5, std::floor(centre_.y) + 0.5};
    unit_ = 1;
  }

  /// The picture's colours.
  [[nodiscard]] const Palette& palette() const { return pen_->palette(); }

  /// A filled circle.
  void disc(Vec2 centre, double radius, Colour colour) {
    add(ShapeKind::disc, {centre}, colour, 2 * radius);
  }
  /// A line with round ends.
  void line(Vec2 from, Vec2 to, double width, Colour colour) {
    add(ShapeKind::line, {from, to}, colour, width);
  }
  /// An upright rectangle, from its top left to its bottom right.
  void box(Vec2 low, Vec2 high, Colour colour) { add(ShapeKind::box, {low, high}, colour, 0); }
  /// A filled polygon of up to 16 points.
  void polygon(std::initializer_list<Vec2> points, Colour colour) {
    add(ShapeKind::polygon, points, colour, 0);
  }

private:
  void add(ShapeKind kind, std::initializer_list<Vec2> points, Colour colour, double width) {
    std::array<Vec2, 16> pixels;
    MAZELIB_ASSERT(points.size() <= pixels.size(), "a polygon has at most 16 points");
    std::size_t count = 0;
    for (const Vec2& point : points)
      if (count < pixels.size()) pixels[count++] = centre_ + point * unit_;
    add_(canvas_, {kind,
                   Layer::marker,
                   pen_->faded(colour, visibility_),
                   {pixels.data(), count},
                   width * unit_});
  }

  void* canvas_;
  void (*add_)(void*, const Shape&);
  const Pen* pen_;
  Vec2 centre_;
  double unit_, visibility_;
};

} // namespace mazelib::adventure
