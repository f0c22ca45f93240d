// What the two stages share, since a Session and an adventure's Game have the same members.
#pragma once

#include "stage.hpp"

#include <mazelib/draw/session_shapes.hpp>

namespace game {

template <class Played>
class StageOf : public Stage {
public:
  StageOf(Played played, bool show_exit) : played_(std::move(played)), show_exit_(show_exit) {}

  [[nodiscard]] const AnyGrid& grid() const final { return played_.maze().topology(); }

  [[nodiscard]] Status status() const override {
    Status now{.position = played_.position(),
               .floor = floor_of(grid(), played_.cell()),
               .score = {played_.moves(), played_.play_time()},
               .won = played_.won(),
               .ended = played_.won(),
               .over = played_.over()};
    if (exit_known()) now.goal = grid().centre(played_.ends().exit);
    for (const Key arrow : {Key::left, Key::right, Key::up, Key::down})
      if (played_.waits_at_fork(arrow)) now.fork = arrow;
    return now;
  }

  void steer(Event::Kind kind, Aim aim, Gait gait) final {
    if (kind == Event::typed) played_.type(aim, gait);
    if (kind == Event::key_down) played_.press(aim, gait);
    if (kind == Event::key_up) played_.release(aim);
    if (kind == Event::pointer_move) played_.tap(aim, gait);
    if (kind == Event::blur) played_.release_all();
  }

  void draw_map(ShapeList& shapes, const MinimapOptions& options, double radius) final {
    const auto shade = [&](Cell cell) { return minimap_shade(played_, cell); };
    minimap_.draw(shapes, options, shade, played_.maze());
    mark_items(shapes, radius);
    if (exit_known())
      minimap_.mark(shapes, played_.ends().exit, Glyph::star, 1.2 * radius, ink::maze.exit);
    minimap_.mark(shapes, played_.cell(), Glyph::disc, radius, ink::maze.player);
  }

  void explain(Guide& guide) const override {
    const auto add = [&](const char* text, auto picture) {
      guide.entries.push_back({text, ink::text, picture});
    };
    add("You", [](ShapeList& shapes, const Pen& pen) { draw_player(shapes, pen, {}); });
    add("The exit", [](ShapeList& shapes, const Pen& pen) { draw_exit(shapes, pen, {}); });
    if (floor_count(grid()) == 1) return;
    add("Stairs: take them with ▲ or ▼", [](ShapeList& shapes, const Pen& pen) {
      draw_flights(shapes, {true, true}, pen.at({}), pen.cell_pixels(), ink::maze.stairs);
    });
  }

  [[nodiscard]] std::string state() const final { return save(played_); }
  Validity restore(std::string_view state) final { return resume(played_, state); }

protected:
  virtual void mark_items(ShapeList& /*shapes*/, double /*radius*/) const {}

  Played played_;
  bool show_exit_;
  Minimap<AnyGrid> minimap_{grid()};

private:
  [[nodiscard]] bool exit_known() const {
    return show_exit_ || has_seen(played_, played_.ends().exit);
  }
};

} // namespace game
