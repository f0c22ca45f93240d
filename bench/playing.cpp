// Whole games at 100x100: every move from the start to the exit, set-up included.
#include "harness.hpp"

#include <mazelib/navigate/endpoints.hpp>
#include <mazelib/navigate/shortest_path.hpp>
#include <mazelib/play/session.hpp>
#include <mazelib/topology/hex_grid.hpp>

namespace playing_bench {

using namespace mazelib;

struct Solved {
  Maze<HexGrid> maze;
  Endpoints ends;
  std::vector<Direction> steps{};
};

template <class Job>
void add_on_routes(const std::string& name, Job job) {
  bench::add_prepared(name, {"textbook_flood/hex/100"}, [job] {
    std::vector<Solved> pool;
    for (const Maze<HexGrid>& maze : bench::maze_pool(HexGrid{100, 100})) {
      pool.push_back({maze, place_endpoints(maze)});
      const auto route = shortest_path(maze, pool.back().ends.start, pool.back().ends.exit);
      for (std::size_t i = 0; i + 1 < route.size(); ++i)
        for (const Direction way : maze.passages(route[i]))
          if (maze.follow(route[i], way) == route[i + 1]) pool.back().steps.push_back(way);
    }
    return [job, pool](Seed seed) { return job(pool[seed % pool.size()]); };
  });
}

const bench::Suite suite{[] {
  add_on_routes("walk_route/hex/100", [](const Solved& level) {
    Walker player{level.maze, level.ends, PathMove{}};
    for (std::size_t at = 0; at < level.steps.size();) at += player.move(level.steps[at]);
    return player.cell();
  });
  add_on_routes("dark_session_route/hex/100", [](const Solved& level) {
    Session session{level.maze, level.ends, {.dark = true}};
    for (const Direction way : level.steps) {
      session.tap(way);
      session.advance(SessionOptions{}.step_time);
    }
    return session.cell();
  });
}};

} // namespace playing_bench
