// A round on screen: its field, the card that lies under the field, and the result.
#include "../verdict.hpp"
#include "round.hpp"

namespace game::arcade {
namespace {

class FieldScreen : public Screen {
public:
  FieldScreen(Game& game, Round& round) : Screen(game), round_(round) {}

  [[nodiscard]] bool animated() const override { return true; }

  void lay_out() override {
    const Bars before = std::exchange(bars_, {game_.display, game_.room(), ""});
    // After a pause or a resize, the player needs a moment to see how things stand.
    if (round_.played > 0 && bars_.area().high != before.area().high) game_.hold_clock(800);
    widgets.list.push_back({bars_.back_button(), "←", [&] { game_.back(); }});
    round_.lay_out(bars_, widgets);
    bars_.add_button(widgets, "P", {{}, "Pause", [&] { game_.back(); }});
  }

  void handle(const Event& event) override {
    if (event.strikes(U"p") || event.kind == Event::blur) return game_.back();
    const std::optional<Drag> ended = input_.handle(event, game_.display, bars_.area());
    round_.handle(event, input_);
    if (ended) round_.release(*ended);
  }

  void advance(Millis elapsed) override {
    for (ahead_ += elapsed; ahead_ >= round_.step_time; ahead_ -= round_.step_time) {
      round_.step(input_);
      round_.played += round_.step_time;
      input_.keys.advance(round_.step_time);
      if (round_.over()) return game_.back();
    }
  }

  void keep() override { round_.keep(); }
  void closed() override { round_.keep(); }

  void draw(Frame& frame) override {
    round_.draw(frame, input_, ahead_);
    bars_.draw(frame);
    Line status = bars_.upper_line(frame, 0, true);
    status.from = Align::left;
    round_.write_status(status);
    draw_message(frame, bars_.message_box(), round_.message(), ink::faint);
  }

private:
  Round& round_;
  Input input_;
  Bars bars_;
  Millis ahead_ = 0;
};

class ResultCard : public Menu {
public:
  ResultCard(Game& game, const Cabinet& cabinet, Outcome outcome)
      : Menu(game, std::string{cabinet.title}), cabinet_(cabinet), outcome_(std::move(outcome)) {}

  void lay_out() override {
    const auto again = [&] {
      game_.back();
      open_round(game_, cabinet_, true);
    };
    panel_ = add_card({{.text = outcome_.again, .action = again, .chosen = true},
                       {.text = "Leave", .action = [&] { game_.back(); }}},
                      26);
    add_back_arrow();
  }

  void draw(Frame& frame) override {
    Menu::draw(frame);
    draw_verdict(frame, game_.display, panel_, 0,
                 {outcome_.won ? 1 : 0, outcome_.headline, outcome_.remark});
  }

private:
  Cabinet cabinet_;
  Outcome outcome_;
  Box panel_;
};

class RoundCard : public GuideMenu {
public:
  RoundCard(Game& game, const Cabinet& cabinet, std::shared_ptr<Round> round)
      : GuideMenu(game, std::string{cabinet.title}), cabinet_(cabinet), round_(std::move(round)) {}

  void resume() override {
    game_.rounds[cabinet_.title] = round_;
    game_.open(std::make_unique<FieldScreen>(game_, *round_));
  }
  void restart() override { open_round(game_, cabinet_, true); }

  void uncovered() override {
    GuideMenu::uncovered();
    if (!round_->over()) return;
    game_.rounds.erase(cabinet_.title);
    game_.back();
    game_.open(std::make_unique<ResultCard>(game_, cabinet_, round_->finish()));
  }

  void lay_out() override {
    guide_.entries.clear();
    round_->explain(guide_);
    const bool begun = game_.rounds.contains(cabinet_.title);
    std::vector<Widget> buttons{
        {.text = begun ? "Resume" : "Start", .action = [&] { resume(); }, .chosen = true}};
    if (begun) buttons.push_back(restart_button(round_->played >= 30'000));
    buttons.push_back({.text = "Leave", .action = [&] { game_.back(); }});
    add_guide_card(std::move(buttons));
  }

private:
  Cabinet cabinet_;
  std::shared_ptr<Round> round_;
};

} // namespace

void open_round(Game& game, const Cabinet& cabinet, bool afresh) {
  game.records.refresh();
  const bool unfinished = !afresh && game.rounds.contains(cabinet.title);
  auto card = std::make_unique<RoundCard>(
      game, cabinet, unfinished ? game.rounds[cabinet.title] : cabinet.start(game));
  RoundCard& opened = *card;
  game.open(std::move(card));
  if (afresh) opened.resume();
}

} // namespace game::arcade
