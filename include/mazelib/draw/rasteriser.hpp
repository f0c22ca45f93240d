// Paints shapes into pixels, anti-aliased. It keeps a byte a pixel, and allocates nothing once
// warm.
#pragma once

#include <mazelib/core/config.hpp>
#include <mazelib/core/detail/buffer.hpp>
#include <mazelib/draw/shape.hpp>
#include <mazelib/geometry/curve.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace mazelib {

/// Pixels that the caller owns, row by row from the top. Pixel (0, 0) covers 0..1 on each axis.
struct Pixels {
  std::span<Colour> colours{};
  int width = 0;
  int height = 0;
};

/// A canvas that paints at once. Where opaque shapes of one layer overlap, their soft edges merge
/// and do not add up, so the joints of walls and routes never show.
class Rasteriser {
public:
  /// Directs the shapes that follow to `target`, over what it holds. It must outlive them. If its
  /// size is negative or more than its colours, they go nowhere and the answer is false.
  bool start(Pixels target) {
    target_ = target;
    const bool fits = target.width >= 0 && target.height >= 0 &&
                      std::int64_t{target.width} * target.height <=
                          static_cast<std::int64_t>(target.colours.size());
    if (!fits) target_ = {};
    covered_.assign(index(0, target_.height), 0);
    row_.assign(index(target_.width, 0) + 2, 0);
    touched_columns_ = touched_rows_ = untouched;
    return fits;
  }

  /// Paints one shape.
  void add(const Shape& shape) {
    if (shape.points.empty() || shape.colour.a == 0) return;
    if (shape.layer != layer_) begin_layer(shape.layer);
    const Curve curve{shape.points.front(), shape.points.back(), shape.bend};
    const double radius = shape.width / 2;
    switch (shape.kind) {
    case ShapeKind::polygon: return fill_smooth(shape.points, shape.colour);
    case ShapeKind::patch: return fill_hard(shape.points, shape.colour);
    case ShapeKind::box: return fill_box(extent_of(shape.points).grown(radius), shape.colour);
    case ShapeKind::disc: return stroke(curve.from, curve.from, radius, shape.colour);
    case ShapeKind::line:
      curve.for_each_piece(curve.pieces(0.05, 256),
                           [&](Vec2 from, Vec2 to) { stroke(from, to, radius, shape.colour); });
    }
  }

  /// Paints a whole frame: the background, then each shape in order. False as for `start`.
  template <class = void>
  bool paint(Pixels target, const ShapeList& shapes, Colour background) {
    if (!start(target)) return false;
    std::fill_n(target.colours.data(), covered_.size(), background);
    for (const Shape& shape : shapes) add(shape);
    return true;
  }

private:
  struct Range {
    int begin, end;
  };
  static constexpr Range untouched{0x7FFF'FFFF, 0};

  // Rounds up, into 0..limit. What is not a number gives 0.
  MAZELIB_INLINE static int ceil_within(double value, int limit) {
    if (!(value > 0)) return 0;
    return value < limit ? static_cast<int>(value) + (static_cast<int>(value) < value) : limit;
  }
  // The columns or rows whose middles are from `low` up to `high`.
  MAZELIB_INLINE static Range lines(double low, double high, int limit, Range& touched) {
    const Range range{ceil_within(low - 0.5, limit), ceil_within(high - 0.5, limit)};
    touched = {(std::min)(touched.begin, range.begin), (std::max)(touched.end, range.end)};
    return range;
  }
  MAZELIB_INLINE Range columns(double low, double high) {
    return lines(low, high, target_.width, touched_columns_);
  }
  MAZELIB_INLINE Range rows(double low, double high) {
    return lines(low, high, target_.height, touched_rows_);
  }
  MAZELIB_INLINE std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(target_.width) +
           static_cast<std::size_t>(x);
  }

  void begin_layer(Layer layer) {
    layer_ = layer;
    if (touched_columns_.begin < touched_columns_.end)
      for (int y = touched_rows_.begin; y < touched_rows_.end; ++y)
        std::memset(covered_.data() + index(touched_columns_.begin, y), 0,
                    index(touched_columns_.end - touched_columns_.begin, 0));
    touched_columns_ = touched_rows_ = untouched;
  }

  MAZELIB_INLINE void plot(std::size_t at, Colour colour, double coverage) {
    if (!(coverage > 0.002)) return;
    int weight = coverage < 1 ? static_cast<int>(coverage * 256) : 255;
    if (colour.a != 255) {
      weight = weight * colour.a / 255;
    } else if (const int before = covered_[at]; before < 255) {
      if (weight <= before) return;
      covered_[at] = static_cast<std::uint8_t>(weight);
      // Add only what raises the pixel from the coverage that it has to this one.
      if (before > 0) weight = (weight - before) * 255 / (255 - before);
    }
    Colour& pixel = target_.colours.data()[at];
    colour.a = 255;
    if (weight == 255) {
      pixel = colour;
    } else if (pixel.a == 255) {
      pixel = mix(pixel, colour, weight * (1.0 / 255));
    } else if (weight > 0) {
      const int alpha = weight + pixel.a * (255 - weight) / 255;
      pixel = mix(pixel, colour, static_cast<double>(weight) / alpha);
      pixel.a = static_cast<std::uint8_t>(alpha);
    }
  }

  void fill_box(const Box& box, Colour colour) {
    const auto overlap = [](int pixel, double low, double high) {
      return (std::min)(pixel + 1.0, high) - (std::max)(pixel + 0.0, low);
    };
    const Range across = columns(box.low.x - 0.499, box.high.x + 0.5);
    const Range down = rows(box.low.y - 0.499, box.high.y + 0.5);
    for (int y = down.begin; y < down.end; ++y) {
      const double height = overlap(y, box.low.y, box.high.y);
      for (int x = across.begin; x < across.end; ++x)
        plot(index(x, y), colour, height * overlap(x, box.low.x, box.high.x));
    }
  }

  // A pixel's coverage follows from how far its middle is from the line.
  void stroke(Vec2 from, Vec2 to, double radius, Colour colour) {
    const double reach = radius + 0.5;
    const Vec2 along = to - from;
    const double inverse = from == to ? 0 : 1 / dot(along, along);
    const Range down = rows((std::min)(from.y, to.y) - reach, (std::max)(from.y, to.y) + reach);
    const double left = (std::min)(from.x, to.x) - reach;
    const double right = (std::max)(from.x, to.x) + reach;
    // A slanted line crosses only a band of each row.
    const bool slanted = detail::abs(along.y) > 1;
    const double slope = slanted ? along.x / along.y : 0;
    const double band = slanted ? reach * detail::sqrt(1 + slope * slope) : detail::infinity;
    for (int y = down.begin; y < down.end; ++y) {
      const double middle = from.x + (y + 0.5 - from.y) * slope;
      const Range across =
          columns((std::max)(left, middle - band), (std::min)(right, middle + band));
      for (int x = across.begin; x < across.end; ++x) {
        const Vec2 offset = Vec2{x + 0.5, y + 0.5} - from;
        const Vec2 gap = offset - along * std::clamp(dot(offset, along) * inverse, 0.0, 1.0);
        if (const double square = dot(gap, gap); square < reach * reach)
          plot(index(x, y), colour, (std::min)(reach - detail::sqrt(square), 2 * radius));
      }
    }
  }

  // Leaves in `crossings_`, in rising order, where a polygon's outline meets a level line.
  MAZELIB_INLINE std::size_t cross_at(std::span<const Vec2> points, double y) {
    double* const found = crossings_.data();
    std::size_t count = 0;
    const Vec2* last = &points.back();
    for (std::size_t corner = 0; corner < points.size(); ++corner) {
      const Vec2& point = points.data()[corner];
      if ((point.y <= y) != (last->y <= y)) {
        // Always working from the upper end gives both neighbours of an edge the same answer.
        const Vec2& top = point.y < last->y ? point : *last;
        const Vec2& bottom = point.y < last->y ? *last : point;
        const double x = top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
        std::size_t place = count++;
        for (; place > 0 && found[place - 1] > x; --place) found[place] = found[place - 1];
        found[place] = x;
      }
      last = &point;
    }
    return count;
  }

  void fill_hard(std::span<const Vec2> points, Colour colour) {
    if (crossings_.size() < points.size()) crossings_.resize(points.size());
    const Box box = extent_of(points);
    const Range down = rows(box.low.y, box.high.y);
    for (int y = down.begin; y < down.end; ++y)
      for (std::size_t i = 1, count = cross_at(points, y + 0.5); i < count; i += 2) {
        const Range across = columns(crossings_[i - 1], crossings_[i]);
        Colour* const line = target_.colours.data() + index(0, y);
        if (colour.a == 255)
          for (int x = across.begin; x < across.end; ++x) line[x] = colour;
        else
          for (int x = across.begin; x < across.end; ++x) plot(index(x, y), colour, 1);
      }
  }

  // Each row is sampled on several level lines, along which coverage is exact. `row_` holds the
  // change in coverage from each pixel to the next: a line that is inside from x = 1.25 to 3 adds
  // {0, 0.75, 0.25, -1}, whose running sum is {0, 0.75, 1, 0}.
  void fill_smooth(std::span<const Vec2> points, Colour colour) {
    constexpr int samples = 8;
    if (crossings_.size() < points.size()) crossings_.resize(points.size());
    const Box box = extent_of(points).grown(0.5);
    const Range across = columns(box.low.x, box.high.x);
    const Range down = rows(box.low.y, box.high.y);
    if (across.begin >= across.end) return;
    double* const change = row_.data();
    for (int y = down.begin; y < down.end; ++y) {
      for (int line = 0; line < samples; ++line)
        for (std::size_t i = 0, count = cross_at(points, y + (line + 0.5) / samples); i < count;
             ++i) {
          const double x = crossings_[i] > across.begin
                               ? (std::min<double>)(crossings_[i], across.end)
                               : across.begin;
          const int pixel = static_cast<int>(x);
          const double sign = (i % 2 == 0 ? 1.0 : -1.0) / samples;
          change[pixel] += sign * (pixel + 1 - x);
          change[pixel + 1] += sign * (x - pixel);
        }
      double coverage = 0;
      for (int x = across.begin; x < across.end; ++x)
        plot(index(x, y), colour, coverage += change[x]);
      std::fill(change + across.begin, change + across.end + 2, 0.0);
    }
  }

  Pixels target_;
  Layer layer_ = Layer::floor;
  // How much of each pixel the opaque shapes of this layer cover, and where they have been.
  detail::Buffer<std::uint8_t> covered_;
  Range touched_columns_ = untouched;
  Range touched_rows_ = untouched;
  detail::Buffer<double> row_;
  detail::Buffer<double> crossings_;
};

} // namespace mazelib
