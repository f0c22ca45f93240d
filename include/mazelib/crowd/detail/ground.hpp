// What a crowd needs of the level that it walks on. terrain/ adds the same for a `Terrain`.
#pragma once

#include <mazelib/geometry/ray_cast.hpp>
#include <mazelib/geometry/slide.hpp>
#include <mazelib/navigate/flow_field.hpp>

#include <cstdint>
#include <span>

namespace mazelib::detail {

template <class Level>
struct Ground;

template <class Level>
concept Walkable = requires { typename Ground<Level>::Field; };

template <Planar T>
struct Ground<Maze<T>> {
  using Field = FlowField;
  using Route = std::span<const Cell>;

  const Maze<T>& maze;

  // Something with the `distance` and `next_direction` of a `FlowField`.
  using Guide = const FlowField&;
  static Route cells_of(Route route) { return route; }

  // A `CostFunction`, and the least that it gives.
  static UnitCost prices() { return {}; }
  static constexpr std::uint32_t least_price = 1;

  // Where a line of sight or of fire begins to count.
  static Position muzzle(Position from, Vec2 /*line*/) { return from; }
  [[nodiscard]] auto first_wall(Position from, Vec2 way, double reach) const {
    return cast_ray(maze, from, way, reach);
  }
  // The nearest place that is clear of the walls.
  [[nodiscard]] Position freed(Position at, double radius) const {
    return slide(maze, at, {}, {.radius = radius});
  }
};

} // namespace mazelib::detail
