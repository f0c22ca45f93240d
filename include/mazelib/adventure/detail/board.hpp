// A level with the tables that answer a rule's question about a cell at once: about 70 bytes a
// cell. It never changes, so games of one level share it.
#pragma once

#include <mazelib/adventure/level.hpp>

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace mazelib::adventure::detail {

// A bit for each key, channel or group.
using Flags = std::uint32_t;

constexpr Flags flag(std::uint32_t number) { return Flags{1} << number; }

constexpr bool lets_through(const Door& door, Flags switches) {
  return door.open != ((switches & flag(door.channel)) != 0);
}

class Board {
public:
  static constexpr std::uint32_t no_item = 0xFFFF'FFFF;

  struct Place {
    std::array<Cell, 6> next{};
    // For each direction with a door or a false wall, its index in the level.
    std::array<std::uint32_t, 6> barrier{};
    std::uint32_t item = no_item;
    // What entering gives and toggles.
    Flags key = 0, toggles = 0;
    // The groups of false walls that hide it.
    Flags hidden_by = 0;
    DirectionSet passages, doors, false_walls;
    // The directions that lead into a respawn point.
    DirectionSet to_safety;
    bool safe = false, sticky = false, acid = false;
  };

  explicit Board(Level source) : level(std::move(source)) {
    level.validate().or_fail();
    const AnyGrid& grid = level.maze.topology();
    direction_count_ = grid.direction_count();
    size_ = grid.index_count();
    places_.resize(size_ + 1);
    for (Cell cell = 0; cell < size(); ++cell) {
      places_[cell].passages = level.maze.passages(cell);
      for (const Direction way : places_[cell].passages)
        places_[cell].next[way] = level.maze.follow(cell, way);
    }
    make_safe(level.ends.start);
    for (std::uint32_t index = 0; index < level.items.size(); ++index) add_item(index);
    for (std::uint32_t index = 0; index < level.doors.size(); ++index)
      add_barrier(&Place::doors, level.doors[index].passage, index);
    for (std::uint32_t index = 0; index < level.false_walls.size(); ++index)
      add_barrier(&Place::false_walls, level.false_walls[index].passage, index);
    if (!level.false_walls.empty()) find_hidden_cells();
  }

  Level level;
  Flags all_keys = 0;
  // What an actor of no known kind is.
  Kind no_kind;

  [[nodiscard]] Cell size() const { return size_; }
  // An index into a table that has one more entry, for all that is outside the maze.
  [[nodiscard]] MAZELIB_INLINE Cell slot(Cell cell) const { return cell < size_ ? cell : size_; }
  MAZELIB_INLINE const Place& operator[](Cell cell) const { return places_[slot(cell)]; }

  [[nodiscard]] bool holds(const Position& at) const { return at.from < size_ && at.to < size_; }
  [[nodiscard]] bool holds(const Actor& actor) const {
    return holds(actor.position) && actor.kind < level.kinds.size();
  }
  // Whether a position is at a cell's centre or in a passage, and not inside a wall.
  [[nodiscard]] bool is_walkable(const Position& at) const {
    if (!at.moving()) return is_cell(level.maze.topology(), at.from) && at.progress == 0;
    return holds(at) && level.maze.follow(at.from, at.heading) == at.to && at.progress >= 0 &&
           at.progress < cell_length;
  }

  [[nodiscard]] Direction opposite(Direction way) const {
    const unsigned half = direction_count_ / 2;
    return to_direction(way < half ? way + half : way - half);
  }

  // The passages that no door bars. False walls bar none.
  [[nodiscard]] DirectionSet past_doors(Cell cell, Flags switches) const {
    const Place& place = (*this)[cell];
    DirectionSet open = place.passages;
    for (const Direction way : place.doors)
      if (!lets_through(level.doors[place.barrier[way]], switches)) open = open.without(way);
    return open;
  }

  // The same, less the false walls that still stand.
  [[nodiscard]] DirectionSet ways(Cell cell, Flags switches, Flags revealed) const {
    const Place& place = (*this)[cell];
    DirectionSet open = past_doors(cell, switches);
    for (const Direction way : place.false_walls)
      if ((revealed & group_of(place, way)) == 0) open = open.without(way);
    return open;
  }

  [[nodiscard]] Flags group_of(const Place& place, Direction way) const {
    return flag(level.false_walls[place.barrier[way]].group);
  }

private:
  void make_safe(Cell cell) {
    places_[cell].safe = true;
    for (const Direction way : places_[cell].passages) {
      DirectionSet& inward = places_[places_[cell].next[way]].to_safety;
      inward = inward.with(opposite(way));
    }
  }

  void add_item(std::uint32_t index) {
    const Item& item = level.items[index];
    Place& place = places_[item.cell];
    place.item = index;
    place.sticky = item.type == Item::sticky;
    place.acid = item.type == Item::acid;
    if (item.type == Item::key) all_keys |= place.key = all_keys + 1;
    if (item.type == Item::door_switch) place.toggles = flag(item.channel);
    if (item.type == Item::respawn) make_safe(item.cell);
  }

  void add_barrier(DirectionSet Place::* set, Passage passage, std::uint32_t index) {
    const Passage back{places_[passage.cell].next[passage.direction], opposite(passage.direction)};
    for (const Passage& side : {passage, back}) {
      Place& place = places_[side.cell];
      place.*set = (place.*set).with(side.direction);
      place.barrier[side.direction] = index;
    }
  }

  // False walls part the maze into rooms. The start's is in view; any other is hidden by the groups
  // that border it.
  void find_hidden_cells() {
    std::vector<bool> seen(size());
    std::vector<Cell> room;
    const auto flood = [&](Cell first) {
      if (seen[first]) return;
      Flags groups = 0;
      room.assign(1, first);
      seen[first] = true;
      for (std::size_t head = 0; head < room.size(); ++head)
        for (const Place& place = places_[room[head]]; const Direction way : place.passages) {
          if (place.false_walls.contains(way)) {
            groups |= group_of(place, way);
          } else if (!seen[place.next[way]]) {
            seen[place.next[way]] = true;
            room.push_back(place.next[way]);
          }
        }
      if (first != level.ends.start)
        for (const Cell cell : room) places_[cell].hidden_by = groups;
    };
    flood(level.ends.start);
    for (Cell cell = 0; cell < size(); ++cell) flood(cell);
  }

  std::vector<Place> places_;
  Cell size_ = 0;
  unsigned direction_count_ = 0;
};

} // namespace mazelib::adventure::detail
