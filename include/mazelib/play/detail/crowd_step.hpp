// A step of a crowd. Each agent in turn finds its way, decides on a motion, lets its neighbours
// change that, and moves as far as the walls allow. Those after it see where it has got to.
#pragma once

#include <mazelib/play/detail/agent_grid.hpp>
#include <mazelib/play/detail/jostle.hpp>
#include <mazelib/play/detail/pilot.hpp>
#include <mazelib/play/detail/surroundings.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

struct CrowdState {
  Buffer<Agent> agents;
  Buffer<Surroundings> surroundings;
  AgentGrid<> grid;
  RouteStore<> routes;
  std::uint32_t room = 0; // for this many agents
  double largest_radius = 0;
  // Of the level that the last step was on
  std::uint64_t signature = 0;
  std::uint64_t edits = 0;
  Box bounds;
};

// Whether no wall stands between a position and a point that is `offset` from it.
template <Planar T>
bool sees_offset(const Maze<T>& maze, Position from, Vec2 offset) {
  const double distance = length(offset);
  return distance == 0 || !trace_ray(maze, from, offset / distance, distance).hit;
}

// Notices another level, or an edit of this one. `watches` says whether any agent cares for edits.
template <Walkable Level>
void look_at(CrowdState& crowd, const Level& level, bool watches) {
  const Ground<Level> ground{level};
  const auto& topology = ground.maze.topology();
  if (crowd.signature != signature_of(topology) || crowd.bounds != Box{topology.bounds()}) {
    crowd.signature = signature_of(topology);
    crowd.bounds = topology.bounds();
    crowd.routes.note_change();
    for (Agent& agent : crowd.agents) agent.width = 0;
  }
  if constexpr (requires { ground.edits(); }) {
    if (crowd.edits != ground.edits()) crowd.routes.note_change();
    crowd.edits = ground.edits();
  } else if (watches) {
    crowd.routes.watch(ground.maze);
  }
}

template <Walkable Level, class Field>
class CrowdStep {
public:
  CrowdStep(CrowdState& crowd, const Level& level, const Field& field)
      : crowd_(crowd), level_(level), ground_{level}, field_(field), pilot_(level, crowd.routes),
        period_(period_of(ground_.maze.topology())) {}

  // In slices so short that nobody jumps over another.
  void run(double seconds) {
    const auto count = static_cast<std::uint32_t>(crowd_.agents.size());
    crowd_.routes.prepare(ground_.maze.topology().index_count(), crowd_.room);
    look_at(crowd_, level_, false);
    double radii = 0;
    double present = 0;
    double strides = 0; // a second, of the agent that takes the most
    bool watches = false;
    crowd_.largest_radius = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      Agent& agent = crowd_.agents[index];
      if (!agent.is_present()) continue;
      crowd_.largest_radius = (std::max)(crowd_.largest_radius, agent.options.radius);
      if (agent.width == 0) enter(agent, index);
      if (agent.gait == Gait::absent) continue;
      agent.velocity = {};
      radii += agent.options.radius;
      ++present;
      strides = (std::max)(strides, agent.options.speed / stride_of(agent));
      watches = watches || Pilot<Level>::watches(agent);
    }
    if (present == 0) return;
    if (watches) look_at(crowd_, level_, true);
    crowd_.grid.fit(4 * radii / present);

    const double slices = std::clamp(detail::ceil(seconds * strides), 1.0, most_slices);
    slice_ = seconds / slices;
    per_second_ = 1 / seconds;
    for (auto left = static_cast<int>(slices); left > 0; --left)
      for (std::uint32_t index = 0; index < count; ++index)
        if (crowd_.agents[index].gait != Gait::absent) move(crowd_.agents[index], index);
  }

private:
  static constexpr double most_slices = 1024;

  // The longest move of a slice.
  MAZELIB_INLINE static double stride_of(const Agent& agent) {
    return (std::min)((std::max)(0.75 * agent.options.radius, agent.width / 16), agent.width / 4);
  }

  // Fits an agent into the maze, clear of the walls.
  void enter(Agent& agent, std::uint32_t index) {
    const auto& topology = ground_.maze.topology();
    if (!is_in_its_cell(topology, agent.at) &&
        settle(ground_.maze, agent.at).position.cell == no_cell) {
      agent.gait = Gait::absent;
      return;
    }
    if (agent.gait == Gait::absent) agent.gait = Gait::idle;
    agent.at = ground_.freed(agent.at, agent.options.radius);
    agent.width = width_of(topology, agent.at.cell);
    agent.low_floor = agent.high_floor = floor_of(topology, agent.at.cell);
    agent.lead.cell = no_cell;
    crowd_.surroundings[index].survey(ground_.maze, agent.at, agent.options.radius, agent.width);
    crowd_.grid.put(index, agent.at.point);
  }

  MAZELIB_INLINE void move(Agent& agent, std::uint32_t index) {
    Surroundings& walls = crowd_.surroundings[index];
    if (walls.have_changed(ground_.maze)) {
      enter(agent, index);
      agent.planned = 0;
    }
    if (agent.options.speed == 0) {
      agent.gait = Gait::fixed;
      return;
    }
    const bool had_arrived = agent.gait == Gait::arrived;
    const double pace = (std::min)(agent.options.speed * slice_, stride_of(agent));
    Jostle<> jostle{agent, decide(agent, index, pace)};
    bool is_backed = false;
    const bool may_rest = had_arrived ? agent.gait == Gait::arrived : agent.stalled > 3;
    for_each_neighbour(agent, index, pace, [&](const Agent& other, Vec2 toward, double distance) {
      jostle.meet(other, toward, distance);
      if (may_rest && !is_backed) is_backed = rests_behind(agent, other, toward, distance);
    });
    if (may_rest) agent.gait = is_backed || is_at_goal(agent) ? Gait::arrived : Gait::walking;

    const Vec2 motion = limited(jostle.motion(), (std::max)(pace, agent.width / 64));
    Vec2 moved;
    if (motion != Vec2{} || walls.are_partial()) {
      const Position from = agent.at;
      agent.at = walls.move(ground_.maze, from, motion, agent.options.radius, agent.width);
      crowd_.grid.put(index, agent.at.point);
      moved = nearest_copy(agent.at.point - from.point);
      agent.velocity = agent.velocity + moved * per_second_;
    }
    const double radii = pace / agent.options.radius;
    const bool is_stalled = agent.gait == Gait::walking &&
                            (jostle.is_held_up || agent.lead.steps == 0) &&
                            dot(moved, agent.heading) < 0.3 * pace;
    agent.stalled = (std::max)(agent.stalled + (is_stalled ? radii : -radii), 0.0);
    agent.caution = jostle.is_opposed ? 40 : agent.caution - radii;
    if (agent.low_floor != agent.high_floor && jostle.squeeze < 0.1) take_stairs(agent, index);
  }

  // Sets the agent's gait, and gives the motion that it wants.
  MAZELIB_INLINE Vec2 decide(Agent& agent, std::uint32_t index, double pace) {
    const Lead& lead = agent.lead;
    if (agent.low_floor != agent.high_floor)
      agent.low_floor = agent.high_floor = floor_of(ground_.maze.topology(), agent.at.cell);
    if (agent.order == Order::velocity) {
      agent.gait = Gait::steered;
      return limited(agent.drive * slice_, pace);
    }
    agent.order == Order::none ? pilot_.guide(agent, index, field_) : pilot_.guide(agent, index);
    if (!lead.gateway && lead.steps != 0) {
      agent.gait = Gait::idle;
      return agent.drive = {};
    }
    const Vec2 line = aim_of(agent) - agent.at.point;
    const double distance = length(line);
    agent.to_go = lead.steps * 16 * agent.width + distance;
    if (agent.gait == Gait::arrived || (lead.steps == 0 && distance < agent.options.radius / 64)) {
      agent.gait = Gait::arrived;
      return agent.drive = {};
    }
    agent.gait = Gait::walking;
    if (distance > 0) agent.heading = line / distance;
    if (lead.steps == 0 && distance < 3 * agent.options.radius + pace)
      return agent.heading * (std::min)(pace, distance);
    // It takes about a radius to turn, which rounds the corners of its way.
    agent.drive = between(agent.drive, agent.heading * agent.options.speed,
                          (std::min)(pace / agent.options.radius, 1.0));
    return limited(agent.drive * slice_, pace);
  }

  MAZELIB_INLINE Vec2 aim_of(Agent& agent) const {
    const Lead& lead = agent.lead;
    const Gateway& door = lead.gateway;
    if (door.kind == Gateway::Kind::level)
      return between(
          door.left, door.right,
          agent.caution > 0 ? 1 : std::clamp(door.crossing(agent.at.point, lead.target), 0.0, 1.0));
    if (door.kind == Gateway::Kind::stairs) {
      const Cell landing =
          floor_of(ground_.maze.topology(), ground_.maze.follow(lead.cell, lead.way));
      agent.low_floor = (std::min)(agent.low_floor, landing);
      agent.high_floor = (std::max)(agent.high_floor, landing);
    }
    return lead.target;
  }

  void take_stairs(Agent& agent, std::uint32_t index) {
    const Lead& lead = agent.lead;
    const double play = (std::max)(agent.width / 2 - agent.options.radius, agent.width / 8);
    if (agent.at.cell != lead.cell || length(agent.at.point - lead.target) > play) return;
    agent.at = {ground_.maze.follow(lead.cell, lead.way), agent.at.point + lead.gateway.jump};
    enter(agent, index);
  }

  template <class Visit>
  MAZELIB_INLINE void for_each_neighbour(const Agent& agent, std::uint32_t index, double pace,
                                         Visit visit) const {
    const auto reach_to = [&](double radius) {
      const double radii = agent.options.radius + radius;
      return (std::max)(radii * Jostle<>::nearby, radii + pace);
    };
    crowd_.grid.for_each_near(
        agent.at.point, reach_to(crowd_.largest_radius), crowd_.bounds, period_,
        [&](std::uint32_t other_index, Vec2 offset) {
          const Agent& other = crowd_.agents[other_index];
          if (other_index == index || other.gait == Gait::absent ||
              other.high_floor < agent.low_floor || other.low_floor > agent.high_floor)
            return;
          const double distance = length(offset);
          if (distance > reach_to(other.options.radius)) return;
          // Two on the very same spot part in a direction that their indices choose.
          visit(other,
                distance > 0 ? offset / distance
                             : unit_vector(index + other_index) * (index < other_index ? 1 : -1),
                distance);
        });
  }

  MAZELIB_INLINE static bool is_at_goal(const Agent& agent) {
    return agent.lead.steps == 0 && agent.to_go < agent.options.radius;
  }

  // An agent need go no further while it touches one who has arrived and is nearer the goal, or one
  // who stands on the goal.
  [[nodiscard]] bool rests_behind(const Agent& agent, const Agent& other, Vec2 toward,
                                  double distance) const {
    const bool is_close = agent.lead.steps <= 1;
    const double radii = agent.options.radius + other.options.radius;
    const bool holds =
        other.gait == Gait::arrived
            ? other.to_go < agent.to_go && (is_close || Jostle<>::share_a_goal(agent, other))
            : other.gait >= Gait::steered && is_close &&
                  length(agent.lead.target - agent.at.point - toward * distance) < radii;
    return holds && agent.blocked.cell == no_cell &&
           (other.at.cell == agent.at.cell ||
            sees_offset(ground_.maze, agent.at, toward * distance));
  }

  MAZELIB_INLINE static Vec2 limited(Vec2 vector, double most) {
    return dot(vector, vector) <= most * most ? vector : vector * (most / length(vector));
  }
  [[nodiscard]] MAZELIB_INLINE Vec2 nearest_copy(Vec2 offset) const {
    const auto fold = [](double part, double period) {
      return part > period / 2 ? part - period : part < -period / 2 ? part + period : part;
    };
    return period_ == Vec2{} ? offset : Vec2{fold(offset.x, period_.x), fold(offset.y, period_.y)};
  }

  CrowdState& crowd_;
  const Level& level_;
  Ground<Level> ground_;
  const Field& field_;
  Pilot<Level> pilot_;
  Vec2 period_;
  double slice_ = 0;
  double per_second_ = 0;
};

} // namespace mazelib::detail
