// Classic and dark levels: a Session, and its look.
#include "stage.hpp"

#include <mazelib/draw/maze_shapes.hpp>
#include <mazelib/play/session.hpp>
#include <mazelib/recipe/recipe_string.hpp>

namespace game {
namespace {

class MazeStage : public Stage {
public:
  MazeStage(Level level, bool dark, bool show_exit)
      : session_{std::move(level.maze), level.ends, {.dark = dark}}, show_exit_(show_exit) {}

  [[nodiscard]] const Maze<AnyGrid>& maze() const override { return session_.maze(); }

  [[nodiscard]] Standing standing() const override {
    const Cell exit = session_.ends().exit;
    return {session_.cell(),
            session_.position(),
            {session_.moves(), session_.play_time()},
            session_.won() ? Outcome::won : Outcome::playing,
            session_.over(),
            show_exit_ || shade(exit) != Shade::hidden ? std::optional{exit} : std::nullopt};
  }

  [[nodiscard]] Shade shade(Cell cell) const override {
    if (session_.fog() != nullptr && !session_.fog()->is_revealed(cell)) return Shade::hidden;
    return session_.trail().contains(cell) ? Shade::trail : Shade::seen;
  }

  void steer(Stroke stroke, Intent intent) override {
    switch (stroke) {
    case Stroke::tap: return session_.tap(intent.aim, intent.gait);
    case Stroke::press: return session_.press(intent.aim, intent.gait);
    case Stroke::release: return session_.release(intent.aim);
    case Stroke::type: return session_.type(intent.aim, intent.gait);
    case Stroke::release_all: return session_.release_all();
    }
  }

  void advance(Millis elapsed, bool autoplay) override {
    const auto head_for_exit = [&] {
      if (to_exit_.size() == 0) to_exit_ = distances(maze(), session_.ends().exit);
      for (const Direction way : maze().passages(session_.cell()))
        if (to_exit_[maze().follow(session_.cell(), way)] < to_exit_[session_.cell()])
          return session_.tap(way, Gait::path);
    };
    if (autoplay && session_.idle()) head_for_exit();
    session_.advance(elapsed, [&](const SessionEvent& event) {
      if (autoplay && event.kind == SessionEvent::stopped) head_for_exit();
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

  Session<AnyGrid> session_;
  bool show_exit_;
  CellMap<std::uint32_t> to_exit_;
};

} // namespace

Entry maze_entry(const Recipe& recipe, bool dark, bool show_exit) {
  return {join(to_string(recipe), dark ? " dark" : "", dark && !show_exit ? " no-exit" : ""),
          join(recipe.shape == GridShape::rect ? "square" : name_of(recipe.shape), " ",
               recipe.width, "x", recipe.height),
          dark ? "dark" : "", recipe.seed,
          [=] { return std::make_unique<MazeStage>(build_level(recipe), dark, show_exit); }};
}

} // namespace game
