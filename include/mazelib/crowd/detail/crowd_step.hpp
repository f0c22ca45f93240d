// A step of a crowd. All agents find their way and decide on a motion. Then each in turn lets its
// neighbours change that, and moves as far as the walls allow; those after it see where it got to.
#pragma once

#include <mazelib/crowd/detail/jostle.hpp>
#include <mazelib/crowd/detail/pilot.hpp>
#include <mazelib/crowd/detail/resting.hpp>
#include <mazelib/geometry/line_of_sight.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

template <Walkable Level>
class CrowdStep {
public:
  CrowdStep(CrowdState& crowd, const Level& level, const typename Ground<Level>::Field& field)
      : crowd_(crowd), ground_{level}, field_{field}, pilot_(level, crowd),
        bounds_(ground_.maze.topology().bounds()), period_(period_of(ground_.maze.topology())),
        span_(length(bounds_.size())) {}

  // In slices so short that nobody jumps over another.
  void run(double seconds) {
    const auto count = static_cast<std::uint32_t>(crowd_.agents.size());
    crowd_.routes.prepare(ground_.maze.topology().index_count(), crowd_.room);
    crowd_.adopt(ground_.maze.topology());
    double radii = 0;
    double present = 0;
    double strides = 0; // a second, of the agent that takes the most
    std::size_t watchers = 0;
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
      watchers += Pilot<Level>::watches(agent);
    }
    const bool is_whole = crowd_.watch.look(ground_, watchers);
    may_have_changed_ = !is_whole || crowd_.stepped != crowd_.watch.version();
    crowd_.stepped = crowd_.watch.version();
    if (present == 0) return;
    const double bucket = 2 * Jostle::nearby * (radii / present + crowd_.largest_radius);
    if (!crowd_.grid.is_sorted()) crowd_.grid.sort(bucket);

    const double slices = std::clamp(detail::ceil(seconds * strides), 1.0, most_slices);
    slice_ = seconds / slices;
    per_second_ = 1 / seconds;
    for (auto left = static_cast<int>(slices); left > 0; --left) {
      for (std::uint32_t index = 0; index < count; ++index)
        if (crowd_.agents[index].gait != Gait::absent) prepare(crowd_.agents[index], index);
      for (std::uint32_t index = 0; index < count; ++index)
        if (const Gait gait = crowd_.agents[index].gait;
            gait != Gait::absent && gait != Gait::fixed)
          move(crowd_.agents[index], index);
      crowd_.grid.sort(bucket);
      may_have_changed_ = false;
    }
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
    if (settled(ground_.maze, agent.at).cell == no_cell) {
      agent.gait = Gait::absent;
      return;
    }
    if (agent.gait == Gait::absent) agent.gait = Gait::idle;
    agent.at = ground_.freed(agent.at, agent.options.radius);
    agent.width = width_of(topology, agent.at.cell);
    agent.floor = floor_of(topology, agent.at.cell);
    agent.landing = no_cell;
    agent.lead.cell = no_cell;
    crowd_.surroundings[index].survey(ground_.maze, agent.at, agent.options.radius, agent.width);
    crowd_.grid.insert(index, agent.at.point);
  }

  MAZELIB_INLINE void prepare(Agent& agent, std::uint32_t index) {
    if (may_have_changed_ && crowd_.surroundings[index].have_changed(ground_.maze)) {
      enter(agent, index);
      agent.planned = 0;
    }
    agent.pace = (std::min)(agent.options.speed * slice_, stride_of(agent));
    agent.wish = decide(agent, index, agent.pace, agent.pace / agent.options.radius);
  }

  MAZELIB_INLINE void move(Agent& agent, std::uint32_t index) {
    if (agent.is_leaving) return leave(agent, index);
    const double pace = agent.pace;
    Jostle jostle{agent, agent.wish};
    const bool may_rest = agent.stalled > stall_to_rest;
    const bool is_there = agent.lead.steps == 0 && agent.to_go < agent.options.radius;
    bool rests = is_there && (may_rest || agent.to_go < agent.options.radius / 64);
    double depth = is_there ? 0 : unlimited;
    for_each_neighbour(
        agent, index, pace,
        [&](const Agent& other, Vec2 toward, double distance) MAZELIB_INLINE_FOR_SPEED {
          if (other.floor == agent.floor || makes_room_for(agent, other))
            jostle.meet(other, toward, distance);
          rests = rests || is_there;
          const double behind = other.gait == Gait::arrived ? other.depth + 1 : 0;
          if (may_rest && (!rests || behind < depth) &&
              rests_behind(agent, other, toward * distance, period_) &&
              can_touch(agent, other, toward * distance)) {
            rests = true;
            depth = behind;
          }
        });

    // The margin spares a square root where the motion is just what it wanted.
    const Vec2 motion =
        limited(jostle.motion(), (std::max)(pace * (1 + touching), agent.width / 64));
    const Vec2 moved = carry(agent, index, motion);
    agent.depth = depth;
    take_stock(agent, index, jostle, moved, rests);
  }

  // After a move, it runs the agent's timers and sees to those that are up.
  MAZELIB_INLINE void take_stock(Agent& agent, std::uint32_t index, const Jostle& jostle,
                                 Vec2 moved, bool rests) {
    const double radii = agent.pace / agent.options.radius;
    agent.caution = jostle.caution() - radii;
    if (agent.gait == Gait::walking) {
      agent.cramped = 0;
      if (lasts(agent.hindered, jostle.meets_fixed(), radii)) pilot_.balk(agent);
      if (jostle.resting_count() > 0) count_struggle(agent, jostle, rests);
    } else {
      if (lasts(agent.crushed, jostle.is_crushed(), radii) && pilot_.find_room(agent, index))
        return;
      if (moved != Vec2{})
        agent.cramped += dot(moved, moved) < agent.pace * agent.pace / 25 ? radii : radii / 8;
    }

    if (rests) {
      agent.gait = Gait::arrived;
      agent.stalled = stall_at_rest;
    } else if (agent.gait == Gait::walking) {
      const bool is_held_up =
          (agent.landing != no_cell && climb(agent, index)) || jostle.is_held_up();
      if (is_held_up || agent.stalled > 0) count_stall(agent, moved, is_held_up, radii);
    } else {
      agent.stalled = (std::max)(agent.stalled - radii, 0.0);
    }
  }

  // Gives how far it got.
  MAZELIB_INLINE Vec2 carry(Agent& agent, std::uint32_t index, Vec2 motion) {
    Surroundings& walls = crowd_.surroundings[index];
    if (motion == Vec2{} && !(may_have_changed_ && walls.are_partial())) return {};
    const Cell cell = agent.at.cell;
    Vec2 moved = walls.move(ground_.maze, agent.at, motion, agent.options.radius, agent.width);
    crowd_.grid.move(index, agent.at.point);
    if (agent.at.cell != cell && moved != nearest_copy(moved, period_)) { // over a seam
      moved = nearest_copy(moved, period_);
      crowd_.grid.insert(index, agent.at.point);
    }
    agent.velocity = agent.velocity + moved * per_second_;
    return moved;
  }

  // Pushing does not spread a pile round a maze's corners. So those in it walk out through the
  // others, each as far as the first free place.
  MAZELIB_NOINLINE void leave(Agent& agent, std::uint32_t index) {
    carry(agent, index, agent.wish);
    if (agent.landing != no_cell) land(agent, index);
    const bool is_at_end =
        agent.gait != Gait::walking || (agent.lead.steps == 0 && agent.distance <= agent.pace);
    if (pilot_.has_room(agent, agent.at) || (is_at_end && !pilot_.find_room(agent, index)))
      pilot_.resume(agent);
  }

  // Sets the agent's gait, and gives the motion that it wants. `pace` is the longest, and `radii`
  // the same in its radii.
  MAZELIB_INLINE Vec2 decide(Agent& agent, std::uint32_t index, double pace, double radii) {
    const Lead& lead = agent.lead;
    agent.landing = no_cell;
    if (agent.options.speed == 0) {
      if (agent.is_leaving) pilot_.resume(agent);
      agent.gait = Gait::fixed;
      return {};
    }
    if (agent.order == Order::velocity) {
      agent.gait = Gait::steered;
      return limited(agent.drive, agent.options.speed) * (pace / agent.options.speed);
    }
    pilot_.guide(agent, index, field_);
    if (!lead.gateway && lead.steps != 0) {
      agent.gait = Gait::idle;
      agent.stalled = 0;
      return agent.drive = {};
    }
    const Vec2 line = aim_of(agent) - agent.at.point;
    const double distance = agent.distance = length(line);
    const double radius = agent.options.radius;
    agent.to_go = agent.steps_left() * span_ + distance;
    if (lead.gateway.kind == Gateway::Kind::stairs &&
        (agent.gait == Gait::arrived ||
         distance < (std::max)(agent.width / 2 - radius, agent.width / 3)))
      agent.landing = ground_.maze.follow(lead.cell, lead.way);
    if (agent.gait == Gait::arrived && agent.stalled > stall_to_wake) return agent.drive = {};
    agent.gait = Gait::walking;
    if (distance > 0) agent.heading = line / distance;
    // It takes about a radius to turn, which rounds the corners of its way.
    agent.drive = between(agent.drive, agent.heading * agent.options.speed, (std::min)(radii, 1.0));
    if (lead.gateway.kind != Gateway::Kind::level && distance < 3 * radius + pace)
      return limited(line, pace);
    return agent.drive * (pace / agent.options.speed);
  }

  MAZELIB_INLINE static Vec2 aim_of(const Agent& agent) {
    const Gateway& gateway = agent.lead.gateway;
    if (gateway.kind != Gateway::Kind::level) return agent.lead.target;
    if (agent.caution > 0) return gateway.at(gateway.lane);
    const double part = gateway.crossing(agent.at.point, agent.lead.target);
    return gateway.at(clamped_part(part));
  }

  // Takes the stairs if there is room at their end. True if it is held up there by one that it does
  // not merely queue behind.
  bool climb(Agent& agent, std::uint32_t index) {
    Agent landed = agent;
    landed.at = {agent.landing, agent.at.point + agent.lead.gateway.jump};
    landed.floor = floor_of(ground_.maze.topology(), agent.landing);
    landed.landing = no_cell;
    bool is_free = true;
    bool is_held_up = false;
    for_each_neighbour(landed, index, 0, [&](const Agent& other, Vec2, double distance) {
      const double radii = agent.options.radius + other.options.radius;
      if (other.floor != landed.floor ||
          distance >= radii * (1 - Jostle::give_after(agent.stalled)))
        return;
      is_free = false;
      is_held_up = is_held_up || !walks_with(other, agent);
    });
    if (is_free) land(agent, index);
    return is_held_up;
  }
  void land(Agent& agent, std::uint32_t index) {
    agent.at = {agent.landing, agent.at.point + agent.lead.gateway.jump};
    enter(agent, index);
  }

  // For one who is about to come off the stairs, unless that one can wait for its turn.
  MAZELIB_INLINE static bool makes_room_for(const Agent& agent, const Agent& climber) {
    return climber.landing == agent.at.cell && climber.gait == Gait::walking &&
           !walks_with(agent, climber);
  }
  MAZELIB_INLINE static bool walks_with(const Agent& agent, const Agent& other) {
    return agent.gait == Gait::walking && agent.shares_goal_with(other);
  }

  template <class Visit>
  MAZELIB_INLINE void for_each_neighbour(const Agent& agent, std::uint32_t index, double pace,
                                         Visit visit) const {
    const auto reach_to = [&](double radius) {
      const double radii = agent.options.radius + radius;
      return (std::max)(radii * Jostle::nearby, radii + pace);
    };
    for (const AgentGrid::Entry& entry : crowd_.grid.list_near(
             agent.at.point, reach_to(crowd_.largest_radius), bounds_, period_, index)) {
      const Agent& other = crowd_.agents[entry.index];
      if (other.gait == Gait::absent || other.is_leaving) continue;
      const double distance = length(entry.point);
      if (distance > reach_to(other.options.radius)) continue;
      // Two on the very same spot part in a direction that their indices choose.
      visit(other,
            distance > 0 ? entry.point / distance
                         : unit_vector(index + entry.index) * (index < entry.index ? 1 : -1),
            distance);
    }
  }

  [[nodiscard]] bool can_touch(const Agent& agent, const Agent& other, Vec2 offset) const {
    if (other.floor != agent.floor) return other.at.cell == agent.landing;
    return other.at.cell == agent.at.cell || is_clear(ground_.maze, agent.at, offset);
  }

  MAZELIB_INLINE static Vec2 limited(Vec2 vector, double most) {
    return dot(vector, vector) <= most * most ? vector : vector * (most / length(vector));
  }

  CrowdState& crowd_;
  Ground<Level> ground_;
  typename Ground<Level>::Guide field_;
  Pilot<Level> pilot_;
  Box bounds_;
  Vec2 period_;
  double span_; // more than any way within a cell
  bool may_have_changed_ = true;
  double slice_ = 0;
  double per_second_ = 0;
};

} // namespace mazelib::detail
