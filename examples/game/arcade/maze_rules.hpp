// Rules that the games in a maze share.
#pragma once

#include "../levels.hpp"

#include <array>

namespace game::arcade {

// The time of what has not happened yet.
inline constexpr Millis long_ago = -100'000;

// No wall stands in it, and none of its neighbours is a corridor.
inline bool is_mid_room(const Maze<AnyGrid>& maze, Cell cell) {
  for (const Side& side : maze.topology().sides(cell))
    if (maze.passages(maze.follow(cell, side.direction)).size() < 3) return false;
  return true;
}

// The latest explosions, which are for the eye alone.
class Blasts {
public:
  struct Blast {
    Vec2 point;
    double radius = 0;
    Millis time = long_ago;
  };

  void add(const Blast& blast) { latest_[count_++ % latest_.size()] = blast; }
  [[nodiscard]] std::span<const Blast> latest() const { return latest_; }

private:
  std::array<Blast, 48> latest_;
  std::size_t count_ = 0;
};

} // namespace game::arcade
