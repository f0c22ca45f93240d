#include "opponent.hpp"

#include <algorithm>

namespace game::skirmish {
namespace {

// The nearest to home of the places where it may build.
Cell find_site(const Battle& battle) {
  const AnyGrid& grid = battle.grid();
  const auto remoteness = [&](Cell cell) {
    return length(grid.centre(cell) - grid.centre(battle.army(red).home));
  };
  Cell best = no_cell;
  for (const Cell cell : battle.army(red).fog.view())
    if ((best == no_cell || remoteness(cell) < remoteness(best)) &&
        battle.objection_to_site(red, cell).empty())
      best = cell;
  return best;
}

// A base in sight, or else the home that mirrors its own.
Vec2 find_target(const Battle& battle) {
  for (const AgentId id : battle.crowd())
    if (battle[id].is(blue, base) && battle.sees(red, id)) return battle.crowd().position(id).point;
  return battle.grid().centre(battle.army(blue).home);
}

} // namespace

Opponent::Opponent(Battle& battle, int level)
    : grace(70'000 - 5000 * std::min(level, 5)), battle_(battle),
      tick_(7000 - 1300 * std::min(level, 5)), squad_(2 + std::min(level, 5)) {
  battle.grant(red, 15 * std::max(0, level - 4));
}

void Opponent::play() {
  if (battle_.now() < next_tick_) return;
  next_tick_ += tick_;
  const Army& army = battle_.army(red);
  if (battle_.count(red, Task::gather) < 2) battle_.gather(red);

  // An action that it cannot yet afford may be the best, and then it saves.
  const double full = (army.units + army.ordered + 1.0) / (army.most_units() + 1);
  const int guards = battle_.count(red, Task::guard);
  const Cell site = find_site(battle_);
  const double build = site == no_cell || army.bases == most_bases ? 0 : full;
  const double make = full < 1 ? 0.75 : 0;
  const double attack = battle_.now() >= grace && (guards >= squad_ || full >= 1) ? guards : 0;

  if (attack > std::max(build, make)) {
    int places = squad_;
    battle_.select(red,
                   [&](AgentId id) { return battle_[id].task == Task::guard && places-- > 0; });
    battle_.send(red, find_target(battle_));
    squad_ += 2;
  } else if (build > make) {
    battle_.buy_base(red, site);
  } else {
    battle_.buy_unit(red);
  }
}

} // namespace game::skirmish
