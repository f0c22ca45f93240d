#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <mazelib/terrain.hpp>

namespace terrain_drawing_test {

using namespace mazelib;

Terrain yard() {
  Terrain level{7, 3, [](auto x, auto y) { return x == 3 && y < 2; }};
  level.set_cost({0, 2}, 3);
  level.set_cost({6, 2}, 50);
  return level;
}

TEST_CASE("a terrain's text shows walls, costs, marks and fog") {
  const Terrain level = yard();
  TerrainSearch search;
  const Route& route = search.find(level, {1, 1}, {5, 1});
  CHECK(to_text(level) == "...#...\n...#...\n3.....9\n");
  CHECK(to_text(level, {.route = route}) == "...#...\n.S.#.G.\n3.***.9\n");
  CHECK(to_text(level, {route, Coord{0, 0}, {{3, 0}, {9, 9}}, Coord{3, 2}}) ==
        "S..G...\n.*.#.*.\n3.*@*.9\n");
  CHECK(to_csv(level, {.route = route, .player = Coord{0, 0}}) ==
        "0,0,0,1,0,0,0\n0,2,0,1,0,3,0\n0,0,4,4,4,0,0\n");

  Fog fog{level.grid()};
  TerrainSight sight{level, {2, 0}, {.radius = 1}};
  fog.look(sight.cells());
  sight.look(level, {4, 1}, {.radius = 1});
  fog.look(sight.cells());
  CHECK(to_text(level, {.fog = &fog}) == "   :.  \n   #.. \n    .  \n");
}

TEST_CASE("a terrain's picture and SVG show the same, and its shapes allocate nothing") {
  const Terrain level = yard();
  TerrainSearch search;
  TerrainMarks marks{.route = search.find(level, {1, 1}, {5, 1})};
  const Palette palette = Palette::print();
  const auto colour_at = [&](std::size_t x, std::size_t y) {
    const Picture picture = *render_picture(level, marks, {.cell_size = 16});
    return picture.colours[(17 + 16 * y) * static_cast<std::size_t>(picture.width) + 17 + 16 * x];
  };
  CHECK(colour_at(3, 0) == palette.wall);
  CHECK(colour_at(0, 0) == palette.floor);
  CHECK(colour_at(1, 1) == palette.start);
  CHECK(colour_at(5, 1) == palette.exit);
  CHECK(colour_at(3, 2) == palette.route);
  CHECK(colour_at(6, 2).r < colour_at(0, 2).r);
  const std::string svg = *write_svg(level, marks, {.title = "Yard"});
  for (const char* part : {"Yard", "#14171f", "#d55e00"})
    CHECK(svg.find(part) != std::string::npos);

  Fog fog{level.grid()};
  fog.reveal(level.cell({3, 1}));
  fog.see(level.cell({0, 0}));
  marks.fog = &fog;
  CHECK(colour_at(3, 0) == palette.background);
  CHECK(colour_at(3, 1) == mix(palette.background, palette.wall, 0.35));
  CHECK(colour_at(0, 0) != palette.background);

  ShapeList shapes;
  shapes.reserve(100, 400);
  const Pen pen{level.grid(), View::fitting(level.grid().bounds(), {{}, {70, 30}})};
  CHECK(support::allocations_in([&] { draw_terrain(shapes, pen, level, marks); }).count == 0);
  CHECK(shapes.size() == 2 + 3 + 2); // tiles, lines and markers
}

TEST_CASE("a route on a terrain's maze is drawn with its diagonals") {
  const Terrain level = yard();
  const auto route = shortest_path(level.maze(), level.cell({0, 0}), level.cell({2, 2}));
  ShapeList shapes;
  draw_route(shapes, Pen{level.grid(), View::fitting(level.grid().bounds(), {{}, {70, 30}})},
             level.maze(), route);
  CHECK(shapes.size() == 2);
}

} // namespace terrain_drawing_test
