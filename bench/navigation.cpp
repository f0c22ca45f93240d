// A*, flow fields, sight and sliding. The peers are in peers.cpp.
#include "errands.hpp"

#include <mazelib/geometry/field_of_view.hpp>
#include <mazelib/geometry/ray_cast.hpp>
#include <mazelib/geometry/slide.hpp>
#include <mazelib/navigate/flow_field.hpp>
#include <mazelib/navigate/path_search.hpp>

namespace navigation_bench {
using namespace mazelib;

template <class T>
void add_astar(const std::string& name, T grid) {
  const std::string job = "astar/" + name;
  bench::add_prepared(job, {"boost_" + job, "libtcod_" + job, "libtcod_tiles_" + job}, [=] {
    return [pool = bench::braided_pool(grid), search = PathSearch{}](Seed seed) mutable {
      const auto& maze = pool[seed % pool.size()];
      const Endpoints ends = bench::errand(seed, maze.topology().index_count());
      return search.find(maze, ends.start, ends.exit).size();
    };
  });
}

template <class T>
void add_flow_field(const std::string& size, T grid) {
  bench::add_on_mazes("flow_field/" + size, {"textbook_flood/" + size}, grid,
                      [](const Maze<T>& maze) { return FlowField{maze, 0}.cells().size(); });
}

// Times `job(maze, cell, random)` at random cells of a small maze and of a large one.
template <class Job>
void add_local(const std::string& name, const Job& job) {
  for (const int side : {20, 1000})
    bench::add_prepared(
        name + "/rect/" + std::to_string(side),
        side == 20 ? std::vector<std::string>{} : std::vector{name + "/rect/20"}, [=] {
          return [job = job,
                  maze = bench::braided_pool(RectGrid{side, side}).front()](Seed seed) mutable {
            Random random{seed};
            const Cell cell = random.below(maze.topology().index_count());
            return job(maze, cell, random);
          };
        });
}

Vec2 any_way(Random& random) { return {random.below(1000) - 499.5, random.below(1000) - 499.5}; }

const bench::Suite suite{[] {
  bench::for_each_errand_grid([](const std::string& name, auto grid) { add_astar(name, grid); });

  for (const int side : {10, 100, 1000}) {
    const std::string size = "rect/" + std::to_string(side);
    add_flow_field(size, RectGrid{side, side});
  }
  add_flow_field("hex/100", HexGrid{100, 100});

  using Square = const Maze<RectGrid>&;
  add_local("line_of_sight", [](Square maze, Cell cell, Random& random) {
    const RectGrid& grid = maze.topology();
    const auto beside = [&](std::int64_t place) {
      return std::clamp<std::int64_t>(place + random.below(9) - 4, 0, grid.width() - 1);
    };
    const Coord other{beside(grid.coord(cell).x), beside(grid.coord(cell).y)};
    return line_of_sight(maze, cell, grid.cell(other));
  });
  add_local("field_of_view", [view = FieldOfView{8}](Square maze, Cell cell, Random&) mutable {
    return view.cells(maze, cell).size();
  });
  add_local("cast_ray", [](Square maze, Cell cell, Random& random) {
    return cast_ray(maze, position_of(maze.topology(), cell), any_way(random))->distance;
  });
  add_local("slide", [](Square maze, Cell cell, Random& random) {
    return slide(maze, position_of(maze.topology(), cell), any_way(random) / 1000).point.x;
  });
}};

} // namespace navigation_bench
