// A shortest route over pixels grazes every corner, so its line is moved toward the middle of the
// corridors.
#include "distance_map.hpp"
#include "scan.hpp"

#include <mazelib/draw/rasteriser.hpp>

#include <cmath>
#include <numeric>
#include <utility>

namespace mazegen {
namespace {

using namespace mazelib;

Vec2 centre_of(Coord tile) {
  return {static_cast<double>(tile.x) + 0.5, static_cast<double>(tile.y) + 0.5};
}

// Steps away from the walls until there is room, or no step makes more.
Coord moved_clear(const DistanceMap& clearance, Coord at, std::int64_t room) {
  while (clearance[at] < room) {
    Coord best = at;
    int steepest = 2 * 4; // any less only slides along the corridor
    for_each_in({at - Coord{1, 1}, at + Coord{2, 2}}, [&](Coord next) {
      if (!holds(clearance.box(), next)) return;
      const int slope =
          (clearance[next] - clearance[at]) * (next.x == at.x || next.y == at.y ? 4 : 3);
      if (slope <= steepest) return;
      steepest = slope;
      best = next;
    });
    if (best == at) break;
    at = best;
  }
  return at;
}

std::vector<Vec2> line_clear_of_walls(const DistanceMap& clearance, std::int64_t corridor,
                                      std::span<const Coord> route) {
  std::vector<Vec2> line{centre_of(route.front())};
  const auto walk_to = [&](Vec2 next) {
    const Vec2 last = line.back();
    const int steps = static_cast<int>(std::ceil(length(next - last)));
    for (int step = 1; step <= steps; ++step)
      line.push_back(between(last, next, 1.0 * step / steps));
  };
  for (const Coord tile : route)
    walk_to(centre_of(moved_clear(clearance, tile, corridor * pixel_length * 2 / 5)));
  walk_to(centre_of(route.back()));

  // A running mean takes out the pixels' staircase.
  std::vector<Vec2> smooth;
  const std::int64_t count = std::ssize(line);
  for (std::int64_t index = 0; index < count; ++index) {
    const std::int64_t reach = (std::min)({corridor / 3, index, count - 1 - index});
    const auto middle = line.begin() + index;
    smooth.push_back(std::accumulate(middle - reach, middle + reach + 1, Vec2{}) /
                     static_cast<double>(2 * reach + 1));
  }
  return smooth;
}

// The pixels whose middles are within `radius` of a point.
Bitmap pixels_near(std::span<const Vec2> points, double radius, const CoordRange& box) {
  const auto whole = [](double place) { return static_cast<std::int64_t>(place); };
  Bitmap pixels{box};
  for (const Vec2 point : points) {
    const Vec2 corner = point + Vec2{0.5, 0.5}; // from here, rounding down gives the nearest
    for (std::int64_t y = whole(corner.y - radius); y < whole(corner.y + radius); ++y) {
      const double rise = static_cast<double>(y + 1) - corner.y;
      const double half = std::sqrt((std::max)(0.0, radius * radius - rise * rise));
      const CoordRange run =
          overlap({{whole(corner.x - half), y}, {whole(corner.x + half), y + 1}}, box);
      if (area_of(run) > 0) pixels.set(run, true);
    }
  }
  return pixels;
}

// Three coats, each narrower and stronger, give a soft edge.
void trace_drawing(Original& original, std::span<const Coord> route, Colour colour) {
  const std::vector<Vec2> line =
      line_clear_of_walls(DistanceMap{original.walls}, original.corridor, route);
  const double radius = (std::max)(1.0, static_cast<double>(original.corridor) / 8);
  const Bitmap floor = ~original.walls;
  const Pixels picture = original.image.pixels;
  for (const double coat : {3, 2, 1})
    (pixels_near(line, radius + (coat - 2) / 3, floor.box()) & floor)
        .for_each_run([&](const CoordRange& run) {
          Colour* const row = picture.colours.data() + run.low.y * picture.width;
          for (std::int64_t x = run.low.x; x < run.high.x; ++x)
            row[x] = mix(row[x], colour, 1 / coat);
        });
}

// The line is about half as wide as a block, and its edges lie between pixels.
void trace_blocks(Original& original, std::span<const Coord> route, Colour colour) {
  const std::int64_t block = original.image.pixels.width / original.walls.box().high.x;
  const std::int64_t half = (block + 1) / 2;
  const auto width = static_cast<double>(half + (block - half) % 2);
  const auto point = [&](Coord tile) { return centre_of(tile) * static_cast<double>(block); };
  Rasteriser rasteriser;
  rasteriser.start(original.image.pixels);
  Coord last = route.front();
  for (const Coord tile : route)
    draw_line(rasteriser, point(std::exchange(last, tile)), point(tile), width, colour);
}

} // namespace

void trace_route(Original& original, std::span<const Cell> route, Colour colour) {
  if (route.empty()) return;
  const RectGrid grid{original.walls.box().high.x, original.walls.box().high.y};
  std::vector<Coord> tiles;
  for (const Cell cell : route) tiles.push_back(grid.coord(cell));
  (original.has_blocks ? trace_blocks : trace_drawing)(original, tiles, colour);
}

} // namespace mazegen
