// Lanes on screen: one button, and the rows.
#include "../cabinets.hpp"
#include "rules.hpp"

namespace game::lanes {
namespace {

constexpr const char* best_name = "lanes.best";
constexpr Millis scroll_time = 220, fall_time = 800;
constexpr Colour water = Colour::from_hex(0x0F1830);

// It changes every ten rows.
Colour colour_of(int row) {
  constexpr std::uint32_t colours[] = {0x2C77B8, 0x1F9E89, 0x8A5CC9, 0xC2548E, 0x5E9A35, 0x7C8AA8};
  return Colour::from_hex(colours[static_cast<std::size_t>(row / 10) % std::size(colours)]);
}

void draw_star(ShapeList& shapes, const Pen& pen, Vec2 position) {
  draw_marker(shapes, pen, {Glyph::star, position, ink::focus, full_turn / 4, 0.85});
}

class LanesRound : public arcade::Round {
public:
  explicit LanesRound(Game& game)
      : Round(4), game_(game), run_(game.fresh_seed()), old_best_(game.records[best_name]) {}

  void step(const arcade::Input& /*input*/) override {
    run_.advance(step_time);
    if (run_.end() != Run::End::none) fallen_ += step_time;
  }

  // As a button goes down, since its release would be too late.
  void handle(const Event& event, const arcade::Input& /*input*/) override {
    if (event.is_press() || (event.strikes(U" w↑8") && event.kind != Event::key_repeat)) run_.hop();
  }

  // Six rows' height, which is wider apart on a tall screen. Whole pixels keep the blocks crisp.
  void lay_out(Bars& bars, Widgets& /*widgets*/) override {
    area_ = bars.area();
    scale_ = std::min((area_.size().x - 1) / (2 * edge + 0.3), area_.size().y / 7);
    pitch_ = std::floor(std::min(area_.size().y / (Run::row_count + 1), 3 * scale_));
  }

  void draw(Frame& frame, const arcade::Input& /*input*/, Millis /*ahead*/) override {
    const Box field{{area_.centre().x - edge * scale_, area_.low.y},
                    {area_.centre().x + edge * scale_, area_.high.y}};
    const Pen pen{RectGrid{1, 1}, {area_, {0, area_.centre().y / scale_}, scale_}};
    draw_box(frame.shapes, field, water);
    for (int number = run_.first() - 1; number < run_.first() + Run::row_count; ++number)
      draw_row(frame, pen, run_.row(number));
    for (const double side : {-1, 1}) draw_bank(frame.shapes, side);
    draw_hopper(frame.shapes, pen);
  }

  void write_status(Line& line) const override {
    line.write(ink::focus, "Rows ", run_.count());
    line.write(ink::text, "Best ", std::max(old_best_, run_.count()));
    if (run_.slow_left() > 0) line.write(ink::focus, "Slow ", (run_.slow_left() + 999) / 1000);
  }

  [[nodiscard]] std::string_view message() const override {
    if (run_.number() == 0)
      return game_.display.touch ? "Tap to hop onto a block."
                                 : "Space, ↑ or a click hops onto a block.";
    if (run_.end() != Run::End::none) return cause();
    if (danger() > 0) return "Hop, before the edge!";
    return old_best_ > 0 && run_.count() > old_best_ ? "Past your best!" : "";
  }

  void explain(Guide& guide) const override {
    guide.entries = {
        {"Hop forward from block to block, as far as you can. A miss ends the run, and so does "
         "riding off the edge."},
        {"Each row runs against the last, so ride a while to win room on the next.", ink::faint},
        {"Land on a star to slow the rows for 5 seconds", ink::text,
         [](ShapeList& shapes, const Pen& pen) { draw_star(shapes, pen, {}); }},
        {game_.display.touch ? "Tap anywhere to hop." : "Hop with Space, W, ↑ or a click.",
         ink::faint}};
  }

  void keep() override { game_.records.raise(best_name, run_.count()); }

  [[nodiscard]] bool over() const override { return fallen_ >= fall_time; }

  arcade::Outcome finish() override {
    const bool better = run_.count() > old_best_;
    return {better, join(Count{run_.count(), "row"}, better ? ": a new best!" : ""),
            join(cause(), better || old_best_ == 0 ? "" : join(" Your best is ", old_best_, "."))};
  }

private:
  [[nodiscard]] std::string_view cause() const {
    return run_.end() == Run::End::missed ? "You missed the block." : "You rode off the edge.";
  }

  // From 0 to 1, over the last second before the edge.
  [[nodiscard]] double danger() const {
    const double speed = run_.row(run_.number()).speed * run_.pace();
    return speed == 0 ? 0 : std::max(0.0, 1 - (std::copysign(edge, speed) - run_.x()) / speed);
  }

  // How far the rows have come toward the player since the last hop, from 0 to 1.
  [[nodiscard]] double scrolled() const {
    const double left = run_.number() < 2 ? 0 : 1 - progress(run_.since_hop(), scroll_time);
    return 1 - left * left;
  }
  // In pixels, for a row or a place between two.
  [[nodiscard]] double y_of(double number) const {
    return std::round(area_.centre().y + (1.5 - (number - run_.first() + 1 - scrolled())) * pitch_);
  }

  void draw_row(Frame& frame, const Pen& pen, const Row& row) const {
    const bool sinking = row.number < run_.number();
    const bool newest = row.number == run_.first() + Run::row_count - 1;
    const double shown = sinking ? 1 - progress(run_.since_hop(), 400) : newest ? scrolled() : 1;
    if (shown == 0 || (row.number == 0 && run_.number() > 1)) return;
    const double y = y_of(row.number), middle = area_.centre().x;
    const double half = std::floor(std::min(0.38 * pitch_, 0.8 * scale_) * 2) / 2;
    const double top = std::round(y - half);
    if (row.number == old_best_ && old_best_ > 0) {
      const double line = std::round(y - pitch_ / 2), width = std::max(1.0, scale_ / 16);
      for (double x = 0.25 - edge; x < edge; ++x)
        draw_box(frame.shapes,
                 {{middle + x * scale_, line}, {middle + (x + 0.5) * scale_, line + width}},
                 mix(water, ink::focus, shown));
    }
    const Colour colour = mix(colour_of(row.number), ink::text, row.number % 2 == 0 ? 0 : 0.22);
    for (const Block& block : row.blocks) {
      const double left = std::max(block.left, -edge - 0.5),
                   right = std::min(block.right, edge + 0.5);
      if (left >= right) continue;
      draw_rounded_box(frame.shapes,
                       {{middle + left * scale_, top}, {middle + right * scale_, top + 2 * half}},
                       game_.display.coarse() ? 0 : 0.18 * scale_, mix(water, colour, shown));
      if (block.star && !sinking && std::abs(block.middle()) < edge)
        draw_star(frame.shapes, pen, {block.middle(), (top + half) / scale_});
    }
  }

  // It covers what overhangs the field, and glows as the player is carried toward it.
  void draw_bank(ShapeList& shapes, double side) const {
    const double inner = std::round(area_.centre().x + side * edge * scale_);
    const double glow = side * run_.row(run_.number()).speed > 0 ? danger() : 0;
    const auto strip = [&](double outer, Colour colour) {
      const auto [left, right] = std::minmax(inner, outer);
      draw_box(shapes, {{left, area_.low.y}, {right, area_.high.y}}, colour);
    };
    strip(side < 0 ? area_.low.x : area_.high.x, ink::maze.background);
    strip(inner + side * std::ceil(0.12 * scale_), mix(ink::button, ink::alarm, 2 * glow));
  }

  void draw_hopper(ShapeList& shapes, const Pen& pen) const {
    const double hop = progress(run_.since_hop(), Run::hop_time);
    const double fall = progress(fallen_ - Run::hop_time, fall_time - 2 * Run::hop_time);
    const Vec2 at{run_.x(), y_of(run_.number() - 1 + hop) / scale_};
    if (fall > 0)
      draw_disc(shapes, pen.at(at), (0.3 + 0.6 * fall) * scale_,
                {255, 122, 156, static_cast<std::uint8_t>(200 * (1 - fall))});
    draw_player(shapes, pen, at, 0, (1.25 + 1.6 * hop * (1 - hop)) * (1 - fall));
  }

  Game& game_;
  Run run_;
  int old_best_;
  Millis fallen_ = 0;
  Box area_;
  double scale_ = 1, pitch_ = 1; // the pixels for the player's width, and from row to row
};

} // namespace
} // namespace game::lanes

const game::arcade::Cabinet game::arcade::lanes_cabinet{
    "Lanes", make_round<lanes::LanesRound>, [](const Records& records) {
      const int best = records[lanes::best_name];
      return best == 0 ? "" : join("Best ", best);
    }};
