// Instantiates the library widely, for a build with an engine's macros and strictest flags.
#include "engine_macros.hpp"

#include <mazelib/adventure.hpp>
#include <mazelib/terrain.hpp>
#if __has_include(<nlohmann/json.hpp>)
#include <mazelib/io.hpp>
#endif

namespace {
using namespace mazelib;

template <class T>
bool tour(const Maze<T>& maze) {
  const T& grid = maze.topology();
  const Endpoints ends = place_endpoints(maze);
  const auto route = shortest_path(maze, ends.start, ends.exit);
  const auto steps = static_cast<std::uint32_t>(route.size() - 1);
  const Direction out = maze.passages(ends.start).front();
  const Position start = position_of(grid, ends.start);

  Walker walker{maze, ends, PathMove{}};
  Session session{maze, ends, {.dark = true}, FieldOfView{4}};
  session.tap(out);
  session.advance(1000);

  return distances(maze, ends.start)[ends.exit] == steps &&
         cheapest_path(maze, ends.start, ends.exit) == route &&
         RouteIndex{maze}.distance(ends.start, ends.exit) == steps &&
         FlowField{maze, ends.exit}.distance(ends.start) == steps &&
         statistics(maze, ends).route_length == steps && components(maze).count() == 1 &&
         chokepoints(maze, ends.start, ends.exit).passages.size() == steps &&
         spawn_points(maze, ends, 3, 1) && run_bot(maze, Tremaux{maze, ends}).back() == ends.exit &&
         run_bot(maze, WallFollower{maze, ends}).back() == ends.exit && walker.move(out) > 0 &&
         session.moves() == 1 && line_of_sight(maze, ends.start, route[1]) &&
         cast_ray(maze, start, {1, 0}) && slide(maze, start, {0.1, 0}).cell == ends.start &&
         !colliders(maze).empty() && tile_map(maze) && build_mesh(maze) && write_text(maze) &&
         write_svg(maze) && render_picture(maze);
}

bool tour_terrain() {
  Terrain level{9, 9, [](int x, std::size_t y) { return x == 4 && y > 1; }};
  level.set_cost({4, 1}, 3);
  TerrainSearch search;
  TerrainSight sight;
  sight.look(level, {1, 1});
  Crowd crowd;
  const AgentId id = crowd.add(position_of(level, {0, 7}));
  crowd.send(level, id, position_of(level, {7, 7}));
  crowd.advance(level, 9.0);
  return crowd.arrived(id) && crowd.cast_shot(level, position_of(level, {5, 7}), {9, 0}).agent &&
         search.find(level, {0, 7}, {7, 7}, {.unit_size = 2, .smooth = true}) &&
         TerrainFlow{level, {8, 8}}.cost({0, 0}) && sight.sees({4, 4}) &&
         cast_ray(level, level.centre({1, 4}), {1, 0}) && build_mesh(level) &&
         !colliders(level, {.chunk = Chunks{level.grid()}[0]}).empty() &&
         write_svg(level, {.route = search.route()});
}

} // namespace

int main() {
  const Result<Level> level = build(*parse_recipe("v1.hex.8x6.1.wilson"));
  const Floors stacked{Masked{Wrapped{TriangleGrid{6, 4}, Wrap::x}, Mask{6, 4}}, 2};
  const auto tomb = adventure::generate_level({.rules = {.keys = 1, .actors = {{"wanderer", 1}}}});
  bool well = tour(level->maze) && tour(generate(RectGrid{8, 6}, 1)) && tomb && tour_terrain() &&
              components(generate(stacked, 1)).count() == 1 &&
              !EndlessView{EndlessWorld<HexGrid>{1}}.passages({-5, 9}).empty();
#if __has_include(<nlohmann/json.hpp>)
  well = well && read_maze(*write_json({level->maze}))->maze == level->maze &&
         !read_maze("{\"a\":") && write_tiled(level->maze) && write_obj(level->maze) &&
         !read_campaign("{}");
#endif
  return well ? 0 : 1;
}
