// The screen that plays a level.
#include "play.hpp"
#include "steering.hpp"
#include "viewport.hpp"

namespace game {
namespace {

class PlayScreen : public Screen {
public:
  PlayScreen(Game& game, Play& play) : Screen(game), play_(play) {
    address = play.address;
    news_.reserve(256);
    heard_.reserve(256);
  }

  [[nodiscard]] bool animated() const override { return true; }

  void lay_out() override {
    bars_ = {game_.display, game_.room(), match_.level.hint};
    viewport_.fit(bars_.area());
    const auto add = [&](std::string_view key, std::string text, auto action, bool on = false) {
      bars_.add_button(widgets, key, {{}, std::move(text), action, on});
    };
    widgets.list.push_back({bars_.back_button(), "←", [&] { game_.back(); }});
    if (!match_.demo && stage_.armed()) add("Space", "Fire", [&] { stage_.fire(); });
    if (!match_.demo && floor_count(stage_.grid()) > 1) {
      add(">", "▼", [&] { stage_.steer(Event::pointer_move, Key::downstairs, Gait::step); });
      add("<", "▲", [&] { stage_.steer(Event::pointer_move, Key::upstairs, Gait::step); });
    }
    if (!match_.demo)
      add("Tab", steering_.gait() == Gait::step ? "Step" : "Path", [&] { switch_gait(); });
    add("", "+", [&] { viewport_.zoom(1.25); });
    add("", "-", [&] { viewport_.zoom(0.8); });
    const bool mapped = game_.settings.minimap && !viewport_.shows_all();
    bars_.add_button(widgets, "M",
                     {.text = switch_text(mapped, "Map"),
                      .action = [&] { switch_map(); },
                      .chosen = mapped,
                      .idle = viewport_.shows_all()});
    add("P", "Pause", [&] { game_.back(); });
  }

  void handle(const Event& event) override {
    viewport_.handle(event);
    if (event.strikes(U"m")) switch_map();
    if (event.strikes(U"p") || (event.kind == Event::blur && !match_.demo)) return game_.back();
    if (match_.demo) return;
    steering_.handle(event);
    if (event.strikes(U"\t")) switch_gait();
  }

  void advance(Millis elapsed) override {
    const Status before = stage_.status();
    heard_.clear();
    stage_.advance(elapsed, heard_);
    viewport_.advance(elapsed);
    const Status now = stage_.status();
    // Words stay for some seconds, and for as long as the player has not moved on.
    news_age_ += elapsed;
    moved_on_ = moved_on_ || now.score.moves != before.score.moves;
    if (!heard_.empty()) say(heard_);
    if (moved_on_ && news_age_ > 4000) {
      news_.clear();
      if (!game_.notice().empty()) game_.tell("");
    }
    if (now.ended && !before.ended) finish();
    if (now.over) game_.back();
  }

  // A kill loses half a second of movement, or a few seconds of standing still.
  void keep() override {
    const Status now = stage_.status();
    if (!kept_ ||
        now.score.time - kept_->score.time >= (now.position != kept_->position ? 500 : 3000))
      store();
  }

  void closed() override {
    stage_.steer(Event::blur, {}, {});
    store();
  }

  void draw(Frame& frame) override {
    viewport_.draw(frame.shapes);
    bars_.draw(frame);
    const Status status = stage_.status();
    write_figures(frame, status);
    write_message(frame, status);
    Line help = bars_.lower_line(frame);
    help.from = Align::left;
    if (!match_.demo) help.write(ink::faint, steering_help(game_.display, stage_.grid().shape()));
  }

private:
  void say(std::string_view words) {
    news_ = words;
    news_age_ = 0;
    moved_on_ = false;
  }

  void switch_gait() {
    Gait& gait = steering_.gait();
    gait = gait == Gait::step ? Gait::path : Gait::step;
    say(meaning_of(gait));
  }

  void switch_map() {
    if (viewport_.shows_all()) return say("The whole maze is in view, so there is no map.");
    game_.settings.minimap = !game_.settings.minimap;
  }

  void store() {
    kept_ = stage_.status();
    if (!match_.demo && !kept_->ended)
      game_.place.keep({play_.key, match_.free(), kept_->score.moves, stage_.state()});
  }

  // The win is saved before the level is forgotten, so that a kill between them loses neither.
  void finish() {
    if (match_.demo) return;
    if (const Status end = stage_.status(); end.won && !match_.free()) {
      const Campaign& campaign = *match_.campaign;
      play_.trouble = game_.save(campaign.levels[match_.index], end.score);
      play_.completes_campaign = !next_level(game_, campaign, 0) &&
                                 (!match_.best || match_.index + 1 == campaign.levels.size());
    }
    game_.place.forget(play_.key, match_.free());
  }

  // What matters most is written first, since a narrow screen has no room for the last.
  void write_figures(Frame& frame, const Status& status) const {
    Line first = bars_.upper_line(frame, 0), below = bars_.upper_line(frame, 1);
    Line& second = bars_.one_line() ? first : below;
    const std::optional<Millis> left = status.time_left;
    first.write(left && *left < 15'000 ? ink::alarm : ink::text, left ? "Left " : "Time ",
                Clock{left ? *left + 999 : status.score.time});
    first.from = Align::left;
    first.write(ink::focus, match_.title);
    second.from = Align::right;
    stage_.write_tally(second);
    if (const Cell floors = floor_count(stage_.grid()); floors > 1)
      second.write(ink::text, "Floor ", status.floor + 1, "/", floors);
    second.write(ink::text, "Moves ", status.score.moves);
    first.from = second.from = Align::left;
    if (match_.free()) second.write(ink::faint, "Seed ", match_.level.recipe.seed);
    (match_.free() ? first : second).write(ink::faint, description_);
  }

  // With no news, it is the goal or, for a plain maze with no address bar above it, the recipe.
  void write_message(Frame& frame, const Status& status) const {
    const Box box = bars_.message_box();
    if (status.fork)
      return draw_message(frame, box,
                          status.fork == Key::left || status.fork == Key::right
                              ? "Two ways are open there: choose with ↑ or ↓."
                              : "Two ways are open there: choose with ← or →.",
                          ink::focus);
    if (!news_.empty()) return draw_message(frame, box, news_, ink::focus);
    const bool recipe = !game_.host.has_address_bar && !match_.level.adventure &&
                        2 * lines_of(command_, box.size().x - 2) <= box.size().y;
    draw_message(frame, box, recipe ? command_ : stage_.goal(), ink::faint);
  }

  Play& play_;
  const Match& match_ = play_.match;
  Stage& stage_ = *play_.stage;
  Steering steering_{game_, stage_};
  Viewport viewport_{game_, play_};
  Bars bars_;
  std::string description_ = description_of(match_.level), command_ = play_.address.command();
  std::string news_{match_.level.hint.empty() || stage_.status().score.moves > 0
                        ? stage_.goal()
                        : match_.level.hint};
  std::string heard_;
  Millis news_age_ = 0;
  bool moved_on_ = false;
  std::optional<Status> kept_;
};

} // namespace

std::unique_ptr<Screen> play_screen(Game& game, Play& play) {
  return std::make_unique<PlayScreen>(game, play);
}

} // namespace game
