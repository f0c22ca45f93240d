// Routes, flow fields and edits on a terrain. The yardstick is eight-way A* from a textbook.
#include "harness.hpp"

#include <mazelib/terrain.hpp>

#include <cmath>
#include <queue>

namespace terrain_bench {
using namespace mazelib;

double textbook_route(const Terrain& level, Coord from, Coord to) {
  const auto estimate = [&](Coord at) {
    const auto across = static_cast<double>(std::abs(at.x - to.x));
    const auto down = static_cast<double>(std::abs(at.y - to.y));
    return std::max(across, down) + (std::sqrt(2) - 1) * std::min(across, down);
  };
  std::vector<double> costs(level.grid().index_count(), unlimited);
  std::priority_queue<std::pair<double, Cell>, std::vector<std::pair<double, Cell>>, std::greater<>>
      open;
  costs.at(level.cell(from)) = 0;
  for (open.emplace(estimate(from), level.cell(from)); !open.empty();) {
    const auto [bound, cell] = open.top();
    open.pop();
    if (cell == level.cell(to)) return bound;
    if (bound > costs[cell] + estimate(level.tile(cell))) continue;
    for (const Direction way : level.maze().passages(cell)) {
      const Cell other = level.grid().step(cell, way);
      const Coord next = level.tile(other);
      const double cost =
          costs[cell] + (way % 2 == 0 ? 1 : std::sqrt(2)) * static_cast<double>(level.cost(next));
      if (cost >= costs[other]) continue;
      costs[other] = cost;
      open.emplace(cost + estimate(next), other);
    }
  }
  return unlimited;
}

// Rooms joined by corridors three tiles wide; with mud, a patch of it covers one tile in ten.
Terrain dungeon(std::int64_t side, bool mud) {
  auto maze = generate(RectGrid{side / 4, side / 4}, 1);
  add_rooms(maze, 1, {.count = static_cast<std::int32_t>(side * side / 2000), .doors = 4});
  braid(maze, 1, 500);
  Terrain level{*tile_map(maze, {.corridor_width = 3})};
  for_each_cell(level.grid(), [&](Cell cell) {
    const Coord at = level.tile(cell);
    if (mud && derive_seed(static_cast<Seed>(at.x / 8), static_cast<Seed>(at.y / 8)) % 10 == 0)
      level.set_cost(at, 3);
  });
  return level;
}

// Times `query(level, from, to)` between new random tiles that a unit of 2 fits on.
template <class Query>
void add(const std::string& name, std::vector<std::string> against, std::int64_t side, bool mud,
         Query query) {
  bench::add_prepared(name, std::move(against), [=] {
    return [query = query, level = dungeon(side, mud)](Seed seed) mutable {
      Random random{seed};
      const auto place = [&] {
        for (;;)
          if (const Coord at = level.tile(random.below(level.grid().index_count()));
              level.fits(at, 2))
            return at;
      };
      const Coord from = place();
      return query(level, from, place());
    };
  });
}

auto routes(RouteOptions options) {
  return [options, search = TerrainSearch{}](const Terrain& level, Coord from, Coord to) mutable {
    return search.find(level, from, to, options).cost();
  };
}

const bench::Suite suite{[] {
  for (const std::int64_t side : {64, 512, 2048}) {
    const std::string size = "/" + std::to_string(side);
    const std::string even = "terrain_textbook" + size;
    const std::string muddy = "terrain_textbook_mud" + size;
    add(even, {}, side, false, textbook_route);
    add(muddy, {}, side, true, textbook_route);
    add("terrain_route" + size, {even}, side, false, routes({}));
    add("terrain_route_unit_2" + size, {even}, side, false, routes({.unit_size = 2}));
    add("terrain_route_smooth" + size, {even}, side, false, routes({.smooth = true}));
    add("terrain_route_turns" + size, {even}, side, false, routes({.turn_cost = 1}));
    add("terrain_route_mud" + size, {muddy}, side, true, routes({}));
    add("terrain_flow_mud" + size, {}, side, true,
        [flow = TerrainFlow{}](const Terrain& level, Coord from, Coord to) mutable {
          flow.update(level, to);
          return flow.cost(from);
        });
    add("terrain_build_and_dig" + size, {}, side, false, [](Terrain& level, Coord at, Coord) {
      return level.set_solid(at, true) && level.set_solid(at, false);
    });
  }
}};

} // namespace terrain_bench
