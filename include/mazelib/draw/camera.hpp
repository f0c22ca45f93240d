// A camera that follows a player, and an arrow to what it does not show. Nothing allocates.
#pragma once

#include <mazelib/core/detail/maths.hpp>
#include <mazelib/draw/detail/kept_topology.hpp>
#include <mazelib/draw/markers.hpp>
#include <mazelib/play/time.hpp>

#include <algorithm>
#include <utility>

namespace mazelib {

/// Where a camera shows the maze, and how large.
struct Framing {
  /// The pixels that it fills.
  Box screen{};
  /// The pixels for each world unit at which the maze is easy to read.
  double scale = 16;
  /// A maze that fits the screen at this share of `scale` is shown whole.
  double least_share = 0.8;
};

/// Follows a position, zooms in whole pixels, and stays inside the maze. It borrows a topology
/// that has a name, and keeps a copy of a temporary. It ignores a position or a zoom that is NaN.
template <Planar T>
class Camera {
public:
  /// Change it whenever the window does.
  Framing framing{};

  /// Looks at a world position.
  Camera(const T& topology, Vec2 position) : topology_(topology) { follow(position, 0, 0); }
  Camera(const T&& topology, Vec2 position) : topology_(std::move(topology)) {
    follow(position, 0, 0);
  }

  /// Moves toward a position. Trailing by about `lag` rounds off corners; across a wrap's seam, or
  /// to any other distant place, it jumps.
  void follow(Vec2 position, TimeSpan elapsed, TimeSpan lag = 120) {
    const double distance = length(position - centre_);
    if (!(distance < unlimited)) return;
    const bool jump = lag.exact_millis() <= 0 || distance > 4;
    const double x = jump ? 0 : (std::max)(elapsed.exact_millis(), 0.0) / lag.exact_millis();
    // Close to exp(-x), so the frame rate hardly matters.
    const double left = jump ? 0 : 1 / (1 + x + x * x / 2 + x * x * x / 6);
    centre_ = between(position, centre_, left);
  }

  /// Multiplies the scale. It goes up to four times the framing's, and down to a third of it or
  /// until the whole maze shows, whichever is less.
  void zoom(double factor) {
    const double least = (std::min)((std::max)(finest, framing.scale / 3), fitting_scale());
    const double most = (std::max)(least, 4 * framing.scale);
    const double exact = scale() * factor;
    const double wanted =
        std::clamp(exact < finest ? exact : detail::round(exact), least, most) / usual_scale();
    if (wanted > 0 && wanted < unlimited) zoom_ = wanted;
  }

  /// Whether the whole maze is on screen.
  [[nodiscard]] bool shows_all() const { return scale() <= fitting_scale() + 1e-5; }

  /// The view of a floor. It may pass the maze's right edge by `spare` pixels, so that no cell
  /// stays under a minimap.
  [[nodiscard]] View view(Cell floor = 0, double spare = 0) const {
    Box bounds = world();
    bounds.high.x += spare / scale();
    return View{framing.screen, centre_, scale(), floor}.kept_within(bounds);
  }

private:
  static constexpr double finest = 3; // the scale below which whole pixels are too coarse a step

  [[nodiscard]] Box world() const { return Box{topology_->bounds()}.grown(0.2); }
  [[nodiscard]] double fitting_scale() const {
    return View::fitting(world(), framing.screen).scale;
  }
  [[nodiscard]] double usual_scale() const {
    if (fitting_scale() < framing.least_share * framing.scale) return framing.scale;
    return (std::min)(fitting_scale(), 2.2 * framing.scale);
  }
  // Whole pixels keep all corridors equally wide.
  [[nodiscard]] double scale() const {
    const double exact = (std::max)(1e-6, zoom_ * usual_scale() + 1e-6);
    return exact < finest ? exact : detail::floor(exact);
  }

  detail::KeptTopology<T> topology_;
  Vec2 centre_;
  double zoom_ = 1;
};

/// Adds an arrow at the screen's edge, on the line from one world position to a target, unless the
/// target is in view. It has the exit's colour, and a `radius` in pixels.
template <Canvas C>
void draw_edge_arrow(C& canvas, const Pen& pen, Vec2 from, Vec2 target, double radius) {
  const Box& screen = pen.view().screen;
  const Box edge = screen.grown(-radius - 1);
  const Vec2 start = pen.at(from);
  const Vec2 way = pen.at(target) - start;
  if (screen.contains(pen.at(target)) || !(length(way) > 0 && length(way) < unlimited)) return;
  const auto share = [](double begin, double step, double low, double high) {
    return step == 0 ? 1 : ((step > 0 ? high : low) - begin) / step;
  };
  const Vec2 at = start + way * (std::min)(share(start.x, way.x, edge.low.x, edge.high.x),
                                           share(start.y, way.y, edge.low.y, edge.high.y));
  const Vec2 ahead = way * (radius / length(way));
  const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.65;
  const Vec2 head[] = {at + ahead, at + aside, at - aside};
  // A dark halo sets it off from the walls.
  draw_line(canvas, at - ahead, at, radius, pen.palette().background);
  draw_disc(canvas, at + ahead * 0.2, radius, pen.palette().background);
  draw_line(canvas, at - ahead, at, 0.4 * radius, pen.palette().exit, Layer::marker);
  canvas.add(Shape{ShapeKind::polygon, Layer::marker, pen.palette().exit, head});
}

} // namespace mazelib
