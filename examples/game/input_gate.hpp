// Keeps input that was held or begun on one screen from acting on the next. Every event passes
// here.
#pragma once

#include "platform.hpp"

#include <mazelib/play/controls.hpp>

#include <utility>

namespace game {

class InputGate {
public:
  // A screen that the player did not ask for takes no input this long, since none is meant for it.
  static constexpr Millis surprise_time = 400;
  // For this long, a tap where the last screen was tapped is the rest of a double tap.
  static constexpr Millis double_tap_time = 500;

  void advance(Millis elapsed) { now_ += elapsed; }

  void screen_changed(bool asked_for) {
    opens_at_ = now_ + (asked_for ? 0 : surprise_time);
    old_tap_ = last_tap_;
    pressed_key_ = 0;
    pressed_ = false;
    old_key_ = true;
    doubtful_ = false;
  }

  [[nodiscard]] bool admits(const Event& event) {
    const bool open = now_ >= opens_at_;
    switch (event.kind) {
    case Event::typed: return admits_typed(event.key, open);
    case Event::key_down: return (pressed_key_ = open ? event.key : 0) != 0;
    case Event::key_repeat: return event.key == pressed_key_;
    case Event::pointer_down: typed_key_ = 0; return pressed_ = open && !repeats_old_tap(event.at);
    case Event::side_tap:
      last_tap_ = {event.at, now_ + double_tap_time};
      return open && !repeats_old_tap(event.at);
    case Event::pointer_up:
      if (pressed_) last_tap_ = {event.at, now_ + double_tap_time};
      return std::exchange(pressed_, false);
    default: return true;
    }
  }

  // A terminal reports no release, so a key's first repeat looks like a second press. One that may
  // be either is kept back until no further repeat has come, or until another key has.
  [[nodiscard]] bool in_doubt() const { return doubtful_; }
  std::optional<Event> take_settled(bool other_input = false) {
    if (!doubtful_ || (!other_input && now_ - typed_at_ <= Controls::repeat_gap)) return {};
    doubtful_ = old_key_ = false;
    return Event{Event::typed, typed_key_};
  }
  [[nodiscard]] bool is_other_input(const Event& event) const {
    return event.kind == Event::pointer_down || (event.is_stroke() && event.key != typed_key_);
  }

private:
  static constexpr Millis longest_repeat_delay = 700;

  struct Tap {
    Vec2 at;
    Millis until = 0;
  };

  [[nodiscard]] bool repeats_old_tap(Vec2 at) const {
    return now_ < old_tap_.until && length(at - old_tap_.at) <= 4;
  }

  bool admits_typed(char32_t key, bool open) {
    const Millis gap = now_ - std::exchange(typed_at_, now_);
    const bool again = std::exchange(typed_key_, key) == key && gap <= longest_repeat_delay;
    // Several at one instant are pasted text, unless they are late repeats.
    repeating_ = again && (gap == 0 ? repeating_ || doubtful_ : gap <= Controls::repeat_gap);
    old_key_ = !open || (old_key_ && again && (repeating_ || gap > 0));
    doubtful_ = open && old_key_ && !repeating_;
    return !old_key_;
  }

  Millis now_ = 0, opens_at_ = 0, typed_at_ = 0;
  char32_t pressed_key_ = 0; // the last to go down on this screen, which alone may repeat
  char32_t typed_key_ = 0;
  bool old_key_ = false; // that key was first typed on another screen
  bool repeating_ = false, doubtful_ = false;
  bool pressed_ = false; // the pointer went down on this screen
  Tap last_tap_, old_tap_;
};

} // namespace game
