// The outside is all that a ball covers as it rolls round the maze, too large to enter it. What it
// leaves is the corridors, and a pocket in each notch of the outer wall. Linear time.
#include "outline.hpp"

#include <numeric>
#include <utility>

namespace mazegen {
namespace {

enum class Zone : std::uint8_t { open, wall, seen, roomy, ball, outside, inside, mouth };

CoordRange grown(const CoordRange& box, std::int64_t by) {
  return {box.low - Coord{by, by}, box.high + Coord{by, by}};
}

Plane<Zone> zones_of(const Plane<Ground>& ground, const CoordRange& box, std::int64_t margin) {
  Plane<Zone> zones{grown(box, margin)};
  for_each_in(box,
              [&](Coord at) { zones[at] = ground[at] == Ground::wall ? Zone::wall : Zone::open; });
  return zones;
}

bool is_frame(const Plane<Ground>& ground, const CoordRange& box) {
  std::int64_t thickness = 1;
  while (ground.is({box.low.x + size_of(box).x / 2, box.low.y + thickness}, Ground::wall))
    ++thickness;
  const CoordRange within = grown(box, -thickness - 1);
  return size_of(within).x > 0 && size_of(within).y > 0 &&
         (std::max)(walled_share(ground, box), walled_share(ground, grown(box, -1))) > 0.98 &&
         walled_share(ground, within) == 0;
}

// Marks the walls as seen, and the outside. It rolls over specks, letters and arrows.
Plane<Zone> roll_ball(const Plane<Ground>& ground, const CoordRange& box, std::int64_t radius) {
  Plane<Zone> zones = zones_of(ground, box, radius + 1);
  for_each_in(box, [&](Coord at) {
    if (zones[at] == Zone::wall &&
        extent_of(fill(zones, at, Zone::seen, Touch::corners).box) < radius / 2)
      fill(zones, at, Zone::open, Touch::corners);
  });
  const auto relabel = [&](Zone from, auto zone_of) {
    const Plane<std::uint16_t> far = distances_to(zones, from);
    for (std::size_t index = 0; index < far.values.size(); ++index)
      if (zones.values[index] != Zone::seen)
        zones.values[index] = zone_of(far.values[index] <= radius * pixel_length);
  };
  relabel(Zone::seen, [](bool close) { return close ? Zone::open : Zone::roomy; });
  fill(zones, zones.box.low, Zone::ball, Touch::sides);
  relabel(Zone::ball, [](bool close) { return close ? Zone::outside : Zone::open; });
  return zones;
}

// Floor that hangs together, with the middle of each stretch where it meets the outside.
struct Region {
  std::int64_t area = 0;
  std::vector<Coord> gaps;
  bool is_cut = false; // it is really two
};

// A mouth is thick enough to hang together by its sides, so two never join through a thin wall.
bool is_at_mouth(const Plane<Zone>& zones, Coord at) {
  const auto is_crack = [&](Coord next) {
    return zones[{next.x, at.y}] == Zone::seen && zones[{at.x, next.y}] == Zone::seen;
  };
  for (std::int64_t y = at.y - 1; y <= at.y + 1; ++y)
    for (std::int64_t x = at.x - 1; x <= at.x + 1; ++x)
      if (zones[{x, y}] == Zone::outside && !is_crack({x, y})) return true;
  return false;
}

Region take_region(Plane<Zone>& zones, Coord seed) {
  std::vector<Coord> mouths;
  const auto note_mouth = [&](Coord at) {
    if (is_at_mouth(zones, at)) mouths.push_back(at);
  };
  Region region{fill(zones, seed, Zone::inside, Touch::sides, note_mouth).area, {}};
  for (const Coord at : mouths) zones[at] = Zone::mouth;
  for (const Coord first : mouths) {
    if (zones[first] != Zone::mouth) continue;
    std::vector<Coord> mouth;
    const Patch patch =
        fill(zones, first, Zone::inside, Touch::sides, [&](Coord at) { mouth.push_back(at); });
    region.gaps.push_back(nearest_of(mouth, middle_of(patch.box)));
  }
  return region;
}

// The largest region that has gaps. If that has one, the maze may be cut in two.
Region maze_region(Plane<Zone>& zones, const CoordRange& box, std::int64_t corridor) {
  Region largest;
  Region next;
  for_each_in(box, [&](Coord at) {
    if (zones[at] != Zone::open) return;
    Region region = take_region(zones, at);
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

double walled_share(const Plane<Ground>& ground, const CoordRange& box) {
  double walls = 0;
  double all = 0;
  for (std::int64_t y = box.low.y; y < box.high.y; ++y) {
    const bool whole = y == box.low.y || y == box.high.y - 1 || size_of(box).x == 1;
    for (std::int64_t x = box.low.x; x < box.high.x; x += whole ? 1 : size_of(box).x - 1, ++all)
      if (ground.is({x, y}, Ground::wall)) ++walls;
  }
  return all > 0 ? walls / all : 0;
}

// Gaps cut the walls into pieces. A piece of the maze is long, or lies across the largest.
CoordRange maze_box(const Plane<Ground>& ground) {
  Plane<Zone> zones = zones_of(ground, ground.box, 0);
  std::vector<CoordRange> pieces;
  for_each_in(zones.box, [&](Coord at) {
    if (zones[at] == Zone::wall) pieces.push_back(fill(zones, at, Zone::seen, Touch::corners).box);
  });
  if (pieces.empty()) return ground.box;
  const auto largest = [&] {
    return std::max_element(
        pieces.begin(), pieces.end(),
        [](const CoordRange& a, const CoordRange& b) { return area_of(a) < area_of(b); });
  };
  if (pieces.size() > 1 && is_frame(ground, *largest())) pieces.erase(largest());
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
std::int64_t corridor_width(const Plane<Ground>& ground, const CoordRange& box) {
  const Plane<std::uint16_t> clearance = distances_to(ground, Ground::wall);
  std::vector<std::int64_t> counts(0x10000);
  for (std::int64_t y = box.low.y; y < box.high.y; ++y) {
    CoordRange row{{box.low.x, y}, {box.high.x, y + 1}};
    while (row.low.x < row.high.x && clearance[row.low] > 0) ++row.low.x;
    while (row.low.x < row.high.x && clearance[{row.high.x - 1, y}] > 0) --row.high.x;
    for_each_in(row, [&](Coord at) { ++counts[clearance[at]]; });
  }
  counts[0] = 0;
  std::partial_sum(counts.begin(), counts.end(), counts.begin());
  const auto median =
      std::lower_bound(counts.begin(), counts.end(), counts.back() / 2) - counts.begin();
  return (std::max<std::int64_t>)(2, 4 * median / pixel_length - 2);
}

Outline outline_of(const Plane<Ground>& ground, const CoordRange& box, std::int64_t corridor) {
  // The margin for the ball must not outgrow the picture.
  const std::int64_t most = 2 + (std::min)(size_of(box).x, size_of(box).y) * 2 / 3;
  const auto roll = [&](std::int64_t corridors) {
    Plane<Zone> zones = roll_ball(ground, box, (std::min)(corridors * corridor, most));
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
  const Plane<Zone>& zones = found.first;
  Outline outline{ground, std::move(found.second.gaps)};
  constexpr std::size_t most_gaps = 16; // with more, it has no outer wall
  const bool encloses =
      3 * std::count(zones.values.begin(), zones.values.end(), Zone::inside) > area_of(box);
  if (outline.gaps.size() > most_gaps || (outline.gaps.size() < 2 && !encloses))
    return {ground, {}};

  for_each_in(ground.box, [&](Coord at) {
    if (!zones.is(at, Zone::inside)) outline.inside[at] = Ground::wall;
  });
  // An arrow, or the noise round a marker, does not close a gap.
  for (const Coord gap : outline.gaps)
    for_each_in(grown({gap, gap}, corridor), [&](Coord at) {
      if (zones.is(at, Zone::inside) && holds(box, at)) outline.inside[at] = Ground::floor;
    });
  return outline;
}

} // namespace mazegen
