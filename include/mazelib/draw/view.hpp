// From the world to pixels: the camera, the look, and the pen that joins them for one topology.
#pragma once

#include <mazelib/draw/colour.hpp>
#include <mazelib/geometry/cell_form.hpp>

#include <algorithm>
#include <optional>
#include <type_traits>

namespace mazelib {

/// A camera: which part of the world shows, and where in the picture.
struct View {
  /// The pixels that it fills. Shapes are not cut off, and may overhang by about a cell.
  Box screen{};
  /// The world position in the middle of `screen`.
  Vec2 centre{};
  /// Pixels for each world unit.
  double scale = 16;
  Cell floor = 0;

  /// The largest view that shows all of `world`.
  static constexpr View fitting(const Box& world, const Box& pixels) {
    return {pixels, world.centre(),
            (std::min)(pixels.size().x / world.size().x, pixels.size().y / world.size().y)};
  }

  /// Where a world position is in the picture.
  [[nodiscard]] constexpr Vec2 to_pixels(Vec2 world) const {
    return (world - centre) * scale + screen.centre();
  }
  /// The world position under a pixel.
  [[nodiscard]] constexpr Vec2 to_world(Vec2 pixel) const {
    return (pixel - screen.centre()) / scale + centre;
  }
  /// The part of the world that shows.
  [[nodiscard]] constexpr Box world() const {
    return {to_world(screen.low), to_world(screen.high)};
  }

  /// The same view moved just enough to stay inside `bounds`, or centred where they are too small.
  [[nodiscard]] constexpr View kept_within(const Box& bounds) const {
    const auto keep = [](double at, double low, double high) {
      return low < high ? std::clamp(at, low, high) : (low + high) / 2;
    };
    const Vec2 half = screen.size() / (2 * scale);
    const Vec2 kept{keep(centre.x, bounds.low.x + half.x, bounds.high.x - half.x),
                    keep(centre.y, bounds.low.y + half.y, bounds.high.y - half.y)};
    return {screen, kept, scale, floor};
  }
};

/// How a maze looks. Widths are shares of a cell's breadth.
struct Style {
  Palette palette{};
  double wall_width = 0.125;
  /// The width of a route and of a trail.
  double route_width = 0.25;
  /// Makes widths whole pixels, and moves level and upright walls onto the pixel grid.
  bool crisp = true;
};

/// Tells how much of a cell shows, from 0 (hidden: it gives no shape) to 1.
template <class V>
concept Visibility = std::is_invocable_r_v<double, const V&, Cell>;

/// The visibility of a maze without fog.
struct AllVisible {
  constexpr double operator()(Cell /*cell*/) const { return 1; }
};

/// A view and a style worked out for one topology, which every `draw_` function takes. It is a
/// snapshot, and cheap enough to make each frame.
class Pen {
public:
  template <Planar T>
  Pen(const T& topology, const View& view, const Style& style = {}) : view_(view), style_(style) {
    for (const Side& side : topology.sides(detail::sample_cell(topology))) {
      const Curve curve = curve_of(topology, side);
      if (side.bend != 0) pivot_ = curve.pivot();
      upright_ = upright_ || curve.from.x == curve.to.x;
      level_ = level_ || curve.from.y == curve.to.y;
      slanted_ = slanted_ || (curve.from.x != curve.to.x && curve.from.y != curve.to.y);
    }
    if (pivot_) upright_ = level_ = false;
    cell_ = cell_breadth(topology) * view.scale;
    wall_ = width(style.wall_width);
    route_ = width(style.route_width);
    origin_ = view.to_pixels({});
    if (!style.crisp) return;
    // A route is crisp when it leaves a whole number of pixels free on each side.
    if (rectangular() && detail::fmod(whole(cell_) - wall_ - route_, 2) != 0) ++route_;
    // A line of odd width is crisp when it runs through the middles of pixels.
    const double shift = detail::fmod(wall_, 2) / 2;
    origin_ = {whole(origin_.x - shift) + shift, whole(origin_.y - shift) + shift};
  }

  /// The camera.
  [[nodiscard]] const View& view() const { return view_; }
  /// The look.
  [[nodiscard]] const Style& style() const { return style_; }
  /// The style's colours.
  [[nodiscard]] const Palette& palette() const { return style_.palette; }
  /// A cell's breadth in pixels.
  [[nodiscard]] double cell_pixels() const { return cell_; }
  /// A wall's width in pixels.
  [[nodiscard]] double wall_pixels() const { return wall_; }
  /// A route's or a trail's width in pixels.
  [[nodiscard]] double route_pixels() const { return route_; }
  /// Whether all sides are level or upright, so that walls have square ends.
  [[nodiscard]] bool rectangular() const { return level_ && upright_ && !slanted_; }
  /// The world position that curved sides go round, if there are any.
  [[nodiscard]] const std::optional<Vec2>& pivot() const { return pivot_; }

  /// Pixels for a share of a cell's breadth: whole and at least 1 when crisp.
  [[nodiscard]] double width(double share) const {
    return style_.crisp ? (std::max)(1.0, whole(share * cell_)) : share * cell_;
  }
  /// Where a world position is in the picture; it moves smoothly.
  [[nodiscard]] Vec2 at(Vec2 world) const { return origin_ + world * view_.scale; }
  /// Where a corner is in the picture; when crisp, on the pixel grid.
  [[nodiscard]] MAZELIB_INLINE Vec2 corner_at(Vec2 world) const {
    const Vec2 pixel = world * view_.scale;
    return origin_ + Vec2{style_.crisp && upright_ ? whole(pixel.x) : pixel.x,
                          style_.crisp && level_ ? whole(pixel.y) : pixel.y};
  }
  /// A colour as it shows at a visibility from 0 to 1. It is mixed with the background, not made
  /// transparent, so shapes that overlap while they fade look like one on any canvas.
  [[nodiscard]] Colour faded(Colour colour, double visibility) const {
    return mix(style_.palette.background, colour, visibility);
  }
  /// The walls and cells that can show.
  template <class = void>
  [[nodiscard]] WallQuery query(const KeptSpan<Passage>& gaps = {}) const {
    return {view_.world().grown((wall_ / 2 + 1.5) / view_.scale), view_.floor, gaps};
  }

private:
  static double whole(double value) { return detail::floor(value + 0.5); }

  View view_;
  Style style_;
  Vec2 origin_;
  std::optional<Vec2> pivot_;
  double cell_ = 0;
  double wall_ = 0;
  double route_ = 0;
  bool upright_ = false;
  bool level_ = false;
  bool slanted_ = false;
};

} // namespace mazelib
