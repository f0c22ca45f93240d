// How a level ended: its figures beside the best ones, and Next, Retry and Leave.
#include "play.hpp"

#include <mazelib/adventure/shapes.hpp>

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
    draw_panel(frame, game_.display, panel_, ink::bar);
    const double table = words_.coins.empty() ? 6 : 8;
    const double spare = panel_.size().y - table - 6;
    const double emblem = spare < 6 ? 0 : std::min(14.0, whole_lines(spare - 2));
    Vec2 at{std::floor(panel_.centre().x),
            panel_.low.y + whole_lines(std::max(0.0, spare - emblem + 1) / 2)};
    if (emblem > 0) draw_emblem(frame.shapes, at + Vec2{0, emblem / 2}, emblem);
    at.y += emblem + 1;
    frame.write({at, Align::centre, end_.won ? ink::focus : ink::alarm, true, panel_.size().x},
                headline());
    frame.write({at + Vec2{0, 2}, Align::centre, ink::text, false, panel_.size().x}, remark());
    write_table(frame, at + Vec2{match_.best ? 0.0 : 5.0, spare < 0 ? 4.0 : 6.0});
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

  // A star for a win, three for a campaign, and a skull for a loss.
  void draw_emblem(ShapeList& shapes, Vec2 middle, double size) const {
    const double unit = game_.display.unit;
    const Pen pen = figure_pen(middle * unit, size * unit);
    if (!end_.won) {
      adventure::Brush brush{shapes, pen, {}};
      return draw_item(brush, {adventure::Item::acid});
    }
    draw_marker(shapes, pen, {Glyph::star, {}, ink::focus, full_turn / 4, 0.9});
    for (const double side : {-1, 1})
      if (complete_)
        draw_marker(shapes, pen,
                    {Glyph::star, {0.8 * side, 0.12}, ink::focus, full_turn / 4 - 0.3 * side, 0.6});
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
