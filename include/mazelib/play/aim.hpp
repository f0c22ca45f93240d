// From a key or a swipe to a direction, on any shape. An aim is resolved in the cell where its move
// begins, since on triangles and rings the directions differ from cell to cell.
#pragma once

#include <mazelib/core/planar.hpp>
#include <mazelib/play/keys.hpp>
#include <mazelib/play/movement.hpp>
#include <mazelib/topology/crossings.hpp>

#include <cstdint>
#include <optional>

namespace mazelib {

/// From a cell's centre to the middle of one of its sides; zero if there is no such cell.
template <Planar T>
[[nodiscard]] Vec2 side_offset(const T& topology, Cell cell, const Side& side) {
  if (!is_cell(topology, cell)) return {};
  const Vec2 from = topology.corner(side.from);
  const Vec2 along = topology.corner(side.to) - from;
  const Vec2 bulge =
      Vec2{-along.y, along.x} * (side.bend == 0 ? 0 : detail::tan(side.bend / 4) / 2);
  return from + along / 2 + bulge - topology.centre(cell);
}

/// Where a player is, `part` of the way through a passage. The way leads through the middle of the
/// side, so it keeps clear of walls on rings, and jumps at a wrap's seam. Stairs do not move it,
/// nor does a passage that leads nowhere. A cell that is not there is at (0, 0).
template <Planar T>
[[nodiscard]] Vec2 position_in(const T& topology, Passage passage, double part) {
  if (!is_cell(topology, passage.cell)) return {};
  const Cell beyond = mazelib::neighbour(topology, passage.cell, passage.direction);
  if (beyond == no_cell || !(part > 0)) return topology.centre(passage.cell);
  if (crossing_over(topology, passage) != no_cell)
    return between(topology.centre(passage.cell), topology.centre(beyond), part < 1 ? part : 1);
  if (part > 0.5) {
    passage = {beyond, topology.back(passage.cell, passage.direction)};
    part = part < 1 ? 1 - part : 0;
  }
  const Vec2 centre = topology.centre(passage.cell);
  for (const Side& side : topology.sides(passage.cell))
    if (side.direction == passage.direction)
      return centre + side_offset(topology, passage.cell, side) * (2 * part);
  return centre;
}

/// Where the player wants to go: a direction, a key or a swipe. It converts from each of them.
class Aim {
public:
  Aim() = default;
  constexpr Aim(Direction direction) : number_(direction) {}
  template <class Family>
  constexpr Aim(NamedDirection<Family> direction) : number_(direction) {}
  constexpr Aim(Key key) : kind_(Kind::key), number_(static_cast<std::uint8_t>(key)) {}
  /// A swipe of any length, with y downward. One that is NaN or infinite leads nowhere.
  constexpr Aim(Vec2 swipe)
      : kind_(Kind::swipe), swipe_(Box{}.grown(1e300).contains(swipe) ? swipe : Vec2{}) {}

  /// A key of a player who has only four: the arrows, or a pad's cross. It takes any open side that
  /// lies nearer to it than to the other three. Where there are two, as on hexagons, a session
  /// waits for a second arrow to choose. Any other key is left as it is.
  static constexpr Aim arrow(Key key) {
    Aim aim{key};
    if (aim.number_ < 8 && aim.number_ % 2 == 0) aim.kind_ = Kind::arrow;
    return aim;
  }

  /// The open direction that this means in a cell, if any. Keys and swipes go to the nearest side;
  /// between two, they take the open one. Without a place in the plane, only stairs have keys.
  /// `may_pass` is asked about that way alone, and about the other of two only if it refuses.
  template <Topology T, class Hooks = NoHooks>
  [[nodiscard]] std::optional<Direction> resolve(const Maze<T>& maze, Cell cell,
                                                 const Hooks& hooks = {}) const {
    for (DirectionSet open = maze.passages(cell); !open.empty();) {
      const std::optional<Direction> way = choose(maze, cell, open);
      if (!way || detail::hook_allows(hooks, {cell, *way})) return way;
      open = open.without(*way);
    }
    return {};
  }

  friend constexpr bool operator==(const Aim&, const Aim&) = default;

private:
  friend class Controls;

  enum class Kind : std::uint8_t { direction, key, arrow, swipe };

  // An open side wins over a closed one that is nearer by less than this many degrees.
  static constexpr double between_margin = 22;

  template <Topology T>
  [[nodiscard]] std::optional<Direction> choose(const Maze<T>& maze, Cell cell,
                                                DirectionSet open) const {
    const T& topology = maze.topology();
    if (kind_ == Kind::direction) {
      if (open.contains(to_direction(number_))) return to_direction(number_);
    } else if (*this == Key::upstairs || *this == Key::downstairs) {
      const Cell here = floor_of(topology, cell);
      const Cell wanted = *this == Key::upstairs ? here + 1 : here - 1;
      for (const Direction way : open)
        if (floor_of(topology, maze.follow(cell, way)) == wanted) return way;
    } else if constexpr (Planar<T>) {
      if (const DirectionSet own = own_sides(topology, cell, open); own.is_single())
        return own.front();
      return nearest_open(topology, cell, open);
    }
    return {};
  }

  // An arrow's direction, turned a little so that a side on a diagonal belongs to just one arrow.
  [[nodiscard]] Vec2 arrow_vector() const { return unit_vector(number_ * full_turn / 8 + 0.01); }

  // Those of `open` that lie in an arrow's quarter of the compass.
  template <Planar T>
  [[nodiscard]] DirectionSet own_sides(const T& topology, Cell cell, DirectionSet open) const {
    DirectionSet own;
    if (kind_ != Kind::arrow || open.empty()) return own;
    const Vec2 way = arrow_vector();
    for (const Side& side : topology.sides(cell))
      if (const Vec2 offset = side_offset(topology, cell, side);
          open.contains(side.direction) && dot(way, offset) > detail::abs(cross(way, offset)))
        own = own.with(side.direction);
    return own;
  }

  // The one of `ways` that lies farthest in an arrow's direction.
  template <Planar T>
  [[nodiscard]] Direction farthest(const T& topology, Cell cell, DirectionSet ways) const {
    Direction best = ways.front();
    double most = -1;
    for (const Side& side : topology.sides(cell)) {
      const Vec2 offset = side_offset(topology, cell, side);
      if (const double lean = dot(arrow_vector(), offset) / length(offset);
          ways.contains(side.direction) && lean > most) {
        most = lean;
        best = side.direction;
      }
    }
    return best;
  }

  template <Planar T>
  [[nodiscard]] std::optional<Direction> nearest_open(const T& topology, Cell cell,
                                                      DirectionSet open) const {
    // A and D lean down, which picks the lower side of a hexagon. A diagonal key reaches less far
    // than the others, so it does nothing on squares.
    constexpr double key_degrees[] = {0, 45, 90, 135, 180, 225, 270, 315, 195, 345};
    const bool is_key = kind_ != Kind::swipe;
    if (is_key && number_ > static_cast<std::uint8_t>(Key::right_hand)) return {};
    const Vec2 wanted = is_key ? unit_vector(key_degrees[number_] * full_turn / 360) : swipe_;
    const double reach = !is_key ? 89 : number_ < 8 && number_ % 2 == 1 ? 40 : 55;
    if (wanted == Vec2{}) return {};

    double nearest = reach;
    double best = reach;
    std::optional<Direction> way;
    for (const Side& side : topology.sides(cell)) {
      const Vec2 offset = side_offset(topology, cell, side);
      const double off =
          detail::abs(detail::atan2(cross(wanted, offset), dot(wanted, offset))) * 360 / full_turn;
      if (off < nearest) nearest = off;
      // The allowance keeps rounding from deciding a tie: the first side wins it everywhere.
      if (open.contains(side.direction) && off < best - 1e-6) {
        best = off;
        way = side.direction;
      }
    }
    return best < nearest + between_margin ? way : std::nullopt;
  }

  Kind kind_ = Kind::direction;
  std::uint8_t number_ = 0;
  Vec2 swipe_;
};

} // namespace mazelib
