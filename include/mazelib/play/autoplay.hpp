// Lets a session play itself, for a demo or to check a level. Nothing allocates.
#pragma once

#include <mazelib/navigate/distances.hpp>
#include <mazelib/play/session.hpp>

#include <cstdint>

namespace mazelib {

/// Advances a session, beginning a move toward the exit whenever the player stands still.
/// `to_exit` is the `distances` from the exit. A player who is cut off from it stays put.
template <Topology T, class S, class Policy>
void autoplay(Session<T, S, Policy>& session, const CellMap<std::uint32_t>& to_exit,
              TimeSpan elapsed) {
  // A policy of the user's own might slide past the turning.
  constexpr Gait gait = std::same_as<Policy, PathMove> ? Gait::path : Gait::step;
  const Maze<T>& maze = session.maze();
  // Each move must gain ground, or another maze's distances could lead to and fro for ever.
  std::uint32_t nearest = unreachable;
  const auto head_for_exit = [&] {
    const Cell cell = session.cell();
    if (to_exit.size() != maze.topology().index_count() || to_exit[cell] >= nearest) return;
    nearest = to_exit[cell];
    for (const Direction way : maze.passages(cell))
      if (to_exit[maze.follow(cell, way)] < nearest) return session.tap(way, gait);
  };
  if (session.idle()) head_for_exit();
  session.advance(elapsed, [&](const SessionEvent& event) {
    if (event.type == SessionEvent::stopped) head_for_exit();
  });
}

} // namespace mazelib
