// One agent's move among its neighbours. Nobody walks further into another than a small `give`, so
// no pressure builds up in a queue. Who has the right of way gets more of it than the other, who is
// then too close, and steps back. Those who meet head on keep to their right, and so do those near
// them, which forms lanes. If they still hold each other up, the give grows until they squeeze
// past.
#pragma once

#include <mazelib/crowd/detail/agent_state.hpp>

#include <algorithm>

namespace mazelib::detail {

class Jostle {
public:
  // Neighbours this near, as a share of the two radii, count as touching.
  static constexpr double nearby = 1.3;

  Jostle(const Agent& agent, Vec2 motion)
      : agent_(agent), wish_(motion), motion_(motion), caution_(agent.caution) {}

  // The overlap that one with the right of way allows, as a share of the two radii.
  MAZELIB_INLINE static double give_after(double stalled) {
    return right_of_way + 0.005 * (std::max)(stalled - patience, 0.0);
  }

  // `toward` is the unit vector to the other.
  MAZELIB_INLINE void meet(const Agent& other, Vec2 toward, double distance) {
    const Manners manners = manners_to(other, toward);
    const double radii = agent_.options.radius + other.options.radius;
    const double gap = distance - radii * (1 - manners.give);
    // Making way for one who does not do the same is a motion like any other, which must not go
    // into a third. Otherwise it would add up along a queue, and crush those at its end.
    const double polite = manners.role == Role::leader || manners.role == Role::crossing
                              ? (std::max)(gap, -radii * right_of_way)
                              : 0;
    if (gap < -radii * dead_zone) {
      stiffness_ += manners.yield;
      if (distance < radii * pile && &other < &agent_ &&
          (std::max)(agent_.gait, other.gait) <= Gait::arrived)
        is_crushed_ = true;
      push_ = push_ + toward * ((gap - polite) * manners.yield);
      polite_ = polite_ + toward * (polite * manners.yield);
    }
    if (wish_ == Vec2{}) return;

    resting_ += other.gait == Gait::arrived;
    const bool both_walk = agent_.gait == Gait::walking && other.gait == Gait::walking;
    if (both_walk) caution_ = (std::max)(caution_, other.caution - 2);
    const double room = (std::max)(gap, 0.0);
    if (count_ < most_limits)
      limits_[count_++] = {toward.x, toward.y, (std::max)(gap + radii * leeway, 0.0)};
    if (dot(wish_, toward) > room) {
      if (manners.role == Role::oncoming) caution_ = full_caution;
      (manners.role == Role::leader ? is_queued_ : is_blocked_) = true;
      meets_fixed_ = meets_fixed_ || other.gait == Gait::fixed;
    }
    const double excess = dot(motion_, toward) - room;
    if (excess <= 0) return;
    // It goes round by the side that it is on, unless it keeps to the right.
    const bool by_left = cross(wish_, toward) > 0 && !(both_walk && caution_ > 0);
    const Vec2 aside = by_left ? left_of(toward) : -left_of(toward);
    motion_ = motion_ + (aside * manners.swerve - toward) * excess;
  }

  [[nodiscard]] MAZELIB_INLINE Vec2 motion() const {
    // Going round one may lead into another.
    double share = 1;
    for (unsigned place = 0; place < count_; ++place) {
      const Limit& limit = limits_[place];
      const double inward = dot(motion_ + polite_, {limit.x, limit.y});
      if (inward * share > limit.room) share = limit.room / inward;
    }
    // Many pushes at once would overshoot.
    const Vec2 relief = push_ / (std::max)(stiffness_ / 2, 1.0);
    return (motion_ + polite_) * share + relief;
  }

  // Whether someone is in its way, and it is not just waiting for its turn.
  [[nodiscard]] bool is_held_up() const {
    return is_blocked_ && (!is_queued_ || caution_ == full_caution);
  }
  [[nodiscard]] bool meets_fixed() const { return meets_fixed_; }
  // Whether it rests in a pile. Of two, only the later one does.
  [[nodiscard]] bool is_crushed() const { return is_crushed_; }
  // How many who have arrived it walks against.
  [[nodiscard]] unsigned resting_count() const { return resting_; }
  [[nodiscard]] bool is_in_throng() const { return count_ >= 3 && resting_ >= 2; }
  [[nodiscard]] double caution() const { return caution_; }

private:
  static constexpr double dead_zone = 0.01; // lets a crowd come to a full stop
  static constexpr double pile = 0.7;       // two at rest who are nearer lie in one
  static constexpr double right_of_way = 0.12;
  static constexpr double leeway = 0.03; // more that it allows on its way round another, or at rest
  static constexpr double patience = 10; // in radii, as `Agent::stalled` is
  static constexpr double full_caution = 40; // the same
  static constexpr unsigned most_limits = 12;

  enum class Role : std::uint8_t {
    obstacle,
    leader,   // goes the same way, and has the right of way
    crossing, // has it, but goes another
    oncoming
  };
  struct Manners {
    double give = 0;    // the overlap that it allows, as a share of the two radii
    double yield = 0.5; // the share of any more that it steps back by
    double swerve = 0;  // the share of a blocked motion that it spends on going round
    Role role = Role::obstacle;
  };
  struct Limit {
    double x, y, room;
  };

  [[nodiscard]] MAZELIB_INLINE Manners manners_to(const Agent& other, Vec2 toward) const {
    const bool walks = agent_.gait == Gait::walking;
    if (other.gait == Gait::fixed) return {.yield = 1, .swerve = walks ? 1.0 : 0.0};
    if (agent_.gait == Gait::steered && other.gait != Gait::steered)
      return {.give = right_of_way, .yield = 0};
    // A group with too little room puts up with that in the end, or it would creep for ever.
    if (!walks && other.gait <= Gait::arrived)
      return {.give = leeway + 0.001 * (std::max)(agent_.cramped - 30, 0.0)};
    if (!walks) return {};

    const bool is_fellow = agent_.shares_goal_with(other);
    const bool is_ahead = other.to_go < agent_.to_go;
    if (other.gait == Gait::arrived && is_fellow && is_ahead) return {.swerve = 0.3};
    const double give = give_after(agent_.stalled);
    if (other.gait == Gait::steered) return {.give = give - right_of_way, .swerve = 1};
    if (other.gait != Gait::walking || other.floor != agent_.floor)
      return {.give = give, .swerve = 1};

    if (!is_fellow && dot(agent_.heading, other.heading) < -0.3)
      return {
          .give = (std::max)(give, give_after(other.stalled)), .swerve = 1, .role = Role::oncoming};
    const bool leads = is_fellow ? is_ahead : dot(toward, agent_.heading + other.heading) > 0;
    if (leads && !is_fellow && dot(agent_.heading, other.heading) < 0.7)
      return {.give = give - right_of_way, .swerve = 0.3, .role = Role::crossing};
    if (leads) return {.swerve = 0.3, .role = Role::leader};
    return {.give = give, .swerve = 0.3};
  }

  const Agent& agent_;
  Vec2 wish_;
  Vec2 motion_;
  Vec2 push_;
  Vec2 polite_;
  double caution_;
  double stiffness_ = 0;
  bool is_crushed_ = false;
  bool meets_fixed_ = false;
  bool is_blocked_ = false;
  bool is_queued_ = false;
  unsigned count_ = 0;
  unsigned resting_ = 0;
  Limit limits_[most_limits];
};

} // namespace mazelib::detail
