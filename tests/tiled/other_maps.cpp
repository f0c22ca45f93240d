#include "tiled/maps.hpp"

namespace other_maps_test {

using namespace tiled_maps;

const Tiles hook{1, 1, 1, 1, 1, //
                 1, 0, 1, 0, 1, //
                 1, 0, 0, 0, 1, //
                 1, 1, 1, 1, 1};

Json map_of(const std::vector<Json>& layers, Coord size = {5, 4}) {
  return {{"orientation", "orthogonal"},
          {"width", size.x},
          {"height", size.y},
          {"tilewidth", 16},
          {"tileheight", 8},
          {"layers", layers}};
}

std::string xml_of(const std::string& layers, Coord size = {5, 4}) {
  return "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" tilewidth=\"16\" "
         "tileheight=\"8\" width=\"" +
         std::to_string(size.x) + "\" height=\"" + std::to_string(size.y) + "\">\n" + layers +
         "</map>\n";
}

Json group(const std::string& name, const std::vector<Json>& layers) {
  return {{"type", "group"}, {"name", name}, {"layers", layers}};
}

Json with_objects(const std::string& objects) {
  return map_of(
      {tile_layer("a", hook), {{"type", "objectgroup"}, {"objects", Json::parse(objects)}}});
}

TEST_CASE("Every encoding of a layer gives the same tiles, however they are flipped") {
  Random random{1};
  for (int round = 0; round < 20; ++round) {
    const Coord size{2 + random.below(9), 2 + random.below(9)};
    Tiles tiles(static_cast<std::size_t>(size.x * size.y));
    std::string csv, elements;
    for (std::uint32_t& tile : tiles) {
      tile = (csv.empty() ? 0 : random.below(3) * 300) | random.below(16) << 28;
      csv += (csv.empty() ? "\r\n" : ",\r\n") + std::to_string(tile);
      elements += tile == 0 ? "<tile/>" : "<tile gid=\"" + std::to_string(tile) + "\"/>";
    }
    std::vector<std::string> texts{map_of({tile_layer("a", tiles)}, size).dump()};
    const auto add_xml = [&](const std::string& data) {
      if (reads_xml)
        texts.push_back("\xEF\xBB\xBF" + xml_of("<layer><data " + data + "</data></layer>", size));
    };
    add_xml("encoding=\"csv\">" + csv);
    add_xml(">" + elements);
    for (const std::string compression : {"", "zlib", "gzip"}) {
      Json layer = tile_layer("a", {});
      layer.update({{"encoding", "base64"},
                    {"compression", compression},
                    {"data", base64(tiles, compression)}});
      texts.push_back(map_of({layer}, size).dump(1));
      add_xml("encoding=\"base64\" compression=\"" + compression + "\">\n " +
              base64(tiles, compression) + "\n ");
    }
    for (const std::string& text : texts) {
      const MazeFile file = accepted(text, {.wall = "300"});
      int wrong = 0;
      for (Cell place = 0; place < tiles.size(); ++place)
        wrong += is_cell(file.maze.topology(), place) == (tiles[place] << 4 == 300 << 4) ? 1 : 0;
      INFO(text);
      CHECK(wrong == 0);
    }
  }
}

TEST_CASE("The layer with the walls is chosen by name, and never guessed among several") {
  const auto maze = [](const std::vector<Json>& layers, std::string_view name = {}) {
    return accepted(map_of(layers).dump(), {}, name);
  };
  const MazeFile expected = maze({tile_layer("a", hook)});
  CHECK(cell_count(expected.maze.topology()) == 5);
  const Json ground = tile_layer("ground", Tiles(20, 7));
  CHECK((maze({tile_layer("empty", Tiles(20, 0)), tile_layer("a", hook)}) == expected));
  const MazeFile named = maze({ground, group("level", {tile_layer("Walls", hook)})});
  CHECK((named == expected));
  CHECK(named.assumed.starts_with("the layer \"Walls\""));

  Tiles rim = hook, post(20, 0);
  std::swap(rim[7], post[7]);
  const std::vector<Json> layers{ground,
                                 group("one", {tile_layer("a", rim), tile_layer("b", post)}),
                                 group("two", {tile_layer("a", hook)})};
  CHECK((maze(layers, "one") == expected));
  CHECK((maze(layers, "TWO/a") == expected));
  CHECK(cell_count(maze(layers, "one/a").maze.topology()) == 6);
  const std::string text = map_of(layers).dump();
  expect_refusal(text, R"(--layer among "ground", "a", "b", "a")");
  expect_refusal(text, "several layers are named", {}, "a");
  expect_refusal(text, "--layer may be", {}, "three");
  expect_refusal(map_of({tile_layer("walls", hook), tile_layer("solid", post)}).dump(), "--layer");
  if (reads_xml)
    CHECK((accepted(xml_of("<layer name=\"x\"/><group name=\"g\"><layer name=\"a\"><data "
                           "encoding=\"base64\">" +
                           base64(hook, "") + "</data></layer></group>"),
                    {}, "g/a") == expected));
}

TEST_CASE("Objects mark the ends by their middles") {
  for (const std::string start :
       {R"({"name": "Start", "x": 17.5, "y": 9})",
        R"({"type": "start", "x": 15, "y": 7, "width": 16, "height": 8})",
        R"({"class": "Player", "gid": 5, "x": 16, "y": 16, "width": 16, "height": 8})",
        R"({"name": "start", "x": 33, "y": 17, "width": 16, "height": 8, "rotation": 180})"}) {
    const MazeFile file =
        accepted(with_objects('[' + start + R"(, {"name": "goal", "x": 50, "y": 9}])").dump());
    CHECK(file.start == 6);
    CHECK(steps(file) == 4);
  }
  Json map =
      with_objects(R"([{"name": "start", "x": 12, "y": 12}, {"name": "exit", "x": 28, "y": 4}])");
  map["orientation"] = "isometric";
  CHECK(steps(accepted(map.dump())) == 5); // to a door in the border
  map = with_objects(R"([{"name": "start", "x": 1, "y": 1}, {"name": "exit", "x": 2, "y": 2}])");
  map["layers"][1].update({{"offsetx", 16}, {"offsety", 16}});
  CHECK(accepted(map.dump()).start == 11);
  CHECK(steps(accepted(map.dump())) == 0);

  const auto refused = [](const std::string& objects, const char* cause) {
    expect_refusal(with_objects(objects).dump(), cause);
  };
  refused(R"([{"name": "start", "x": 17, "y": 9}, {"name": "start", "x": 50, "y": 9}])",
          "at 1,1 and one at 3,1");
  refused(R"([{"name": "start", "x": 33, "y": 9}])", "at 2,1 is on a wall");
  refused(R"([{"name": "exit", "x": -1, "y": 9}])", "at -1,1 is on a wall or outside");
  refused(R"([{"name": "exit", "x": 1e300}])", "must be a number");
}

TEST_CASE("A Tiled map that cannot be read rightly is refused by name") {
  const auto refused = [](const char* changes, const char* layer_changes, const char* cause) {
    Json map = map_of({tile_layer("a", hook)});
    map["layers"][0].update(Json::parse(layer_changes));
    map.update(Json::parse(changes));
    expect_refusal(map.dump(), cause);
  };
  refused(R"({"infinite": true})", "{}", "infinite");
  refused(R"({"orientation": "hexagonal"})", "{}", "\"hexagonal\"");
  refused(R"({"orientation": "staggered"})", "{}", "\"staggered\"");
  refused(R"({"layers": []})", "{}", "no layers");
  refused(R"({"width": -5})", "{}", "width is \"-5\"");
  refused(R"({"height": 5})", "{}", "has 20 tiles, but the map is 5x5");
  refused(R"({"width": 60000000, "height": 60000000})", "{}", "too large");
  refused("{}", R"({"width": 4})", "not as wide");
  refused("{}", R"({"type": "imagelayer"})", "no tile layer");
  refused("{}", R"({"data": [1, -1]})", "\"-1\"");
  refused("{}", R"({"data": [[1]]})", "\"[\"");
  refused("{}", R"({"data": [1,1,1,1,1, 1,2,1,2,1, 1,2,2,2,1, 1,1,1,1,0]})", "--wall");
  refused("{}", R"({"data": "1,,1", "encoding": "csv"})", "where a number should be");
  refused("{}", R"({"data": "AA*A", "encoding": "base64"})", "not base64");
  refused("{}", R"({"data": "AAAA", "encoding": "base64"})", "middle of a tile");
  refused("{}", R"({"data": "AAAA", "encoding": "base64", "compression": "zlib"})", "damaged");
  refused("{}", R"({"data": "AAAA", "encoding": "base64", "compression": "zstd"})", "\"zstd\"");
  expect_refusal("{\n\"layers\": [,]}", "line 2: this is not valid JSON");
  expect_refusal(std::string(1000, '['), "64 levels");
  if (!reads_xml) return;
  expect_refusal(xml_of("<layer>\n</group>"), "line 4: this is not valid XML");
  expect_refusal("<svg/>", "not a Tiled map");
  std::string nest;
  for (int depth = 0; depth < 100; ++depth) nest.insert(0, "<group>").append("</group>");
  expect_refusal(xml_of(nest), "64 levels");
}

TEST_CASE("A small compressed layer cannot claim or inflate to a huge size") {
  Json layer = tile_layer("a", {});
  layer.update({{"encoding", "base64"},
                {"compression", "zlib"},
                {"data", base64(Tiles(100'000, 1), "zlib")}});
  expect_refusal(map_of({layer}).dump(), "not of the map's size");
  expect_refusal(map_of({layer}, {4000, 4000}).dump(), "not of the map's size");
  expect_refusal(map_of({layer}, {8000, 8000}).dump(), "too large");
}

} // namespace other_maps_test
