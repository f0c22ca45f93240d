// Rooms: open halls set into a carved maze, each with a few doors. Linear time, 5 bytes a cell.
#pragma once

#include <mazelib/generate/detail/room_builder.hpp>

#include <cstdint>
#include <vector>

namespace mazelib {

/// How many rooms `add_rooms` makes, and of what kind.
struct RoomOptions {
  /// The most rooms; there are fewer when no more fit.
  std::int32_t count = 0;
  /// The fewest cells along each side.
  std::int32_t min_size = 3;
  /// The most cells along each side.
  std::int32_t max_size = 5;
  /// The doors of each room: more if the maze would fall apart, fewer if there is no place for
  /// them.
  std::int32_t doors = 2;

  /// An error unless the sizes are in order and from 2 to 1000, and there is at least one door.
  Validity validate() const {
    return detail::first_error(validate_range("the room count", count, 0, max_cells),
                               validate_range("the least room size", min_size, 2, 1000),
                               validate_range("the greatest room size", max_size, min_size, 1000),
                               validate_range("the door count", doors, 1, 1000));
  }

  friend constexpr bool operator==(RoomOptions, RoomOptions) = default;
};

/// A room that `add_rooms` made.
struct Room {
  /// Its cells, which have no wall between them. On a grid the first is the top left one.
  std::vector<Cell> cells;
  /// Every passage out of it, from the cell inside.
  std::vector<Passage> doors;
};

/// Sets rooms into a carved maze, no two of them side by side, and reroutes the
/// corridors that they cut. What was connected stays so, and solid rock stays shut. With a mirror,
/// each room is followed by its twins, and the count is rounded up to suit.
template <Topology T>
detail::Later<std::vector<Room>, T> add_rooms(Maze<T>& maze, Seed seed, const RoomOptions& options,
                                              Workspace& workspace, const Mirror& mirror = {}) {
  options.validate().or_fail();
  detail::require_unwoven(maze.topology(), "add_rooms");
  constexpr Seed tag = seed_from_word("rooms");
  return detail::RoomBuilder<T, Room, RoomOptions>{maze, Random{derive_seed(seed, tag)}, workspace,
                                                   mirror}
      .build(options);
}

/// The same, with memory of its own.
template <Topology T>
detail::Later<std::vector<Room>, T> add_rooms(Maze<T>& maze, Seed seed, const RoomOptions& options,
                                              const Mirror& mirror = {}) {
  Workspace workspace;
  return add_rooms(maze, seed, options, workspace, mirror);
}

} // namespace mazelib
