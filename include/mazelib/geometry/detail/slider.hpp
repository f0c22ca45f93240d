// Moves a circle in strides that are short beside a cell. Each stride has three parts:
//
//     ----------+          1. `carry` takes the centre along a ray, so it cannot pass a wall.
//      o -> (o) |          2. `back_out` pushes the circle off the walls that it now overlaps.
//            |  |          3. `steer` spends what the stride lost on a step aside, if that
//            v                would clear the wall's end.
#pragma once

#include <mazelib/geometry/detail/near_walls.hpp>
#include <mazelib/geometry/detail/ray_trace.hpp>

#include <algorithm>
#include <string>

namespace mazelib::detail {

template <Planar T>
class Slider {
public:
  Slider(const Maze<T>& maze, Cell cell, double radius, double help) : maze_(maze) {
    const double width = width_of(maze.topology(), cell);
    if (radius > 2 * width * (1 + touching))
      fail(Error{"the radius is " + std::to_string(radius) +
                 ", but must be at most two cells: " + std::to_string(2 * width)});
    radius_ = (std::max)(radius, width / 10'000);
    help_ = help * width;
    stride_ = (std::max)(radius_ / 2, width / 8);
    slack_ = touching * width;
  }

  [[nodiscard]] Position move(Position from, Vec2 motion) const {
    Body body{from, {}};
    if (Body freed = body; back_out(freed)) body = freed;
    const double distance = detail::hypot(motion.x, motion.y);
    if (!(distance > 0 && distance < unlimited)) return body.at;
    // An open wrap has no wall to end a huge motion, so there is a limit.
    const double strides = std::clamp(detail::ceil(distance / stride_), 1.0, 65'536.0);
    const double stride = (std::min)(distance / strides, stride_);
    const Vec2 way = motion / distance;
    for (auto left = static_cast<int>(strides); left > 0; --left) {
      const Body before = body;
      advance(body, way * stride);
      const double lost = stride - length(body - before);
      if (lost > slack_ && help_ > 0) steer(body, way, lost);
      if (length(body - before) < stride * touching) break;
    }
    return body.at;
  }

private:
  struct Body {
    Position at;
    Vec2 jumped;

    // The way from another, as if no seam lay between.
    Vec2 operator-(const Body& other) const {
      return at.point - other.at.point - (jumped - other.jumped);
    }
  };
  struct Contact {
    double depth = 0;
    Vec2 normal;
    Vec2 ends[2]{}; // of the wall, from the circle's centre
  };

  // Moves the centre alone. It stops short of a wall, and spends the rest of its motion along it.
  void carry(Body& body, Vec2 motion) const {
    for (int leg = 0; leg < 2; ++leg) {
      const double distance = length(motion);
      if (distance == 0) return;
      const Vec2 way = motion / distance;
      RayEnd end = trace_ray(maze_, body.at, way, distance, 2 * (radius_ - slack_));
      motion = {};
      if (end.hit) {
        const double clear = (std::max)(end.distance - radius_ / 2, 0.0);
        const Vec2 tangent = left_of(end.normal);
        motion = tangent * (dot(way, tangent) * (distance - clear));
        if (clear == 0) continue;
        end = trace_ray(maze_, body.at, way, clear);
      }
      body = {end.position, body.jumped + end.jumped};
    }
  }

  [[nodiscard]] Contact deepest_contact(const Body& body) const {
    Contact deepest;
    for_each_wall_near(maze_, body.at, radius_, slack_, [&](const NearWall& wall) {
      const double distance = length(wall.gap);
      if (radius_ - distance > deepest.depth)
        deepest = {radius_ - distance,
                   distance > slack_ ? wall.gap / distance
                                     : inward_normal(wall.curve, wall.centre - wall.gap),
                   {wall.curve.from - wall.centre, wall.curve.to - wall.centre}};
    });
    return deepest;
  }

  // Pushes the circle out of the walls that it overlaps; false if it does not fit.
  bool back_out(Body& body) const {
    Vec2 last_normal;
    for (int pushes = 0; pushes < 12; ++pushes) {
      const Contact contact = deepest_contact(body);
      if (contact.depth <= slack_) return true;
      // Out of a second wall the way is along the first, which reaches a corner in one push.
      const Vec2 tangent = left_of(last_normal);
      const double rate = dot(tangent, contact.normal);
      const bool wedged =
          dot(last_normal, contact.normal) < 0.9 && contact.depth < detail::abs(rate) * 2 * radius_;
      carry(body, wedged ? tangent * (contact.depth / rate) : contact.normal * contact.depth);
      last_normal = contact.normal;
    }
    return false;
  }

  // Takes a stride, or else a shorter one. It must end closer to where it aimed than it began,
  // which keeps a circle that is pressed into a corner from shaking.
  void advance(Body& body, Vec2 motion) const {
    for (int tries = 0; tries < 6; ++tries, motion = motion / 2) {
      Body moved = body;
      carry(moved, motion);
      if (!back_out(moved)) continue;
      const Vec2 gain = moved - body;
      if (dot(gain, gain) > 1.5 * dot(gain, motion) + slack_ * slack_) continue;
      body = moved;
      return;
    }
  }

  // Spends up to `spare` going sideways, if a little of that would clear the wall that is in the
  // way.
  void steer(Body& body, Vec2 way, double spare) const {
    Body pressed = body;
    carry(pressed, way * spare);
    const Contact contact = deepest_contact(pressed);
    if (contact.depth == 0) return;
    for (int end = 0; end < 2; ++end) {
      const Vec2 tip = contact.ends[end] + (pressed - body);
      const bool leftward = dot(contact.ends[end] - contact.ends[1 - end], left_of(way)) > 0;
      const Vec2 aside = leftward ? left_of(way) : -left_of(way);
      const double shift = dot(tip, aside) + radius_;
      if (shift <= 0 || shift > help_ + slack_) continue;
      const Vec2 ahead = way * dot(tip, way);
      Body probe = body;
      carry(probe, aside * shift);
      carry(probe, ahead);
      if (length(probe - body - aside * shift - ahead) > slack_ ||
          deepest_contact(probe).depth > slack_)
        continue;
      advance(body, aside * (std::min)(shift, spare));
      return;
    }
  }

  const Maze<T>& maze_;
  double radius_;
  double help_;
  double stride_;
  double slack_;
};

} // namespace mazelib::detail
