#include <mazelib/io/obj.hpp>
#include <mazelib/io/tiled.hpp>

#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/oracles.hpp"

#include <cmath>
#include <sstream>

namespace engine_formats_test {

using namespace mazelib;
using Json = nlohmann::json;

// The colour at a pixel of the map, with tiles placed as Tiled's manual says.
Colour colour_at(const Json& map, const Picture& set, Vec2 point) {
  const int width = map["tilewidth"], height = map["tileheight"], columns = map["width"];
  const int per_row = map["tilesets"][0]["columns"], side = map.value("hexsidelength", 0);
  const std::string axis = map.value("staggeraxis", "");
  int index = 0;
  for (const int id : map["layers"][0]["data"]) {
    const int column = index % columns, row = index++ / columns;
    const int x = static_cast<int>(point.x) - column * (axis == "x" ? (width + side) / 2 : width) -
                  (axis == "y" ? row % 2 * width / 2 : 0);
    const int y = static_cast<int>(point.y) - row * (axis == "y" ? (height + side) / 2 : height) -
                  (axis == "x" ? column % 2 * height / 2 : 0);
    if (id == 0 || x < 0 || x >= width || y < 0 || y >= height) continue;
    const Colour colour = set.colours.at(((id - 1) / per_row * height + y) * set.width +
                                         (id - 1) % per_row * width + x);
    if (colour.a != 0) return colour;
  }
  return {0, 0, 0, 0};
}

TEST_CASE("A Tiled map has a wall between two cells exactly where the maze does") {
  for (const GridShape shape :
       {GridShape::rect, GridShape::hex, GridShape::pointy_hex, GridShape::triangle}) {
    const AnyGrid grid{shape, 4, 3};
    INFO(support::describe(grid));
    const auto maze = support::random_walls(grid, 2, 600);
    std::vector<Cell> all;
    for_each_cell(grid, [&](Cell cell) { all.push_back(cell); });
    const TiledMap files = *write_tiled(maze, {.goals = all, .image = "a \"b\".png"});
    const Json map = Json::parse(files.json);
    CHECK(map["tilesets"][0]["image"] == "a \"b\".png");
    CHECK(map["tilesets"][0]["imagewidth"] == files.tile_set.width);
    const auto middle = [&](Cell cell) {
      const Json& object = map["layers"][1]["objects"][cell];
      return Vec2{object["x"], object["y"]};
    };
    int wrong = 0;
    for (const Cell cell : all)
      for (const Direction direction : directions(grid))
        if (const Cell other = grid.neighbour(cell, direction); other != no_cell)
          wrong += !(colour_at(map, files.tile_set, between(middle(cell), middle(other), 0.5)) ==
                     (maze.is_open(cell, direction) ? Palette{}.floor : Palette{}.wall));
    CHECK(wrong == 0);
  }
}

TEST_CASE("Each floor of a Tiled map has its own objects, and seams and stairs break the route") {
  Maze maze{AnyGrid{GridShape::hex, 4, 1, {.wrap = Wrap::x, .floors = 2}}};
  maze.open(1, HexGrid::north_west);
  maze.open(0, HexGrid::south_west);
  maze.open(3, HexGrid::north_west);
  maze.open(2, maze.topology().up());
  const Cell route[] = {1, 0, 3, 2, 6};
  const Json map = Json::parse(write_tiled(maze, {.ends = Endpoints{1, 6}, .route = route})->json);
  std::string names;
  for (const int layer : {1, 3})
    for (const Json& object : map["layers"][layer]["objects"])
      names += object["name"].get<std::string>() + ' ';
  CHECK(names == "start stairs_up route route exit stairs_down ");
  CHECK(map["nextobjectid"] == 7);
  CHECK(map["properties"][1] == Json::parse(R"({"name": "wrap", "type": "string", "value": "x"})"));
  CHECK(detail::wrap_under(Floors{Wrapped{RectGrid{3, 3}, Wrap::y}, 2}) == Wrap::y);

  CHECK(!write_tiled(maze, {.tile_size = 30}));
  CHECK(!write_tiled(maze, {.image = "\xFF.png"}));
  CHECK(!write_tiled(Maze{AnyGrid{GridShape::polar, 6, 2}}));
  CHECK(!write_tiled(Maze{AnyGrid{GridShape::rect, 9, 9}}, {.tiles = {.corridor_width = 2000}}));
}

TEST_CASE("A Tiled map has what Tileson insists on, and no line that Godot would make solid") {
  const auto has_all = [](const Json& object, const std::string& keys) {
    std::istringstream words{keys};
    for (std::string key; words >> key;) {
      INFO(key);
      CHECK(object.contains(key));
    }
  };
  for (const GridShape shape : {GridShape::rect, GridShape::hex}) {
    const auto maze = support::random_walls(AnyGrid{shape, 2, 1}, 1, 1000);
    const TiledOptions options{.ends = Endpoints{0, 1}, .route = std::vector<Cell>{0, 1}};
    const Json map = Json::parse(write_tiled(maze, options)->json);
    has_all(map, "width height nextobjectid orientation tiledversion tilewidth tileheight");
    has_all(map["tilesets"][0], "firstgid columns image imagewidth imageheight margin name spacing "
                                "tilecount tilewidth tileheight");
    for (const Json& layer : map["layers"]) has_all(layer, "name opacity type visible x y");
    const Json& objects = map["layers"][1]["objects"];
    REQUIRE(objects.size() == 3);
    for (const Json& object : objects) {
      has_all(object, "id name rotation type visible width height x y");
      CHECK(object["properties"][0]["name"] == "godot_node_type");
      CHECK(object["properties"][0]["value"] == (object.contains("polyline") ? "path" : ""));
    }
  }
}

TEST_CASE("A Tiled map of few tiles on very many floors is refused") {
  const auto map = write_tiled(Maze{AnyGrid{GridShape::hex, 1, 1, {.floors = (1 << 20) + 1}}});
  REQUIRE(!map);
  CHECK(map.error().cause().starts_with("the count of layers and objects"));
}

TEST_CASE("An OBJ file reads back as the mesh's triangles") {
  const auto maze = support::random_walls(AnyGrid{GridShape::polar, 3, 3, {.floors = 2}}, 1, 400);
  const MeshOptions options{.space = {.up = UpAxis::z}, .winding = Winding::clockwise};
  const Mesh mesh = *build_mesh(maze, options);
  CHECK((to_obj(mesh) == *write_obj(maze, options)));
  std::vector<std::uint32_t> indices = mesh.floor_indices;
  indices.insert(indices.end(), mesh.wall_indices.begin(), mesh.wall_indices.end());
  std::vector<float> positions, uvs, normals;
  std::size_t corner = 0;
  float worst = 0;
  std::istringstream file{to_obj(mesh)};
  for (std::string text, word; std::getline(file, text);) {
    std::replace(text.begin(), text.end(), '/', ' ');
    std::istringstream line{text};
    line >> word;
    if (word[0] == 'v')
      for (float value = 0; line >> value;)
        (word == "v" ? positions : word == "vt" ? uvs : normals).push_back(value);
    for (std::size_t v = 0, vt = 0, vn = 0; word == "f" && line >> v >> vt >> vn; ++corner) {
      const Vertex& vertex = mesh.vertices[indices.at(corner)];
      for (std::size_t axis = 0; axis < 3; ++axis)
        worst = std::max({worst, std::abs(positions.at(3 * v - 3 + axis) - vertex.position[axis]),
                          std::abs(uvs.at(2 * vt - 2 + axis % 2) - vertex.uv[axis % 2]),
                          std::abs(normals.at(3 * vn - 3 + axis) - vertex.normal[axis])});
    }
  }
  CHECK(corner == indices.size());
  CHECK(worst < 1e-5);
}

} // namespace engine_formats_test
