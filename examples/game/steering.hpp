// Turns keys, swipes and taps into moves and shots.
#pragma once

#include "stage.hpp"

#include <mazelib/play/swipes.hpp>

namespace game {

inline std::string_view meaning_of(Gait gait) {
  return gait == Gait::step ? "Step: each move goes one cell."
                            : "Path: each move runs on to the next junction.";
}

inline std::string_view steering_help(const Display& display, GridShape shape) {
  if (display.touch) return "Swipe to move";
  if (shape == GridShape::rect) return "W↑ A← S↓ D→ or arrows";
  return shape == GridShape::hex ? "Q↖ W↑ E↗ A↙ S↓ D↘" : "Q↖ W↑ E↗ A← D→ Z↙ S↓ C↘";
}

class Steering {
public:
  Steering(Game& game, Stage& stage) : game_(game), stage_(stage) {}

  // That of the way of steering that was used last.
  Gait& gait() { return swiping_ ? game_.settings.swipe_gait : game_.settings.key_gait; }

  void handle(const Event& event) {
    if (event.is_pointer()) return handle_pointer(event);
    if (event.kind == Event::pointer_cancel) {
      swipes_ = {};
      tapping_ = false;
    } else if (const std::optional<Key> key = key_for(event.key)) {
      swiping_ = false;
      const bool arrow = std::u32string_view{U"←↑→↓"}.find(event.key) != std::u32string_view::npos;
      stage_.steer(event.kind, arrow ? Aim::arrow(*key) : *key, gait());
    }
    if (event.strikes(U" f")) stage_.fire();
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
      stage_.steer(Event::pointer_move, *swipe, gait());
    }
    if (lifted && std::exchange(tapping_, false)) stage_.fire();
  }

  Game& game_;
  Stage& stage_;
  Swipes swipes_;
  bool swiping_ = game_.display.touch;
  bool tapping_ = false;
};

} // namespace game
