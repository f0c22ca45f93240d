// The screen under a level in play, which owns it: Resume, Restart, Leave, and a guide to the
// level.
#include "play.hpp"
#include "steering.hpp"

namespace game {
namespace {

class PauseMenu : public GuideMenu {
public:
  PauseMenu(Game& game, Play play) : GuideMenu(game, "Paused"), play_(std::move(play)) {
    address = play_.address;
  }

  void resume() override { game_.open(play_screen(game_, play_)); }
  void restart() override { play(game_, play_.match, Entry::restarted); }

  void uncovered() override {
    GuideMenu::uncovered();
    if (!play_.stage->status().ended) return;
    game_.back();
    const Match& match = play_.match;
    if (match.demo)
      return play_demo(game_, std::size_t(match.campaign - game_.campaigns.data()),
                       match.index + 1);
    game_.open(result_menu(game_, play_));
    game_.tell(play_.trouble);
  }

  // A level that is left before its first move must not stand before one that was played.
  void closed() override {
    if (play_.match.demo) return;
    game_.place.refresh();
    const LevelInProgress* kept = game_.place.find(play_.key, play_.match.free());
    if (kept != nullptr && kept->moves == 0) game_.place.forget(play_.key, play_.match.free());
  }

  void lay_out() override {
    write_guide();
    add_guide_card({{.text = "Resume", .action = [&] { resume(); }, .chosen = true},
                    restart_button(play_.stage->status().score.moves >= 20),
                    copy_button(),
                    {.text = "Leave", .action = [&] { game_.back(); }}});
  }

private:
  void write_guide() {
    const CampaignLevel& level = play_.match.level;
    const Stage& stage = *play_.stage;
    const Score score = stage.status().score;
    guide_.entries.clear();
    const auto add = [&](Colour colour, const auto&... parts) {
      guide_.entries.push_back({join(parts...), colour});
    };
    add(ink::focus, play_.match.title, level.name.empty() ? "" : ": ", level.name, ", ",
        description_of(level), play_.match.free() ? join(", seed ", level.recipe.seed) : "",
        ". So far ", Clock{score.time}, " and ", Count{score.moves, "move"}, ".");
    add(ink::text, stage.goal(), level.hint.empty() ? "" : " ", level.hint,
        level.dark ? " In the dark, you see only along straight corridors." : "");
    if (!game_.host.has_address_bar) add(ink::faint, "mazegame ", address.command());
    stage.explain(guide_);
    const bool touch = game_.display.touch;
    add(ink::faint, meaning_of(Gait::step), " ", meaning_of(Gait::path),
        touch ? " The button switches." : " Tab switches.");
    add(ink::faint, touch ? "" : "Move with ", steering_help(game_.display, stage.grid().shape()),
        stage.armed() ? (touch ? ", and tap to fire" : ", and fire with Space") : "",
        touch ? ". Pinch to zoom, and look around with two fingers." : ". Zoom with + and -.");
  }

  Play play_;
};

} // namespace

void open_pause_menu(Game& game, Play play, bool paused) {
  auto menu = std::make_unique<PauseMenu>(game, std::move(play));
  PauseMenu& opened = *menu;
  game.open(std::move(menu));
  if (!paused) opened.resume();
}

} // namespace game
