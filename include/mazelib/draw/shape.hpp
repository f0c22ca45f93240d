// The one description of a picture: shapes in pixels, painted in the order that they are given.
#pragma once

#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/core/vec2.hpp>
#include <mazelib/draw/colour.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mazelib {

/// How a shape's points are read.
enum class ShapeKind : std::uint8_t {
  polygon, ///< filled, with smooth edges
  patch,   ///< a filled polygon with hard edges, so that no seam shows between neighbours
  box,     ///< the upright rectangle between two points, grown by `width / 2` on every side
  line,    ///< a stroke of `width` between two points, with round ends; an arc if `bend` is not 0
  disc     ///< a filled circle of diameter `width` round one point
};

/// The part of a picture that a shape belongs to, in the usual order from the bottom up.
enum class Layer : std::uint8_t { floor, route, trail, wall, marker, overlay };

/// One filled or stroked figure. It borrows its points, for the length of a call.
struct Shape {
  ShapeKind kind = ShapeKind::polygon;
  Layer layer = Layer::overlay;
  Colour colour{};
  std::span<const Vec2> points{};
  double width = 0;
  /// Radians that a line turns through, counter-clockwise; see `Curve`.
  double bend = 0;
};

/// Whatever takes shapes: a `ShapeList`, a `Rasteriser`, an SVG writer, or a painter of your own.
template <class C>
concept Canvas = requires(C& canvas, const Shape& shape) { canvas.add(shape); };

/// Adds an upright rectangle, in pixels.
template <Canvas C>
void draw_box(C& canvas, const Box& box, Colour colour, Layer layer = Layer::overlay) {
  const Vec2 points[] = {box.low, box.high};
  canvas.add(Shape{ShapeKind::box, layer, colour, points});
}

/// Adds an upright rectangle with rounded corners, in pixels. The radius is held to what fits.
template <Canvas C>
void draw_rounded_box(C& canvas, const Box& box, double radius, Colour colour,
                      Layer layer = Layer::overlay) {
  radius = std::clamp(radius, 0.0, (std::max)(0.0, (std::min)(box.size().x, box.size().y) / 2));
  if (radius == 0) return draw_box(canvas, box, colour, layer);
  const Box inner = box.grown(-radius);
  const Vec2 pivots[] = {
      {inner.high.x, inner.low.y}, inner.low, {inner.low.x, inner.high.y}, inner.high};
  Vec2 points[20];
  for (int corner = 0; corner < 4; ++corner)
    for (int i = 0; i < 5; ++i)
      points[corner * 5 + i] =
          pivots[corner] + unit_vector((corner * 4 + i) * full_turn / 16) * radius;
  canvas.add(Shape{ShapeKind::polygon, layer, colour, points});
}

/// Adds a straight line with round ends, in pixels.
template <Canvas C>
void draw_line(C& canvas, Vec2 from, Vec2 to, double width, Colour colour,
               Layer layer = Layer::overlay) {
  const Vec2 points[] = {from, to};
  canvas.add(Shape{ShapeKind::line, layer, colour, points, width});
}

/// Adds a filled circle, in pixels.
template <Canvas C>
void draw_disc(C& canvas, Vec2 centre, double radius, Colour colour, Layer layer = Layer::overlay) {
  const Vec2 points[] = {centre};
  canvas.add(Shape{ShapeKind::disc, layer, colour, points, 2 * radius});
}

/// A canvas that keeps its shapes, in order. Clear and refill it each frame: once warm, it
/// allocates nothing.
class ShapeList {
public:
  /// Keeps a copy of a shape and its points, which must not be this list's own.
  void add(const Shape& shape) {
    entries_.push_back({shape.kind, shape.layer, shape.colour, points_.size(), shape.points.size(),
                        shape.width, shape.bend});
    for (std::size_t index = 0; index < shape.points.size(); ++index)
      points_.push_back(shape.points[index]);
  }
  /// Makes room ahead, so that not even the first frames allocate.
  void reserve(std::size_t shapes, std::size_t points) {
    entries_.reserve(shapes);
    points_.reserve(points);
  }
  /// Forgets the shapes and keeps the memory.
  void clear() {
    entries_.clear();
    points_.clear();
  }

  /// How many shapes there are.
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  /// Whether there are none.
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  /// A shape, whose points last until the list changes. Past the end, one with no points.
  template <class = void>
  [[nodiscard]] Shape operator[](std::size_t index) const {
    if (index >= size()) return {};
    const Entry& entry = entries_[index];
    const auto points = detail::span_of(points_.data() + entry.first, entry.count);
    return {entry.kind, entry.layer, entry.colour, points, entry.width, entry.bend};
  }

  /// A place in the list, for a range-for.
  struct Iterator {
    const ShapeList* list;
    std::size_t index;

    template <class = void>
    Shape operator*() const {
      return (*list)[index];
    }
    void operator++() { ++index; }
    friend bool operator==(Iterator, Iterator) = default;
  };
  [[nodiscard]] Iterator begin() const { return {this, 0}; }
  [[nodiscard]] Iterator end() const { return {this, size()}; }

private:
  struct Entry {
    ShapeKind kind;
    Layer layer;
    Colour colour;
    std::size_t first;
    std::size_t count;
    double width;
    double bend;
  };

  detail::Buffer<Entry> entries_;
  detail::Buffer<Vec2> points_;
};

} // namespace mazelib
