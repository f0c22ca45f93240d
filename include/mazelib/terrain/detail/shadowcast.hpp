// Sends beams outward a ring at a time. A beam lights one stretch of each ring, so a view is kept
// as stretches, and open ground is crossed by the jump table: neither costs a step for each tile.
// What a beam meets cannot be predicted, so results are always written and kept only if they count.
#pragma once

#include <mazelib/terrain/detail/beams.hpp>
#include <mazelib/terrain/terrain.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mazelib::detail {

// Tiles from `first` up to `end`, counted round the ring from its first corner.
struct LitStretch {
  std::int32_t first;
  std::int32_t end;
  std::int32_t depth;
  unsigned side;

  [[nodiscard]] MAZELIB_INLINE std::int64_t column() const {
    return first - (2 * side + 1) * std::int64_t{depth};
  }
};

class Shadowcast {
public:
  // `reach` is the square of the radius. The eye must be on the map.
  void run(const Terrain& level, Coord eye, std::int64_t reach, Vec2 facing, double angle) {
    const Ground ground{level, eye};
    std::size_t count = 0;
    Beam* beams = with_room(beams_[1], most_first_beams, 0);
    for_each_first_beam(facing, angle, [&](Beam beam) { beams[count++] = beam; });

    std::size_t lit = 0;
    std::size_t rings = 0;
    auto rim = static_cast<std::int64_t>(detail::sqrt(static_cast<double>(reach)));
    for (std::int64_t depth = 1, deepest = rim; count > 0 && depth <= deepest; ++depth) {
      while (rim * rim + depth * depth > reach) --rim;
      // A beam goes on as at most one for each two tiles, and one more.
      Beam* const next = with_room(beams_[rings & 1], 2 * count + 4 * rings + 8, 0);
      LitStretch* const first = with_room(stretches_, lit + count, lit) + lit;
      const auto [onward, end] = cross_ring(ground, depth, rim, {beams, count}, {next, first});
      lit += static_cast<std::size_t>(end - first);
      with_room(ring_ends_, rings + 1, rings)[rings] = lit;
      ++rings;
      count = static_cast<std::size_t>(onward - next);
      beams = next;
    }
    rings_ = rings;
    lit_ = lit;
  }

  // Whether a tile is lit, given its offset from the eye, which is not 0.
  [[nodiscard]] bool is_lit(Coord offset) const {
    const std::int64_t depth = (std::max)(abs(offset.x), abs(offset.y));
    const auto ring = static_cast<std::size_t>(depth - 1);
    if (ring >= rings_) return false;
    const LitStretch* found = stretches_.data() + (ring == 0 ? 0 : ring_ends_[ring - 1]);
    const LitStretch* const end = stretches_.data() + ring_ends_[ring];
    if (found == end) return false;
    const std::int64_t turned = 2 * depth + offset.y - offset.x;
    const std::int64_t place = offset.x + offset.y >= 0 ? turned : 8 * depth - turned;
    if (place == 0 && end[-1].end > 8 * depth) return true;
    for (std::ptrdiff_t left = end - found; left > 1; left -= left / 2)
      found += found[left / 2].first <= place ? left / 2 : 0;
    return found->first <= place && place < found->end;
  }

  // The nearest rings first. No tile is in two.
  [[nodiscard]] std::span<const LitStretch> stretches() const { return {stretches_.data(), lit_}; }

private:
  // The map round the eye, by side.
  struct Ground {
    MAZELIB_INLINE Ground(const Terrain& level, Coord eye)
        : solid(TerrainParts::solid(level, eye)),
          jumps(TerrainParts::jumps(level).table + JumpTable::place(level.cell(eye), 0)),
          solid_step{1, level.width() + 2, -1, -level.width() - 2, 1},
          jump_step{4, 4 * level.width(), -4, -4 * level.width(), 4},
          room{eye.y, level.width() - 1 - eye.x, level.height() - 1 - eye.y, eye.x,
               eye.y, level.width() - 1 - eye.x} {}

    const std::uint8_t* solid;
    const Jump* jumps;
    std::int64_t solid_step[5], jump_step[5]; // [side] is outward, and [side + 1] along
    std::int64_t room[6]; // tiles to the map's edge: [side] back along, then outward, then along
  };
  struct Output {
    Beam* beam;
    LitStretch* stretch;
  };

  // Lights what each beam falls on, and sends on what gets past. A tile beyond the rim or the map's
  // edge shades only others like it, so those are left out.
  MAZELIB_INLINE static Output cross_ring(const Ground& ground, std::int64_t depth,
                                          std::int64_t rim, std::span<const Beam> beams,
                                          Output out) {
    const RingScale scale{depth};
    const LitStretch* const first_stretch = out.stretch;
    std::int64_t lit_to = 0;
    for (const Beam& stored : beams) {
      // Copied whole, it would be loaded wider than it was just stored, which stalls.
      const Beam beam{stored.low, stored.high, stored.side};
      const std::size_t side = beam.side;
      const std::int64_t first = (std::max)(scale.first(beam), -(std::min)(rim, ground.room[side]));
      const std::int64_t last =
          (std::min)(scale.last(beam), (std::min)(rim, ground.room[side + 2]));
      if (first > last || depth > ground.room[side + 1]) continue;
      const std::uint8_t* const solid = ground.solid + depth * ground.solid_step[side];
      const std::int64_t along = ground.solid_step[side + 1];
      const std::int64_t first_solid = solid[first * along];
      const std::int64_t last_solid = solid[last * along];

      // An open tile is seen only by its centre, which is what makes sight symmetric. Two beams
      // may fall on one wall.
      const std::int64_t axis = static_cast<std::int64_t>(2 * side + 1) * depth;
      const std::int64_t from =
          (std::max)(axis + (std::max)(first, scale.first_centre(beam) - first_solid), lit_to);
      const std::int64_t end = axis + 1 + (std::min)(last, scale.last_centre(beam) + last_solid);
      *out.stretch = {static_cast<std::int32_t>(from), static_cast<std::int32_t>(end),
                      static_cast<std::int32_t>(depth), beam.side};
      out.stretch += from < end;
      lit_to = (std::max)(lit_to, end);

      std::int64_t low = beam.low + ((scale.after(first) - beam.low) & -first_solid);
      std::int64_t was_open = first_solid ^ 1;
      const Jump* const jumps = ground.jumps + depth * ground.jump_step[side] + (3 - side);
      for (std::int64_t column = first + 1; column < last;
           column += 1 + jumps[column * ground.jump_step[side + 1]].steps()) {
        const std::int64_t is_solid = solid[column * along];
        *out.beam = {low, scale.before(column), beam.side};
        out.beam += is_solid & was_open;
        low += (scale.after(column) - low) & -is_solid;
        was_open = is_solid ^ 1;
      }
      *out.beam = {low, beam.high + ((scale.before(last) - beam.high) & -last_solid), beam.side};
      out.beam += was_open | (last_solid ^ 1);
    }
    // The last side ends on the corner that the first starts on.
    if (lit_to > 8 * depth && out.stretch != first_stretch && first_stretch->first == 0 &&
        out.stretch[-1].end == lit_to)
      --out.stretch[-1].end;
    return out;
  }

  template <class Item>
  MAZELIB_INLINE static Item* with_room(Buffer<Item>& items, std::size_t size, std::size_t kept) {
    return size <= items.size() ? items.data() : items.at_least(2 * size + 128, kept);
  }

  Buffer<Beam> beams_[2]; // of the even rings and the odd
  Buffer<LitStretch> stretches_;
  Buffer<std::size_t> ring_ends_; // in `stretches_`
  std::size_t rings_ = 0;
  std::size_t lit_ = 0;
};

// Whether a beam lights one tile. The rays aimed at that are narrower than a tile on the way, so on
// each ring they fall on at most two, and never split.
inline bool beam_lights(const Terrain& level, Coord eye, Coord tile, Beam beam) {
  const std::int64_t depth = whole_dot(tile - eye, side_outward[beam.side]);
  const std::int64_t column = whole_dot(tile - eye, side_along[beam.side]);
  if (depth < 1 || abs(column) > depth) return false;
  const RingScale target{depth};
  const Beam aim{target.before(column), target.after(column), beam.side};
  for (std::int64_t ring = 1; ring < depth; ++ring) {
    const RingScale scale{ring};
    const std::int64_t first = (std::max)(scale.first(beam), scale.first(aim));
    const std::int64_t last = (std::min)(scale.last(beam), scale.last(aim));
    if (first > last) return false;
    const bool first_solid = *TerrainParts::solid(level, eye + ring_offset(beam.side, ring, first));
    const bool last_solid = *TerrainParts::solid(level, eye + ring_offset(beam.side, ring, last));
    if (first_solid && last_solid) return false;
    if (first_solid) beam.low = scale.after(first);
    if (last_solid) beam.high = scale.before(last);
  }
  if (level.is_solid(tile)) return target.first(beam) <= column && column <= target.last(beam);
  return target.first_centre(beam) <= column && column <= target.last_centre(beam);
}

} // namespace mazelib::detail
