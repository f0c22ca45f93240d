// A shortest route over pixels grazes every corner, so its line is moved toward the middle of the
// corridors.
#include "scan.hpp"

#include <mazelib/draw/rasteriser.hpp>

#include <cmath>
#include <numeric>

namespace mazegen {
namespace {

using namespace mazelib;

Vec2 centre_of(Coord tile) {
  return {static_cast<double>(tile.x) + 0.5, static_cast<double>(tile.y) + 0.5};
}

// Steps away from the walls until there is room, or no step makes more.
Coord moved_clear(const Plane<std::uint16_t>& clearance, Coord at, std::int64_t room) {
  while (clearance[at] < room) {
    Coord best = at;
    int steepest = 2 * 4; // any less only slides along the corridor
    for_each_in({at - Coord{1, 1}, at + Coord{2, 2}}, [&](Coord next) {
      if (!holds(clearance.box, next)) return;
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

std::vector<Vec2> line_clear_of_walls(const Original& original, std::span<const Coord> route) {
  const Plane<std::uint16_t> clearance = distances_to(original.ground, Ground::wall);
  std::vector<Vec2> line{centre_of(route.front())};
  const auto walk_to = [&](Vec2 next) {
    const Vec2 last = line.back();
    const int steps = static_cast<int>(std::ceil(length(next - last)));
    for (int step = 1; step <= steps; ++step)
      line.push_back(between(last, next, 1.0 * step / steps));
  };
  for (const Coord tile : route)
    walk_to(centre_of(moved_clear(clearance, tile, original.corridor * pixel_length * 2 / 5)));
  walk_to(centre_of(route.back()));

  // A running mean takes out the pixels' staircase.
  std::vector<Vec2> smooth;
  const std::int64_t count = std::ssize(line);
  for (std::int64_t index = 0; index < count; ++index) {
    const std::int64_t reach = (std::min)({original.corridor / 3, index, count - 1 - index});
    const auto middle = line.begin() + index;
    smooth.push_back(std::accumulate(middle - reach, middle + reach + 1, Vec2{}) /
                     static_cast<double>(2 * reach + 1));
  }
  return smooth;
}

} // namespace

Picture trace_route(const Original& original, std::span<const Coord> route, Colour colour) {
  Picture picture = original.picture;
  if (route.empty()) return picture;
  const std::int64_t block = picture.width / original.ground.box.high.x;
  const bool is_drawing = !original.has_blocks;
  std::vector<Vec2> line;
  if (is_drawing)
    line = line_clear_of_walls(original, route);
  else
    for (const Coord tile : route) line.push_back(centre_of(tile));

  const auto scale = static_cast<double>(block);
  const double width = is_drawing
                           ? (std::max)(2.0, static_cast<double>(original.corridor) / 4)
                           : std::ceil(scale / 2) + (block % 2 == (block + 1) / 2 % 2 ? 0 : 1);
  Rasteriser rasteriser;
  rasteriser.start(picture.pixels());
  for (std::size_t index = 0; index < line.size(); ++index)
    draw_line(rasteriser, line[index > 0 ? index - 1 : 0] * scale, line[index] * scale, width,
              colour, Layer::route);
  std::size_t index = 0;
  for_each_in({{}, {picture.width, picture.height}}, [&](Coord at) {
    if (picture.colours[index] != original.picture.colours[index] &&
        original.ground[{at.x / block, at.y / block}] == Ground::wall)
      picture.colours[index] = original.picture.colours[index];
    ++index;
  });
  return picture;
}

} // namespace mazegen
