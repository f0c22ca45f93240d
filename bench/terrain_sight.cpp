// Fields of view on tiles, beside libtcod's symmetric ones where it is installed. libtcod goes over
// its whole map on each call, so most jobs here have a map no larger than the view.
#include "harness.hpp"

#include <mazelib/terrain/terrain_sight.hpp>

#include <memory>

#ifdef MAZELIB_BENCH_LIBTCOD
#include <libtcod/fov.h>
#endif

namespace terrain_sight_bench {
using namespace mazelib;

Terrain scattered(std::int64_t side, Share share, Random& random) {
  return {side, side, [&](auto, auto) { return random.chance(share); }};
}

Terrain field(std::int64_t side, Random& random) { return scattered(side, 0, random); }
Terrain pillars(std::int64_t side, Random& random) { return scattered(side, 30, random); }
Terrain forest(std::int64_t side, Random& random) { return scattered(side, 200, random); }

Terrain rooms(std::int64_t side, Random& random) {
  const std::int64_t left = random.below(12);
  const std::int64_t top = random.below(9);
  return {side, side, [&](std::int64_t x, std::int64_t y) {
            return ((x + left) % 12 == 0 || (y + top) % 9 == 0) && random.chance(880);
          }};
}

// Noise, smoothed by letting each tile follow most of the nine round it.
Terrain caves(std::int64_t side, Random& random) {
  Terrain level = scattered(side, 420, random);
  const auto follow = [&](std::int64_t x, std::int64_t y) {
    int solid = 0;
    for (int other = 0; other < 9; ++other)
      solid += level.is_solid({x + other % 3 - 1, y + other / 3 - 1});
    return solid >= 5;
  };
  for (int pass = 0; pass < 3; ++pass) level = Terrain{side, side, follow};
  return level;
}

struct Scene {
  Terrain (*make)(std::int64_t, Random&);
  std::int64_t side;
  std::int64_t radius;

  struct Look {
    std::size_t level;
    Coord eye;
  };
  struct Pool {
    std::vector<Terrain> levels;
    std::vector<Look> looks;
  };

  // Eyes stand on open tiles: near the middle of a map that just holds the view, or else anywhere.
  [[nodiscard]] Pool pool() const {
    Random random{1};
    Pool pool;
    const std::int64_t spread = side > 2 * radius + 1 ? side : radius / 2 + 1;
    const auto place = [&] {
      return (side - spread) / 2 + random.below(static_cast<std::uint32_t>(spread));
    };
    for (std::int64_t tiles = 0; tiles < 200'000; tiles += side * side)
      pool.levels.push_back(make(side, random));
    while (pool.looks.size() < 8192) {
      const Look look{random.below(static_cast<std::uint32_t>(pool.levels.size())),
                      {place(), place()}};
      if (!pool.levels[look.level].is_solid(look.eye)) pool.looks.push_back(look);
    }
    return pool;
  }
};

template <class Answer>
void add_ours(const std::string& name, const std::string& job, Scene scene, Answer answer) {
  bench::add_prepared(name + job, {"libtcod_shadowcast" + job, "libtcod_permissive" + job}, [=] {
    return [=, pool = scene.pool(), sight = TerrainSight{}](Seed seed) mutable {
      const auto [level, eye] = pool.looks[seed % pool.looks.size()];
      sight.look(pool.levels[level], eye, {.radius = static_cast<double>(scene.radius)});
      return answer(sight, eye);
    };
  });
}

#ifdef MAZELIB_BENCH_LIBTCOD
void add_libtcod(const std::string& name, Scene scene, TCOD_fov_algorithm_t algorithm) {
  bench::add_prepared(name, {}, [=] {
    const Scene::Pool pool = scene.pool();
    const auto side = static_cast<int>(scene.side);
    std::vector<std::shared_ptr<TCOD_Map>> maps;
    for (const Terrain& level : pool.levels) {
      maps.emplace_back(TCOD_map_new(side, side), TCOD_map_delete);
      for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
          TCOD_map_set_properties(maps.back().get(), x, y, !level.is_solid({x, y}), true);
    }
    return [=, looks = pool.looks](Seed seed) {
      const auto [level, eye] = looks[seed % looks.size()];
      return TCOD_map_compute_fov(maps[level].get(), static_cast<int>(eye.x),
                                  static_cast<int>(eye.y), static_cast<int>(scene.radius), true,
                                  algorithm);
    };
  });
}
#endif

void add(const std::string& ground, Scene scene) {
  const std::string job =
      "/" + ground + "/" + std::to_string(scene.side) + "/radius" + std::to_string(scene.radius);
  add_ours("terrain_sight", job, scene,
           [](const TerrainSight& sight, Coord eye) { return sight.sees(eye + Coord{2, 1}); });
  add_ours("terrain_sight_listed", job, scene,
           [](TerrainSight& sight, Coord) { return sight.cells().back(); });
#ifdef MAZELIB_BENCH_LIBTCOD
  add_libtcod("libtcod_shadowcast" + job, scene, FOV_SYMMETRIC_SHADOWCAST);
  add_libtcod("libtcod_permissive" + job, scene, FOV_PERMISSIVE_8);
#endif
}

const bench::Suite suite{[] {
  for (const auto& [ground, make] : {std::pair{"field", &field},
                                     {"rooms", rooms},
                                     {"pillars", pillars},
                                     {"forest", forest},
                                     {"caves", caves}}) {
    for (const std::int64_t radius : {4, 10, 16, 50}) add(ground, {make, 2 * radius + 1, radius});
    add(ground, {make, 256, 10});
  }
}};

} // namespace terrain_sight_bench
