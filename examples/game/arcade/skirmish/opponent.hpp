// The opponent. Each tick it scores three actions and takes the best, by the orders and with the
// sight that a player has.
#pragma once

#include "battle.hpp"

namespace game::skirmish {

class Opponent {
public:
  // It plays red. With each level from 1 it is quicker, and from 5 on it begins with more gold.
  Opponent(Battle& battle, int level);

  // Call it after each of the battle's steps.
  void play();

  const Millis grace; // before its first squad

private:
  Battle& battle_;
  Millis tick_;
  Millis next_tick_ = 0;
  int squad_; // each is larger than the last
};

} // namespace game::skirmish
