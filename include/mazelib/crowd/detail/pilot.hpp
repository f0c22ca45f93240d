// Finds an agent's way: along the field, along its own route, or on a detour where the field leads
// into a wall, a gap that is too narrow or a fixed agent. A detour ends at the first cell that is
// nearer the goal than the one where it began, so there is always progress.
#pragma once

#include <mazelib/crowd/detail/crowd_state.hpp>
#include <mazelib/crowd/detail/leads.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>

namespace mazelib::detail {

template <Walkable Level>
class Pilot {
public:
  Pilot(const Level& level, CrowdState& crowd)
      : ground_{level}, leads_(level, crowd.routes), crowd_(crowd), routes_(crowd.routes),
        watch_(crowd.watch) {}

  // Finds a route to the agent's goal. Few meet a gap that is too narrow, so it first ignores them.
  void plan(Agent& agent) {
    const auto& topology = ground_.maze.topology();
    const Cell goal = agent.goal.cell;
    const auto is_end = [goal](Cell cell) { return cell == goal; };
    const auto least = [&](Cell cell) {
      return std::uint64_t{Ground<Level>::least_price} * min_steps(topology, cell, goal);
    };
    begin_search(agent);
    if (!is_cell(topology, goal) || !is_cell(topology, agent.at.cell))
      return routes_.drop(agent.route);
    if (agent.balked != no_cell) return find_fitting(agent, is_end, least);
    routes_.find(agent.route, ground_.maze, agent.at.cell, ground_.prices(), is_end, least);
    if constexpr (std::same_as<decltype(ground_.prices()), UnitCost>)
      routes_.straighten(agent.route, ground_.maze);
    for (std::uint32_t stop = agent.route; stop != no_route; stop = routes_[stop].next)
      if (routes_[stop].steps > 0 && !leads_.lead_from(agent, stop).gateway)
        return find_fitting(agent, is_end, least);
  }

  // Brings an agent's lead up to date.
  template <class Field>
  MAZELIB_INLINE void guide(Agent& agent, std::uint32_t index, const Field& field) {
    if (agent.is_leaving)
      leads_.follow_route(agent);
    else if (agent.order == Order::none)
      guide_by_field(agent, index, field);
    else
      guide_by_route(agent, index);
  }

  // Replaces its route with one to the nearest cell that has room, and tells whether there is one.
  bool find_room(Agent& agent, std::uint32_t index) {
    if (!routes_.may_search(index)) return false;
    const auto is_end = [&](Cell cell) {
      return has_room(agent, position_of(ground_.maze.topology(), cell));
    };
    resume(agent);
    find_fitting(agent, is_end, [](Cell) { return 0U; });
    agent.is_leaving = agent.route != no_route;
    if (agent.is_leaving) agent.stalled = 0;
    return agent.is_leaving;
  }
  [[nodiscard]] bool has_room(const Agent& agent, Position at) const {
    return !is_any_near(at, agent.options.radius, [&](const Agent& other, Vec2 offset) {
      return !other.is_leaving &&
             length(offset) < 0.9 * (agent.options.radius + other.options.radius);
    });
  }
  // Forgets its route, so that it finds the way for its order afresh.
  void resume(Agent& agent) {
    routes_.drop(agent.route);
    agent.is_leaving = false;
    agent.blocked.cell = agent.lead.cell = no_cell;
    agent.least_steps = unreachable;
    agent.planned = 0;
  }

  // Has an agent that a fixed one holds up look for a way round, once in each cell.
  void balk(Agent& agent) {
    if (agent.gait != Gait::walking || agent.balked == agent.at.cell || !agent.lead.gateway) return;
    agent.balked = agent.at.cell;
    agent.stalled = agent.planned = 0;
    if (agent.order == Order::route) agent.order = Order::goal;
    if (agent.order == Order::none && agent.blocked.cell == no_cell) begin_detour(agent);
  }

  // Whether an agent's way depends on walls that are not near it.
  static bool watches(const Agent& agent) {
    return agent.order == Order::goal || agent.order == Order::route ||
           agent.blocked.cell != no_cell;
  }

private:
  // Not a block, since there may be room beside it.
  static constexpr std::uint32_t obstacle_price = UINT32_MAX / 2;

  MAZELIB_INLINE void guide_by_route(Agent& agent, std::uint32_t index) {
    // A route that was given is kept for as long as it can be walked.
    const bool is_lost = !leads_.follow_route(agent);
    if (agent.planned != watch_.version() && (is_lost || agent.order == Order::goal) &&
        routes_.may_search(index)) {
      plan(agent);
      leads_.follow_route(agent);
    }
  }

  template <class Field>
  MAZELIB_INLINE void guide_by_field(Agent& agent, std::uint32_t index, const Field& field) {
    if (agent.blocked.cell != no_cell && keep_to_detour(agent, index, field)) return;
    const Cell cell = agent.at.cell;
    const std::uint32_t steps = field.distance(cell);
    const Direction way = way_of(field, cell);
    if (agent.lead.cell == cell) {
      if (agent.lead.steps == steps && agent.lead.way == way) return;
      if (agent.gait == Gait::arrived) agent.stalled = agent.content = 0; // the goal has moved
    }
    leads_.follow_field(agent, field);
    if (!agent.lead.gateway && steps != 0 && steps != unreachable) begin_detour(agent);
  }

  static void begin_detour(Agent& agent) {
    agent.blocked = {agent.lead.cell, agent.lead.way};
    agent.blocked_steps = agent.lead.steps;
    agent.planned = 0;
  }

  // False once the detour is over, or no longer needed.
  template <class Field>
  bool keep_to_detour(Agent& agent, std::uint32_t index, const Field& field) {
    const auto [cell, way] = agent.blocked;
    const std::uint32_t steps = field.distance(cell);
    // The next two cells may still be on this side of a fixed agent.
    const std::uint32_t beyond = agent.balked == no_cell ? steps : (std::max)(steps, 3U) - 2;
    const auto is_end = [&](Cell other) { return field.distance(other) < beyond; };
    const bool is_lost = !leads_.follow_route(agent);
    const bool is_stale =
        agent.planned != watch_.version() || (is_lost && agent.blocked_steps != steps);
    if (way_of(field, cell) != way || is_end(agent.at.cell) || agent.lead.steps == 0 ||
        (is_stale && agent.balked == no_cell && leads_.gateway(agent, cell, way))) {
      resume(agent);
      agent.balked = no_cell;
      return false;
    }
    if (is_stale && routes_.may_search(index)) {
      begin_search(agent);
      agent.blocked_steps = steps;
      find_fitting(agent, is_end, [](Cell) { return 0U; });
      leads_.follow_route(agent);
    }
    return true;
  }

  void begin_search(Agent& agent) const {
    agent.planned = watch_.version();
    agent.least_steps = unreachable;
    agent.lead.cell = no_cell;
  }

  template <class IsEnd, class Least>
  void find_fitting(Agent& agent, IsEnd is_end, Least least) {
    const auto prices = ground_.prices();
    const auto cost = [&](Passage passage, Cell next) -> Cost {
      const Gateway door = leads_.gateway(agent, passage.cell, passage.direction);
      const Cost price = door ? prices(passage, next) : Cost{};
      if (!price || agent.balked == no_cell) return price;
      const Vec2 to = ground_.maze.topology().centre(next) - door.jump;
      return meets_fixed(agent, passage.cell, to) ? (std::max)(*price, obstacle_price) : *price;
    };
    routes_.find(agent.route, ground_.maze, agent.at.cell, cost, is_end, least);
  }

  // Whether the agent would walk into a fixed one on its way straight from a cell to a point.
  [[nodiscard]] bool meets_fixed(const Agent& agent, Cell cell, Vec2 to) const {
    const Position from =
        cell == agent.at.cell ? agent.at : position_of(ground_.maze.topology(), cell);
    const Curve line{{}, to - from.point};
    const double radius = agent.options.radius;
    return is_any_near(from, length(line.to) + radius, [&](const Agent& other, Vec2 offset) {
      const double least = (std::min)(radius + other.options.radius, 0.85 * length(offset));
      return other.options.speed == 0 && length(offset - closest_point(line, offset)) < least;
    });
  }

  // Whether `test(agent, offset)` holds for one of those whose edges may be within `reach`.
  template <class Test>
  [[nodiscard]] bool is_any_near(Position centre, double reach, Test test) const {
    bool is_found = false;
    crowd_.for_each_near(ground_.maze.topology(), centre, reach + crowd_.largest_radius,
                         [&](std::uint32_t index, Vec2 offset) {
                           is_found = is_found || test(crowd_.agents[index], offset);
                         });
    return is_found;
  }

  Ground<Level> ground_;
  Leads<Level> leads_;
  const CrowdState& crowd_;
  RouteStore& routes_;
  const LevelWatch& watch_;
};

} // namespace mazelib::detail
