// The values that go in and out of a `Crowd`.
#pragma once

#include <mazelib/geometry/ray_cast.hpp>
#include <mazelib/geometry/slide.hpp>

#include <cstdint>
#include <string>

namespace mazelib {

/// Names an agent of a `Crowd` until it is removed, and nobody after that. `AgentId{}` is nobody.
struct AgentId {
  /// A place for your own data, below `Crowd::index_count()`. A later agent may get the same.
  std::uint32_t index = 0;
  /// Tells apart the agents that have had this index.
  std::uint32_t generation = 0;

  /// False for `AgentId{}`.
  constexpr explicit operator bool() const { return generation != 0; }

  friend constexpr bool operator==(AgentId, AgentId) = default;
};

/// An agent's body.
struct AgentOptions {
  /// In world units, and at most two cells. For thick walls, add half their thickness.
  double radius = 0.15;
  /// In world units a second. At 0 it is an obstacle that nothing moves.
  double speed = 3;

  /// An error unless the radius is positive, the speed is not negative, and both are finite.
  Validity validate() const {
    if (!(speed >= 0 && speed < unlimited))
      return Error{"the speed is " + std::to_string(speed) + ", but must be finite and at least 0"};
    return SlideOptions{.radius = radius}.validate();
  }

  friend constexpr bool operator==(AgentOptions, AgentOptions) = default;
};

/// Where a shot ends. `position` and `distance` always hold, `normal` after any hit, and the rest
/// of a `RayHit` after one on a wall.
struct ShotEnd : RayHit {
  /// Whether a wall or an agent stopped it.
  bool hit = false;
  /// The agent that did; nobody for a wall.
  AgentId agent;
};

} // namespace mazelib
