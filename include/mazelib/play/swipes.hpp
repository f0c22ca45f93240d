// Finds swipes in the motion of a finger or a mouse. Lengths are in the caller's own units.
#pragma once

#include <mazelib/core/vec2.hpp>

#include <optional>

namespace mazelib {

/// One straight stroke is one swipe, however long, and is reported while it is still under way.
/// A drag that turns a corner gives a new swipe, so a player can steer without lifting a finger.
class Swipes {
public:
  /// The pointer goes down.
  void begin(Vec2 at) {
    anchor_ = at;
    last_ = {};
  }

  /// The pointer moves. Once it has gone `reach`, this gives the swipe as a unit vector.
  std::optional<Vec2> move(Vec2 at, double reach) {
    if (!anchor_) return {};
    const double gone = length(at - *anchor_);
    if (gone < reach || !(gone > 0 && gone < 1e300)) return {};
    const Vec2 way = (at - *anchor_) / gone;
    anchor_ = at;
    // About 50 degrees: less than the turn between two sides of a hexagon.
    if (dot(way, last_) > 0.65) return {};
    return last_ = way;
  }

  /// The pointer comes up. A flick of half the reach counts, unless the drag has swiped already.
  std::optional<Vec2> end(Vec2 at, double reach) {
    const std::optional<Vec2> swipe = move(at, last_ == Vec2{} ? reach / 2 : reach);
    anchor_.reset();
    return swipe;
  }

private:
  std::optional<Vec2> anchor_;
  Vec2 last_;
};

} // namespace mazelib
