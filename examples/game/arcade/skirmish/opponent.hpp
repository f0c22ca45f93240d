// The opponent. Each tick it scores three actions and takes the best, by the orders and with the
// sight that a player has.
#pragma once

#include "battle.hpp"

#include <algorithm>

namespace game::skirmish {

class Opponent {
public:
  // It plays red. With each level from 1 it is quicker, and from 5 on it begins with more gold.
  Opponent(Battle& battle, int level)
      : grace(70'000 - 5000 * std::min(level, 5)), battle_(battle),
        tick_(7000 - 1300 * std::min(level, 5)), squad_(2 + std::min(level, 5)) {
    battle.grant(red, 15 * std::max(0, level - 4));
  }

  // Call it after each of the battle's steps.
  void play() {
    if (battle_.now() < next_tick_) return;
    next_tick_ += tick_;
    if (battle_.count(red, Task::gather) < 2) battle_.gather(red);

    // An action that it cannot yet afford may be the best, and then it saves.
    const double full = (army_.units + 1.0) / (army_.most_units() + 1);
    const int guards = battle_.count(red, Task::guard);
    const Cell site = find_site();
    const double build = site == no_cell || army_.bases == most_bases ? 0 : full;
    const double make = full < 1 ? 0.75 : 0;
    const double attack = battle_.now() >= grace && (guards >= squad_ || full >= 1) ? guards : 0;

    if (attack > std::max(build, make))
      send_squad();
    else if (build > make)
      battle_.buy_base(red, site);
    else
      battle_.buy_unit(red);
  }

  const Millis grace; // before its first squad

private:
  // The nearest to home of the places where it may build.
  [[nodiscard]] Cell find_site() const {
    const AnyGrid& grid = battle_.grid();
    const auto remoteness = [&](Cell cell) {
      return length(grid.centre(cell) - grid.centre(army_.home));
    };
    Cell best = no_cell;
    for (const Cell cell : army_.fog.view())
      if ((best == no_cell || remoteness(cell) < remoteness(best)) &&
          battle_.objection_to_site(red, cell).empty())
        best = cell;
    return best;
  }

  // A base in sight, the last units once there is no base, or else the home that mirrors its own.
  [[nodiscard]] Vec2 find_target() const {
    const Kind& prey = battle_.army(blue).bases > 0 ? base : unit;
    for (const AgentId id : battle_.crowd())
      if (battle_[id].is(blue, prey) && battle_.sees(red, id))
        return battle_.crowd().position(id).point;
    return battle_.grid().centre(battle_.army(blue).home);
  }

  void send_squad() {
    int places = squad_;
    battle_.select(red,
                   [&](AgentId id) { return battle_[id].task == Task::guard && places-- > 0; });
    battle_.send(red, find_target());
    if (!battle_.army(blue).exposed) squad_ += 2;
  }

  Battle& battle_;
  const Army& army_ = battle_.army(red);
  Millis tick_;
  Millis next_tick_ = 0;
  int squad_; // each is larger than the last, until the enemy's home has fallen
};

} // namespace game::skirmish
