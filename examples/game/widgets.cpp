#include "widgets.hpp"
#include "place.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr int slider_low = Settings::least_size, slider_high = Settings::most_size,
              notch = Settings::size_step;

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

void draw_button(Frame& frame, const Widget& button, Colour colour) {
  const Vec2 middle = button.box.centre();
  const double width = button.box.size().x;
  const double note = button.note.empty() ? 0 : columns_of(button.note) + 2;
  // Text keeps to the middle, unless the note is in its way.
  const double shift = columns_of(button.text) + 2 * note > width ? note / 2 : 0;
  frame.write({middle - Vec2{shift, 0}, Align::centre, colour, true, width - note}, button.text);
  if (note > 0)
    frame.write({{button.box.high.x - 1, middle.y}, Align::right, ink::faint}, button.note);
}

} // namespace

void draw_panel(Frame& frame, const Display& display, const Box& box, Colour colour) {
  const double radius = display.coarse() ? 0 : std::min(1.2, box.size().y / 4);
  draw_rounded_box(frame.shapes, display.to_pixels(box), radius * display.unit, colour);
}

void draw_message(Frame& frame, const Box& box, std::string_view text, Colour colour) {
  const double room = std::max(2.0, box.size().x - 2);
  const double lines = std::min(lines_of(text, room), std::floor(box.size().y / 2));
  Label label{{std::floor(box.centre().x), box.centre().y - lines + 1}, Align::centre, colour};
  label.room = room;
  for (int line = 1; line <= lines; ++line, label.at.y += 2)
    frame.write(label, line < lines ? take_line(text, room) : text);
}

void Widgets::activate(std::size_t index) {
  if (const auto action = list[index].action) action();
}

std::optional<std::size_t> Widgets::index_at(Vec2 at) const {
  for (std::size_t index = list.size(); index-- > 0;)
    if (list[index].box.contains(at)) return index;
  return {};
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
  if (event.kind == Event::blur || event.kind == Event::pointer_cancel)
    hovered_ = pressed_ = std::nullopt;
  if (event.kind == Event::side_tap) {
    const std::optional<std::size_t> tapped = index_at(event.at);
    if (tapped) activate(*tapped);
    return tapped.has_value();
  }
  if (!event.is_pointer()) return false;

  hovered_ = index_at(event.at);
  if (event.kind == Event::pointer_down) {
    pressed_ = hovered_;
    pressed_at_ = event.at;
  }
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
    const bool swiped = length(event.at - pressed_at_) > 2.5;
    if (std::exchange(hovered_, std::nullopt) == index && !swiped) activate(index);
  }
  return true;
}

void Widgets::draw(Frame& frame, const Display& display) const {
  const double ring = std::max(0.3, 1 / display.unit);
  for (std::size_t index = 0; index < list.size(); ++index) {
    const Widget& widget = list[index];
    const double glow = hovered_ != index ? 0 : pressed_ == index ? 0.36 : 0.16;
    const Colour fill = mix(widget.chosen ? ink::chosen : ink::button, ink::text, glow);
    const Colour usual = widget.idle ? mix(ink::button, ink::faint, 0.5) : ink::text;
    const Colour text = focus == index ? ink::focus : usual;
    if (focus == index) draw_panel(frame, display, widget.box.grown(ring), ink::focus);
    draw_panel(frame, display, widget.box, fill);
    if (widget.slider != nullptr)
      draw_slider(frame, widget, display.unit, text);
    else if (widget.face)
      widget.face(frame, widget.box, text);
    else
      draw_button(frame, widget, text);
  }
}

} // namespace game
