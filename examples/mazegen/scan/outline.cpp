// The outside is all that a ball covers as it rolls round the maze, too large to enter it. What it
// leaves is the corridors, and a pocket in each notch of the outer wall. Linear time.
#include "outline.hpp"

#include "distance_map.hpp"

#include <numeric>
#include <utility>

namespace mazegen {
namespace {

// The share of a border that is wall, where nothing but gaps and noise is missing.
constexpr double all_round = 0.98;

bool is_frame(const Bitmap& walls, const CoordRange& box) {
  std::int64_t thickness = 1;
  while (walls[{box.low.x + size_of(box).x / 2, box.low.y + thickness}]) ++thickness;
  const CoordRange within = grown(box, -thickness - 1);
  return size_of(within).x > 0 && size_of(within).y > 0 &&
         (std::max)(walled_share(walls, box), walled_share(walls, grown(box, -1))) > all_round &&
         walled_share(walls, within) == 0;
}

// Each pixel round a maze is in one of these.
struct Zones {
  Bitmap walls;
  Bitmap outside{};
  Bitmap inside{};
};

// It rolls over specks, letters and arrows.
Zones roll_ball(const Bitmap& walls, const CoordRange& box, std::int64_t radius) {
  Zones zones{{grown(box, radius + 1), {box, walls}}};
  for (const Patch& patch : patches_of(zones.walls))
    if (extent_of(patch.box) < radius / 2) take_patch(zones.walls, patch.seed, Touch::corners);
  const Bitmap roomy = ~DistanceMap{zones.walls}.within(radius * pixel_length);
  Bitmap unreached = roomy;
  take_patch(unreached, roomy.box().low, Touch::sides);
  const Bitmap floor = ~zones.walls;
  zones.outside = DistanceMap{std::move(unreached) ^ roomy}.within(radius * pixel_length) & floor;
  zones.inside = floor ^ zones.outside;
  return zones;
}

// Floor that hangs together, with the middle of each stretch where it meets the outside.
struct Region {
  std::int64_t area = 0;
  std::vector<Coord> gaps;
  bool is_cut = false; // it is really two
};

// A mouth is thick enough to hang together by its sides, so two never join through a thin wall.
Bitmap mouths_of(const Zones& zones) {
  const Bitmap floor = ~zones.walls;
  const Bitmap& outside = zones.outside;
  const auto across = [](const Bitmap& set) { return set.beside({-1, 0}) | set.beside({1, 0}); };
  const auto down = [](const Bitmap& set) { return set.beside({0, -1}) | set.beside({0, 1}); };
  const Bitmap level = across(outside) & floor;
  const Bitmap upright = down(outside) & floor;
  return (down(level) | across(upright) | level | upright) & zones.inside;
}

Region take_region(Bitmap& floor, Bitmap& mouths, Coord seed) {
  std::vector<Coord> firsts;
  const auto note_mouths = [&](const CoordRange& run) {
    for (Coord at = run.low; (at.x = mouths.next(at, run.high.x)) < run.high.x; ++at.x)
      firsts.push_back(at);
  };
  Region region{take_patch(floor, seed, Touch::sides, note_mouths).area, {}};
  for (const Coord first : firsts) {
    if (!mouths[first]) continue;
    std::vector<Coord> mouth;
    const Patch patch = take_patch(mouths, first, Touch::sides, [&](const CoordRange& run) {
      for_each_in(run, [&](Coord at) { mouth.push_back(at); });
    });
    region.gaps.push_back(nearest_of(mouth, middle_of(patch.box)));
  }
  return region;
}

// The largest region that has gaps. If that has one, the maze may be cut in two.
Region maze_region(const Zones& zones, const CoordRange& box, std::int64_t corridor) {
  Region largest;
  Region next;
  Bitmap floor = zones.inside;
  Bitmap mouths = mouths_of(zones);
  floor.for_each_run([&](const CoordRange& run) {
    Region region = take_region(floor, mouths, run.low);
    if (region.gaps.empty()) return;
    if (region.area > largest.area) std::swap(region, largest);
    if (region.area > next.area) next = std::move(region);
  });
  if (largest.gaps.size() == 1 && 2 * next.area >= corridor * corridor) {
    largest.gaps.insert(largest.gaps.end(), next.gaps.begin(), next.gaps.end());
    largest.area += next.area;
    largest.is_cut = true;
  }
  // Any less is a pocket of a closed maze, or a lane between the obstacles of an open field.
  if (16 * largest.area < area_of(box)) return {};
  return largest;
}

} // namespace

double walled_share(const Bitmap& walls, const CoordRange& box) {
  double all = 0;
  double walled = 0;
  for_each_on_border(box, [&](Coord at) {
    ++all;
    if (walls[at]) ++walled;
  });
  return all == 0 ? 0 : walled / all;
}

// Gaps cut the walls into pieces. A piece of the maze is long, or lies across the largest.
CoordRange maze_box(const Bitmap& walls) {
  if (walled_share(walls, walls.box()) > all_round && !is_frame(walls, walls.box()))
    return walls.box();
  std::vector<CoordRange> pieces;
  for (const Patch& patch : patches_of(walls)) pieces.push_back(patch.box);
  if (pieces.empty()) return walls.box();
  const auto largest = [&] {
    return std::max_element(
        pieces.begin(), pieces.end(),
        [](const CoordRange& a, const CoordRange& b) { return area_of(a) < area_of(b); });
  };
  if (pieces.size() > 1 && is_frame(walls, *largest())) pieces.erase(largest());
  const CoordRange first = *largest();
  CoordRange box = first;
  for (const CoordRange& piece : pieces) {
    const Coord spare = size_of(first) + size_of(piece) - size_of(joined(first, piece));
    const bool is_broad =
        8 * area_of(piece) > area_of(first) && 2 * extent_of(piece) > extent_of(first);
    if ((spare.x > 0 && spare.y > 0) || is_broad) box = joined(box, piece);
  }
  return box;
}

// Half of a corridor's floor lies within a quarter of its width from a wall.
std::int64_t corridor_width(const Bitmap& walls, const CoordRange& box) {
  const Bitmap close = walls.beside({1, 0}) | walls.beside({-1, 0}) | walls.beside({0, 1}) |
                       walls.beside({0, -1}) | walls;
  std::vector<CoordRange> rows; // from the first wall of each to the last
  std::int64_t floor = 0;
  std::int64_t clear = 0;
  for (std::int64_t y = box.low.y; y < box.high.y; ++y) {
    CoordRange row = row_of(box, y);
    row.low.x = (std::min)(walls.next(row.low, row.high.x), row.high.x);
    while (row.low.x < row.high.x && !walls[{row.high.x - 1, y}]) --row.high.x;
    floor += area_of(row) - walls.count(row);
    clear += area_of(row) - close.count(row);
    rows.push_back(row);
  }
  if (floor - clear >= floor / 2) return 2; // which spares the narrowest all the measuring

  const DistanceMap clearance{walls};
  std::vector<std::int64_t> counts(static_cast<std::size_t>(pixel_length * size_of(box).x));
  for (const CoordRange& row : rows)
    for (const std::int16_t length :
         std::span{&clearance[row.low], &clearance[row.low] + area_of(row)})
      ++counts.begin()[length];
  counts[0] = 0;
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  const auto median =
      std::lower_bound(counts.begin(), counts.end(), counts.back() / 2) - counts.begin();
  return (std::max<std::int64_t>)(2, 4 * median / pixel_length - 2);
}

Outline outline_of(const Bitmap& walls, const CoordRange& box, std::int64_t corridor) {
  // The margin for the ball must not outgrow the picture.
  const std::int64_t most = 2 + (std::min)(size_of(box).x, size_of(box).y) * 2 / 3;
  const auto roll = [&](std::int64_t corridors) {
    Zones zones = roll_ball(walls, box, (std::min)(corridors * corridor, most));
    Region maze = maze_region(zones, box, corridor);
    return std::pair{std::move(zones), std::move(maze)};
  };
  // A small ball may sink into a wide gap and cut a corridor, and a large one may take two gaps in
  // one notch for one.
  auto found = roll(2);
  if (found.second.is_cut) {
    found = roll(5);
  } else if (found.second.gaps.size() != 2) {
    if (auto lesser = roll(1); lesser.second.gaps.size() == 2 && !lesser.second.is_cut)
      found = std::move(lesser);
  }
  const Bitmap inside{walls.box(), found.first.inside};
  Outline outline{~walls, std::move(found.second.gaps)};
  constexpr std::size_t most_gaps = 16; // with more, it has no outer wall
  if (outline.gaps.size() > most_gaps ||
      (outline.gaps.size() < 2 && 3 * inside.count(box) <= area_of(box)))
    return {std::move(outline.inside), {}};

  outline.inside = std::move(outline.inside) & inside;
  // An arrow, or the noise round a marker, does not close a gap.
  for (const Coord gap : outline.gaps)
    for_each_in(overlap(grown({gap, gap}, corridor), box), [&](Coord at) {
      if (inside[at]) outline.inside.set(box_at(at), true);
    });
  return outline;
}

} // namespace mazegen
