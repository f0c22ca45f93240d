// When an agent that is held up stops trying: not all can stand on one goal.
#pragma once

#include <mazelib/crowd/detail/agent_grid.hpp>
#include <mazelib/crowd/detail/agent_state.hpp>

#include <algorithm>

namespace mazelib::detail {

// `Agent::stalled` also times its rest. One that has lost its place in the group waits a little
// before it walks on, and then stops at the first touch, so that the others are not disturbed.
inline constexpr double stall_to_rest = 3, stall_to_wake = 7, stall_at_rest = 10;

// Progress pays a stall off. A step back counts against that, since being pushed to and fro is
// none.
inline void count_stall(Agent& agent, Vec2 moved, bool is_held_up, double radii) {
  const double progress =
      (agent.distance - length(agent.heading * agent.distance - moved)) / agent.options.radius;
  const double relief = is_held_up ? progress : (std::max)(progress, radii / 50);
  agent.stalled += (is_held_up ? radii : 0) - relief * (2 + agent.stalled / 10);
  agent.stalled = std::clamp(agent.stalled, 0.0, 100.0);
}

// For one who walks in a throng. It counts each fresh stop, and the time lost near its goal.
inline void count_struggle(Agent& agent, bool rests, bool is_held_up) {
  if (rests) agent.content += 3 * agent.options.radius;
  if (is_held_up && agent.lead.steps * agent.width < agent.content + 3 * agent.width)
    agent.content += agent.pace / 5;
}

// An agent need go no further while it touches one who has arrived at much the same goal and is
// nearer to it, or one who stands on its goal. That is a strict order, so no group holds itself in
// place once its front has gone. Among strangers, who want the same ground for another goal, it
// settles for less the longer that it struggles.
inline bool rests_behind(const Agent& agent, const Agent& other, Vec2 offset, Vec2 period) {
  if (other.gait == Gait::idle || other.gait == Gait::walking || agent.blocked.cell != no_cell)
    return false;
  const Vec2 goal = agent.goal.cell == no_cell ? agent.lead.target : agent.goal.point;
  const Vec2 line = nearest_copy(goal - agent.at.point, period);
  if (other.gait == Gait::arrived) {
    if (agent.shares_goal_with(other)) return other.to_go < agent.to_go;
    const double content = (std::max)(agent.content, other.content);
    if (agent.lead.steps * agent.width + agent.distance < content) return true;
    if (other.to_go >= agent.to_go || other.stalled < stall_at_rest) return false;
    if (other.goal.cell != no_cell && agent.lead.steps <= 2 * other.lead.steps + 2 &&
        length(other.goal.point - goal) < length(line) / 2)
      return true;
  }
  return agent.lead.steps <= 1 &&
         length(line - offset) < agent.options.radius + other.options.radius;
}

} // namespace mazelib::detail
