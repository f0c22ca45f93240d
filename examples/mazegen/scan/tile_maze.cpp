#include "tile_maze.hpp"

#include <mazelib/navigate/path_search.hpp>
#include <mazelib/navigate/shortest_path.hpp>

#include <array>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;

// A byte for each of eight bits.
constexpr auto spread_bits = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::size_t bits = 0; bits < table.size(); ++bits) {
    std::array<std::uint8_t, 8> bytes{};
    for (std::size_t bit = 0; bit < 8; ++bit) bytes[bit] = bits >> bit & 1;
    table[bits] = std::bit_cast<std::uint64_t>(bytes);
  }
  return table;
}();

// Joins each two pixels of the floor that touch.
void open_passages(const Bitmap& floor, std::span<std::uint8_t> masks) {
  const Coord size = floor.box().high;
  std::vector<Bitmap> open;
  for (const Direction way : DirectionSet::all(4))
    open.push_back(floor.beside(RectGrid::adjacent({}, way)) & floor);
  std::vector<std::uint64_t> eights(8 * floor.row(0).size());
  for (std::int64_t y = 0; y < size.y; ++y) {
    std::fill(eights.begin(), eights.end(), 0);
    for (std::size_t way = 0; way < open.size(); ++way) {
      std::uint64_t* eight = eights.data();
      for (const Bitmap::Word bits : open[way].row(y))
        for (int shift = 0; shift < 64; shift += 8)
          *eight++ |= spread_bits[bits >> shift & 0xFF] << way;
    }
    std::memcpy(&masks.begin()[y * size.x], eights.data(), static_cast<std::size_t>(size.x));
  }
}

Maze<RectGrid> plain_maze_of(const Bitmap& floor) {
  Maze maze{RectGrid{floor.box().high.x, floor.box().high.y}};
  open_passages(floor, maze.mutable_masks());
  return maze;
}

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
  const Maze<RectGrid> maze = plain_maze_of(open);
  const RectGrid& grid = maze.topology();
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

Maze<AnyGrid> maze_of(const Bitmap& floor) {
  const Coord size = floor.box().high;
  Mask cells{size.x, size.y};
  const Bitmap walls = ~floor;
  for (std::int64_t y = 0; y < size.y; ++y)
    for (std::int64_t x = 0; Bitmap::Word bits : walls.row(y)) {
      for (; bits != 0; bits &= bits - 1) cells.set(x + std::countr_zero(bits), y, false);
      x += 64;
    }
  if (!cells.validate()) throw Error{"the map has no open tile"};
  Maze maze{AnyGrid{GridShape::rect, size.x, size.y, {.mask = std::move(cells)}}};
  open_passages(floor, maze.mutable_masks());
  return maze;
}

std::vector<Cell> route_over(const Bitmap& floor, Endpoints ends) {
  const RectGrid grid{floor.box().high.x, floor.box().high.y};
  Coord at = grid.coord(ends.start);
  const Coord goal = grid.coord(ends.exit);
  const Lanes lanes{floor, at, goal};
  // Weighing the steps takes a few times longer than counting them.
  if (4 * lanes.columns.size() * lanes.rows.size() > grid.index_count())
    return shortest_path(plain_maze_of(floor), ends);
  std::vector<Cell> route;
  for (const Coord next : crossings_of_route(floor, lanes, at, goal)) {
    const Coord step{std::clamp<std::int64_t>(next.x - at.x, -1, 1),
                     std::clamp<std::int64_t>(next.y - at.y, -1, 1)};
    do route.push_back(grid.cell(at = at + step));
    while (at != next);
  }
  return route;
}

} // namespace mazegen
