// How a level ended: its figures beside the best ones, and Next, Retry and Leave.
#include "play.hpp"
#include "verdict.hpp"

namespace game {
namespace {

class ResultMenu : public Menu {
public:
  ResultMenu(Game& game, const Play& play)
      : Menu(game, play.match.title), match_(play.match), end_(play.stage->status()),
        words_(play.stage->ending()), complete_(play.completes_campaign),
        next_(complete_ ? std::nullopt : match_after(game, match_)) {
    address = play.address;
    const Score old = match_.best.value_or(end_.score);
    if (end_.won) {
      better_ = end_.score.time < old.time || end_.score.moves < old.moves;
      match_.best = {std::min(old.moves, end_.score.moves), std::min(old.time, end_.score.time)};
    }
    // Retry after a loss, and Leave when there is nothing left to play.
    widgets.focus = end_.won ? (next_ ? 0 : 2) : (next_ ? 1 : 0);
  }

  void lay_out() override {
    const auto go = [&](const Match& match, Entry entry) {
      return [&, entry] {
        game_.back();
        play(game_, match, entry);
      };
    };
    std::vector<Widget> buttons;
    if (next_)
      buttons.push_back({.text = "Next", .action = go(*next_, Entry::paused), .chosen = end_.won});
    buttons.push_back(
        {.text = "Retry", .action = go(match_, Entry::restarted), .chosen = !end_.won});
    buttons.push_back(copy_button());
    buttons.push_back({.text = "Leave", .action = [&] { game_.back(); }});
    panel_ = add_card(std::move(buttons), 34);
    add_back_arrow();
  }

  void draw(Frame& frame) override {
    Menu::draw(frame);
    write_subtitle(frame, ink::faint, description_of(match_.level));
    const int stars = !end_.won ? 0 : complete_ ? 3 : 1;
    const Vec2 table = draw_verdict(frame, game_.display, panel_, words_.coins.empty() ? 6 : 8,
                                    {stars, headline(), remark()});
    write_table(frame, table + Vec2{match_.best ? 0.0 : 5.0, 0});
  }

private:
  [[nodiscard]] std::string headline() const {
    if (!end_.won) return words_.loss;
    return complete_ ? match_.campaign->title + " complete!" : "You found the way out!";
  }

  [[nodiscard]] std::string remark() const {
    if (!end_.won) return words_.cause;
    if (complete_) {
      Millis total = 0;
      for (const CampaignLevel& level : match_.campaign->levels)
        total += game_.best_of(level)->time;
      return join(Count{std::ssize(match_.campaign->levels), "level"}, ", in ", Clock{total},
                  " at your best.");
    }
    if (better_) return "A new best!";
    if (match_.free()) return join("Seed ", match_.level.recipe.seed);
    return join(game_.levels_done(*match_.campaign), " of ", match_.campaign->levels.size(),
                " levels done.");
  }

  void write_table(Frame& frame, Vec2 at) const {
    const auto row = [&](Colour colour, const char* name, const auto& now, const auto& best) {
      frame.write({at - Vec2{14, 0}, Align::left, ink::faint}, name);
      frame.write({at + Vec2{4, 0}, Align::right, colour, colour == ink::text}, now);
      if (match_.best) frame.write({at + Vec2{14, 0}, Align::right, ink::faint}, best);
      at.y += 2;
    };
    const Score best = match_.best.value_or(Score{});
    row(ink::faint, "", "This try", "Best");
    row(ink::text, "Time", Clock{end_.score.time, true}, Clock{best.time, true});
    row(ink::text, "Moves", end_.score.moves, best.moves);
    if (!words_.coins.empty()) row(ink::text, "Coins", words_.coins, "");
  }

  Match match_;
  Status end_;
  Ending words_;
  bool complete_, better_ = false;
  std::optional<Match> next_;
  Box panel_;
};

} // namespace

std::unique_ptr<Screen> result_menu(Game& game, const Play& play) {
  return std::make_unique<ResultMenu>(game, play);
}

} // namespace game
