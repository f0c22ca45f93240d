// Which part of the field is on screen, and the minimap that shows the rest.
#pragma once

#include "picture.hpp"

#include <mazelib/draw/camera.hpp>
#include <mazelib/draw/minimap.hpp>

namespace game::skirmish {

using arcade::nearest_in;

class Lookout {
public:
  Lookout(const Battle& battle, const Display& display) : battle_(battle), display_(display) {}

  // The map goes above the field on an upright screen, beside it on a wide one, or else over it.
  void fit(Box area) {
    const Box world = battle_.grid().bounds();
    const double margin = display_.unit, cell = display_.coarse() ? 6 : display_.cell;
    const bool upright = area.size().y > 1.3 * area.size().x;
    const double width = upright ? area.size().x - 2 * margin : area.size().x / 5.5;
    const Vec2 size = world.size() * std::max(1.0, std::floor((width - 1) / world.size().x));
    const double right = std::floor(upright ? area.centre().x + size.x / 2 : area.high.x - margin);
    map_ = {{right - size.x, area.low.y + margin}, {right, area.low.y + margin + size.y}};

    const Box beside{area.low, {map_.low.x - margin, area.high.y}};
    overlaid_ = !upright && View::fitting(world.grown(0.2), beside).scale < 0.85 * cell;
    if (upright) area.low.y = map_.high.y + margin;
    camera_.framing = {upright || overlaid_ ? area : beside, cell};
  }

  [[nodiscard]] View view() const {
    return camera_.view(0, overlaid_ && mapped() ? map_.size().x + 2 * display_.unit : 0);
  }
  [[nodiscard]] bool on_map(Vec2 pixel) const { return mapped() && map_.contains(pixel); }
  [[nodiscard]] bool on_field(Vec2 pixel) const {
    return view().screen.contains(pixel) && !on_map(pixel);
  }
  // The place under a pixel, be it of the map or of the field.
  [[nodiscard]] Vec2 place_at(Vec2 pixel) const {
    return (on_map(pixel) ? map_view() : view()).to_world(pixel);
  }

  void look_at(Vec2 place) { camera_.follow(place, 0, 0); }
  void pan(Vec2 way) { look_at(view().centre + way); }
  void zoom(double factor) { camera_.zoom(factor); }
  // Pans toward a place that is within `margin` of the edge, by a share of the difference.
  void keep_in_view(Vec2 place, double margin, double share) {
    pan((place - nearest_in(view().world().grown(-margin), place)) * share);
  }

  void draw_map(ShapeList& shapes) {
    if (!mapped()) return;
    const double line = std::max(1.0, std::floor(display_.unit / 5));
    const Box screen = view().screen;
    if (screen.low.y > map_.high.y) draw_box(shapes, {{}, {screen.high.x, screen.low.y}}, ink::bar);
    constexpr Colour shades[] = {dark_floor, dark_floor, lit_floor};
    minimap_.draw(
        shapes,
        {{map_.high.x, map_.low.y},
         map_.size().x + 1,
         0,
         shades,
         line,
         ink::chosen,
         mix(dark_floor, look.palette.wall, 0.5)},
        [&](Cell cell) { return battle_.sees(blue, cell) ? 2 : 1; }, battle_.maze());
    const auto on_the_map = [&](Vec2 place) {
      return nearest_in(map_, map_view().to_pixels(place));
    };
    if (const Box seen = view().world(); !camera_.shows_all())
      draw_box(shapes, {on_the_map(seen.low), on_the_map(seen.high)}, {255, 255, 255, 36});
    for (const Pile& pile : battle_.piles())
      if (pile.known[blue]) mark(shapes, pile.cell, Glyph::star, 0.45, gold_colour);
    for (const AgentId id : battle_.crowd())
      if (const Piece& piece = battle_[id]; battle_.sees(blue, id))
        mark(shapes, battle_.crowd().position(id).cell, Glyph::disc,
             piece.kind == &base ? 0.63 : 0.35, colour_of(piece, battle_.now()));
  }

private:
  // Where pixels are few it fills whole ones, since blurred gold would pass for an enemy.
  void mark(ShapeList& shapes, Cell cell, Glyph glyph, double radius, Colour colour) const {
    const View map = map_view();
    if (!display_.coarse()) return minimap_.mark(shapes, cell, glyph, radius * map.scale, colour);
    const Vec2 at = map.to_pixels(battle_.grid().centre(cell));
    draw_box(shapes, Box{at, at}.grown(map.scale / 2 + std::round(radius)), colour);
  }

  [[nodiscard]] bool mapped() const { return !overlaid_ || !camera_.shows_all(); }
  [[nodiscard]] View map_view() const { return View::fitting(battle_.grid().bounds(), map_); }

  const Battle& battle_;
  const Display& display_;
  Camera<AnyGrid> camera_{battle_.grid(), battle_.grid().centre(battle_.army(blue).home)};
  Minimap<AnyGrid> minimap_{battle_.grid()};
  Box map_; // in pixels
  bool overlaid_ = false;
};

} // namespace game::skirmish
