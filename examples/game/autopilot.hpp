// Lets a plain maze play itself, by path moves along the shortest route.
#pragma once

#include "levels.hpp"

#include <mazelib/navigate/distances.hpp>
#include <mazelib/play/session.hpp>

namespace game {

inline Session<AnyGrid> open_maze(const CampaignLevel& level) {
  Level built = build_level(level.recipe);
  return {std::move(built.maze), built.ends, {.dark = level.dark}};
}

class Autopilot {
public:
  void advance(Session<AnyGrid>& session, Millis elapsed) {
    const Maze<AnyGrid>& maze = session.maze();
    if (to_exit_.size() == 0) to_exit_ = distances(maze, session.ends().exit);
    const auto head_for_exit = [&] {
      for (const Direction way : maze.passages(session.cell()))
        if (to_exit_[maze.follow(session.cell(), way)] < to_exit_[session.cell()])
          return session.tap(way, Gait::path);
    };
    if (session.idle()) head_for_exit();
    session.advance(elapsed, [&](const SessionEvent& event) {
      if (event.type == SessionEvent::stopped) head_for_exit();
    });
  }

private:
  CellMap<std::uint32_t> to_exit_;
};

} // namespace game
