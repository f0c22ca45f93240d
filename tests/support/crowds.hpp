// Runs a crowd, and keeps the worst that it does.
#pragma once

#include "support/wall_oracle.hpp"

#include <mazelib/crowd/crowd.hpp>

namespace support {

// Crowds on every shape, with seams, floors and holes.
inline std::vector<AnyGrid> crowd_grids() {
  Mask ring{6, 6};
  for (int place = 0; place < 36; ++place)
    ring.set(place % 6, place / 6, place % 6 / 2 != 1 || place / 12 != 1);
  return {{GridShape::rect, 5, 5},
          {GridShape::hex, 5, 5},
          {GridShape::pointy_hex, 4, 4, {.wrap = Wrap::xy}},
          {GridShape::triangle, 6, 4, {.wrap = Wrap::x}},
          {GridShape::polar, 1, 4},
          {GridShape::polar, 6, 2},
          {GridShape::rect, 4, 5, {.wrap = Wrap::xy}},
          {GridShape::rect, 6, 6, {.mask = ring}},
          {GridShape::rect, 3, 3, {.floors = 3}},
          {GridShape::hex, 4, 4, {.wrap = Wrap::y, .floors = 2}}};
}

template <class T>
Position random_spot(const Maze<T>& maze, Cell cell, Random& random, double radius = 0.15) {
  return slide(maze, position_of(maze.topology(), cell),
               Vec2{signed_unit(random), signed_unit(random)} * 0.4, {.radius = radius});
}

// Between the nearest copies; 1e9 on different floors.
inline double distance_between(const AnyGrid& grid, const std::vector<Copy>& copies, Position a,
                               Position b) {
  double least = 1e9;
  if (floor_of(grid, a.cell) == floor_of(grid, b.cell))
    for (const Copy& copy : copies)
      least = std::min(least, length(a.point + copy.offset - b.point));
  return least;
}

inline bool is_at_rest(const Crowd& crowd) {
  return std::all_of(crowd.begin(), crowd.end(),
                     [&](AgentId id) { return crowd.arrived(id) && crowd.velocity(id) == Vec2{}; });
}

// Advances until `is_done()`, or for a minute. False if that was not enough.
template <class Step, class IsDone>
bool run_until(Step step, IsDone is_done, double seconds = 1 / 30.0) {
  for (int count = 0; count * seconds < 60; ++count) {
    step(seconds);
    if (is_done()) return true;
  }
  return false;
}

struct CrowdRecord {
  explicit CrowdRecord(const Maze<AnyGrid>& maze)
      : grid(maze.topology()), copies(copies_of(grid, 1)) {
    for (Cell floor = 0; floor < floor_count(grid); ++floor)
      walls.push_back(pieces_of(maze, floor, 1));
  }

  // Each call looks at one agent in four.
  void note(const Crowd& crowd) {
    ++calls;
    for (const AgentId id : crowd) {
      if ((id.index + calls) % 4 != 0) continue;
      const Position at = crowd.position(id);
      const double radius = crowd.options(id).radius;
      in_wall = std::max(in_wall, radius - clearance(walls[floor_of(grid, at.cell)], at.point));
      for (const AgentId other : crowd)
        if (other != id)
          overlap =
              std::max(overlap, 1 - distance_between(grid, copies, at, crowd.position(other)) /
                                        (radius + crowd.options(other).radius));
    }
  }

  AnyGrid grid;
  std::vector<Copy> copies;
  std::vector<std::vector<Piece>> walls;
  unsigned calls = 0;
  double in_wall = 0; // in world units
  double overlap = 0; // as a share of the two radii
};

} // namespace support
