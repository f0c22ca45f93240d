#include "careless/values.hpp"
#include "support/catch.hpp"
#include "support/weaves.hpp"

#include <mazelib/adventure/rules.hpp>
#include <mazelib/io.hpp>
#include <mazelib/mazelib.hpp>

namespace careless::weave_tests {

TEST_CASE("any cell and direction may be asked about a weave") {
  Random random{1};
  ShapeList shapes;
  for (Maze maze : support::sample_weaves(6, 6))
    for (int round = 0; round < 60; ++round) {
      const AnyGrid& grid = maze.topology();
      const Passage passage{any_cell(grid, random), any_direction(random)};
      const Cell bridge = crossing_over(grid, passage);
      REQUIRE((bridge == no_cell || is_crossing(grid, bridge)));
      if (neighbour(grid, passage.cell, passage.direction) == no_cell) REQUIRE(bridge == no_cell);
      if (!is_cell(grid, passage.cell)) REQUIRE(!is_crossing(grid, passage.cell));
      if (is_crossing(grid, passage.cell)) REQUIRE(!outer_gap(grid, passage.cell));
      REQUIRE(grid.bounds().grown(1e-9).contains(position_in(grid, passage, any_number(random))));
      round % 2 == 0 ? maze.open(passage.cell, passage.direction)
                     : maze.close(passage.cell, passage.direction);
      const Cell cells[] = {any_cell(grid, random), passage.cell};
      draw_trail(shapes, Pen{grid, {{{}, {99, 99}}}}, maze, cells, any_point(random));
      REQUIRE(support::is_consistent(maze));
    }
  CHECK((!is_woven(RectGrid{3, 3}) && !is_crossing(RectGrid{3, 3}, 4)));
}

TEST_CASE("crossings that do not fit are an error") {
  const auto fits = [](const AnyGrid& grid, const std::vector<Passage>& bridges) {
    return bool{AnyGrid{grid, bridges}.validate()};
  };
  const AnyGrid squares{GridShape::rect, 4, 4, {.wrap = Wrap::xy}};
  CHECK(fits(squares, {{5, RectGrid::west}, {6, RectGrid::east}}));
  CHECK(!fits(squares, {{5, RectGrid::east}, {9, RectGrid::east}}));
  CHECK(!fits(squares, {{5, RectGrid::east}, {6, RectGrid::north}}));
  CHECK(!fits(squares, {{5, to_direction(200)}}));
  for (const Cell cell : {0U, 3U, 4U, 7U, 13U, 16U, no_cell}) CHECK(!fits(squares, {{cell}}));
  CHECK(!fits({GridShape::rect, -4, 4}, {{5}}));
  for (const GridShape shape : support::all_shapes)
    CHECK(fits({shape, 4, 4}, {{5}}) == (shape == GridShape::rect));

  const Passage bridge[] = {{5}};
  const Woven woven{RectGrid{4, 4}, bridge};
  CHECK((woven.validate() && !Floors{woven, 2}.validate()));
  CHECK(!Woven{support::one_crossing().topology(), bridge}.validate());
  CHECK(Woven{RectGrid{2, 2}, bridge}.neighbour(no_cell, RectGrid::east) == no_cell);
  CHECK_THROWS_WITH(weave(Maze{AnyGrid{GridShape::hex, 4, 4}}, 1, 500),
                    "a weave needs square cells");
  for (const int share : {-1, 1001}) CHECK_THROWS_AS(weave(Maze{squares}, 1, share), Error);
}

TEST_CASE("whatever cannot hold a crossing says so") {
  Maze maze = support::one_crossing();
  const auto names_weave = [](const auto& result) {
    return !result && result.error().cause().find("weave") != std::string::npos;
  };
  CHECK(names_weave(write_text(maze)));
  CHECK(names_weave(write_tiles(maze)));
  CHECK(names_weave(write_csv(maze)));
  CHECK(names_weave(write_tiled(maze)));
  CHECK(names_weave(write_tmx(maze)));
  CHECK(names_weave(write_obj(maze)));
  CHECK(names_weave(terrain_of({maze})));
  CHECK(names_weave(adventure::Level{maze, {0, 5}}.validate()));
  CHECK(names_weave(adventure::LevelRecipe{{.weave = 1}}.validate()));
  CHECK(names_weave(Mirror::create(maze.topology(), Symmetry::turn)));

  const auto refuses = [&](const auto& call) {
    try {
      static_cast<void>(call());
    } catch (const Error& error) {
      return names_weave(Validity{error});
    }
    return false;
  };
  const Position eye = position_of(maze.topology(), 1);
  const Cell route[] = {1, 7};
  Workspace workspace;
  CHECK(refuses([&] { return line_of_sight(maze, 1, 7); }));
  CHECK(refuses([&] { return field_of_view(maze, 1); }));
  CHECK(refuses([&] { return cast_ray(maze, eye, {0, 1}); }));
  CHECK(refuses([&] { return slide(maze, eye, {0, 1}); }));
  CHECK(refuses([&] { return smooth_route(maze, route); }));
  CHECK(refuses([&] { return colliders(maze); }));
  CHECK(refuses([&] { return weave(maze, 1, 500); }));
  CHECK(refuses([&] { return add_rooms(maze, 1, {.count = 1}); }));
  CHECK(refuses([&] { return carve(maze, 1, workspace); }));
  CHECK((maze == support::one_crossing()));
  CHECK(refuses([&] { return DepthFirstCarver{1}.advance(maze, 9); }));
}

} // namespace careless::weave_tests
