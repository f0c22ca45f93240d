// A roguelike floor with digging, mud and lit walls. The hero (@) walks toward a vault with no
// door, round the mud (4) where that is quicker, and digs wherever the way ends. Walls in sight are
// #, and those remembered are colons.
#include <mazelib/terrain.hpp>

#include <fmt/core.h>

#include <string_view>
#include <vector>

int main() {
  using mazelib::Coord;

  const std::vector<std::string_view> rows{
      "##############################################",
      "#.......#######..........#####################",
      "#.......#######..~~~~~#..#####################",
      "#................~~~~~~..........#####.......#",
      "#.......#######..~~~~~~..#######.#####..#.#..#",
      "####.##########..#~~~~~..####......###.......#",
      "####.##########..~~~~~~..####..#...###..#.#..#",
      "###....########..~~~~~~..####......###.......#",
      "##############################################",
  };
  const auto letter = [&](std::int64_t x, std::int64_t y) {
    return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
  };
  mazelib::Terrain level{46, 9, [&](auto x, auto y) { return letter(x, y) == '#'; }};
  for (int y = 0; y < level.height(); ++y)
    for (int x = 0; x < level.width(); ++x)
      if (letter(x, y) == '~') level.set_cost({x, y}, 4);

  Coord hero{2, 2};
  const Coord treasure{41, 5};
  fmt::print("{}\n", mazelib::to_text(level, {.goals = {treasure}, .player = hero}));

  mazelib::TerrainSearch search;
  mazelib::TerrainSight sight;
  mazelib::Fog fog{level.grid()};
  const auto centre = [&](Coord tile) { return level.grid().centre(level.cell(tile)); };

  while (hero != treasure) {
    const mazelib::Route& route = search.find(level, hero, treasure, {.nearest = true});
    for (const Coord tile : route.tiles()) {
      hero = tile;
      sight.look(level, hero, {.radius = 7.5});
      fog.look(sight.cells());
    }
    if (route.length() > 1) {
      const mazelib::TerrainMarks marks{.route = route, .player = hero, .fog = &fog};
      fmt::print("{}You walk {:.1f} tiles.\n", mazelib::to_text(level, marks), route.length());
    }

    const mazelib::Vec2 swing = centre(treasure) - centre(hero);
    if (const auto hit = mazelib::cast_ray(level, centre(hero), swing, 1)) {
      level.set_solid(hit->tile, false);
      fmt::print("You dig out the rock at {}, {}.\n", hit->tile.x, hit->tile.y);
    }
  }
  fmt::print("The treasure is yours.\n");
}
