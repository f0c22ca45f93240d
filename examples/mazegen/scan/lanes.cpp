#include "lanes.hpp"

#include "tile_maze.hpp"

#include <mazelib/navigate/path_search.hpp>
#include <mazelib/navigate/shortest_path.hpp>

#include <cstdlib>
#include <functional>

namespace mazegen {
namespace {

using namespace mazelib;

// A route gains nothing by turning in a row or a column that is like both its neighbours, unless an
// end is there (Hanan, 1966). These are all the others.
struct Lanes {
  std::vector<std::int64_t> columns;
  std::vector<std::int64_t> rows;

  Lanes(const Bitmap& floor, Coord from, Coord to) {
    const Coord size = floor.box().high;
    const Bitmap across = floor.beside({1, 0}) ^ floor;
    std::vector<Bitmap::Word> changes(floor.row(0).size());
    for (std::int64_t y = 0; y < size.y; ++y) {
      std::transform(changes.begin(), changes.end(), across.row(y).begin(), changes.begin(),
                     std::bit_or{});
      if (!floor.repeats_row(y) || !floor.repeats_row(y + 1) || y == from.y || y == to.y)
        rows.push_back(y);
    }
    const auto changes_after = [&](std::int64_t x) {
      return (changes.begin()[x / 64] >> x % 64 & 1) != 0;
    };
    for (std::int64_t x = 0; x < size.x; ++x)
      if (x == 0 || changes_after(x - 1) || changes_after(x) || x == from.x || x == to.x)
        columns.push_back(x);
  }

  [[nodiscard]] Coord pixel(Coord crossing) const {
    return {columns.begin()[crossing.x], rows.begin()[crossing.y]};
  }
  [[nodiscard]] Coord crossing(Coord pixel) const {
    return {std::find(columns.begin(), columns.end(), pixel.x) - columns.begin(),
            std::find(rows.begin(), rows.end(), pixel.y) - rows.begin()};
  }
};

// Where a shortest route goes from one crossing of lanes to the next.
std::vector<Coord> crossings_of_route(const Bitmap& floor, const Lanes& lanes, Coord from,
                                      Coord to) {
  Bitmap open{{{}, {std::ssize(lanes.columns), std::ssize(lanes.rows)}}};
  for (std::int64_t y = 0; y < open.box().high.y; ++y)
    open.set_rows(y, y + 1,
                  [&](std::size_t x) { return floor[{lanes.columns[x], lanes.rows.begin()[y]}]; });
  const Maze<AnyGrid> maze = maze_of(open);
  const RectGrid grid{open.box().high.x, open.box().high.y};
  const auto steps = [&](Passage passage, Cell next) {
    const Coord apart = lanes.pixel(grid.coord(next)) - lanes.pixel(grid.coord(passage.cell));
    return std::abs(apart.x + apart.y);
  };
  PathSearch search;
  std::vector<Coord> pixels;
  for (const Cell cell :
       search.find(maze, grid.cell(lanes.crossing(from)), grid.cell(lanes.crossing(to)), steps))
    pixels.push_back(lanes.pixel(grid.coord(cell)));
  return pixels;
}

} // namespace

std::vector<Cell> route_over(const Maze<AnyGrid>& maze, const Bitmap& floor, Endpoints ends) {
  const RectGrid grid{floor.box().high.x, floor.box().high.y};
  Coord at = grid.coord(ends.start);
  const Coord goal = grid.coord(ends.exit);
  const Lanes lanes{floor, at, goal};
  // Weighing the steps takes a few times longer than counting them.
  if (4 * lanes.columns.size() * lanes.rows.size() > grid.index_count())
    return shortest_path(maze, ends.start, ends.exit);
  std::vector<Cell> route;
  for (const Coord next : crossings_of_route(floor, lanes, at, goal)) {
    const Coord step{std::clamp<std::int64_t>(next.x - at.x, -1, 1),
                     std::clamp<std::int64_t>(next.y - at.y, -1, 1)};
    do {
      at = at + step;
      route.push_back(grid.cell(at));
    } while (at != next);
  }
  return route;
}

} // namespace mazegen
