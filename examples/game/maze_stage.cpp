// Classic and dark levels: a Session, and its look.
#include "session_stage.hpp"

#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/play/session.hpp>
#include <mazelib/recipe/recipe_string.hpp>

namespace game {
namespace {

class MazeStage : public SessionStage<Session<AnyGrid>> {
public:
  MazeStage(Level level, bool dark, bool show_exit)
      : SessionStage({std::move(level.maze), level.ends, {.dark = dark}}, show_exit) {}

  void advance(Millis elapsed, bool autoplay) override {
    const auto head_for_exit = [&] {
      if (to_exit_.size() == 0) to_exit_ = distances(maze(), session_.ends().exit);
      for (const Direction way : maze().passages(session_.cell()))
        if (to_exit_[maze().follow(session_.cell(), way)] < to_exit_[session_.cell()])
          return session_.tap(way, Gait::path);
    };
    if (autoplay && session_.idle()) head_for_exit();
    session_.advance(elapsed, [&](const SessionEvent& event) {
      if (autoplay && event.type == SessionEvent::stopped) head_for_exit();
    });
  }

  void draw(ShapeList& shapes, const Pen& pen) const override {
    const AnyGrid& grid = maze().topology();
    const Fog* fog = session_.fog();
    constexpr Millis fade = 180; // any slower, and a path move would outrun the light
    const auto shown = [&](Cell cell) {
      return fog ? fog->opacity(cell, session_.now(), fade) : 1.0;
    };
    const auto floor_colour = [&](Cell cell) {
      const bool lit = fog != nullptr && fog->in_view(cell);
      return mix(pen.palette().floor, pen.palette().wall, lit ? 0.12 : 0);
    };
    const auto on_this_floor = [&](Cell cell) { return floor_of(grid, cell) == pen.view().floor; };

    draw_cells(shapes, pen, grid, floor_colour, shown);
    draw_visible_trail(shapes, pen);
    draw_walls(shapes, pen, maze(), shown);
    if (fog != nullptr) draw_corners(shapes, pen, maze(), shown);
    if (const Cell start = session_.ends().start; on_this_floor(start))
      draw_marker(shapes, pen, {Glyph::disc, grid.centre(start), pen.palette().trail, 0, 0.5});
    draw_stairs(shapes, pen, maze(), shown);
    if (const auto exit = standing().exit; exit && on_this_floor(*exit))
      draw_exit(shapes, pen, grid.centre(*exit), static_cast<double>(session_.now()) / 600);
    draw_player(shapes, pen, session_.position(), session_.angle(), session_.scale());
  }

private:
  // Asking each cell on screen for its link costs the same however long the trail is.
  void draw_visible_trail(ShapeList& shapes, const Pen& pen) const {
    const auto& glide = session_.state().glide;
    const bool backward = glide && glide->backward;
    const Box around = pen.view().world().grown(1.5);
    for_each_cell_in(maze().topology(), around, pen.view().floor, [&](Cell cell) {
      const std::optional<Direction> back = session_.trail().way_back(cell);
      if (!back || (backward && cell == session_.cell())) return;
      const Cell link[] = {maze().follow(cell, *back), cell};
      draw_trail(shapes, pen, maze(), link);
    });
    const auto cells = session_.trail().cells();
    draw_trail(shapes, pen, maze(), cells.last(backward ? 2 : 1).first(1), session_.position());
  }

  CellMap<std::uint32_t> to_exit_;
};

} // namespace

Entry maze_entry(const Recipe& recipe, bool dark, bool show_exit) {
  return {join(to_string(recipe), dark ? " dark" : "", dark && !show_exit ? " no-exit" : ""),
          join(recipe.shape == GridShape::rect ? "square" : name_of(recipe.shape), " ",
               recipe.width, "x", recipe.height),
          dark ? "dark" : "", recipe.seed, [=]() -> std::unique_ptr<Stage> {
            return std::make_unique<MazeStage>(build_level(recipe), dark, show_exit);
          }};
}

} // namespace game
