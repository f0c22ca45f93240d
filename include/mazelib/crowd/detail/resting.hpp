// An agent's patience, and when one that is held up stops trying: not all can stand on one goal.
#pragma once

#include <mazelib/crowd/detail/agent_grid.hpp>
#include <mazelib/crowd/detail/jostle.hpp>

#include <algorithm>

namespace mazelib::detail {

// `Agent::stalled` also times its rest. One that has lost its place in the group waits a little
// before it walks on, and then stops at the first touch, so that the others are not disturbed.
inline constexpr double stall_to_rest = 3, stall_to_wake = 7, stall_at_rest = 10;

// Times a trouble, which may let up for moments. True each time that it has gone on for 20 radii.
MAZELIB_INLINE bool lasts(double& timer, bool goes_on, double radii) {
  if (!goes_on && timer == 0) return false;
  timer = goes_on ? timer + radii : (std::max)(timer - radii / 4, 0.0);
  if (timer < 20) return false;
  timer = 0;
  return true;
}

// Progress pays a stall off. A step back counts against that, since being pushed to and fro is
// none. Before a gap that has no room for two, waiting will not help, so it loses patience sooner.
inline void count_stall(Agent& agent, Vec2 moved, bool is_held_up, double radii) {
  const Gateway& door = agent.lead.gateway;
  const double radius = agent.options.radius;
  const bool is_narrow = door.kind == Gateway::Kind::level ? length(door.right - door.left) < radius
                                                           : radius > agent.width / 4;
  const double progress =
      (agent.distance - length(agent.heading * agent.distance - moved)) / radius;
  const double relief = is_held_up ? progress : (std::max)(progress, radii / 50);
  const double loss = is_held_up ? radii * (is_narrow ? 4 : 1) : 0;
  agent.stalled = std::clamp(agent.stalled + loss - relief * (2 + agent.stalled / 10), 0.0, 250.0);
}

// For one who walks among those at rest. It counts each fresh stop, and the time lost near its
// goal.
inline void count_struggle(Agent& agent, const Jostle& jostle, bool rests) {
  if (rests && jostle.is_in_throng()) agent.content += 3 * agent.options.radius;
  if (jostle.is_held_up() && agent.way_left() < agent.content + 4 * agent.width)
    agent.content += agent.pace / (jostle.is_in_throng() ? 5 : 30);
}

// Whether one who rests for another goal ends a group so large that it covers the agent's goal too.
// In a group that has lost its front, `depth` counts up until this fails.
inline bool ends_group_on_goal(const Agent& agent, const Agent& other, Vec2 period) {
  if (agent.goal.cell == no_cell || other.goal.cell == no_cell || other.depth < 2) return false;
  const double apart = length(nearest_copy(other.goal.point - agent.goal.point, period));
  return apart < 0.7 * other.way_left() + 2 * agent.options.radius &&
         agent.way_left() < 2 * other.way_left() + agent.width &&
         other.depth * agent.options.radius < 2 * agent.way_left();
}

// An agent need go no further while it touches one who has arrived at the same goal and is nearer
// to it, or one who stands on its goal. That is a strict order, so no group holds itself in place
// once its front has gone. Among strangers, who want the same ground for another goal, it settles
// for less the longer that it struggles.
inline bool rests_behind(const Agent& agent, const Agent& other, Vec2 offset, Vec2 period) {
  if (other.gait == Gait::idle || other.gait == Gait::walking) return false;
  if (other.gait == Gait::arrived) {
    if (agent.shares_goal_with(other)) return other.to_go < agent.to_go;
    if (agent.way_left() < (std::max)(agent.content, other.content) ||
        ends_group_on_goal(agent, other, period))
      return true;
    if (other.to_go >= agent.to_go || other.depth == unlimited) return false;
  }
  const Vec2 goal = agent.goal.cell == no_cell ? agent.lead.target : agent.goal.point;
  const Vec2 line = nearest_copy(goal - agent.at.point, period);
  const double most_steps = 1 + 1.5 * other.options.radius / agent.width;
  return agent.blocked.cell == no_cell && agent.lead.steps <= most_steps &&
         length(line - offset) < agent.options.radius + other.options.radius;
}

} // namespace mazelib::detail
