// Small levels from drawings, and a player to steer through them.
#pragma once

#include "../../examples/game/tomb/hive.hpp"
#include "support/catch.hpp"

#include <mazelib/adventure/map.hpp>
#include <mazelib/adventure/simulation.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace playing {

using namespace mazelib::adventure;
using mazelib::Cell, mazelib::Direction, mazelib::Gait, mazelib::Seed;

inline constexpr Direction east{0}, north{1}, west{2}, south{3};

inline Level drawn(const std::string& map) { return read_map(map, game::kinds()).value(); }

// One row, as cells and the sides between them in turn: "S K1G" has a door before the exit.
inline Level corridor(const std::string& row) {
  std::string wall = "+";
  for (std::size_t cell = 0; cell <= row.size() / 2; ++cell) wall += "-+";
  return drawn(wall + "\n|" + row + "|\n" + wall);
}

template <class Outcome>
std::string error_of(const Outcome& outcome) {
  return outcome ? "no error" : outcome.error().message();
}

// A simulation that keeps all its events.
struct Run : Simulation {
  using Simulation::Simulation;

  std::vector<Event> log;

  void wait(Ticks ticks, Input first = {}) {
    for (; ticks > 0; --ticks)
      for (const Event& event : tick(std::exchange(first, {}))) log.push_back(event);
  }
  // Makes moves, each to its end, and returns the ticks that they took.
  Ticks go(Direction way, int moves = 1, Gait gait = Gait::step) {
    const Ticks before = state().now;
    for (; moves > 0; --moves)
      for (wait(1, {way, gait}); player().position.moving() && outcome() == Outcome::playing;)
        wait(1);
    return state().now - before;
  }
  Cell run(Direction way) {
    go(way, 1, Gait::path);
    return cell();
  }
  // The time of the next event of a type, or -1 if there is none in a minute.
  Ticks wait_for(Event::Type type) {
    const auto before = count(type);
    for (int left = 60 * ticks_per_second; left > 0 && count(type) == before; --left) wait(1);
    return count(type) == before ? -1 : state().now;
  }
  [[nodiscard]] Cell cell() const { return player().position.cell(); }
  [[nodiscard]] std::ptrdiff_t count(Event::Type type) const {
    return std::count_if(log.begin(), log.end(), [&](Event event) { return event.type == type; });
  }
  template <class Change>
  void edit(Change&& change) {
    State changed = state();
    change(changed);
    restore(changed);
  }
};

} // namespace playing
