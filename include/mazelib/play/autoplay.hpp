// Lets a session play itself, for a demo or to check a level. Nothing allocates.
#pragma once

#include <mazelib/core/cell_map.hpp>
#include <mazelib/play/session.hpp>

#include <cstdint>

namespace mazelib {

/// Advances a session, beginning a path move toward the exit whenever the player stands still.
/// `to_exit` is the `distances` from the exit. A player who is cut off from it stays put.
template <Topology T, class S>
void autoplay(Session<T, S>& session, const CellMap<std::uint32_t>& to_exit, Millis elapsed) {
  const auto head_for_exit = [&] {
    for (const Direction way : session.maze().passages(session.cell()))
      if (to_exit[session.maze().follow(session.cell(), way)] < to_exit[session.cell()])
        return session.tap(way, Gait::path);
  };
  if (session.idle()) head_for_exit();
  session.advance(elapsed, [&](const SessionEvent& event) {
    if (event.type == SessionEvent::stopped) head_for_exit();
  });
}

} // namespace mazelib
