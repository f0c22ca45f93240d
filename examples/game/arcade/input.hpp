// What the player is doing just now, gathered from events: keys that are held, the mouse, and two
// thumbs. Places are in pixels.
#pragma once

#include "../platform.hpp"

#include <mazelib/play/controls.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace game::arcade {

struct Drag {
  Vec2 from, to;
  bool moved = false; // too far for a click or a tap

  [[nodiscard]] Box box() const {
    return {{std::min(from.x, to.x), std::min(from.y, to.y)},
            {std::max(from.x, to.x), std::max(from.y, to.y)}};
  }
};

// A terminal reports no release, and repeats only the latest key. So there a key counts as held
// until its next repeat is overdue, and one hand's key lasts while the other hand's repeats.
class HeldKeys {
public:
  void advance(Millis elapsed) { now_ += elapsed; }

  void handle(const Event& event) {
    const std::size_t index = names.find(latin_key(event.key));
    if (index == std::u32string_view::npos) return;
    if (event.kind == Event::typed) type(index);
    if (event.kind == Event::key_down) keys_[index].until = for_ever;
    if (event.kind == Event::key_up) keys_[index].until = now_;
  }

  // Each of length 1 or 0, with y downward.
  [[nodiscard]] Vec2 wasd() const { return way(0); }
  [[nodiscard]] Vec2 arrows() const { return way(4); }
  [[nodiscard]] bool space() const { return held(8); }

private:
  static constexpr std::u32string_view names = U"dwas→↑←↓ "; // four to a hand
  static constexpr Millis for_ever = INT64_MAX, first_repeat = 500;

  struct State {
    Millis until = 0, typed_at = -first_repeat;
    bool repeating = false;
  };

  [[nodiscard]] bool held(std::size_t index) const { return now_ < keys_[index].until; }
  [[nodiscard]] Vec2 way(std::size_t right) const {
    const Vec2 sum{double(held(right) - held(right + 2)),
                   double(held(right + 3) - held(right + 1))};
    return sum / std::max(1.0, length(sum));
  }

  void type(std::size_t index) {
    State& key = keys_[index];
    const Millis gap = now_ - key.typed_at;
    const bool repeating = gap == 0 ? key.repeating : gap <= Controls::repeat_gap;
    key = {now_ + (repeating ? Controls::repeat_gap : first_repeat), now_, repeating};
    for (std::size_t other = 0; other < keys_.size(); ++other)
      if (other != index && held(other))
        keys_[other].until =
            other / 4 == index / 4 ? now_ : std::max(keys_[other].until, key.until);
  }

  Millis now_ = 0;
  std::array<State, names.size()> keys_;
};

// A stick that appears where a thumb lands, and is pulled along by one that goes past its rim.
struct Thumb {
  char32_t finger = 0;
  Vec2 centre;
  Vec2 tilt; // of length 1 at the rim
};

class Input {
public:
  static constexpr double thumb_reach = 5; // in units

  HeldKeys keys;
  // Where the mouse last was, with or without a button down. A finger leaves none.
  std::optional<Vec2> mouse;
  // The left button or a lone finger, if it went down in the field.
  std::optional<Drag> drag;
  // By the half of the field in which each landed.
  std::optional<Thumb> left_thumb, right_thumb;

  // Returns the drag that this event has completed, if any.
  std::optional<Drag> handle(const Event& event, const Display& display, const Box& field) {
    const Vec2 at = event.at * display.unit;
    keys.handle(event);
    if (event.is_finger()) move_thumb(event, at, thumb_reach * display.unit, field);
    if (event.kind == Event::pointer_cancel) drag.reset();
    const bool by_finger = std::exchange(after_finger_, event.is_finger()) || display.touch;
    if (!event.is_pointer()) return {};
    mouse = by_finger ? std::nullopt : std::optional{at};
    if (event.kind == Event::pointer_down && field.contains(at)) drag = {at, at};
    if (drag) drag = {drag->from, at, drag->moved || length(at - drag->from) > 2.5 * display.unit};
    return event.kind == Event::pointer_up ? std::exchange(drag, std::nullopt) : std::nullopt;
  }

  void draw_thumbs(ShapeList& shapes, const Display& display) const {
    const double reach = thumb_reach * display.unit;
    for (const std::optional<Thumb>& thumb : {left_thumb, right_thumb}) {
      if (!thumb) continue;
      draw_disc(shapes, thumb->centre, reach, {255, 255, 255, 28});
      draw_disc(shapes, thumb->centre + thumb->tilt * reach, 0.45 * reach, {255, 255, 255, 70});
    }
  }

private:
  void move_thumb(const Event& event, Vec2 at, double reach, const Box& field) {
    if (event.kind == Event::finger_down && field.contains(at))
      (at.x < field.centre().x ? left_thumb : right_thumb) = {event.key, at, {}};
    for (std::optional<Thumb>* const side : {&left_thumb, &right_thumb}) {
      std::optional<Thumb>& thumb = *side;
      if (!thumb || thumb->finger != event.key) continue;
      thumb->tilt = (at - thumb->centre) / std::max(reach, length(at - thumb->centre));
      thumb->centre = at - thumb->tilt * reach;
      if (event.kind == Event::finger_up) thumb.reset();
    }
  }

  bool after_finger_ = false; // a laptop may have both a mouse and a touch screen
};

} // namespace game::arcade
