// A route of cells pulled into straight lines, for things that move freely. A line of n cells costs
// n log n.
#pragma once

#include <mazelib/geometry/detail/sweep.hpp>
#include <mazelib/geometry/slide.hpp>
#include <mazelib/navigate/detail/taut.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace mazelib {

/// A place where a smoothed route turns.
struct Waypoint {
  Position position;
  /// The straight motion that leads here from the waypoint before, across a seam too. It is 0 for
  /// the first, and where stairs lead here.
  Vec2 motion;

  friend constexpr bool operator==(Waypoint, Waypoint) = default;
};

namespace detail {

// A step of a route.
struct RouteStep {
  Vec2 motion;
  Vec2 doorway;        // the middle of the side that it crosses, or else where it starts
  bool is_cut = false; // by stairs or a seam
  std::uint32_t price = 0;
  double total = 0; // of the route so far, in lengths times prices
};

// By the cheapest passage between two cells; its price is 0 if there is none.
template <Planar T, CostFunction F>
RouteStep step_between(const Maze<T>& maze, Cell from, Cell to, F& cost) {
  const T& topology = maze.topology();
  RouteStep best;
  for (const Direction way : maze.passages(from)) {
    if (maze.follow(from, way) != to) continue;
    RouteStep move{topology.centre(to) - topology.centre(from), topology.centre(from),
                   floor_of(topology, from) != floor_of(topology, to),
                   price_of(cost, {from, way}, to)};
    for (const Side& side : topology.sides(from))
      if (side.direction == way) {
        const Vec2 jump = seam_jump(topology, side, across(topology, from, way).side());
        move.motion = move.motion - jump;
        move.doorway = curve_of(topology, side).at(0.5);
        move.is_cut = jump != Vec2{};
      }
    if (move.price > 0 &&
        (best.price == 0 || move.price < best.price || (move.price == best.price && best.is_cut)))
      best = move;
  }
  return best;
}

} // namespace detail

/// The route as straight lines that a circle of this radius can walk, wherever it fits the route's
/// own passages. A line passes no door that `cost` shuts, and is never dearer than the steps that
/// it replaces. Both ends of stairs and of a seam's passage stay. It is empty unless each cell
/// leads to the next. A radius that is not positive and finite goes through the failure point.
template <Planar T, CostFunction F = UnitCost>
[[nodiscard]] detail::Later<std::vector<Waypoint>, T>
smooth_route(const Maze<T>& maze, std::span<const Cell> route,
             double radius = SlideOptions{}.radius, F&& cost = {}) {
  SlideOptions{.radius = radius}.validate().or_fail();
  const T& topology = maze.topology();
  detail::require_unwoven(topology, "smooth_route");
  detail::Later<std::vector<Waypoint>, T> points;
  if (route.empty() || !is_cell(topology, route[0])) return points;
  detail::Buffer<detail::RouteStep> steps(route.size()); // each into the cell at its place
  for (std::size_t place = 1; place < route.size(); ++place) {
    detail::RouteStep& move = steps[place];
    move = detail::step_between(maze, route[place - 1], route[place], cost);
    if (move.price == 0) return points;
    move.total = steps[place - 1].total + length(move.motion) * move.price;
  }

  const auto line = [&](std::size_t from, std::size_t to) {
    return Vec2{topology.centre(route[to]) - topology.centre(route[from])};
  };
  const auto can_join = [&](std::size_t from, std::size_t to) {
    const double price = length(line(from, to)) *
                         detail::Sweep{maze, radius, cost}.dearest_step(route[from], route[to]);
    return price > 0 && price <= (steps[to].total - steps[from].total) * (1 + 1e-9);
  };
  const auto add = [&](std::size_t place, Vec2 motion) {
    points.push_back({position_of(topology, route[place]), motion});
  };
  // Between rings, the line from centre to centre may pass too near the end of a wall.
  const auto add_step = [&](std::size_t to) {
    const detail::RouteStep& move = steps[to];
    const Vec2 to_door = move.doorway - topology.centre(route[to - 1]);
    if (detail::abs(cross(to_door, move.motion)) < detail::touching ||
        detail::Sweep{maze, radius, cost}.dearest_step(route[to - 1], route[to]) > 0)
      return add(to, move.motion);
    points.push_back({{route[to - 1], move.doorway}, to_door});
    add(to, move.motion - to_door);
  };

  detail::Buffer<std::size_t> kept;
  for (std::size_t first = 0, end = 1; first < route.size(); first = end++) {
    while (end < route.size() && !steps[end].is_cut) ++end;
    detail::pull_taut(
        end - first, [&](std::size_t a, std::size_t b) { return can_join(first + a, first + b); },
        kept);
    add(first, steps[first].motion);
    for (std::size_t place = 1; place < kept.size(); ++place) {
      const std::size_t from = first + kept[place - 1];
      const std::size_t to = first + kept[place];
      to == from + 1 ? add_step(to) : add(to, line(from, to));
    }
  }
  return points;
}

} // namespace mazelib
