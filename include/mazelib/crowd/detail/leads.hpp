// Works out an agent's `Lead` from a field or from its route: the gateway out of its cell, and the
// point beyond that which cuts the next corners.
#pragma once

#include <mazelib/crowd/detail/ground.hpp>
#include <mazelib/crowd/detail/route_store.hpp>

#include <algorithm>
#include <cstdint>

namespace mazelib::detail {

template <class Field>
MAZELIB_INLINE Direction way_of(const Field& field, Cell cell) {
  return field.next_direction(cell).value_or(Lead{}.way);
}

template <Walkable Level>
class Leads {
public:
  Leads(const Level& level, RouteStore& routes) : ground_{level}, routes_(routes) {}

  template <class Field>
  void follow_field(Agent& agent, const Field& field) {
    const auto next = [&](Cell cell) {
      const Direction way = way_of(field, cell);
      return Lead{cell, field.distance(cell), way, gateway(agent, cell, way),
                  ground_.maze.topology().centre(cell)};
    };
    Lead& lead = agent.lead = next(agent.at.cell);
    lead.target = target_after(lead, look_ahead - 1, next);
    if (lead.steps == 0 && agent.options.radius > agent.width / 2)
      lead.target = ground_.freed({lead.cell, lead.target}, agent.options.radius).point;
  }

  // False if the route does not lead on from the agent's cell.
  MAZELIB_INLINE bool follow_route(Agent& agent) {
    if (agent.lead.cell != agent.at.cell) rejoin_route(agent);
    return agent.lead.gateway || agent.lead.steps == 0;
  }

  [[nodiscard]] Lead lead_from(const Agent& agent, std::uint32_t route) const {
    const auto [cell, next, steps] = routes_[route];
    if (steps == 0) {
      const bool is_detour = cell != agent.goal.cell;
      return {.cell = cell,
              .steps = 0,
              .target = is_detour ? ground_.maze.topology().centre(cell) : agent.goal.point};
    }
    Lead lead = lead_to(agent, cell, routes_[next].cell);
    lead.steps = steps;
    return lead;
  }

  [[nodiscard]] Gateway gateway(const Agent& agent, Cell cell, Direction way) const {
    return Gateways{ground_.maze, agent.options.radius}.of(cell, way);
  }

private:
  static constexpr int look_ahead = 3;

  // Where to head from a point before `lead`'s gateway, looking `depth` gateways on.
  // `next(cell)` gives the lead from each further cell.
  template <class Next>
  Vec2 target_after(const Lead& lead, int depth, Next& next) const {
    if (lead.gateway.kind != Gateway::Kind::level) return lead.target;
    const Lead onward = next(ground_.maze.follow(lead.cell, lead.way));
    Vec2 target = depth > 1 ? target_after(onward, depth - 1, next) : onward.target;
    if (const Gateway& door = onward.gateway; door.kind == Gateway::Kind::level) {
      const Vec2 from = between(lead.gateway.left, lead.gateway.right, 0.5) + lead.gateway.jump;
      if (depth == 1) target = between(door.left, door.right, 0.5);
      const double part = door.crossing(from, target);
      target = part < 0 ? door.left : part > 1 ? door.right : target;
    }
    return target - lead.gateway.jump;
  }

  void rejoin_route(Agent& agent) {
    const Cell cell = agent.at.cell;
    agent.lead = {cell};
    if (agent.route == no_route) return;
    // It may have cut a corner, or have been pushed beside its route, which then gains a stop.
    std::uint32_t on = no_route;
    std::uint32_t beside = no_route;
    for_each_near_stop(agent, [&](std::uint32_t stop) {
      if (on == no_route && routes_[stop].cell == cell) on = stop;
    });
    if (on == no_route)
      for_each_near_stop(agent, [&](std::uint32_t stop) {
        if (lead_to(agent, cell, routes_[stop].cell).gateway) beside = stop;
      });
    if (on != no_route || beside != no_route) {
      routes_.drop(agent.route, on != no_route ? on : beside);
      agent.least_steps = (std::min)(agent.least_steps, routes_[agent.route].steps);
      if (on == no_route) routes_.push_front(agent.route, cell);
      std::uint32_t stop = agent.route;
      const auto next = [&](Cell) { return lead_from(agent, stop = routes_[stop].next); };
      agent.lead = lead_from(agent, stop);
      agent.lead.target = target_after(agent.lead, look_ahead - 1, next);
    }
    if (!agent.lead.gateway && agent.lead.steps != 0) agent.planned = 0;
  }

  // Those that it has gained, and a few more. Any further would skip the loops of a given route.
  template <class Visit>
  void for_each_near_stop(const Agent& agent, Visit visit) const {
    const std::uint32_t reached = (std::min)(agent.least_steps, routes_[agent.route].steps);
    for (std::uint32_t stop = agent.route; stop != no_route && routes_[stop].steps + 3 >= reached;
         stop = routes_[stop].next)
      visit(stop);
  }

  [[nodiscard]] Lead lead_to(const Agent& agent, Cell from, Cell to) const {
    Lead lead{.cell = from, .target = ground_.maze.topology().centre(from)};
    for (const Direction way : ground_.maze.passages(from))
      if (!lead.gateway && ground_.maze.follow(from, way) == to)
        lead.gateway = gateway(agent, from, lead.way = way);
    return lead;
  }

  Ground<Level> ground_;
  RouteStore& routes_;
};

} // namespace mazelib::detail
