// How much of the maze is on screen: following the player, zooming, pinching and the minimap.
#pragma once

#include "play.hpp"

namespace game {

class Viewport {
public:
  Viewport(const Game& game, Play& play)
      : game_(game), camera_(play.camera), stage_(*play.stage),
        detailed_(play.match.level.adventure || is_woven(stage_.grid())) {}

  void fit(const Box& pixels) {
    // Figures and bridges need more pixels than walls do.
    const Display& display = game_.display;
    const double least = detailed_ ? std::max(8.0, 1.2 * display.least_cell) : display.least_cell;
    const double easy = std::max(display.cell, least);
    camera_.framing = {pixels, easy * slant(), least / easy};
  }

  // After a look round, the camera stays where it is until the player moves.
  void advance(Millis elapsed) {
    const Vec2 position = stage_.status().position;
    if (looking_from_ == position) return;
    looking_from_.reset();
    camera_.follow(position, elapsed);
  }

  void zoom(double factor) {
    if (factor > 1 || !too_fine()) camera_.zoom(factor);
  }

  // The part of the maze that was between two fingers stays between them.
  void handle(const Event& event) {
    if (event.strikes(U"+=")) zoom(1.25);
    if (event.strikes(U"-_")) zoom(0.8);
    if (event.kind == Event::pointer_cancel) grip_.reset();
    if (event.kind != Event::pinch) return;
    const Vec2 pixel = event.at * game_.display.unit;
    const double spread = std::max(1.0, event.spread);
    if (!grip_) grip_ = {view().to_world(pixel), view().scale / spread};
    zoom(grip_->scale_by_spread * spread / view().scale);
    camera_.follow(grip_->world - (pixel - view().screen.centre()) / view().scale, 0, 0);
    looking_from_ = stage_.status().position;
  }

  [[nodiscard]] bool shows_all() const { return camera_.shows_all() || too_fine(); }

  void draw(ShapeList& shapes) {
    const double unit = game_.display.unit;
    const Box area = camera_.framing.screen;
    if (too_fine()) {
      const Box world = stage_.grid().bounds();
      const Vec2 size = world.size() * View::fitting(world, area.grown(-unit)).scale;
      const Vec2 corner = area.centre() + Vec2{size.x, -size.y} / 2;
      return draw_map(shapes, {std::floor(corner.x), std::floor(corner.y)},
                      std::max(size.x, size.y));
    }
    stage_.draw(shapes, view());
    const Status status = stage_.status();
    const Pen pen{stage_.grid(), view()};
    if (view().scale < game_.display.least_cell / 2) { // too small to be found
      if (status.goal)
        draw_glyph(shapes, Glyph::star, pen.at(*status.goal), 0.8 * unit, full_turn / 4,
                   ink::maze.exit);
      draw_disc(shapes, pen.at(status.position), 0.6 * unit, ink::maze.player);
    }
    if (mapped()) draw_map(shapes, {area.high.x - margin(), area.low.y + margin()}, map_size());
    if (status.goal)
      draw_edge_arrow(shapes, pen, status.position, *status.goal, std::max(4.0, 1.8 * unit));
  }

private:
  struct Grip {
    Vec2 world;
    double scale_by_spread = 0;
  };

  // How many more pixels hexagons and rings need than the rest.
  [[nodiscard]] double slant() const {
    const GridShape shape = stage_.grid().shape();
    return shape == GridShape::rect || shape == GridShape::triangle ? 1 : 1.3;
  }
  // Walls could not be told apart, or are too many for a frame, so the map takes the maze's place.
  [[nodiscard]] bool too_fine() const {
    const View shown = camera_.view();
    const Vec2 seen = shown.world().size(), all = stage_.grid().bounds().size();
    return shown.scale < 3 * slant() || std::min(seen.x, all.x) * std::min(seen.y, all.y) > 12'000;
  }
  [[nodiscard]] bool mapped() const { return game_.settings.minimap && !shows_all(); }
  [[nodiscard]] double margin() const { return std::floor(1.25 * game_.display.unit + 0.75); }
  [[nodiscard]] double map_size() const {
    const Vec2 area = camera_.framing.screen.size();
    return std::floor(std::min((area.x + area.y) / 6.4, std::min(area.x, area.y) / 2));
  }
  [[nodiscard]] View view() const {
    return camera_.view(stage_.status().floor, mapped() ? map_size() + 2 * margin() : 0);
  }

  void draw_map(ShapeList& shapes, Vec2 corner, double size) {
    constexpr Colour shades[] = {ink::maze.background, ink::button, ink::maze.trail};
    const double unit = game_.display.unit;
    stage_.draw_map(shapes,
                    {corner, size, stage_.status().floor, shades,
                     std::max(1.0, std::floor(unit / 4)), mix(ink::button, ink::faint, 0.4),
                     mix(ink::button, ink::faint, 0.75)},
                    std::max(1.3, 0.6 * unit));
  }

  const Game& game_;
  Camera<AnyGrid>& camera_;
  Stage& stage_;
  bool detailed_;
  std::optional<Grip> grip_;
  std::optional<Vec2> looking_from_; // where the player stood
};

} // namespace game
