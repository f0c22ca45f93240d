#include "widgets.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr int slider_low = 10, slider_high = 100, notch = 5;

void set_slider(int& value, double wanted) {
  value =
      std::clamp(static_cast<int>(std::lround(wanted / notch)) * notch, slider_low, slider_high);
}

// Where the knob travels, as a box of no height.
Box track_of(const Widget& slider) {
  const double y = slider.box.centre().y;
  return {{slider.box.low.x + 12, y}, {slider.box.high.x - 8, y}};
}

void draw_slider(Frame& frame, const Widget& slider, double unit, Colour text) {
  const Box track = track_of(slider);
  const Vec2 knob = between(track.low, track.high,
                            double(*slider.slider - slider_low) / (slider_high - slider_low));
  const double width = std::max(2.0, unit);
  draw_line(frame.shapes, track.low * unit, track.high * unit, width, ink::maze.background);
  draw_line(frame.shapes, track.low * unit, knob * unit, width, ink::maze.start, Layer::trail);
  draw_disc(frame.shapes, knob * unit, std::max(2.0, 1.4 * unit), ink::text, Layer::marker);
  frame.write({{slider.box.low.x + 2, knob.y}, Align::left, text, true}, slider.text);
  frame.write({{slider.box.high.x - 2, knob.y}, Align::right, text, true}, *slider.slider);
}

void draw_panel(Frame& frame, double unit, const Box& box, Colour colour) {
  // With few pixels, rounding would only smudge the corners.
  const double radius = unit < 3 ? 0 : std::min(1.2, box.size().y / 4);
  draw_rounded_box(frame.shapes, {box.low * unit, box.high * unit}, radius * unit, colour);
}

} // namespace

void draw_message(Frame& frame, const Display& display, std::string_view text, double bottom) {
  const auto columns = static_cast<std::size_t>(std::max(display.size().x - 6, 8.0));
  std::string_view lines[8];
  std::size_t count = 0;
  std::size_t widest = 0;
  for (; !text.empty() && count < std::size(lines); ++count) {
    std::size_t length = text.size() <= columns ? text.size() : text.rfind(' ', columns);
    if (length > columns || length == 0)
      for (length = columns; (text[length] & 0xC0) == 0x80;) --length; // keep a character whole
    lines[count] = text.substr(0, length);
    widest = std::max(widest, letters_in(lines[count]));
    text.remove_prefix(length + (text.substr(length).starts_with(' ') ? 1 : 0));
  }
  const double middle = std::floor(display.size().x / 2);
  const double half = std::ceil(static_cast<double>(widest) / 2) + 2;
  const Box box{{middle - half, bottom - 2 * static_cast<double>(count)}, {middle + half, bottom}};
  std::erase_if(frame.labels, [&](const Label& label) {
    return label.at.y > box.low.y && label.at.y < box.high.y; // text would show through
  });
  draw_panel(frame, display.unit, box, ink::focus);
  for (std::size_t line = 0; line < count; ++line)
    frame.write({{middle, box.low.y + 1 + 2 * static_cast<double>(line)}, Align::centre, ink::bar},
                lines[line]);
}

void Widgets::activate(std::size_t index) {
  if (const auto action = list[index].action) action();
}

// Sideways, to the nearest in the same row. Up and down wrap round.
void Widgets::move_focus(int across, int down) {
  const Vec2 from = list[*focus].box.centre();
  double nearest = HUGE_VAL;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Vec2 gap = list[index].box.centre() - from;
    const bool beyond = across != 0 ? gap.x * across > 0 && gap.y == 0 : gap.y * down != 0;
    const double ahead = gap.y * down + (gap.y * down < 0 ? 10'000 : 0);
    if (const double cost = std::abs(gap.x) + 1000 * ahead; beyond && cost < nearest) {
      nearest = cost;
      focus = index;
    }
  }
}

bool Widgets::handle_key(const Event& event) {
  const int across = event.strikes(U"→d6") - event.strikes(U"←a4");
  const int down = event.strikes(U"↓s2") - event.strikes(U"↑w8");
  int* const slider = list[*focus].slider;
  if (event.strikes(U"\r "))
    activate(*focus);
  else if (event.strikes(U"\t⇤"))
    focus = (*focus + (event.key == '\t' ? 1 : list.size() - 1)) % list.size();
  else if (slider != nullptr && across != 0)
    set_slider(*slider, *slider + across * notch);
  else if (across != 0 || down != 0)
    move_focus(across, down);
  else
    return false;
  return true;
}

bool Widgets::handle(const Event& event) {
  if (event.is_stroke()) return focus && handle_key(event);
  if (event.kind == Event::blur) hovered_ = pressed_ = std::nullopt;
  if (!event.is_pointer()) return false;

  hovered_.reset();
  for (std::size_t index = 0; index < list.size(); ++index)
    if (list[index].box.contains(event.at)) hovered_ = index;
  if (event.kind == Event::pointer_down) pressed_ = hovered_;
  if (!pressed_ || *pressed_ >= list.size()) return false;
  const std::size_t index = *pressed_;
  if (focus) focus = index;
  if (const Widget& widget = list[index]; widget.slider != nullptr) {
    const Box track = track_of(widget);
    set_slider(*widget.slider, slider_low + (slider_high - slider_low) *
                                                (event.at.x - track.low.x) / track.size().x);
  }
  if (event.kind == Event::pointer_up) {
    pressed_.reset();
    if (std::exchange(hovered_, std::nullopt) == index) activate(index);
  }
  return true;
}

void Widgets::draw(Frame& frame, const Display& display) const {
  const double ring = std::max(0.3, 1 / display.unit);
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Widget& widget = list[index];
    const double glow = hovered_ != index ? 0 : pressed_ == index ? 0.36 : 0.16;
    const Colour fill = mix(widget.chosen ? ink::chosen : ink::button, ink::text, glow);
    const Colour text = focus == index ? ink::focus : ink::text;
    if (focus == index) draw_panel(frame, display.unit, widget.box.grown(ring), ink::focus);
    draw_panel(frame, display.unit, widget.box, fill);
    const Vec2 middle = widget.box.centre();
    if (widget.slider != nullptr) {
      draw_slider(frame, widget, display.unit, text);
    } else if (widget.caption.empty()) {
      frame.write({middle, Align::centre, text, true}, widget.text);
    } else {
      frame.write({middle - Vec2{0, 2}, Align::centre, text, true}, widget.text);
      frame.write({middle, Align::centre, widget.chosen ? ink::text : ink::faint}, widget.caption);
      frame.write({middle + Vec2{0, 2}, Align::centre, ink::text}, widget.footnote);
    }
  }
}

} // namespace game
