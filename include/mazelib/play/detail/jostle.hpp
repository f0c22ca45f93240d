// One agent's move among its neighbours. Nobody walks further into another than a small `give`, so
// no pressure builds up in a queue. Who has the right of way gets more of it than the other, who is
// then too close, and steps back. Those who meet head on turn to their right, and if they still
// hold each other up the give grows until they can squeeze past.
#pragma once

#include <mazelib/play/detail/agent_state.hpp>

#include <algorithm>

namespace mazelib::detail {

template <class = void>
class Jostle {
public:
  // Neighbours this near, as a share of the two radii, count as touching.
  static constexpr double nearby = 1.3;

  bool is_opposed = false; // by one that comes the other way
  bool is_held_up = false; // by one that it may have to squeeze past
  double squeeze = 0;      // the deepest overlap beyond the give, as a share of the two radii

  Jostle(const Agent& agent, Vec2 motion) : agent_(agent), wish_(motion), motion_(motion) {}

  static bool share_a_goal(const Agent& a, const Agent& b) {
    const Vec2 gap = a.goal.point - b.goal.point;
    return a.goal.cell == b.goal.cell && dot(gap, gap) <= a.options.radius * b.options.radius;
  }

  // `toward` is the unit vector to the other.
  MAZELIB_INLINE void meet(const Agent& other, Vec2 toward, double distance) {
    const Manners manners = manners_to(other, toward);
    const double radii = agent_.options.radius + other.options.radius;
    const double gap = distance - radii * (1 - manners.give);
    if (gap < -radii * dead_zone) {
      push_ = push_ + toward * (gap * manners.yield);
      squeeze = (std::max)(squeeze, -gap / radii);
    }
    if (agent_.gait != Gait::walking && agent_.gait != Gait::steered) return;

    const double room = (std::max)(gap, 0.0);
    if (count_ < most_limits) limits_[count_++] = {toward.x, toward.y, room + radii * dead_zone};
    if (dot(wish_, toward) > room) {
      is_opposed = is_opposed || manners.is_oncoming;
      is_held_up = is_held_up || manners.may_squeeze;
    }
    const double excess = dot(motion_, toward) - room;
    if (excess <= 0) return;
    // It goes round the side that it is on already, or if in doubt by its right.
    const bool by_left = cross(agent_.heading, toward) > (manners.is_oncoming ? 0.5 : 0);
    const Vec2 aside = by_left ? left_of(toward) : -left_of(toward);
    motion_ = motion_ + (aside * manners.swerve - toward) * excess;
  }

  [[nodiscard]] MAZELIB_INLINE Vec2 motion() const {
    // Going round one may lead into another.
    double share = 1;
    for (unsigned place = 0; place < count_; ++place) {
      const Limit& limit = limits_[place];
      const double inward = dot(motion_, {limit.x, limit.y});
      if (inward * share > limit.room) share = limit.room / inward;
    }
    return motion_ * share + push_;
  }

private:
  static constexpr double dead_zone = 0.01; // lets a crowd come to a full stop
  static constexpr double right_of_way = 0.12;
  static constexpr double patience = 8; // in radii not walked
  static constexpr unsigned most_limits = 12;

  struct Manners {
    double give = 0;    // the overlap that it allows, as a share of the two radii
    double yield = 0.5; // the share of any more that it steps back by
    double swerve = 0;  // the share of a blocked motion that it spends on going round
    bool is_oncoming = false;
    bool may_squeeze = false;
  };
  struct Limit {
    double x, y, room;
  };

  [[nodiscard]] MAZELIB_INLINE Manners manners_to(const Agent& other, Vec2 toward) const {
    const bool walks = agent_.gait == Gait::walking;
    if (other.gait == Gait::fixed) return {.yield = 1, .swerve = walks ? 0.7 : 0};
    if (agent_.gait == Gait::steered)
      return other.gait == Gait::steered ? Manners{} : Manners{.give = right_of_way, .yield = 0};
    if (!walks) return {};

    const double impatience =
        0.02 * (std::max)((std::max)(agent_.stalled, other.stalled) - patience, 0.0);
    const bool is_ahead = other.to_go < agent_.to_go;
    const bool is_fellow = share_a_goal(agent_, other);
    if (other.gait == Gait::steered)
      return {.give = impatience, .swerve = 0.7, .may_squeeze = true};
    if (other.gait == Gait::arrived && is_fellow && is_ahead)
      return {.swerve = 0.3, .may_squeeze = true};
    if (other.gait != Gait::walking)
      return {.give = right_of_way + impatience, .swerve = 0.7, .may_squeeze = true};
    if (is_fellow) return {.give = is_ahead ? 0 : right_of_way, .swerve = 0.3};

    const double alike = dot(agent_.heading, other.heading);
    if (alike < -0.3)
      return {.give = right_of_way + impatience,
              .swerve = 0.7,
              .is_oncoming = true,
              .may_squeeze = true};
    const double give = dot(toward, agent_.heading + other.heading) > 0 ? 0 : right_of_way;
    if (alike > 0.7) return {.give = give, .swerve = 0.3};
    return {.give = give + impatience, .swerve = 0.3, .may_squeeze = true};
  }

  const Agent& agent_;
  Vec2 wish_;
  Vec2 motion_;
  Vec2 push_;
  Limit limits_[most_limits];
  unsigned count_ = 0;
};

} // namespace mazelib::detail
