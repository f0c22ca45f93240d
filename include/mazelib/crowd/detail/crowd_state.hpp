// All that a crowd keeps from step to step.
#pragma once

#include <mazelib/crowd/detail/agent_grid.hpp>
#include <mazelib/crowd/detail/route_store.hpp>
#include <mazelib/crowd/detail/surroundings.hpp>

#include <cstdint>

namespace mazelib::detail {

struct CrowdState {
  Buffer<Agent> agents;
  Buffer<Surroundings> surroundings;
  AgentGrid grid;
  RouteStore routes;
  LevelWatch watch;
  std::uint32_t stepped = 0; // the watch's version in the last step
  std::uint32_t room = 0;    // for this many agents
  double largest_radius = 0;

  template <Planar T>
  void adopt(const T& topology) {
    require_unwoven(topology, "Crowd");
    if (watch.is_another(topology))
      for (Agent& agent : agents) agent.width = 0;
  }

  // Calls `visit(index, offset)` for each agent on the centre's floor that is within `reach`.
  template <Planar T, class Visit>
  void for_each_near(const T& topology, Position centre, double reach, Visit visit) const {
    require_unwoven(topology, "Crowd");
    if (!is_cell(topology, centre.cell) || !(reach >= 0)) return;
    const Cell floor = floor_of(topology, centre.cell);
    grid.for_each_near(centre.point, reach, topology.bounds(), period_of(topology),
                       [&](std::uint32_t index, Vec2 offset) {
                         const Cell cell = agents[index].at.cell;
                         if (is_cell(topology, cell) && floor_of(topology, cell) == floor)
                           visit(index, offset);
                       });
  }
};

} // namespace mazelib::detail
