// The screen that plays a level. `Played` is a Session or an adventure's Game, which are steered
// and shown through the same members.
#pragma once

#include "play.hpp"
#include "steering.hpp"
#include "tomb/look.hpp"

#include <mazelib/draw/camera.hpp>
#include <mazelib/play/autoplay.hpp>

namespace game {

template <class Played>
class PlayScreen : public Screen {
public:
  PlayScreen(Game& game, Match match, Played played)
      : Screen(game), match_(std::move(match)), played_(std::move(played)) {
    if (match_.autoplay && !tomb) to_exit_ = distances(played_.maze(), played_.ends().exit);
  }

  [[nodiscard]] bool animated() const override { return true; }

  void lay_out() override {
    const Display& display = game_.display;
    bars_ = {display, match_.title.size() + seed_.size() + (tomb ? 52 : description_.size() + 35)};
    // Hexagons and rings need more pixels than the rest, and an adventure's figures need 8 a cell.
    const bool roomy = grid().shape() == GridShape::rect || grid().shape() == GridShape::triangle;
    const double scale = std::max(display.cell, tomb ? 8.0 : 0) * (roomy ? 1 : 1.3);
    camera_.framing = {bars_.area(), scale, tomb ? 1 : 0.8};

    const auto add = [&](std::string_view key, std::string_view name, auto action) {
      widgets.list.push_back(bars_.button(key, name, action));
    };
    widgets.list.push_back({bars_.back_button(), "←", [&] { game_.back(); }});
    add("", "+", [&] { camera_.zoom(1.25); });
    add("", "-", [&] { camera_.zoom(0.8); });
    add("M", "Map", [&] { game_.preferences.minimap ^= true; });
    if (match_.autoplay) return;
    add("Tab", steering_.gait() == Gait::step ? "Step" : "Path", [&] { steering_.switch_gait(); });
    if constexpr (tomb)
      if (played_.level().outfit.armed) add("Space", "Fire", [&] { steering_.fire(); });
    if (floor_count(grid()) == 1) return;
    add(">", "▼", [&] { played_.tap(Key::downstairs); });
    add("<", "▲", [&] { played_.tap(Key::upstairs); });
  }

  void handle(const Event& event) override {
    if (!match_.autoplay) steering_.handle(event);
    if (event.strikes(U"+=")) camera_.zoom(1.25);
    if (event.strikes(U"-_")) camera_.zoom(0.8);
    if (event.strikes(U"m")) game_.preferences.minimap ^= true;
  }

  void advance(Millis elapsed) override {
    const bool had_moved = played_.moves() > 0, had_ended = ended();
    if constexpr (tomb)
      played_.advance(elapsed);
    else
      match_.autoplay ? autoplay(played_, to_exit_, elapsed) : played_.advance(elapsed);
    camera_.follow(played_.position(), elapsed);
    if (!had_moved && played_.moves() > 0) game_.notice.clear();
    if (!had_ended && ended() && !match_.autoplay) {
      if (played_.won()) match_.won({played_.moves(), played_.play_time()});
      if constexpr (tomb) game_.notice = (played_.won() ? game_.notice : "") + last_words(played_);
    }
    if (!played_.over()) return;
    game_.back();
    if (match_.over) match_.over(played_.won());
  }

  void draw(Frame& frame) override {
    const double unit = game_.display.unit;
    const bool mapped = game_.preferences.minimap && !camera_.shows_all();
    const View view = camera_.view(floor(), mapped ? minimap_size() + 2 * unit : 0);
    const Pen pen{grid(), view, tomb ? tomb_style : Style{}};
    bool pointed = exit_known();
    if constexpr (tomb) {
      draw_game(frame.shapes, pen, played_, match_.level.show_exit);
      // While the exit is locked, its arrow would only mislead, and hide enemies.
      pointed = pointed && played_.simulation().keys_left() == 0;
    } else {
      draw_session(frame.shapes, pen, played_, match_.level.show_exit);
    }
    if (mapped) draw_minimap(frame.shapes);
    if (pointed)
      draw_edge_arrow(frame.shapes, pen, played_.position(), grid().centre(played_.ends().exit),
                      std::max(4.0, 1.8 * unit));
    bars_.draw(frame, grid(), floor(), !match_.autoplay);
    write_names(frame);
    write_figures(frame);
  }

private:
  static constexpr bool tomb = std::same_as<Played, adventure::Game>;

  [[nodiscard]] const AnyGrid& grid() const { return played_.maze().topology(); }
  [[nodiscard]] Cell floor() const { return floor_of(grid(), played_.cell()); }
  [[nodiscard]] bool ended() const { return played_.won() || played_.scale() < 1; }
  [[nodiscard]] bool exit_known() const {
    return match_.level.show_exit || has_seen(played_, played_.ends().exit);
  }
  [[nodiscard]] double minimap_size() const {
    return std::min(bars_.area().size().x, bars_.area().size().y) / 3.2;
  }
  // An adventure's tally takes the place of the description and the moves, unless all have room.
  [[nodiscard]] bool in_full() const {
    const std::size_t letters = match_.title.size() + description_.size() + seed_.size() + 66;
    return !tomb || (bars_.one_line() && game_.display.size().x >= double(letters));
  }

  void draw_minimap(ShapeList& shapes) {
    constexpr Colour shades[] = {ink::maze.background, ink::button, ink::maze.trail};
    const double unit = game_.display.unit, border = std::max(1.0, std::floor(unit / 4));
    const Vec2 corner{bars_.area().high.x - unit - border, bars_.area().low.y + unit + border};
    minimap_.draw(
        shapes,
        {corner, minimap_size(), floor(), shades, border, mix(ink::button, ink::faint, 0.4)},
        [&](Cell cell) { return minimap_shade(played_, cell); });
    const double radius = std::max(1.3, 0.7 * unit);
    if constexpr (tomb) mark_keys(shapes, minimap_, played_, 0.8 * radius);
    if (exit_known())
      minimap_.mark(shapes, played_.ends().exit, Glyph::star, radius, ink::maze.exit);
    minimap_.mark(shapes, played_.cell(), Glyph::disc, radius, ink::maze.player);
  }

  void write_names(Frame& frame) const {
    Line first = bars_.line(frame, 0, Align::left), second = bars_.line(frame, 1, Align::left);
    first.write(ink::focus, match_.title);
    if (in_full()) first.write(ink::faint, description_);
    (bars_.one_line() || tomb ? first : second).write(ink::faint, seed_);
  }

  void write_figures(Frame& frame) const {
    Line first = bars_.line(frame, 0, Align::right), second = bars_.line(frame, 1, Align::right);
    std::optional<Millis> left;
    if constexpr (tomb) left = played_.time_left();
    const std::string_view name = left ? "Left " : "Time ";
    first.write(left && *left < 15'000 ? ink::alarm : ink::text, bars_.one_line() ? name : "",
                Clock{left ? *left + 999 : played_.play_time()});
    Line& counts = bars_.one_line() ? first : second;
    if (in_full()) counts.write(ink::text, "Moves ", played_.moves());
    if constexpr (tomb) write_tally(counts, played_);
  }

  Match match_;
  Played played_;
  std::string description_ = description_of(match_.level);
  std::string seed_ = is_hand_drawn(match_.level) ? "" : join("Seed ", match_.level.recipe.seed);
  Steering<Played> steering_{game_, played_};
  CellMap<std::uint32_t> to_exit_; // for a maze that plays itself
  Camera<AnyGrid> camera_{grid(), played_.position()};
  Minimap<AnyGrid> minimap_{grid()};
  Bars bars_;
};

} // namespace game
