// The head of a result card: an emblem, a headline and a remark.
#pragma once

#include "menu.hpp"

#include <mazelib/adventure/shapes.hpp>

namespace game {

struct Verdict {
  int stars = 0; // one for a win and three for a campaign; a loss has a skull
  std::string_view headline, remark;
};

inline void draw_emblem(ShapeList& shapes, const Pen& pen, int stars) {
  if (stars == 0) {
    adventure::Brush brush{shapes, pen, {}};
    return draw_item(brush, {adventure::Item::acid});
  }
  draw_marker(shapes, pen, {Glyph::star, {}, ink::focus, full_turn / 4, 0.9});
  for (const double side : {-1, 1})
    if (stars > 1)
      draw_marker(shapes, pen,
                  {Glyph::star, {0.8 * side, 0.12}, ink::focus, full_turn / 4 - 0.3 * side, 0.6});
}

// Paints the panel too. It leaves a height free `below`, and returns where its first line goes.
inline Vec2 draw_verdict(Frame& frame, const Display& display, const Box& panel, double below,
                         const Verdict& verdict) {
  draw_panel(frame, display, panel, ink::bar);
  const double width = panel.size().x, remark = 2 * std::max(1.0, lines_of(verdict.remark, width));
  const double spare = panel.size().y - below - remark - 4;
  const double emblem = spare < 6 ? 0 : std::min(14.0, whole_lines(spare - 2));
  Vec2 at{std::floor(panel.centre().x),
          panel.low.y + whole_lines(std::max(0.0, spare - emblem + 1) / 2)};
  if (emblem > 0)
    draw_emblem(frame.shapes,
                figure_pen((at + Vec2{0, emblem / 2}) * display.unit, emblem * display.unit),
                verdict.stars);
  at.y += emblem + 1;
  frame.write({at, Align::centre, verdict.stars > 0 ? ink::focus : ink::alarm, true, width},
              verdict.headline);
  frame.write_lines({at + Vec2{0, 2}, Align::centre, ink::text, false, width}, verdict.remark);
  return at + Vec2{0, remark + (spare < 0 ? 2 : 4)};
}

} // namespace game
