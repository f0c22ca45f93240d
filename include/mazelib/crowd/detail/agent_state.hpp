// All that a crowd knows of one agent.
#pragma once

#include <mazelib/crowd/agent.hpp>
#include <mazelib/crowd/detail/gateway.hpp>
#include <mazelib/navigate/distances.hpp>

#include <cstdint>

namespace mazelib::detail {

enum class Order : std::uint8_t { none, goal, route, velocity };

// How an agent behaves, and how the others treat it.
enum class Gait : std::uint8_t {
  absent,  // removed, outside the maze, or yet to take its first step
  idle,    // with nowhere to go; it makes way
  arrived, // at its goal, or behind those who are; it makes way
  walking,
  steered,
  fixed
};

inline constexpr std::uint32_t no_route = UINT32_MAX;

// The way out of an agent's cell. It is worked out once for each cell that the agent enters.
struct Lead {
  Cell cell = no_cell;               // that it holds for
  std::uint32_t steps = unreachable; // from there to the goal
  Direction way{max_directions};
  Gateway gateway{};
  Vec2 target{}; // what to head for through the gateway; in the last cell, the goal
};

struct Agent {
  // What its neighbours look at
  Gait gait = Gait::absent;
  bool is_leaving = false; // a pile, through the others, for the nearest cell with room
  Cell floor = 0;
  Cell landing = no_cell; // of the stairs that it stands on
  Position at{};
  AgentOptions options{};
  Vec2 heading{};     // a unit vector while it walks
  double to_go = 0;   // puts those with one goal in order
  double stalled = 0; // how many radii it could have walked while others held it up
  double depth = 0;   // at rest, how many stand between it and a goal
  double caution = 0; // how many radii more it keeps to the right
  Position goal{};    // none while it follows the field

  double distance = 0; // to the point that it heads for
  double pace = 0;     // the longest motion that it may make in this slice of the step
  Vec2 wish{};         // the motion that it wants
  Vec2 drive{};        // the velocity that it wants
  Vec2 velocity{};     // that it had
  double width = 0;    // of a cell; 0 until it has been fitted into the maze
  Lead lead{};

  double cramped = 0;  // how long it has crept about at rest, in radii that it could have walked
  double crushed = 0;  // the same for lying in a pile
  double hindered = 0; // the same for walking against a fixed agent
  double content = 0;  // grows as it struggles near its goal; see `rests_behind`
  Order order = Order::none;
  std::uint32_t generation = 0;            // odd while it is in the crowd
  std::uint32_t route = no_route;          // in the `RouteStore`
  std::uint32_t least_steps = unreachable; // that it has had left of that
  std::uint32_t planned = 0; // the version of the maze that it last searched; 0 for none
  Passage blocked{no_cell};  // where the field leads but it cannot go
  std::uint32_t blocked_steps = 0;
  Cell balked = no_cell; // where a fixed agent last stopped it; from then its routes avoid them

  [[nodiscard]] bool is_present() const { return generation % 2 == 1; }
  // To the goal; on a detour, that lies beyond the route's end.
  [[nodiscard]] MAZELIB_INLINE double steps_left() const {
    return lead.steps + (blocked.cell == no_cell ? 0 : blocked_steps - 1.0);
  }
  [[nodiscard]] double way_left() const { return steps_left() * width + distance; }
  [[nodiscard]] MAZELIB_INLINE bool shares_goal_with(const Agent& other) const {
    const Vec2 gap = goal.point - other.goal.point;
    return goal.cell == other.goal.cell && dot(gap, gap) <= options.radius * other.options.radius;
  }
};

} // namespace mazelib::detail
