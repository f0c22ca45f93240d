// A level: rules laid over a maze, which they never change. A plain value, to fill in by hand, read
// from a map or generate.
#pragma once

#include <mazelib/adventure/kind.hpp>
#include <mazelib/core/cell_map.hpp>
#include <mazelib/core/maze.hpp>
#include <mazelib/recipe/any_grid.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazelib::adventure {

/// The most keys, switch channels, and groups of false walls that a level can have, of each.
inline constexpr std::uint32_t max_flags = 32;

/// The most lives, hit points, spare actors and shots, of each.
inline constexpr std::int32_t max_count = 1 << 16;

/// Something that lies in a cell, and acts when the player reaches the cell's centre.
struct Item {
  /// The types of item.
  enum Type : std::uint8_t {
    key,         ///< the exit is locked until all are taken
    coin,        ///< counts toward the score
    extra_life,  ///< one more life
    respawn,     ///< where the next life begins; enemies and their shots cannot enter
    door_switch, ///< toggles the doors of its channel, once on each entry
    sticky,      ///< halves the player's speed
    acid         ///< costs a life
  };

  Type type = coin;
  Cell cell = 0;
  /// For a switch, below `max_flags`.
  std::uint32_t channel = 0;

  friend constexpr bool operator==(Item, Item) = default;
};

/// A door across an open passage. An open and a shut one on the same channel are a pair.
struct Door {
  Passage passage;
  std::uint32_t channel = 0;
  /// How it starts.
  bool open = false;

  friend constexpr bool operator==(Door, Door) = default;
};

/// An open passage that looks like a wall, and is one to enemies and shots, until the player walks
/// through any of its group. What lies behind it is hidden until then.
struct FalseWall {
  Passage passage;
  std::uint32_t group = 0;

  friend constexpr bool operator==(FalseWall, FalseWall) = default;
};

/// Where an actor begins.
struct Spawn {
  /// Its index in the level's kinds.
  std::uint32_t kind = 0;
  Cell cell = 0;
  Direction facing{};

  friend constexpr bool operator==(Spawn, Spawn) = default;
};

/// What the player begins with.
struct Outfit {
  std::int32_t lives = 3;
  /// For each life.
  std::int32_t hit_points = 1;
  /// Whether the player can shoot.
  bool armed = false;

  /// An error unless there is at least one life and one hit point.
  Validity validate() const {
    return mazelib::detail::first_error(validate_range("lives", lives, 1, max_count),
                                        validate_range("hit_points", hit_points, 1, max_count));
  }

  friend constexpr bool operator==(Outfit, Outfit) = default;
};

/// A square or hexagonal maze on one floor and without wrap, and all that lies in it. The start is
/// a respawn point.
struct Level {
  Maze<AnyGrid> maze;
  Endpoints ends;
  /// At most one a cell, and none on the start or the exit.
  std::vector<Item> items{};
  /// At most one door or false wall a passage.
  std::vector<Door> doors{};
  std::vector<FalseWall> false_walls{};
  Kinds kinds{};
  std::vector<Spawn> spawns{};
  Outfit outfit{};
  /// 0 for none.
  Ticks time_limit = 0;
  /// Room for actors that others release.
  std::int32_t spare_actors = 64;
  /// The most shots that can be in the air.
  std::int32_t shot_pool = 128;

  /// How many items there are of one type.
  [[nodiscard]] std::int32_t count(Item::Type type) const {
    return static_cast<std::int32_t>(
        std::count_if(items.begin(), items.end(), [&](Item item) { return item.type == type; }));
  }

  /// An error for the first thing that is out of place or out of range.
  Validity validate() const;
};

namespace detail {

using mazelib::detail::first_error;

// A cell as people give it: "x,y".
inline std::string place_name(const Level& level, Cell cell) {
  const Coord at = level.maze.topology().coord(cell);
  return std::to_string(at.x) + "," + std::to_string(at.y);
}

// The longest straight line from a cell that has a wall at its back.
struct Lane {
  Direction way{};
  std::uint32_t steps = 0;
};

inline Lane longest_lane(const Maze<AnyGrid>& maze, Cell from) {
  Lane longest{maze.passages(from).empty() ? Direction{} : maze.passages(from).front()};
  for (const Direction way : maze.passages(from)) {
    if (maze.is_open(from, maze.topology().back(from, way))) continue;
    std::uint32_t steps = 0;
    for (Cell cell = from; maze.is_open(cell, way); cell = maze.follow(cell, way)) ++steps;
    if (steps > longest.steps) longest = {way, steps};
  }
  return longest;
}

inline Validity validate_grid(GridShape shape, Wrap wrap, std::int64_t floors, bool woven) {
  if (woven) return Error{"an adventure cannot be a weave"};
  if (shape <= GridShape::pointy_hex && wrap == Wrap::none && floors == 1) return {};
  return Error{"an adventure needs square or hexagonal cells, one floor and no wrap"};
}

inline bool is_kind_name(std::string_view name) {
  return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == name.npos;
}

inline Validity validate_kinds(const Kinds& kinds) {
  for (std::uint32_t index = 0; index < kinds.size(); ++index) {
    const Kind& kind = kinds[index];
    if (!is_kind_name(kind.name))
      return Error{"the name of kind " + std::to_string(index) +
                   " must be lower-case letters and hyphens"};
    if (find_kind(kinds, kind.name) != index) return Error{"two kinds are named " + kind.name};
    if (Validity numbers = first_error(validate_range("hit_points", kind.hit_points, 0, max_count),
                                       validate_range("damage", kind.damage, 0, max_count),
                                       validate_range("speed", kind.speed, 0, max_speed));
        !numbers)
      return Error{kind.name + ": " + numbers.error().cause()};
  }
  return {};
}

inline Validity validate_cells(const Level& level) {
  const AnyGrid& grid = level.maze.topology();
  if (!is_cell(grid, level.ends.start) || !is_cell(grid, level.ends.exit))
    return Error{"the start or the exit is outside the maze"};
  if (level.ends.start == level.ends.exit) return Error{"the start is also the exit"};
  enum Use : std::uint8_t { unused, used, safe };
  CellMap<Use> uses{grid};
  uses[level.ends.start] = safe;
  uses[level.ends.exit] = used;
  for (const Item& item : level.items) {
    if (!is_cell(grid, item.cell)) return Error{"an item is outside the maze"};
    if (item.type > Item::acid) return Error{"an item has an unknown type"};
    if (uses[item.cell] != unused)
      return Error{"the item at " + place_name(level, item.cell) +
                   " shares its cell with the start, the exit or another item"};
    if (Validity channel = validate_range("a channel", item.channel, 0, max_flags - 1); !channel)
      return channel;
    uses[item.cell] = item.type == Item::respawn ? safe : used;
  }
  for (const Spawn& spawn : level.spawns) {
    if (spawn.kind >= level.kinds.size()) return Error{"a spawn has an unknown kind"};
    const std::string& name = level.kinds[spawn.kind].name;
    if (!is_cell(grid, spawn.cell) || spawn.facing >= grid.direction_count())
      return Error{"a " + name + " is outside the maze, or faces no direction"};
    if (uses[spawn.cell] == safe)
      return Error{"the " + name + " at " + place_name(level, spawn.cell) +
                   " is on the start or a respawn point"};
  }
  return {};
}

inline Validity validate_passages(const Level& level) {
  const AnyGrid& grid = level.maze.topology();
  Maze<AnyGrid> unused = level.maze;
  const auto claim = [&](const char* what, Passage passage, std::uint32_t flag) -> Validity {
    if (!is_cell(grid, passage.cell))
      return Error{std::string{"a "} + what + " is outside the maze"};
    if (!unused.is_open(passage.cell, passage.direction))
      return Error{std::string{"the "} + what + " at " + place_name(level, passage.cell) +
                   " needs an open passage to itself"};
    unused.close(passage.cell, passage.direction);
    return validate_range("a channel or group", flag, 0, max_flags - 1);
  };
  for (const Door& door : level.doors)
    if (Validity own = claim("door", door.passage, door.channel); !own) return own;
  for (const FalseWall& wall : level.false_walls)
    if (Validity own = claim("false wall", wall.passage, wall.group); !own) return own;
  return {};
}

} // namespace detail

inline Validity Level::validate() const {
  const AnyGrid& grid = maze.topology();
  return detail::first_error(
      detail::validate_grid(grid.shape(), grid.wrap(), grid.floor_count(), is_woven(grid)),
      detail::validate_kinds(kinds), detail::validate_cells(*this),
      detail::validate_passages(*this), outfit.validate(),
      validate_range("the number of keys", count(Item::key), 0, max_flags),
      validate_range("time_limit", time_limit, 0, max_ticks),
      validate_range("spare_actors", spare_actors, 0, max_count),
      validate_range("shot_pool", shot_pool, 0, max_count));
}

} // namespace mazelib::adventure
