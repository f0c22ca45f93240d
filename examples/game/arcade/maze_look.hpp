// What the games in a maze share on screen.
#pragma once

#include "../widgets.hpp"
#include "maze_rules.hpp"

#include <mazelib/draw/view.hpp>

#include <algorithm>

namespace game::arcade {

inline constexpr Colour lit_floor = Colour::from_hex(0x27345E), fire = Colour::from_hex(0xFFA033);

constexpr Colour translucent(Colour colour, double opacity) {
  return mix({colour.r, colour.g, colour.b, 0}, colour, opacity);
}

inline Vec2 nearest_in(const Box& box, Vec2 point) {
  return {std::max(box.low.x, std::min(point.x, box.high.x)),
          std::max(box.low.y, std::min(point.y, box.high.y))};
}

// A saved level, for the arcade's menu.
inline std::string level_result(int level) {
  return level == 0 ? "" : join("Level ", std::min(level, 9999));
}

// Each is a flash, and sparks that fly out of it.
inline void draw_blasts(ShapeList& shapes, const Pen& pen, const Blasts& blasts, Millis now) {
  for (const auto& [point, radius, time] : blasts.latest()) {
    const double age = progress(now - time, 150 + Millis(350 * std::sqrt(radius))), left = 1 - age;
    if (left == 0) continue;
    const Vec2 heart = pen.at(point);
    const double reach = std::sqrt(age) * radius * pen.view().scale;
    const Colour flame = mix(Colour::from_hex(0xFFF3B0), fire, 2 * age);
    draw_disc(shapes, heart, 0.8 * reach, translucent(flame, 0.7 * left * left));
    Random random{Seed(time)};
    for (int spark = 0; spark < 16 * radius; ++spark) {
      const Vec2 way = unit_vector(random.below(360)) * reach * (0.6 + random.below(60) / 100.0);
      draw_line(shapes, heart + way * 0.85, heart + way, pen.width(0.04), translucent(flame, left));
    }
  }
}

} // namespace game::arcade
