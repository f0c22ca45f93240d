// A game's own tile map: solid and open tiles with a cost each, which may change at any time.
// 8 bytes a tile. Making one takes linear time, and an edit a time that does not grow with the map.
#pragma once

#include <mazelib/geometry/tile_map.hpp>
#include <mazelib/terrain/detail/cost_census.hpp>
#include <mazelib/terrain/detail/jumps.hpp>

#include <concepts>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

namespace mazelib {

/// How many ways a unit may move from a tile.
enum class Moves : std::uint8_t { four, eight };

/// What a diagonal move needs of the two tiles that it passes between.
enum class CornerRule : std::uint8_t {
  both_open, ///< it never touches a wall's corner
  one_open,  ///< it may cut a corner, but not slip between two
  any        ///< it may do both
};

/// How units move over a terrain.
struct TerrainOptions {
  Moves moves = Moves::eight;
  CornerRule corners = CornerRule::both_open;

  friend constexpr bool operator==(TerrainOptions, TerrainOptions) = default;
};

namespace detail {
struct TerrainParts;
}

/// A map of tiles, named by their coordinates. In the world a tile is 1 by 1, so the middle of
/// (4, 7) is (4.5, 7.5). All that lies outside is solid.
class Terrain {
public:
  /// The most tiles: 2^28.
  static constexpr std::int64_t max_tiles = std::int64_t{1} << 28;
  /// The highest cost of a tile.
  static constexpr std::int64_t max_cost = 65'535;

  /// Asks `is_solid(x, y)` once for each tile, row by row. Every tile costs 1. A bad size goes
  /// through the failure point.
  template <std::predicate<std::int64_t, std::int64_t> IsSolid>
  Terrain(std::int64_t width, std::int64_t height, IsSolid&& is_solid, TerrainOptions options = {})
      : options_(options),
        maze_((validate_size(width, height).or_fail(), EightWayGrid{width, height})),
        solid_(static_cast<std::size_t>((width + 2) * (height + 2)), 1),
        costs_(grid().index_count(), 1) {
    // Through `std::apply`, a callback that takes `int` or `size_t` draws no conversion warning.
    Cell open = 0;
    for (std::int64_t y = 0; y < height; ++y)
      for (std::int64_t x = 0; x < width; ++x)
        open += 1U -
                (solid_[framed({x, y})] = static_cast<bool>(std::apply(is_solid, std::pair{x, y})));
    census_.add(1, open);
    find_moves({{0, 0}, {width, height}});
    jumps_ = detail::JumpTable{maze_};
    const Seed size = derive_seed(static_cast<Seed>(width), static_cast<Seed>(height));
    const Seed rules = 4 * static_cast<Seed>(options.moves) + static_cast<Seed>(options.corners);
    version_ = derive_seed(derive_seed(size, rules), fingerprint(maze_));
  }

  /// One floor of a maze's tile map. Stairs are open tiles.
  explicit Terrain(const TileMap& map, TerrainOptions options = {}, Cell floor = 0)
      : Terrain(
            map.width(), map.height(),
            [&](std::int64_t x, std::int64_t y) { return map.at({x, y}, floor) == Tile::wall; },
            options) {}

  /// The same as the first constructor, but a bad size is an error.
  template <std::predicate<std::int64_t, std::int64_t> IsSolid>
  static Result<Terrain> create(std::int64_t width, std::int64_t height, IsSolid&& is_solid,
                                TerrainOptions options = {}) {
    if (const Validity size = validate_size(width, height); !size) return size.error();
    return Terrain{width, height, is_solid, options};
  }

  /// Tiles in a row.
  [[nodiscard]] std::int64_t width() const { return grid().width(); }
  /// Tiles in a column.
  [[nodiscard]] std::int64_t height() const { return grid().height(); }
  /// How units move.
  [[nodiscard]] TerrainOptions options() const { return options_; }

  /// Whether a tile blocks movement and sight.
  [[nodiscard]] MAZELIB_INLINE bool is_solid(Coord at) const {
    return cell(at) == no_cell || solid_[framed(at)] != 0;
  }
  /// What it costs to step onto a tile; a diagonal step costs the square root of 2 times that. A
  /// solid tile keeps its cost for when it is dug. Outside it is 0.
  [[nodiscard]] std::int64_t cost(Coord at) const {
    return cell(at) == no_cell ? 0 : costs_[cell(at)];
  }
  /// Whether a unit of `size` by `size` tiles can stand with its top left one here.
  [[nodiscard]] bool fits(Coord at, std::int64_t size = 1) const {
    if (size < 1 || is_solid(at) || size > width() - at.x || size > height() - at.y) return false;
    for (std::int64_t y = 0; y < size; ++y)
      for (std::int64_t x = 0; x < size; ++x)
        if (solid_[framed(at + Coord{x, y})] != 0) return false;
    return true;
  }

  /// Builds or digs a tile. Outside the map it changes nothing, and returns false.
  bool set_solid(Coord at, bool solid) {
    if (cell(at) == no_cell) return false;
    if (is_solid(at) == solid) return true;
    const std::uint32_t price = costs_[cell(at)];
    solid ? census_.remove(price) : census_.add(price);
    solid_[framed(at)] = solid;
    find_moves({at - Coord{1, 1}, at + Coord{2, 2}});
    jumps_.update(maze_, at);
    version_ ^= derive_seed(cell(at), 0);
    return true;
  }

  /// Sets a tile's cost, a whole number from 1 to `max_cost`. For any other, or outside the map, it
  /// changes nothing, and returns false.
  template <std::integral Number>
  bool set_cost(Coord at, Number cost) {
    if (cell(at) == no_cell || cost < 1 || static_cast<std::uint64_t>(cost) > max_cost)
      return false;
    const auto price = static_cast<std::uint16_t>(cost);
    const std::uint16_t old = std::exchange(costs_[cell(at)], price);
    if (!is_solid(at)) {
      census_.add(price);
      census_.remove(old);
    }
    version_ ^= derive_seed(cell(at), old) ^ derive_seed(cell(at), price);
    return true;
  }

  /// The moves of a unit of one tile, as passages, for whatever takes a maze: components,
  /// chokepoints, lines of sight, colliders. It follows every edit, and knows nothing of costs.
  [[nodiscard]] const Maze<EightWayGrid>& maze() const& { return maze_; }
  /// The maze's topology, for a `CellMap` or a `Fog`.
  [[nodiscard]] MAZELIB_INLINE const EightWayGrid& grid() const& { return maze_.topology(); }
  /// A tile's index in the grid, solid or not; `no_cell` outside.
  [[nodiscard]] MAZELIB_INLINE Cell cell(Coord at) const { return grid().cell(at); }
  /// The tile with this index; (-1, -1) if there is none.
  [[nodiscard]] MAZELIB_INLINE Coord tile(Cell index) const {
    return index < grid().index_count() ? grid().coord(index) : Coord{-1, -1};
  }

  /// The middle of a tile in the world.
  static constexpr Vec2 centre(Coord at) {
    return {static_cast<double>(at.x) + 0.5, static_cast<double>(at.y) + 0.5};
  }
  /// The tile that a point of the world lies on; (-1, -1) outside.
  [[nodiscard]] Coord tile_at(Vec2 point) const { return tile(grid().cell_at(point)); }

  friend bool operator==(const Terrain& a, const Terrain& b) {
    return a.grid() == b.grid() && a.options_ == b.options_ && a.solid_ == b.solid_ &&
           a.costs_ == b.costs_;
  }

private:
  friend detail::TerrainParts;

  static Validity validate_size(std::int64_t width, std::int64_t height) {
    if (width < 1 || height < 1) return GridSize{width, height}.validate();
    if (width <= max_tiles / height) return {};
    return Error{"size " + std::to_string(width) + "x" + std::to_string(height) +
                 " is too large: a terrain holds at most 268435456 tiles"};
  }

  [[nodiscard]] MAZELIB_INLINE std::size_t framed(Coord at) const {
    return static_cast<std::size_t>((at.y + 1) * (width() + 2) + at.x + 1);
  }

  // A bit for each direction, given those in which the next tile is open. Turning the bits by one
  // place brings each straight direction onto the diagonal beside it.
  MAZELIB_INLINE static unsigned moves_among(unsigned open, TerrainOptions options) {
    const unsigned before = open << 1;
    const unsigned after = open >> 1 | open << 7;
    const unsigned passable = options.moves == Moves::four              ? 0
                              : options.corners == CornerRule::any      ? 0xFF
                              : options.corners == CornerRule::one_open ? before | after
                                                                        : before & after;
    return open & (0x55 | passable);
  }

  void find_moves(const CoordRange& range) {
    const TerrainOptions options = options_;
    const std::int64_t row = width() + 2;
    const std::int64_t first = (std::max<std::int64_t>)(range.low.x, 0);
    const std::int64_t count = (std::min)(range.high.x, width()) - first;
    for (std::int64_t y = range.low.y; y < range.high.y; ++y) {
      if (cell({first, y}) == no_cell) continue;
      const std::uint8_t* solid = &solid_[framed({first, y})];
      std::uint8_t* const moves = &maze_.mutable_masks()[cell({first, y})];
      for (std::int64_t x = 0; x < count; ++x, ++solid) {
        unsigned open = 0;
        MAZELIB_UNROLL
        for (unsigned way = 0; way < 8; ++way) {
          const Coord next = EightWayGrid::adjacent({}, to_direction(way));
          open |= ((*solid | solid[next.y * row + next.x]) ^ 1U) << way;
        }
        moves[x] = static_cast<std::uint8_t>(moves_among(open, options));
      }
    }
  }

  TerrainOptions options_;
  Maze<EightWayGrid> maze_;
  detail::Buffer<std::uint8_t> solid_; // inside a solid frame, so that no neighbour needs a check
  detail::Buffer<std::uint16_t> costs_;
  detail::CostCensus census_;
  detail::JumpTable jumps_;
  std::uint64_t version_ = 0; // a hash that every edit changes, and undoing it changes back
};

// What searches and sight read directly.
struct detail::TerrainParts {
  static const std::uint16_t* costs(const Terrain& level) { return level.costs_.data(); }
  static const CostCensus& census(const Terrain& level) { return level.census_; }
  static std::uint64_t version(const Terrain& level) { return level.version_; }
  static TabledJumps jumps(const Terrain& level) {
    return {level.maze_.masks().data(), level.jumps_.data()};
  }
  // 1 for a solid tile. Rows are `width() + 2` apart, and a solid frame lies round the map.
  static const std::uint8_t* solid(const Terrain& level, Coord at) {
    return &level.solid_[level.framed(at)];
  }
};

} // namespace mazelib
