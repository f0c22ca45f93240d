// Turns keys, swipes and taps into the moves and shots of a Session or an adventure's Game.
#pragma once

#include "game.hpp"

#include <mazelib/play/swipes.hpp>

namespace game {

template <class Played>
class Steering {
public:
  Steering(Game& game, Played& played) : game_(game), played_(played) {}

  // That of the way of steering that was used last.
  Gait& gait() { return swiping_ ? game_.preferences.swipe_gait : game_.preferences.key_gait; }
  void switch_gait() { gait() = gait() == Gait::step ? Gait::path : Gait::step; }

  void fire() {
    if constexpr (requires { played_.fire(); }) played_.fire();
  }

  void handle(const Event& event) {
    if (event.is_pointer()) return handle_pointer(event);
    if (event.kind == Event::blur) {
      played_.release_all();
      swipes_ = {};
    } else if (const std::optional<Key> way = key_for(event.key)) {
      swiping_ = false;
      if (event.kind == Event::typed) played_.type(*way, gait());
      if (event.kind == Event::key_down) played_.press(*way, gait());
      if (event.kind == Event::key_up) played_.release(*way);
    }
    if (event.strikes(U"\t")) switch_gait();
    if (event.strikes(U" f")) fire();
  }

private:
  // A click or a tap that makes no swipe is a shot.
  void handle_pointer(const Event& event) {
    if (event.kind == Event::pointer_down) {
      tapping_ = true;
      return swipes_.begin(event.at);
    }
    const bool lifted = event.kind == Event::pointer_up;
    const double reach = game_.display.touch ? 3 : 5;
    if (const auto swipe = lifted ? swipes_.end(event.at, reach) : swipes_.move(event.at, reach)) {
      tapping_ = false;
      swiping_ = true;
      played_.tap(*swipe, gait());
    }
    if (lifted && std::exchange(tapping_, false)) fire();
  }

  Game& game_;
  Played& played_;
  Swipes swipes_;
  bool swiping_ = game_.display.touch;
  bool tapping_ = false;
};

} // namespace game
