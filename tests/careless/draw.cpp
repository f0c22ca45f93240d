#include "careless/values.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <mazelib/mazelib.hpp>

namespace careless::draw_tests {

const View whole_view{.screen = {{0, 0}, {48, 48}}, .centre = {2, 2}, .scale = 8};

std::string svg_of(const ShapeList& shapes) {
  SvgWriter svg{{48, 48}, {}};
  for (const Shape& shape : shapes) svg.add(shape);
  return svg.finish();
}

TEST_CASE("text and pictures leave out whatever is not a cell") {
  on_every_maze(
      [](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        Cell bad = any_cell(grid, random);
        while (is_cell(grid, bad)) bad = any_cell(grid, random);
        const Cell good = support::random_cell(grid, random);
        const std::vector<Cell> mixed{bad, good, bad, bad};

        REQUIRE(to_text(maze, {.ends = Endpoints{bad, bad},
                               .goals = mixed,
                               .route = mixed,
                               .gaps = true,
                               .player = bad,
                               .trail = {bad}}) == to_text(maze, {.goals = {good}}));
        REQUIRE(to_text(maze, {.player = bad, .window = Coord{7, 5}}) ==
                to_text(maze, {.window = Coord{7, 5}}));
        if (const auto plain = write_csv(maze, {.goals = {good}}))
          REQUIRE(*write_csv(maze, {Endpoints{bad, bad}, mixed, mixed}) == *plain);
        const PictureOptions odd{Endpoints{bad, bad}, mixed, mixed, true, true, 2};
        const PictureOptions plain{.goals = {good}, .heat_map = true, .cell_size = 2};
        REQUIRE(*write_svg(maze, odd) == *write_svg(maze, plain));
        REQUIRE((render_picture(maze, odd)->colours == render_picture(maze, plain)->colours));

        ShapeList shapes;
        const Pen pen{grid, whole_view};
        Minimap minimap{grid};
        minimap.draw(shapes, {.size = 4, .shades = {Colour{}}}, [](Cell) { return 7; });
        REQUIRE(shapes.size() == 2); // the frame and the ground
        minimap.mark(shapes, bad, Glyph::disc, 2, {});
        draw_route(shapes, pen, maze, mixed);
        draw_trail(shapes, pen, maze, mixed, Vec2{1, 1});
        draw_cell(shapes, pen, grid, no_cell, {});
        draw_maze(shapes, Pen{grid, {whole_view.screen, {2, 2}, 8, floor_count(grid)}}, maze);
        minimap.draw(shapes, {}, [](Cell) { return 1; });
        minimap.draw(shapes, {.floor = no_cell, .shades = {Colour{}}}, [](Cell) { return 1; });
        minimap.draw(shapes, {}, [](Cell) { return 1; }, maze);
        minimap.draw(
            shapes, {.floor = no_cell, .shades = {Colour{}}}, [](Cell) { return 1; }, maze);
        REQUIRE(shapes.size() == 2);
        REQUIRE(shapes[2].points.empty());
      },
      1);
}

TEST_CASE("no number makes a frame paint outside its pixels, or an SVG hold a wild one") {
  constexpr Colour guard{1, 2, 3};
  Rasteriser rasteriser;
  on_every_maze(
      [&](const Maze<AnyGrid>& maze, Random& random) {
        const AnyGrid& grid = maze.topology();
        const auto number = [&] { return any_number(random); };
        const auto point = [&] { return any_point(random); };
        Camera camera{grid, point()};
        camera.framing = {{point(), point()}, number(), number()};
        camera.follow(point(), -120);
        camera.zoom(number());
        const Pen pen{
            grid, camera.view(0, number()), {.wall_width = number(), .route_width = number()}};

        ShapeList shapes;
        draw_maze(shapes, pen, maze, [&](Cell) { return number(); });
        draw_heat_map(shapes, pen, maze, {}, 0);
        draw_player(shapes, pen, point(), number(), number());
        draw_edge_arrow(shapes, pen, point(), point(), number());
        draw_glyph(shapes, static_cast<Glyph>(random.below(9)), point(), number(), number(), {});
        draw_rounded_box(shapes, {point(), point()}, number(), {});
        draw_lettering(shapes, "i", point(), number(), {});
        Minimap{grid}.draw(shapes, {point(), number(), 0, {Colour{}, Colour{}}},
                           [](Cell) { return 9; });
        Minimap{grid}.draw(
            shapes, {point(), number(), 0, {Colour{}}}, [](Cell) { return 9; }, maze);
        const Vec2 points[] = {point(), point(), point()};
        for (std::uint8_t kind = 0; kind < 5; ++kind)
          shapes.add({ShapeKind{kind}, Layer::wall, {}, points, number(), number()});

        std::vector<Colour> colours(8 * 8 + 2, guard);
        REQUIRE(rasteriser.paint({{&colours[1], 64}, 8, 8}, shapes, {}));
        REQUIRE((colours.front() == guard && colours.back() == guard));
        REQUIRE(svg_of(shapes).find("10000000000000000") == std::string::npos);

        camera.framing = {whole_view.screen};
        REQUIRE(grid.bounds().grown(1).contains(camera.view().centre));
      },
      3);
}

TEST_CASE("a rasteriser paints nothing on pixels that are too few") {
  ShapeList shapes;
  draw_disc(shapes, {2, 2}, 9, {255, 0, 0});
  std::vector<Colour> colours(15);
  Rasteriser rasteriser;
  for (const int width : {4, -4, 0x7FFF'FFFF}) {
    CHECK(!rasteriser.paint({colours, width, 4}, shapes, {9, 9, 9}));
    rasteriser.add(shapes[0]);
  }
  CHECK((colours == std::vector<Colour>(15)));
  CHECK(Picture::filled(-1, 4, {}).colours.empty());
  CHECK(Picture::filled(3, 4, {}).pixels().colours.size() == 12);
}

TEST_CASE("options, cameras and minimaps outlive the temporaries that they were given") {
  const auto make_grid = [] { return AnyGrid{GridShape::rect, 9, 9}; };
  const AnyGrid grid = make_grid();
  const auto maze = generate(grid, 1);
  const auto make_route = [&] { return shortest_path(maze, 0, 80); };
  const auto make_gaps = [&] { return outer_gaps(grid, Endpoints{0, 80}); };
  const TextOptions text{.goals = make_route(), .trail = make_route()};
  const TileTextOptions tiles{.route = make_route()};
  const PictureOptions picture{.route = make_route()};
  const WallQuery query = Pen{grid, whole_view}.query(make_gaps());
  const MeshOptions mesh{.gaps = make_gaps()};
  const MinimapOptions map{.shades = std::vector<Colour>(2)};
  const Camera camera = Camera{make_grid(), {3, 3}};
  Minimap minimap{make_grid()};

  const std::vector<Cell> route = make_route();
  const std::vector<Passage> gaps = make_gaps();
  CHECK(to_text(maze, text) == to_text(maze, {.goals = route, .trail = route}));
  CHECK(*write_tiles(maze, tiles) == *write_tiles(maze, {.route = route}));
  CHECK(*write_svg(maze, picture) == *write_svg(maze, {.route = route}));
  CHECK((colliders(maze, query) == colliders(maze, {.box = query.box, .gaps = gaps})));
  CHECK(build_mesh(maze, mesh)->wall_indices == build_mesh(maze, {.gaps = gaps})->wall_indices);
  CHECK(camera.view().centre == Camera{grid, {3, 3}}.view().centre);
  ShapeList kept, borrowed;
  minimap.draw(kept, map, [](Cell cell) { return cell % 2; });
  Minimap{grid}.draw(borrowed, map, [](Cell cell) { return cell % 2; });
  CHECK(svg_of(kept) == svg_of(borrowed));
}

TEST_CASE("output that is too large is refused before it is allocated") {
  const auto maze = generate(AnyGrid{GridShape::rect, 20, 10}, 1);
  const auto refuse = [&] {
    CHECK(!write_csv(maze, {.tiles = {1000, 1000}}));
    CHECK(!write_tiles(maze, {.tiles = {4096, 4096}}));
    CHECK(!render_picture(maze, {.cell_size = 4096}));
  };
  CHECK(support::allocations_in(refuse).bytes < 10'000);
}

} // namespace careless::draw_tests
