// The same view as a `Shadowcast` gives, for a small radius all round, with no branch on the map.
//
// Within 12 rings, the edges of tiles cut an eighth of a turn into just 64 wedges, and all the rays
// of a wedge meet the same tiles. So the light of an octant is one word, a tile is seen if that has
// a bit of its mask, and a solid one takes its own bits away.
#pragma once

#include <mazelib/terrain/terrain.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace mazelib::detail {

struct Wedges {
  static constexpr int rings = 12;

  // Both are indexed by whether the tile is solid.
  struct OfTile {
    std::uint64_t lit_by[2];
    std::uint64_t passes[2];
  };
  OfTile tiles[rings + 1][rings + 1]{}; // by depth and column

  constexpr Wedges() {
    // Slopes are scaled by a number that twice every depth divides.
    constexpr int one = 55'440;
    int edges[63]{};
    int count = 0;
    for (int depth = 1; depth <= rings; ++depth)
      for (int slope = one / (2 * depth); slope < one; slope += one / depth) {
        int known = 0;
        while (known < count && edges[known] != slope) ++known;
        if (known == count) edges[count++] = slope;
      }
    // The wedges that have rays between two slopes.
    const auto between = [&](int low, int high) {
      int first = 0;
      int last = 0;
      for (const int edge : edges) {
        first += edge <= low;
        last += edge < high;
      }
      return UINT64_MAX << first & UINT64_MAX >> (63 - last);
    };
    for (int depth = 1; depth <= rings; ++depth)
      for (int column = 0, half = one / (2 * depth); column <= depth; ++column) {
        const int centre = 2 * column * half;
        const std::uint64_t covered = between(centre - half, centre + half);
        tiles[depth][column] = {{between(centre - 1, centre + 1), covered}, {UINT64_MAX, ~covered}};
      }
  }
};

class NearView {
public:
  static constexpr std::int64_t rings = Wedges::rings;
  static constexpr std::int64_t pitch = 2 * rings + 1;
  static constexpr std::size_t most_tiles = pitch * pitch;

  // Whether it can look this far. `reach` is the square of the radius.
  static bool covers(std::int64_t reach) { return reach < (rings + 1) * (rings + 1); }

  // The eye must be on the map. What lies beyond the map's edge shades only more of the same, so
  // that part of the window may hold anything.
  void run(const Terrain& level, Coord eye, std::int64_t reach) {
    static constexpr Wedges wedges;
    const auto radius = static_cast<std::int64_t>(detail::sqrt(static_cast<double>(reach)));
    low_ = {-(std::min)(radius, eye.x), -(std::min)(radius, eye.y)};
    high_ = {(std::min)(radius, level.width() - 1 - eye.x),
             (std::min)(radius, level.height() - 1 - eye.y)};
    for (std::int64_t y = low_.y; y <= high_.y; ++y)
      std::memcpy(solid_ + place({low_.x, y}), TerrainParts::solid(level, eye + Coord{low_.x, y}),
                  static_cast<std::size_t>(high_.x - low_.x + 1));
    std::memset(seen_ + place({-rings, -radius}), 0,
                static_cast<std::size_t>((2 * radius + 1) * pitch));
    seen_[place({})] = 1;

    std::uint64_t lights[8];
    std::memset(lights, 0xFF, sizeof lights);
    for (std::int64_t depth = 1, rim = radius; depth <= radius; ++depth) {
      while (rim * rim + depth * depth > reach) --rim;
      for (std::int64_t column = 0, last = (std::min)(rim, depth); column <= last; ++column) {
        const Wedges::OfTile& tile = wedges.tiles[depth][column];
        MAZELIB_UNROLL
        for (unsigned octant = 0; octant < 8; ++octant) {
          const std::int64_t out = (octant & 1) != 0 ? -depth : depth;
          const std::int64_t along = (octant & 2) != 0 ? -column : column;
          const std::int64_t at = place(octant < 4 ? Coord{out, along} : Coord{along, out});
          const std::uint8_t solid = solid_[at];
          // A tile on an axis or a diagonal is in two octants, and either may light it.
          seen_[at] |= (lights[octant] & tile.lit_by[solid]) != 0;
          lights[octant] &= tile.passes[solid];
        }
      }
    }
  }

  // Given the offset from the eye of a tile on the map.
  [[nodiscard]] bool is_lit(Coord offset) const {
    return offset.x >= low_.x && offset.x <= high_.x && offset.y >= low_.y && offset.y <= high_.y &&
           seen_[place(offset)] != 0;
  }

  // Calls `visit(offset, is_lit)` row by row, for the part of the map that the radius may reach.
  template <std::invocable<Coord, bool> Visit>
  MAZELIB_INLINE void for_each_tile(Visit visit) const {
    const auto [low, high] = CoordRange{low_, high_};
    for (std::int64_t y = low.y; y <= high.y; ++y)
      for (std::int64_t x = low.x; x <= high.x; ++x) visit(Coord{x, y}, seen_[place({x, y})]);
  }

private:
  MAZELIB_INLINE static std::int64_t place(Coord offset) {
    return (offset.y + rings) * pitch + offset.x + rings;
  }

  Coord low_; // offsets from the eye, both included
  Coord high_;
  std::uint8_t solid_[most_tiles]{};
  bool seen_[most_tiles]{};
};

} // namespace mazelib::detail
