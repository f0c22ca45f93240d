#include "rig.hpp"

#include <mazelib/draw/minimap.hpp>
#include <mazelib/draw/session_shapes.hpp>

#include <set>

namespace dark_test {

using namespace rig;

// The cells within `reach` of a point, probed all round it.
bool any_within(const AnyGrid& grid, Vec2 point, double reach, const std::set<Cell>& cells) {
  for (int i = 0; i < 12; ++i)
    if (cells.contains(grid.cell_at(point + unit_vector(i * full_turn / 12 + 0.1) * reach)))
      return true;
  return cells.contains(grid.cell_at(point));
}

TEST_CASE("the dark never draws a hidden cell, on the minimap either") {
  for (const GridShape shape : {GridShape::rect, GridShape::hex}) {
    const Level level = build_level({.shape = shape, .width = 12, .height = 9, .seed = 3});
    const AnyGrid& grid = level.maze.topology();
    Session session{level.maze, level.ends, {.dark = true}};
    const View view = View::fitting(grid.bounds(), {{}, {4000, 4000}});
    std::set<Cell> seen;
    int leaks = 0, missing = 0;
    for (const Passage move : solution(level, Gait::step)) {
      for (const Direction way : directions(grid))
        for (Cell cell = move.cell; seen.insert(cell), level.maze.is_open(cell, way);)
          cell = grid.neighbour(cell, way);
      session.advance(1000);

      ShapeList shapes;
      draw_session(shapes, Pen{grid, view}, session, false);
      std::size_t floors = 0;
      for (const Shape& drawn : shapes) {
        Vec2 middle;
        for (const Vec2 point : drawn.points) middle = middle + point / double(drawn.points.size());
        leaks += !any_within(grid, view.to_world(middle), 0.05, seen);
        floors += drawn.layer == Layer::floor;
      }
      missing += floors != seen.size();

      shapes.clear();
      const Colour shades[3];
      Minimap{grid}.draw(shapes, {.size = 1200, .shades = shades},
                         [&](Cell cell) { return minimap_shade(session, cell); });
      const Box map{shapes[1].points[0], shapes[1].points[1]};
      const View small = View::fitting(grid.bounds(), map);
      for (std::size_t i = 2; i < shapes.size(); ++i)
        leaks += !any_within(
            grid, small.to_world(between(shapes[i].points.front(), shapes[i].points.back(), 0.5)),
            0.4, seen);
      missing += shapes.size() < 3;
      session.tap(move.direction);
    }
    CHECK(leaks == 0);
    CHECK(missing == 0);
    CHECK(seen.size() < grid.index_count());
  }
}

TEST_CASE("a level that hides its exit shows no star, arrow or mark for it") {
  for (const bool show_exit : {true, false}) {
    Rig rig;
    enter(rig.game, free_match({{.width = 40, .height = 40}, true, show_exit}));
    bool shown = false;
    for (const Shape& shape : rig.game.draw().shapes) shown |= shape.colour == Palette{}.exit;
    CHECK(shown == show_exit);
  }
}

} // namespace dark_test
