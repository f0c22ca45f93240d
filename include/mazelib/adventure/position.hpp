// Time and place in an adventure. Both are integers, so a game replays exactly everywhere.
#pragma once

#include <mazelib/core/direction.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::adventure {

/// A time or a duration, in steps of the simulation.
using Ticks = std::int32_t;

/// The fixed rate of the simulation.
inline constexpr Ticks ticks_per_second = 60;

/// The longest game, about 200 days. One that lasts so long is lost, as if its clock had run out.
inline constexpr Ticks max_ticks = Ticks{1} << 30;

/// From one cell's centre to the next, in the units of every distance and speed.
inline constexpr std::int32_t cell_length = 1200;

/// The player's speed by step movement, in units a tick. Path movement is twice as fast.
inline constexpr std::int32_t step_speed = cell_length / 8;

/// The fastest that a player or an actor moves, so that no two can pass without touching.
inline constexpr std::int32_t max_speed = cell_length / 4;

/// Two things touch when they are nearer than this. They are drawn larger, so a graze is no hit.
inline constexpr std::int32_t touch_distance = cell_length / 2;

/// A place at a cell's centre, or part of the way through a passage.
struct Position {
  Cell from = 0;
  /// The cell ahead; `from` when standing.
  Cell to = 0;
  /// The way it goes, or went last.
  Direction heading{};
  /// How far it has come, below `cell_length`.
  std::int32_t progress = 0;

  /// At a cell's centre.
  static constexpr Position at(Cell centre, Direction facing = {}) {
    return {centre, centre, facing, 0};
  }

  /// Whether it is on its way to another cell.
  [[nodiscard]] constexpr bool moving() const { return from != to; }
  /// The cell that it is in.
  [[nodiscard]] constexpr Cell cell() const { return progress < cell_length / 2 ? from : to; }

  /// Goes on by up to `distance`, and no farther than the cell ahead. True on reaching that.
  constexpr bool advance(std::int32_t distance) {
    if (moving()) progress += distance;
    if (progress < cell_length) return false;
    *this = at(to, heading);
    return true;
  }

  friend constexpr bool operator==(Position, Position) = default;
};

/// Whether two things are within `touch_distance` along the passages, and so never through a wall.
constexpr bool touching(const Position& a, const Position& b) {
  const std::int32_t a_left = cell_length - a.progress;
  const std::int32_t b_left = cell_length - b.progress;
  const auto apart = [](std::int32_t x, std::int32_t y) { return (std::max)(x - y, y - x); };
  if (a.from == b.from && a.to == b.to) return apart(a.progress, b.progress) < touch_distance;
  if (a.from == b.to && a.to == b.from) return apart(a.progress, b_left) < touch_distance;
  return a.cell() == b.cell() &&
         (std::min)(a.progress, a_left) + (std::min)(b.progress, b_left) < touch_distance;
}

} // namespace mazelib::adventure
