#include "support/grids.hpp"
#include "tiled/maps.hpp"

namespace own_maps_test {

using namespace tiled_maps;

MazeFile random_file(const AnyGrid& grid, Seed seed) {
  MazeFile file{support::random_walls(grid, seed, 600)};
  Random random{seed};
  for_each_cell(grid, [&](Cell cell) {
    if (file.start == no_cell || random.chance(100)) file.start = cell;
    if (file.goals.empty() || random.chance(100)) file.goals.push_back(cell);
  });
  return file;
}

TiledOptions options_for(const MazeFile& file, TileOptions tiles = {}) {
  tiles.open_seams = true;
  return {.ends = Endpoints{file.start, file.goals[0]},
          .goals = file.goals,
          .tile_size = 4,
          .tiles = tiles};
}

Json json_of(const MazeFile& file, const TileOptions& tiles = {}) {
  return Json::parse(write_tiled(file.maze, options_for(file, tiles))->json);
}

// Every passage open, from the first cell to the last.
MazeFile open_file(const AnyGrid& grid) {
  return {support::random_walls(grid, 1, 1000), 0, {grid.index_count() - 1}};
}

TEST_CASE("Our Tiled maps read back whole, in JSON and in XML") {
  Random random{1};
  for (const Coord size : {Coord{4, 4}, Coord{5, 2}, Coord{1, 3}})
    for (const AnyGrid& grid : support::every_grid(size.x, size.y)) {
      if (grid.shape() == GridShape::polar ||
          (grid.mask() && grid.mask()->count() == size.x * size.y))
        continue;
      INFO(support::describe(grid));
      const MazeFile file = random_file(grid, random.next());
      TiledOptions options = options_for(file, {.wall_width = 1 + random.below(3),
                                                .corridor_width = 1 + random.below(3),
                                                .pillars = random.chance(500)});
      if (random.chance(300)) options.tiles.size = Coord{34 + random.below(4), 30};
      CHECK((accepted(write_tiled(file.maze, options)->json) == file));
      if (reads_xml) CHECK((accepted(write_tmx(file.maze, options)->xml) == file));
      options.tiles.gaps = options.ends;
      CHECK((accepted(write_tiled(file.maze, options)->json) == file));
    }
}

TEST_CASE("A Tiled map from version 1.0.0, which has no properties, reads back whole") {
  Random random{2};
  for (const AnyGrid& grid : support::every_grid(18, 14)) {
    if (grid.shape() == GridShape::polar) continue;
    INFO(support::describe(grid));
    // Nothing tells a hole from rock, so there is none.
    MazeFile file = random_file(grid, 3);
    for_each_cell(grid, [&](Cell cell) {
      for (const Direction way : directions(grid))
        if (file.maze.passages(cell).empty()) file.maze.open(cell, way);
    });
    Json map =
        json_of(file, {.wall_width = 1 + random.below(2), .corridor_width = 1 + random.below(3)});
    map.erase("properties");
    const MazeFile read = accepted(map.dump());
    CHECK((read == file));
    CHECK(read.assumed.empty() == (grid.wrap() == Wrap::none));
  }
}

TEST_CASE("Walls that are edited in Tiled give the edited maze") {
  for (const GridShape shape : {GridShape::rect, GridShape::triangle}) {
    const AnyGrid grid{shape, 5, 4};
    const MazeFile before = random_file(grid, 1);
    MazeFile after = before;
    after.maze = support::random_walls(grid, 2, 700);
    Json map = json_of(before);
    map["layers"][0]["data"] = json_of(after)["layers"][0]["data"];
    CHECK((accepted(map.dump()) == after));
  }

  MazeFile file = open_file({GridShape::rect, 3, 2});
  Json map = json_of(file);
  Json& tiles = map["layers"][0]["data"];
  tiles[7 + 4] = tiles[2 * 7 + 4] = tiles[2 * 7 + 5] =
      2;                // seals the top right room, but leaves it open
  tiles[2 * 7 + 2] = 2; // a pillar
  tiles[7 + 2] = 0;     // erased
  file.maze.close(2, RectGrid::west);
  file.maze.close(2, RectGrid::south);
  CHECK((accepted(map.dump()) == file));

  Json damaged = map;
  damaged["properties"].push_back({{"name", "maze_gaps"}, {"value", "99,4294967295"}});
  CHECK((accepted(damaged.dump()) == file));

  tiles[7 + 3] = 2; // in a room
  const MazeFile off_grid = accepted(map.dump());
  CHECK(off_grid.maze.topology().size() == Coord{7, 5});
  CHECK(steps(off_grid) == 6);
  CHECK(!off_grid.assumed.empty());
  tiles[3 * 7 + 3] = 2;
  CHECK(steps(accepted(map.dump())) == -1);
  tiles[7 + 1] = 2;
  expect_refusal(map.dump(), "the start at 1,1 is on a wall");
  tiles[0] = 9;
  expect_refusal(map.dump(), "has tile 9");
  CHECK(accepted(map.dump(), {.wall = "2,9", .start = "0"}).start == 7 + 2);
}

TEST_CASE("An edit off the grid keeps the stairs and the wrap") {
  MazeFile file{Maze{AnyGrid{GridShape::rect, 3, 1, {.wrap = Wrap::x, .floors = 2}}}, 0, {5}};
  file.maze.open(0, RectGrid::west);
  file.maze.open(2, file.maze.topology().up());
  Json map = json_of(file);
  map["layers"][0]["data"][7 + 2] = 1;
  CHECK(steps(accepted(map.dump())) == 4);
  map["layers"][2]["data"][7 + 5] = 1; // the top of the stairs
  CHECK(steps(accepted(map.dump())) == -1);
}

TEST_CASE("A hexagon's walls are those that Tiled shows") {
  constexpr std::uint32_t mirror_x = 1U << 31, mirror_y = 1U << 30, sixth = 1U << 29,
                          third = 1U << 28;
  struct Case {
    GridShape shape;
    std::uint32_t flags;
    unsigned way; // where direction 0 then points
  };
  for (const Case& turned : {Case{GridShape::hex, 0, 0},
                             {GridShape::hex, mirror_x, 2},
                             {GridShape::hex, mirror_y, 5},
                             {GridShape::hex, third, 4},
                             {GridShape::hex, mirror_x | sixth, 1},
                             {GridShape::pointy_hex, mirror_x, 3},
                             {GridShape::pointy_hex, mirror_y, 0},
                             {GridShape::pointy_hex, mirror_y | sixth, 5}}) {
    Json map = json_of(open_file({turned.shape, 3, 3}));
    map["layers"][0]["data"][4] = 2 | turned.flags;
    CHECK(accepted(map.dump()).maze.passages(4).bits == 1U << turned.way);
    expect_refusal(map.dump(), "takes no --wall", {.wall = "1"});
  }
}

TEST_CASE("Our map is read with other tile sets and layers, but no wall is passed over") {
  const MazeFile file = open_file({GridShape::rect, 2, 1, {.floors = 2}});
  Json map = json_of(file);
  map["tilesets"] = Json::parse(R"([{"firstgid": 11, "source": "maze.tsx"}])");
  for (const int layer : {0, 2})
    for (Json& tile : map["layers"][layer]["data"]) tile = tile.get<int>() + 10;
  std::swap(map["layers"][0], map["layers"][2]);
  map["layers"].push_back(tile_layer("more", Tiles(15, 0)));
  CHECK((accepted(map.dump()) == file));

  map["layers"][4]["data"][7] = 12;
  expect_refusal(map.dump(), "--layer");
  CHECK((accepted(map.dump(), {}, "maze") == file));
  const MazeFile upstairs = accepted(map.dump(), {}, "maze 1");
  CHECK((upstairs == MazeFile{open_file({GridShape::rect, 2, 1}).maze, no_cell, {1}}));
  map["layers"][3]["name"] = "things";
  expect_refusal(map.dump(), "on no floor", {}, "maze");
}

TEST_CASE("A TMX map has the route, and the name of its picture stays text") {
  const MazeFile file = open_file({GridShape::rect, 2, 1});
  const TmxMap map = *write_tmx(file.maze, {.route = {0, 1}, .image = "\"/><a b='&amp;é.png"});
  CHECK(map.xml.find("source=\"&quot;/&gt;&lt;a b='&amp;amp;é.png\"") != std::string::npos);
  CHECK(map.xml.find("<polyline points=\"0,0 64,0\"/>") != std::string::npos);
  CHECK(map.tile_set.colours == write_tiled(file.maze)->tile_set.colours);
  CHECK(!write_tmx(file.maze, {.tile_size = 30}));
  if (!reads_xml) expect_refusal(map.xml, "without pugixml");
}

TEST_CASE("A route in a Tiled map keeps its diagonal steps, but makes no jump") {
  const MazeFile file = open_file({GridShape::rect, 4, 2});
  const std::string xml = write_tmx(file.maze, {.route = {0, 5, 2, 4}})->xml;
  CHECK(xml.find("<polyline points=\"0,0 64,64 128,0\"/>") != std::string::npos);
}

} // namespace own_maps_test
