// Any stage, with its camera, its bars and its input.
#include "game.hpp"
#include "minimap.hpp"

#include <mazelib/play/swipes.hpp>

namespace game {
namespace {

// From right to left: coins, keys, hit points and lives, leaving out what the level has none of.
void draw_tally(Frame& frame, Vec2 right, const Tally& tally) {
  const auto write = [&](Colour colour, const auto&... parts) {
    frame.write({right, Align::right, colour, true}, parts...);
    for (const char byte : frame.text(frame.labels.back())) right.x -= (byte & 0xC0) != 0x80;
    right.x -= 2;
  };
  if (tally.coins.of > 0) write(ink::text, "Coins ", tally.coins.have);
  if (tally.keys.of > 0) write(ink::focus, "Keys ", tally.keys.have, "/", tally.keys.of);
  if (tally.health.of > 1) write(ink::text, "HP ", tally.health.have);
  write(ink::alarm, "♥ ", tally.lives);
}

class PlayScreen : public Screen {
public:
  PlayScreen(Game& game, Match match, std::unique_ptr<Stage> stage)
      : Screen(game), match_(std::move(match)), stage_(std::move(stage)) {}

  [[nodiscard]] bool animated() const override { return true; }

  void lay_out() override {
    const Vec2 size = game_.display.size();
    const bool touch = game_.display.touch;
    const double inset = touch ? 0.5 : 0;
    const std::size_t letters =
        join(match_.title, description_, seed_).size() + (tally() ? 52 : 33);
    top_ = touch ? 6 : size.x < double(letters) ? 4 : 2;
    foot_ = size.y - (touch ? 6 : 2);
    widgets.list.push_back(
        {{{inset, inset}, {touch ? 6.5 : 5, top_ - inset}}, "←", [&] { game_.back(); }});

    right_ = size.x - inset;
    const auto add = [&](const std::string& text, double width, std::function<void()> action) {
      if (touch) width = std::max(5.0, width - 2);
      widgets.list.push_back(
          {{{right_ - width, foot_ + inset}, {right_, size.y - inset}}, text, std::move(action)});
      right_ -= width + 1 - inset;
    };
    add("+", 3, [&] { zoom(1.25); });
    add("-", 3, [&] { zoom(0.8); });
    add(touch ? "Map" : "M Map", 7, [&] { game_.preferences.minimap ^= true; });
    add(join(touch ? "" : "Tab ", gait() == Gait::step ? "Step" : "Path"), touch ? 8 : 10,
        [&] { switch_gait(); });
    if (tally() && tally()->armed)
      add(touch ? "Fire" : "Space Fire", touch ? 8 : 12, [&] { fire(); });
    if (floor_count(grid()) == 1) return;
    add(touch ? "▼" : ">▼", 4, [&] { steer(Stroke::tap, {Key::downstairs}); });
    add(touch ? "▲" : "<▲", 4, [&] { steer(Stroke::tap, {Key::upstairs}); });
  }

  void handle(const Event& event) override {
    if (event.kind == Event::blur) {
      steer(Stroke::release_all, {});
      swipes_ = {};
    } else if (event.is_stroke() || event.kind == Event::key_up) {
      handle_key(event);
    } else if (event.kind != Event::focus) {
      handle_swipe(event);
    }
  }

  void advance(Millis elapsed) override {
    const Standing before = stage_->standing();
    stage_->advance(elapsed, match_.autoplay);
    const Standing now = stage_->standing();
    // The camera trails a little, which rounds off corners; across a wrap's seam it jumps.
    const double pull = 1 - std::exp(-static_cast<double>(elapsed) / 120);
    camera_ = between(camera_, now.position, length(now.position - camera_) > 4 ? 1 : pull);
    if (now.score.moves > 0 && before.score.moves == 0) game_.notice.clear();
    if (now.outcome != before.outcome) announce(now);
    if (!now.over) return;
    game_.back();
    if (match_.over) match_.over(now.outcome);
  }

  void draw(Frame& frame) override {
    const Standing standing = stage_->standing();
    View view{area(), camera_, scale(), floor_of(grid(), standing.cell)};
    const bool mapped =
        game_.preferences.minimap && View::fitting(world(), area()).scale < view.scale;
    // The camera may go past the edge by the minimap's width, so that no cell stays under it.
    Box bounds = world();
    if (mapped) bounds.high.x += (Minimap::room(area()) + 2 * game_.display.unit) / view.scale;
    view = view.kept_within(bounds);
    const Pen pen{grid(), view};
    stage_->draw(frame.shapes, pen);
    if (mapped) minimap_.draw(frame.shapes, *stage_, view, game_.display.unit);
    // While the exit is locked, its arrow would only mislead, and hide enemies.
    const bool locked = standing.tally && standing.tally->keys.have < standing.tally->keys.of;
    if (standing.exit && !locked) draw_exit_arrow(frame, pen, *standing.exit, standing.position);
    draw_bars(frame, standing);
  }

private:
  [[nodiscard]] const AnyGrid& grid() const { return stage_->maze().topology(); }
  [[nodiscard]] std::optional<Tally> tally() const { return stage_->standing().tally; }
  [[nodiscard]] Box world() const { return Box{grid().bounds()}.grown(0.2); }
  [[nodiscard]] Box area() const {
    const Display& display = game_.display;
    return {{0, std::round(top_ * display.unit)},
            {display.pixels.x, std::round(foot_ * display.unit)}};
  }

  void announce(const Standing& end) {
    if (end.outcome == Outcome::lost)
      game_.notice = end.tally->lives == 0 ? "No lives left." : "Out of time.";
    if (end.outcome != Outcome::won || !match_.won) return;
    match_.won(end.score);
    if (end.tally && end.tally->coins.of > 0)
      game_.notice += join(" Coins: ", end.tally->coins.have, " of ", end.tally->coins.of, ".");
  }

  // A maze that can be read whole is shown whole. Hexagons and rings need more pixels than the
  // rest, and an adventure's figures need 8 a cell.
  [[nodiscard]] double usual_scale() const {
    const bool roomy = grid().shape() == GridShape::rect || grid().shape() == GridShape::triangle;
    const double easy = std::max(game_.display.cell, tally() ? 8.0 : 0) * (roomy ? 1 : 1.3);
    const double whole = View::fitting(world(), area()).scale;
    return whole < (tally() ? 1 : 0.8) * easy ? easy : std::min(whole, 2.2 * easy);
  }
  // Whole pixels keep all corridors equally wide.
  [[nodiscard]] double scale() const {
    return std::max(2.0, std::floor(zoom_ * usual_scale() + 1e-6));
  }

  void zoom(double factor) {
    const double cell = game_.display.cell;
    zoom_ =
        std::clamp(std::round(scale() * factor), std::max(3.0, cell / 3), 4 * cell) / usual_scale();
  }

  // The switch acts on whichever way of steering was used last.
  Gait& gait() {
    return swiping_.value_or(game_.display.touch) ? game_.preferences.swipe_gait
                                                  : game_.preferences.key_gait;
  }
  void switch_gait() { gait() = gait() == Gait::step ? Gait::path : Gait::step; }

  void steer(Stroke stroke, Intent intent) {
    if (!match_.autoplay) stage_->steer(stroke, intent);
  }

  void fire() {
    if (!match_.autoplay) stage_->fire();
  }

  void relabel() {
    widgets.list.clear();
    lay_out();
  }

  void steer_by(bool swipe, Stroke stroke, Aim aim) {
    if (std::exchange(swiping_, swipe) != swipe) relabel();
    steer(stroke, {aim, gait()});
  }

  void handle_key(const Event& event) {
    const char32_t key = latin_key(event.key);
    if (const std::optional<Key> way = steering_key(key)) {
      const Stroke held = event.kind == Event::key_down ? Stroke::press : Stroke::release;
      steer_by(false, event.kind == Event::typed ? Stroke::type : held, *way);
    } else if (event.is_stroke()) {
      if (key == ' ' || key == 'f') fire();
      if (key == '\t') switch_gait();
      if (key == '+' || key == '=') zoom(1.25);
      if (key == '-' || key == '_') zoom(0.8);
      if (key == 'm') game_.preferences.minimap ^= true;
      relabel();
    }
  }

  // A click or a tap that makes no swipe is a shot.
  void handle_swipe(const Event& event) {
    const double reach = game_.display.touch ? 3 : 5;
    if (event.kind == Event::pointer_down) {
      tapping_ = true;
      return swipes_.begin(event.at);
    }
    const auto swipe = event.kind == Event::pointer_up ? swipes_.end(event.at, reach)
                                                       : swipes_.move(event.at, reach);
    if (swipe) steer_by(true, Stroke::tap, *swipe);
    if ((swipe || event.kind == Event::pointer_up) && std::exchange(tapping_, false) && !swipe)
      fire();
  }

  void draw_exit_arrow(Frame& frame, const Pen& pen, Cell exit, Vec2 player) const {
    const Vec2 target = pen.at(grid().centre(exit));
    if (area().contains(target)) return;
    const double radius = std::max(4.0, 1.8 * game_.display.unit);
    const Box edge = area().grown(-radius - 1);
    const Vec2 from = pen.at(player);
    const Vec2 way = target - from;
    const auto room = [](double at, double step, double low, double high) {
      return step == 0 ? 1 : ((step > 0 ? high : low) - at) / step;
    };
    const Vec2 at = from + way * std::min(room(from.x, way.x, edge.low.x, edge.high.x),
                                          room(from.y, way.y, edge.low.y, edge.high.y));
    const Vec2 ahead = way * (radius / length(way));
    const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.65;
    const Vec2 head[] = {at + ahead, at + aside, at - aside};
    draw_line(frame.shapes, at - ahead, at, radius, ink::bar);
    draw_disc(frame.shapes, at + ahead * 0.2, radius, ink::bar);
    draw_line(frame.shapes, at - ahead, at, 0.4 * radius, ink::maze.exit, Layer::marker);
    frame.shapes.add({ShapeKind::polygon, Layer::marker, ink::maze.exit, head});
  }

  [[nodiscard]] const char* key_help() const {
    if (game_.display.touch) return "Swipe to move";
    if (grid().shape() == GridShape::rect) return "W↑ A← S↓ D→ or arrows";
    if (grid().shape() == GridShape::hex) return "Q↖ W↑ E↗ A↙ S↓ D↘";
    return "Q↖ W↑ E↗ A← D→ Z↙ S↓ C↘";
  }

  void draw_bars(Frame& frame, const Standing& standing) const {
    const Display& display = game_.display;
    draw_box(frame.shapes, {{}, {display.pixels.x, area().low.y}}, ink::bar);
    draw_box(frame.shapes, {{0, area().high.y}, display.pixels}, ink::bar);
    const bool one_line = top_ == 2;
    const Vec2 left{display.touch ? 8.0 : 6.0, one_line ? 1 : top_ / 2 - 1};
    const Vec2 right{display.size().x - 1, left.y};
    const Vec2 below{0, 2};

    frame.write({left, Align::left, ink::focus, true}, match_.title);
    const Vec2 second = left + Vec2{double(match_.title.size() + 2), 0};
    const std::optional<Millis> time_left =
        standing.tally ? standing.tally->time_left : std::nullopt;
    frame.write(
        {right, Align::right, time_left && *time_left < 15'000 ? ink::alarm : ink::text, true},
        !one_line   ? ""
        : time_left ? "Left "
                    : "Time ",
        Clock{time_left ? *time_left + 999 : standing.score.time});
    const Vec2 counts = right + (one_line ? Vec2{-12, 0} : below);
    if (standing.tally) {
      frame.write({second, Align::left, ink::faint}, seed_);
      draw_tally(frame, counts, *standing.tally);
    } else {
      const auto width = description_.size();
      frame.write({second, Align::left, ink::faint},
                  std::string_view{description_}.substr(0, width - 2));
      frame.write(
          {one_line ? second + Vec2{double(width), 0} : left + below, Align::left, ink::faint},
          seed_);
      frame.write({counts, Align::right, ink::text}, "Moves ", standing.score.moves);
    }

    const Label help{{1, (foot_ + display.size().y) / 2}, Align::left, ink::faint};
    if (const Cell floors = floor_count(grid()); floors > 1 && right_ < 40)
      frame.write(help, floor_of(grid(), standing.cell) + 1, "/", floors);
    else if (floors > 1)
      frame.write(help, "Floor ", floor_of(grid(), standing.cell) + 1, "/", floors, "  ",
                  key_help());
    else if (right_ >= (display.touch ? 14 : 24))
      frame.write(help, key_help(), right_ >= 46 && !display.touch ? "   P Pause   Esc Back" : "");
  }

  Match match_;
  std::unique_ptr<Stage> stage_;
  // An adventure's tally takes the place of the description.
  std::string description_ = tally() ? "" : match_.entry.description() + "  ";
  std::string seed_ = match_.entry.seed ? join("Seed ", *match_.entry.seed) : "";
  Minimap minimap_;
  Vec2 camera_ = stage_->standing().position;
  double zoom_ = 1;
  double top_ = 0, foot_ = 0, right_ = 0; // the edges of the bars, and of the lower one's buttons
  std::optional<bool> swiping_;
  Swipes swipes_;
  bool tapping_ = false;
};

} // namespace

void play_match(Game& game, Match match) {
  Result<std::unique_ptr<Stage>> stage = match.entry.open();
  const Validity ready = !stage           ? stage.error()
                         : match.autoplay ? (*stage)->rehearse()
                                          : Validity{};
  if (!ready) {
    game.notice = join(match.title, " cannot be played: ", ready.error().message());
    return;
  }
  const std::string hint = match.autoplay ? "" : match.entry.hint;
  game.open(std::make_unique<PlayScreen>(game, std::move(match), *std::move(stage)));
  game.notice = hint;
}

} // namespace game
