// Boost.Graph and libtcod on our mazes, where they are installed. Each gets its most compact form
// of the maze and its buffers ahead of the timing, and stops at the goal.
#include "errands.hpp"

#include <mazelib/navigate/shortest_path.hpp>

#include <algorithm>
#include <cstdlib>
#include <memory>

#ifdef MAZELIB_BENCH_BOOST
#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

namespace boost_bench {
using namespace mazelib;

using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Cell, Cell>;

template <class T>
std::vector<Graph> graphs_of(const std::vector<Maze<T>>& mazes) {
  std::vector<Graph> graphs;
  for (const Maze<T>& maze : mazes) {
    std::vector<std::pair<Cell, Cell>> edges;
    for_each_cell(maze.topology(), [&](Cell cell) {
      for (const Direction way : maze.passages(cell))
        edges.emplace_back(cell, maze.follow(cell, way));
    });
    graphs.emplace_back(boost::edges_are_sorted, edges.begin(), edges.end(),
                        maze.topology().index_count());
  }
  return graphs;
}

// Throwing from a visitor is how Boost.Graph's manual says to stop a search.
struct Arrived {};

template <class Visitor>
struct StopAt : Visitor {
  Cell goal;

  void examine_vertex(Cell cell, const Graph& /*graph*/) const {
    if (cell == goal) throw Arrived{};
  }
};

struct Buffers {
  explicit Buffers(Cell count) : parents(count), steps(count), ranks(count), colours(count) {}

  template <class Search>
  std::size_t route(Endpoints ends, Search search) {
    path.clear();
    try {
      search();
    } catch (Arrived) {
      path.push_back(ends.exit);
      while (path.back() != ends.start) path.push_back(parents[path.back()]);
      std::reverse(path.begin(), path.end());
    }
    return path.size();
  }

  std::vector<Cell> parents, steps, ranks, path;
  std::vector<boost::default_color_type> colours;
};

template <class T>
void add_astar(const std::string& name, T grid) {
  bench::add_prepared("boost_astar/" + name, {}, [=] {
    return [grid, graphs = graphs_of(bench::braided_pool(grid)),
            buffers = Buffers{grid.index_count()}](Seed seed) mutable {
      const Endpoints ends = bench::errand(seed, grid.index_count());
      return buffers.route(ends, [&] {
        boost::astar_search(
            graphs[seed % graphs.size()], ends.start,
            [&](Cell cell) { return grid.min_steps(cell, ends.exit); },
            StopAt<boost::default_astar_visitor>{{}, ends.exit}, buffers.parents.data(),
            buffers.ranks.data(), buffers.steps.data(), boost::static_property_map<Cell>{1},
            boost::typed_identity_property_map<Cell>{}, buffers.colours.data(), std::less<>{},
            std::plus<>{}, Cell{1} << 30, Cell{0});
      });
    };
  });
}

void add_route() {
  const RectGrid grid{100, 100};
  const Endpoints ends{0, grid.index_count() - 1};
  bench::add_prepared("boost_route/rect/100", {"textbook_route/rect/100"}, [=] {
    return [ends, graphs = graphs_of(bench::maze_pool(grid)),
            buffers = Buffers{grid.index_count()}](Seed seed) mutable {
      const auto recorder = boost::make_bfs_visitor(
          boost::record_predecessors(buffers.parents.data(), boost::on_tree_edge{}));
      return buffers.route(ends, [&] {
        boost::breadth_first_search(
            graphs[seed % graphs.size()], ends.start,
            boost::visitor(StopAt<std::remove_const_t<decltype(recorder)>>{recorder, ends.exit})
                .color_map(buffers.colours.data()));
      });
    };
  });
}

const bench::Suite suite{[] {
  bench::for_each_errand_grid([](const std::string& name, auto grid) { add_astar(name, grid); });
  add_route();
}};

} // namespace boost_bench
#endif

#ifdef MAZELIB_BENCH_LIBTCOD
#include <libtcod/fov.h>
#include <libtcod/path.h>

namespace libtcod_bench {
using namespace mazelib;

// A search of one maze, in which a cell is `scale` of libtcod's squares from the next.
struct Finder {
  std::shared_ptr<void> data;
  std::shared_ptr<TCOD_Path> path;
  int side;
  int scale;

  [[nodiscard]] int route(Endpoints ends) const {
    const std::div_t from = std::div(static_cast<int>(ends.start), side);
    const std::div_t to = std::div(static_cast<int>(ends.exit), side);
    TCOD_path_compute(path.get(), from.rem * scale, from.quot * scale, to.rem * scale,
                      to.quot * scale);
    return TCOD_path_size(path.get());
  }
};

// The usual way to use libtcod: a map on which walls are squares too.
Finder on_tiles(const Maze<RectGrid>& maze) {
  const RectGrid& grid = maze.topology();
  const auto side = static_cast<int>(grid.width());
  const std::shared_ptr<TCOD_Map> map{TCOD_map_new(2 * side - 1, 2 * side - 1), TCOD_map_delete};
  for_each_passage(maze, [&](Passage passage, Cell other) {
    const Coord a = grid.coord(passage.cell);
    const Coord b = grid.coord(other);
    for (const Coord tile : {a + a, a + b, b + b})
      TCOD_map_set_properties(map.get(), static_cast<int>(tile.x), static_cast<int>(tile.y), true,
                              true);
  });
  return {map, {TCOD_path_new_using_map(map.get(), 0), TCOD_path_delete}, side, 2};
}

float step_cost(int x, int y, int to_x, int to_y, void* data) {
  const auto& maze = *static_cast<const Maze<RectGrid>*>(data);
  const Direction way = to_x > x   ? RectGrid::east
                        : to_x < x ? RectGrid::west
                        : to_y > y ? RectGrid::south
                                   : RectGrid::north;
  return maze.is_open(static_cast<Cell>(y * maze.topology().width() + x), way) ? 1 : 0;
}

// The fastest way: a callback over our own cells, which are a quarter as many.
Finder on_cells(const Maze<RectGrid>& maze) {
  const auto side = static_cast<int>(maze.topology().width());
  const auto copy = std::make_shared<Maze<RectGrid>>(maze);
  return {copy,
          {TCOD_path_new_using_function(side, side, step_cost, copy.get(), 0), TCOD_path_delete},
          side,
          1};
}

template <class MakePool, class Choose>
void add(const std::string& name, Finder (*prepare)(const Maze<RectGrid>&), MakePool make_pool,
         Choose choose) {
  bench::add_prepared(name + "/rect/100", {}, [=] {
    const RectGrid grid{100, 100};
    std::vector<Finder> finders;
    for (const auto& maze : make_pool(grid)) finders.push_back(prepare(maze));
    return [=](Seed seed) {
      return finders[seed % finders.size()].route(choose(seed, grid.index_count()));
    };
  });
}

const bench::Suite suite{[] {
  add("libtcod_astar", on_cells, bench::braided_pool<RectGrid>, bench::errand);
  add("libtcod_tiles_astar", on_tiles, bench::braided_pool<RectGrid>, bench::errand);
  add("libtcod_route", on_cells, bench::maze_pool<RectGrid>,
      [](Seed, Cell count) { return Endpoints{0, count - 1}; });
}};

} // namespace libtcod_bench
#endif
